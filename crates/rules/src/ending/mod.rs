//! The endings that the rules alone decide.

mod helpmate;
mod material;
mod regions;
mod sealed;

use crate::{Position, Side};

/// Whether a game goes on. When several endings hold, the first one here is given.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Status {
    /// The game goes on.
    Playing,
    /// The army to move is in check with no way out, and loses.
    Checkmate,
    /// The army to move has no legal move and is not in check: a draw.
    Stalemate,
    /// No sequence of legal moves can mate: a draw.
    DeadPosition,
    /// Each army made seventy-five moves with no capture or pawn move: a draw.
    SeventyFiveMoves,
    /// The same position stands for the fifth time: a draw.
    FivefoldRepetition,
}

impl Status {
    /// Its stable name, such as `"dead-position"`.
    pub const fn code(self) -> &'static str {
        match self {
            Status::Playing => "playing",
            Status::Checkmate => "checkmate",
            Status::Stalemate => "stalemate",
            Status::DeadPosition => "dead-position",
            Status::SeventyFiveMoves => "seventy-five-moves",
            Status::FivefoldRepetition => "fivefold-repetition",
        }
    }

    /// Whether the game has ended.
    pub fn is_over(self) -> bool {
        self != Status::Playing
    }
}

/// A draw that a player may claim.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Claim {
    /// Each army made fifty moves with no capture or pawn move.
    FiftyMoves,
    /// The same position stands for the third time.
    ThreefoldRepetition,
}

impl Claim {
    /// Its stable name, such as `"fifty-moves"`.
    pub const fn code(self) -> &'static str {
        match self {
            Claim::FiftyMoves => "fifty-moves",
            Claim::ThreefoldRepetition => "threefold-repetition",
        }
    }
}

impl Position {
    /// The status as far as one position can tell: repetition needs a [`History`](crate::History).
    pub fn status(&self) -> Status {
        if self.count_legal_moves() == 0 {
            if self.is_check() { Status::Checkmate } else { Status::Stalemate }
        } else if self.is_dead() {
            Status::DeadPosition
        } else if self.halfmove_clock() >= 150 {
            Status::SeventyFiveMoves
        } else {
            Status::Playing
        }
    }

    /// Whether the army to move is in check with no way out.
    pub fn is_checkmate(&self) -> bool {
        self.is_check() && self.count_legal_moves() == 0
    }

    /// Whether the army to move has no legal move and is not in check.
    pub fn is_stalemate(&self) -> bool {
        !self.is_check() && self.count_legal_moves() == 0
    }

    /// Whether it is proved that neither army can ever mate: too little material, sealed walls,
    /// or play so forced that every line can be followed. An exotic dead position may be missed.
    ///
    /// ```
    /// use anneau_rules::Position;
    ///
    /// assert!(Position::from_fen("4k3/8/8/p1p2p1p/P1P2P1P/8/8/4K3 w - -")?.is_dead());
    /// assert!(!Position::from_fen("4k3/8/8/p1p4p/P1P4P/8/8/4K3 w - -")?.is_dead());
    /// # Ok::<(), anneau_rules::FenError>(())
    /// ```
    pub fn is_dead(&self) -> bool {
        Side::ALL.into_iter().all(|side| !self.could_ever_mate(side))
    }

    /// Whether some sequence of legal moves might let `side` mate, as a fallen flag or a
    /// resignation asks. `false` is a proof; `true` only means that none was found.
    pub fn could_ever_mate(&self, side: Side) -> bool {
        !helpmate::can_never_mate(self, side)
    }
}
