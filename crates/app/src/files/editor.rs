//! The rules, for a position that is still being set up.

use anneau_rules::{FenError, History, Position, Role, Setup, Side, Square, Wing};
use anneau_words::{Explanation, explain};
use serde::{Deserialize, Serialize};
use utoipa::ToSchema;

use crate::app::App;
use crate::error::Result;

const CASTLINGS: [(&str, Side, Wing); 4] = [
    ("K", Side::Silver, Wing::Short),
    ("Q", Side::Silver, Wing::Long),
    ("k", Side::Bronze, Wing::Short),
    ("q", Side::Bronze, Wing::Long),
];

#[derive(Deserialize, ToSchema)]
pub struct DraftPosition {
    fen: String,
}

#[derive(Serialize, ToSchema)]
#[serde(rename_all = "camelCase")]
pub struct PositionVerdict {
    /// Less the rights that the board does not support. Null when it cannot be played.
    #[schema(required)]
    fen: Option<String>,
    /// The game has already ended there.
    over: bool,
    /// Why it cannot be played, or else its check or its ending.
    #[schema(required)]
    explanation: Option<Explanation>,
    /// The castlings whose king and rook stand at home, in a FEN's letters.
    castlings: Vec<&'static str>,
    /// The squares on which a pawn could be taken en passant, had it just passed them.
    en_passant: Vec<String>,
}

impl App {
    /// Whether any placement can be played, and which rights it could have.
    pub fn judge_position(&self, draft: &DraftPosition) -> Result<PositionVerdict> {
        let setup = Setup::from_fen(&draft.fen)?;
        let history = Position::from_setup(&setup).map(History::new);
        let at_home = |&(_, side, wing): &(&str, Side, Wing)| {
            setup.board.pieces(side, Role::King).contains(wing.king_move(side).0)
                && setup.board.pieces(side, Role::Rook).contains(wing.rook_move(side).0)
        };
        let capture_on = |file| {
            let en_passant = Some(Square::new(file, 5).relative(setup.turn));
            Some(
                Position::from_setup(&Setup { en_passant, ..setup })
                    .ok()?
                    .en_passant()?
                    .to_string(),
            )
        };
        Ok(PositionVerdict {
            fen: history.as_ref().ok().map(|history| history.position().fen()),
            over: history.as_ref().is_ok_and(|history| history.status().is_over()),
            explanation: match &history {
                Ok(history) => explain::situation(history),
                Err(cause) => Some(explain::fen_error(&FenError::Unplayable(*cause))),
            },
            castlings: CASTLINGS.into_iter().filter(at_home).map(|(letter, ..)| letter).collect(),
            en_passant: (0..8).filter_map(capture_on).collect(),
        })
    }
}
