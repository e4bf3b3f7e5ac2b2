//! The rules, for a page that has no game: lessons, puzzles, the viewer. Nothing is stored.

use anneau_game::{PlayedMoves, read_typed};
use anneau_rules::{Notation, Position, Square};
use anneau_words::{Explanation, Lang, Phrase, explain};
use serde::{Deserialize, Serialize};
use utoipa::ToSchema;

use crate::app::App;
use crate::error::{Error, Result};
use crate::limits;
use crate::wire::{MoveView, PositionView};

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
    fn line(&self) -> Result<PlayedMoves> {
        limits::check_moves(&self.moves)?;
        let start = self.fen.as_deref().map(Position::from_fen).transpose()?;
        let mut line = PlayedMoves::new(start.unwrap_or_default());
        let notations: &[Notation] = match self.notation {
            Some(Lang::Fr) => &[Notation::French, Notation::English],
            _ => &[Notation::English],
        };
        for text in &self.moves {
            let history = line.history();
            let mv = history.read_move(text, notations);
            line.play(mv.map_err(|refusal| Error::refused(history.position(), text, &refusal))?);
        }
        Ok(line)
    }
}

#[derive(Deserialize, ToSchema)]
pub struct HelpRequest {
    #[serde(flatten)]
    position: PositionRequest,
    square: Option<String>,
}

#[derive(Deserialize, ToSchema)]
pub struct TypedRequest {
    #[serde(flatten)]
    position: PositionRequest,
    /// A move as someone typed it, with or without capitals.
    text: String,
}

#[derive(Serialize, ToSchema)]
pub struct Help {
    /// Null when the piece can move, or there is no check.
    #[schema(required)]
    explanation: Option<Explanation>,
}

impl App {
    /// Plays moves from a position, and shows where they lead.
    pub fn show_position(&self, request: &PositionRequest) -> Result<PositionView> {
        Ok(PositionView::new(&request.line()?))
    }

    pub fn read_typed_move(&self, request: &TypedRequest) -> Result<MoveView> {
        let (line, text) = (request.position.line()?, &request.text);
        let is_french = request.position.notation == Some(Lang::Fr);
        let notation = if is_french { Notation::French } else { Notation::English };
        let position = line.history().position();
        let mv = read_typed(line.history(), text, notation);
        Ok(MoveView::new(position, mv.map_err(|refusal| Error::refused(position, text, &refusal))?))
    }

    /// Why the piece on a square cannot move, or with no square, the ways out of check.
    pub fn position_help(&self, request: &HelpRequest) -> Result<Help> {
        let line = request.position.line()?;
        let setup = line.history().position().setup();
        let explanation = match request.square.as_deref().map(Square::from_name) {
            Some(Some(square)) => explain::stuck_piece(&setup, square),
            Some(None) => {
                return Err(Error::Invalid(
                    Phrase::new("error-bad-request").text("detail", "square"),
                ));
            }
            None => explain::ways_out(&setup),
        };
        Ok(Help { explanation })
    }
}
