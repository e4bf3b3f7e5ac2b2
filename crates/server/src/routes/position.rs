//! The rules, for a page that has no game: lessons, puzzles, the viewer. Nothing is stored.

use anneau_game::Line;
use anneau_rules::{Notation, Position, Square};
use anneau_words::{Explanation, Lang, Phrase, explain};
use axum::Json;
use serde::{Deserialize, Serialize};
use utoipa::ToSchema;
use utoipa_axum::routes;

use super::Routes;
use crate::error::{ApiError, ApiResult};
use crate::limits;
use crate::wire::{Ply, PositionView};

pub fn routes() -> Routes {
    Routes::new()
        .routes(routes!(show_position))
        .routes(routes!(list_plies))
        .routes(routes!(give_help))
}

#[derive(Debug, Default, Deserialize, ToSchema)]
#[serde(default)]
pub struct PositionRequest {
    /// The usual start when left out.
    pub fen: Option<String>,
    /// In UCI or SAN.
    pub moves: Vec<String>,
    /// The language of the SAN's letters; English when left out.
    pub notation: Option<Lang>,
}

impl PositionRequest {
    /// The moves played out, or the first one's refusal.
    pub fn line(&self) -> ApiResult<Line> {
        limits::check_moves(&self.moves)?;
        let start = self.fen.as_deref().map(Position::from_fen).transpose()?;
        let mut line = Line::new(start.unwrap_or_default());
        let notations: &[Notation] = match self.notation {
            Some(Lang::Fr) => &[Notation::French, Notation::English],
            _ => &[Notation::English],
        };
        for text in &self.moves {
            let history = line.history();
            let mv = history.read_move(text, notations);
            line.play(mv.map_err(|refusal| ApiError::refused(history.position(), text, &refusal))?);
        }
        Ok(line)
    }
}

/// Plays moves from a position, and shows where they lead. An illegal one gets 422 with `refused`.
#[utoipa::path(post, path = "/api/position", tag = "rules", responses((status = 200, body = PositionView)))]
async fn show_position(Json(request): Json<PositionRequest>) -> ApiResult<Json<PositionView>> {
    Ok(Json(PositionView::new(&request.line()?)))
}

/// Gives each of the moves with the position after it.
#[utoipa::path(post, path = "/api/position/plies", tag = "rules", responses((status = 200, body = Vec<Ply>)))]
async fn list_plies(Json(request): Json<PositionRequest>) -> ApiResult<Json<Vec<Ply>>> {
    Ok(Json(Ply::all_of(&request.line()?)))
}

#[derive(Deserialize, ToSchema)]
struct HelpRequest {
    #[serde(flatten)]
    position: PositionRequest,
    square: Option<String>,
}

#[derive(Serialize, ToSchema)]
struct Help {
    /// Null when the piece can move, or there is no check.
    #[schema(required)]
    explanation: Option<Explanation>,
}

/// Says why the piece on `square` cannot move, or with no square, the ways out of check.
#[utoipa::path(post, path = "/api/position/help", tag = "rules", responses((status = 200, body = Help)))]
async fn give_help(Json(request): Json<HelpRequest>) -> ApiResult<Json<Help>> {
    let line = request.position.line()?;
    let setup = line.history().position().setup();
    let explanation = match request.square.as_deref().map(Square::from_name) {
        Some(Some(square)) => explain::stuck_piece(&setup, square),
        Some(None) => {
            return Err(ApiError::invalid(
                Phrase::new("error-bad-request").text("detail", "square"),
            ));
        }
        None => explain::ways_out(&setup),
    };
    Ok(Json(Help { explanation }))
}
