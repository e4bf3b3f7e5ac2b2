//! What each weight of the evaluation stands for. The values are in `weights.rs`.
//!
//! Ranks are counted from an army's own side. "By rank" for a pawn runs from the second to the
//! seventh, and "by piece" from the knight to the queen.

use super::Term;

/// A run of weights with one meaning.
#[derive(Clone, Copy, Debug)]
pub struct Table {
    pub name: &'static str,
    pub start: usize,
    pub shape: Shape,
    pub account: Account,
}

impl Table {
    pub(super) fn term(self) -> Term {
        match self.account {
            Account::Worth(term) => term,
            Account::Danger => Term::KingSafety,
            Account::Scale => Term::Endgame,
        }
    }
}

/// Which weights of a table are neighbours, which the tuner keeps close to each other.
#[derive(Clone, Copy, Debug)]
pub enum Shape {
    /// Unrelated weights.
    List(usize),
    /// Rows and columns; each row is a curve.
    Curves(usize, usize),
    /// Rows and columns of a board.
    Grid(usize, usize),
}

impl Shape {
    pub const fn size(self) -> usize {
        match self {
            Shape::List(size) => size,
            Shape::Curves(rows, columns) | Shape::Grid(rows, columns) => rows * columns,
        }
    }
}

/// The sum that a table's weights are added to.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Account {
    /// Centipawns, under a name.
    Worth(Term),
    /// Danger to the army's king, whose cost grows faster than the sum.
    Danger,
    /// The share of an advantage that the army can turn into a win, in 128ths.
    Scale,
}

macro_rules! tables {
    ($($account:expr => { $($(#[$doc:meta])* $name:ident: $shape:expr,)+ })+) => {
        tables!(@each 0; $($($(#[$doc])* $name, $shape, $account;)+)+);
        pub const TABLES: &[Table] = &[$($($name),+),+];
    };
    (@each $start:expr;) => { pub const WEIGHT_COUNT: usize = $start; };
    (@each $start:expr; $(#[$doc:meta])* $name:ident, $shape:expr, $account:expr; $($rest:tt)*) => {
        $(#[$doc])*
        pub(super) const $name: Table =
            Table { name: stringify!($name), start: $start, shape: $shape, account: $account };
        tables!(@each $name.start + $name.shape.size(); $($rest)*);
    };
}

use Account::{Danger, Scale, Worth};
use Shape::{Curves, Grid, List};

tables! {
    Worth(Term::Material) => {
        /// From the pawn to the queen.
        MATERIAL: List(5),
        BISHOP_PAIR: List(1),
        /// By piece, for each of its army's pawns above five.
        PIECE_WITH_PAWNS: List(4),
        /// A second knight, a second rook.
        TWIN_PIECES: List(2),
    }
    Worth(Term::Placement) => {
        /// Mirrored so that the pawn's king is on the right.
        PAWN_SQUARES: Grid(6, 8),
        /// From the edge to the centre, as for the pieces below.
        KNIGHT_SQUARES: Grid(8, 4),
        BISHOP_SQUARES: Grid(8, 4),
        ROOK_SQUARES: Grid(8, 4),
        QUEEN_SQUARES: Grid(8, 4),
        KING_SQUARES: Grid(8, 4),
    }
    Worth(Term::Mobility) => {
        /// By the number of safe squares, as for the pieces below.
        KNIGHT_MOBILITY: Curves(1, 9),
        BISHOP_MOBILITY: Curves(1, 14),
        ROOK_MOBILITY: Curves(1, 15),
        QUEEN_MOBILITY: Curves(1, 28),
        /// By piece, for each safe square in the enemy's half.
        FORWARD_MOBILITY: List(4),
        /// For each pawn that can advance safely.
        PAWN_MOBILITY: List(1),
    }
    Worth(Term::PieceActivity) => {
        /// Knight then bishop; alone, then guarded by a pawn.
        OUTPOST: List(4),
        KNIGHT_NEAR_OUTPOST: List(1),
        /// Knight, bishop.
        MINOR_BEHIND_PAWN: List(2),
        /// For each of its army's pawns on the bishop's colour: free, then blocked.
        BISHOP_PAWNS: List(2),
        BISHOP_SEES_CENTRE: List(1),
        /// Open, half open, closed by a blocked pawn.
        ROOK_FILE: List(3),
        ROOKS_CONNECTED: List(1),
        /// Shut in by a king that cannot castle.
        ROOK_TRAPPED: List(1),
        /// By piece, for each step from its own king.
        OWN_KING_DISTANCE: List(4),
        /// By piece, for each step from the enemy king.
        ENEMY_KING_DISTANCE: List(4),
        /// A lone piece stands between the queen and an enemy rook or bishop.
        QUEEN_EXPOSED: List(1),
    }
    Worth(Term::PawnStructure) => {
        /// On a closed file, on a half-open one.
        ISOLATED: List(2),
        BACKWARD: List(2),
        /// With a neighbour, isolated.
        DOUBLED: List(2),
        /// By rank, as are the next two.
        SIDE_BY_SIDE: Curves(1, 6),
        SUPPORTED: Curves(1, 6),
        RAMMED: Curves(1, 6),
    }
    Worth(Term::PassedPawns) => {
        /// By rank: the next square is taken, is unsafe, is safe, the whole way is safe.
        PASSED: Curves(4, 6),
        /// From the edge to the centre.
        PASSED_FILE: Curves(1, 4),
        /// By rank, as are the next four.
        PASSED_CONNECTED: Curves(1, 6),
        PASSED_ESCORTED: Curves(1, 6),
        PASSED_OWN_KING: Curves(1, 6),
        PASSED_ENEMY_KING: Curves(1, 6),
        CANDIDATE: Curves(1, 6),
        PASSED_ROOK_BEHIND: List(1),
        /// Out of reach of a king that has no piece left.
        UNSTOPPABLE: List(1),
    }
    Worth(Term::KingSafety) => {
        /// By the rank of the nearest pawn (none first), for files from the edge to the centre:
        /// beside the king, then in front of him.
        SHELTER: Curves(8, 7),
        /// The same for the enemy's nearest pawn, then for one that is blocked.
        STORM: Curves(5, 7),
        /// For one right, for both.
        CASTLING_RIGHTS: List(2),
        PAWNLESS_FLANK: List(1),
        /// For each enemy attack on the king's wing.
        FLANK_PRESSURE: List(1),
        /// A pawn, a piece.
        PINNED: List(2),
    }
    Worth(Term::Threats) => {
        /// By victim, from the pawn to the queen: loosely guarded, then well guarded.
        THREAT_BY_KNIGHT: List(10),
        THREAT_BY_BISHOP: List(10),
        THREAT_BY_ROOK: List(10),
        /// By piece.
        THREAT_BY_PAWN: List(4),
        /// On a pawn, on a piece.
        THREAT_BY_KING: List(2),
        HANGING: List(2),
        THREAT_BY_PAWN_PUSH: List(1),
        /// A safe square from which a knight, a bishop or a rook would attack the queen.
        QUEEN_HARASSED: List(3),
        /// For the army to move: it attacks a piece with a cheaper one.
        THREAT_ON_THE_MOVE: List(1),
        /// Two pieces are attacked by cheaper ones or hang.
        DOUBLE_THREAT: List(1),
    }
    Worth(Term::Space) => {
        /// For each safe central square behind a pawn, times a quarter of the army's pieces.
        SPACE: List(1),
        /// For each square that the enemy attacks but does not hold.
        CONTESTED: List(1),
        CENTRE_CONTROL: List(1),
    }
    Worth(Term::Endgame) => {
        /// By the king's distance from the nearest pawn.
        KING_NEAR_PAWNS: Curves(1, 6),
        /// Against a weaker army with no pawn: its king's distance from the centre, and from ours.
        CORNERING: List(2),
    }
    Worth(Term::Tempo) => {
        TEMPO: List(1),
    }
    Danger => {
        DANGER_BASE: List(1),
        /// By piece, as are the next three.
        DANGER_ATTACKER: List(4),
        DANGER_ATTACKS: List(4),
        DANGER_SAFE_CHECK: List(4),
        DANGER_UNSAFE_CHECK: List(4),
        DANGER_WEAK_SQUARE: List(1),
        DANGER_NO_QUEEN: List(1),
        DANGER_PINNED: List(1),
        /// For each square of the king's wing: attacked, defended.
        DANGER_FLANK: List(2),
        /// A knight, a bishop guards a square next to the king.
        DANGER_DEFENDER: List(2),
        DANGER_SHIELD_PAWN: List(1),
        /// For each square from which a queen would give check.
        DANGER_OPEN_LINES: List(1),
        /// The king has no square, or a single one.
        DANGER_NO_FLIGHT: List(2),
    }
    Scale => {
        /// By the army's number of pawns.
        SCALE_PAWNS: Curves(1, 9),
        /// No pawn, and at most a minor piece ahead.
        SCALE_SMALL_EDGE: List(1),
        /// A pawn or none, and the enemy can give a piece for it.
        SCALE_LAST_PAWN: List(1),
        /// Alone, with other pieces.
        SCALE_OPPOSITE_BISHOPS: List(2),
        SCALE_ONE_WING: List(1),
        SCALE_PASSED_PAWN: List(1),
        SCALE_PAWN_ENDING: List(1),
        SCALE_ROOK_ENDING: List(1),
    }
}
