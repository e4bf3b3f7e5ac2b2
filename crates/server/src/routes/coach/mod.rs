//! The coach: help in a game, reviews and puzzles. Every search runs on the engine pool.

mod help;
mod notebook;
mod puzzles;
mod review;
mod solving;

use anneau_rules::{Move, Position};
use anneau_words::Explanation;
use serde::Serialize;
use utoipa::ToSchema;

use super::Routes;
use crate::error::{ApiError, ApiResult};

pub fn routes() -> Routes {
    help::routes().merge(puzzles::routes()).merge(review::routes()).merge(solving::routes())
}

#[derive(Serialize, ToSchema)]
struct CoachHints {
    /// The idea, the piece, the move.
    hints: Vec<Explanation>,
}

impl From<Option<[Explanation; 3]>> for CoachHints {
    fn from(hints: Option<[Explanation; 3]>) -> CoachHints {
        CoachHints { hints: hints.into_iter().flatten().collect() }
    }
}

/// A move in UCI, or its refusal.
fn legal_move(position: &Position, text: &str) -> ApiResult<Move> {
    position.parse_uci(text).map_err(|refusal| ApiError::refused(position, text, &refusal))
}
