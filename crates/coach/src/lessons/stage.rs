//! What an exercise's board shows at one moment.

use anneau_rules::{
    Bitboard, Board, History, Piece, Position, Refusal, Role, Setup, Side, Square, Status, UciMove,
};
use anneau_words::{Explanation, Phrase, explain};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Stage {
    pub setup: Setup,
    pub last_move: Option<UciMove>,
    /// Stars still to pick up.
    pub stars: Bitboard,
    /// Squares rightly tapped.
    pub found: Bitboard,
}

impl Stage {
    pub(super) fn new(setup: Setup) -> Stage {
        Stage { setup, last_move: None, stars: Bitboard::EMPTY, found: Bitboard::EMPTY }
    }

    pub(super) fn board(&self) -> &Board {
        &self.setup.board
    }

    pub(super) fn turn(&self) -> Side {
        self.setup.turn
    }

    /// For a square that is known to hold a piece.
    pub(super) fn piece(&self, square: Square) -> Piece {
        self.board().piece_at(square).expect("a piece stands there")
    }

    pub(super) fn play(&self, mv: UciMove) -> Result<Stage, Refusal> {
        let stars = self.stars & !mv.to.bit();
        Ok(Stage { setup: self.setup.play(mv)?, last_move: Some(mv), stars, ..*self })
    }

    /// Each legal move, with the stage after it.
    pub(super) fn successors(&self) -> impl Iterator<Item = (UciMove, Stage)> + '_ {
        self.setup.legal_moves().into_iter().filter_map(|mv| Some((mv, self.play(mv).ok()?)))
    }

    /// The same board once the army to move has let its turn go.
    pub(super) fn passed(&self) -> Stage {
        Stage { setup: Setup { turn: !self.turn(), en_passant: None, ..self.setup }, ..*self }
    }

    /// The king who is attacked, if either is.
    pub fn checked_king(&self) -> Option<Square> {
        Side::ALL.into_iter().find_map(|side| {
            self.board().king(side).filter(|&king| self.board().attackers(king, !side).any())
        })
    }

    /// `None` on a board that lacks a king.
    pub(super) fn position(&self) -> Option<Position> {
        Position::from_setup(&self.setup).ok()
    }

    /// For a board that is known to have both kings.
    pub(super) fn game(&self) -> Position {
        self.position().expect("this goal is only set in a legal position")
    }

    pub(super) fn is_checkmate(&self) -> bool {
        self.position().is_some_and(|position| position.is_checkmate())
    }

    pub(super) fn status(&self) -> Status {
        self.position().map_or(Status::Playing, |position| position.status())
    }

    /// Why the game is over, in the game's own words.
    pub(super) fn ending(&self) -> Option<Explanation> {
        explain::ending(&History::new(self.position()?))
    }

    pub(super) fn explain_refusal(&self, refusal: &Refusal) -> Explanation {
        explain::refusal(&self.setup, refusal)
    }

    /// A message that may name the pieces of the army to move.
    pub(super) fn phrase(&self, id: &str) -> Phrase {
        with_cast(Phrase::new(id), self.turn())
    }

    pub(super) fn say(&self, id: &str) -> Explanation {
        Explanation::new(self.phrase(id))
    }
}

/// Lets a message name one army's pieces by their roles, the other king as `foe` and the other
/// pawn as `enemy`, so that it holds with any set of pieces.
pub(super) fn with_cast(phrase: Phrase, side: Side) -> Phrase {
    (Role::ALL.into_iter())
        .fold(phrase, |phrase, role| phrase.piece(role.name(), Piece::new(side, role)))
        .piece("foe", Piece::new(!side, Role::King))
        .piece("enemy", Piece::new(!side, Role::Pawn))
}
