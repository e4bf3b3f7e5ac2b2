//! The motifs, each with the pieces that take part in it.

use anneau_rules::{Board, Move, Piece, Role, Square};
use serde::{Deserialize, Serialize};

/// A piece and where it stands.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Placed {
    pub piece: Piece,
    pub square: Square,
}

impl Placed {
    pub(crate) fn on(board: &Board, square: Square) -> Option<Placed> {
        board.piece_at(square).map(|piece| Placed { piece, square })
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Motif {
    /// The move takes a piece that nothing protects.
    Hanging { victim: Placed },
    /// The move takes a protected piece with a cheaper one.
    Outvalued { victim: Placed },
    /// The move takes a piece with more attackers than protectors.
    Outnumbered { victim: Placed },
    /// The move attacks two pieces, the dearer first, and one of them falls.
    Fork { victims: [Placed; 2] },
    /// The pinned piece is lost, since it cannot run.
    Pin { by: Placed, pinned: Placed, behind: Placed },
    /// The move lands where only a pinned piece could take it.
    PinnedGuard { by: Placed, pinned: Placed, behind: Placed },
    /// The move drives a piece away from the lesser one behind it.
    Skewer { front: Placed, behind: Placed },
    /// The move steps out of a friend's line.
    Discovered { by: Placed, target: Placed },
    /// The same, and both pieces give check.
    DoubleCheck { by: Placed, king: Placed },
    /// The move takes the protector of the next victim.
    GuardTaken { guard: Placed, victim: Placed },
    /// The move drives that protector away.
    GuardChased { guard: Placed, victim: Placed },
    /// The protector takes the piece that moved, and so leaves what it protected.
    Overload { guard: Placed, victim: Placed },
    /// The piece that moved is given up, to bring its taker onto a bad square.
    Lure { lured: Placed },
    /// An attacked piece has no safe square.
    Trapped { victim: Placed },
    /// A check or a capture comes first, and the expected recapture only then.
    InBetween { victim: Placed },
    /// The move is protected through the enemy piece that takes it.
    XRay { by: Placed, through: Placed },
    /// The move promotes a pawn.
    Promotion,
}

impl Motif {
    /// The victim, when the move simply takes it.
    pub(crate) fn plain_victim(self) -> Option<Placed> {
        match self {
            Motif::Hanging { victim }
            | Motif::Outvalued { victim }
            | Motif::Outnumbered { victim } => Some(victim),
            _ => None,
        }
    }

    /// Its stable name, as the cause of a mistake.
    pub fn code(self) -> &'static str {
        match self {
            Motif::Hanging { .. } => "hanging",
            Motif::Outvalued { .. } | Motif::Outnumbered { .. } | Motif::XRay { .. } => "exchange",
            Motif::Fork { .. } => "fork",
            Motif::Pin { .. } | Motif::PinnedGuard { .. } => "pin",
            Motif::Skewer { .. } => "skewer",
            Motif::Discovered { .. } | Motif::DoubleCheck { .. } => "discovered",
            Motif::GuardTaken { .. } | Motif::GuardChased { .. } => "guard-removed",
            Motif::Overload { .. } => "overload",
            Motif::Lure { .. } => "lure",
            Motif::Trapped { .. } => "trapped",
            Motif::InBetween { .. } => "in-between",
            Motif::Promotion => "passed-pawn",
        }
    }

    /// The name of Lichess's puzzle theme, where it has one.
    pub fn theme(self) -> Option<&'static str> {
        Some(match self {
            Motif::Hanging { victim } if victim.piece.role != Role::Pawn => "hangingPiece",
            Motif::Hanging { .. } | Motif::Outvalued { .. } | Motif::Outnumbered { .. } => {
                return None;
            }
            Motif::Fork { .. } => "fork",
            Motif::Pin { .. } | Motif::PinnedGuard { .. } => "pin",
            Motif::Skewer { .. } => "skewer",
            Motif::Discovered { .. } => "discoveredAttack",
            Motif::DoubleCheck { .. } => "doubleCheck",
            Motif::GuardTaken { .. } => "capturingDefender",
            Motif::GuardChased { .. } | Motif::Overload { .. } => "deflection",
            Motif::Lure { .. } => "attraction",
            Motif::Trapped { .. } => "trappedPiece",
            Motif::InBetween { .. } => "intermezzo",
            Motif::XRay { .. } => "xRayAttack",
            Motif::Promotion => "promotion",
        })
    }
}

/// A motif, and the move of a line that carries it out.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Tactic {
    pub motif: Motif,
    /// The index of `mv` in the line.
    pub ply: usize,
    pub mv: Move,
    pub mover: Piece,
    /// What `mv` takes.
    pub taken: Option<Piece>,
    /// Whether `mv` gives check, with its own piece or by uncovering another.
    pub is_check: bool,
    /// The index of the move that collects what the motif promises.
    pub pays_at: usize,
    /// What the line wins from its start, in pawns.
    pub gain: i32,
    /// How many plies of the line it takes to see that gain.
    pub length: usize,
}

/// A motif, and the ply at which it pays.
pub(super) type Found = Option<(Motif, usize)>;
