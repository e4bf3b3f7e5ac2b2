//! What the books say of an ending: the pawn's square, key squares, the opposition, the corner.

use anneau_rules::{Bitboard, Move, Position, Role, Side, Square};

use crate::motif::Placed;
use crate::outlook::men;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Theory {
    /// The enemy king is too far away to catch this pawn.
    OutsideTheSquare {
        pawn: Placed,
    },
    /// The king of `army` steps in front of the other, who must give way.
    Opposition {
        army: Side,
    },
    KeySquares {
        pawn: Placed,
        squares: Bitboard,
    },
    /// Rook's pawns, with no bishop or one that never attacks the corner where they promote.
    Corner {
        army: Side,
        corner: Square,
        has_bishop: bool,
    },
    LoneMinor {
        piece: Placed,
    },
}

impl Theory {
    /// What the move brings about that `instead`, if it is given, does not.
    pub(crate) fn of_move(position: &Position, mv: Move, instead: Option<Move>) -> Option<Theory> {
        let (army, after) = (position.turn(), position.play(mv));
        let other = instead.map(|mv| position.play(mv));
        if !is_pawn_ending(&after) {
            return None;
        }
        let runs = runner(&after, army).filter(|pawn| pawn.square == mv.to());
        let runs = runs.filter(|_| other.is_none_or(|other| runner(&other, army).is_none()));
        let opposes = must_give_way(&after) && !other.is_some_and(|other| must_give_way(&other));
        (runs.map(|pawn| Theory::OutsideTheSquare { pawn }))
            .or(opposes.then_some(Theory::Opposition { army }))
    }

    /// The enemy pawn that the move lets go, and that `instead` would have caught.
    pub(crate) fn of_pawn_let_go(position: &Position, mv: Move, instead: Move) -> Option<Theory> {
        let runs = |mv| runner(&position.play(mv), !position.turn());
        let pawn =
            runs(mv).filter(|_| runs(instead).is_none() && is_pawn_ending(&position.play(mv)))?;
        Some(Theory::OutsideTheSquare { pawn })
    }

    /// What decides an ending with this material.
    pub(crate) fn of_material(position: &Position) -> Option<Theory> {
        Side::ALL
            .into_iter()
            .find_map(|army| corner(position, army).or_else(|| key_squares(position, army)))
    }

    /// The army has one bishop or knight, and nothing else.
    pub(crate) fn of_lone_minor(position: &Position, army: Side) -> Option<Theory> {
        let board = position.board();
        let piece = Placed::on(board, (board.side(army) & !board.role(Role::King)).single()?)?;
        matches!(piece.piece.role, Role::Bishop | Role::Knight)
            .then_some(Theory::LoneMinor { piece })
    }

    pub(crate) fn code(self) -> &'static str {
        match self {
            Theory::OutsideTheSquare { .. } => "pawn-square",
            Theory::Opposition { .. } => "opposition",
            Theory::KeySquares { .. } => "key-squares",
            Theory::Corner { .. } => "drawn-ending",
            Theory::LoneMinor { .. } => "too-little-material",
        }
    }
}

pub(crate) fn is_pawn_ending(position: &Position) -> bool {
    position.board().role(Role::Pawn).count() + 2 == men(position)
}

fn promotion_square(pawn: Square, army: Side) -> Square {
    Square::new(pawn.file(), 7).relative(army)
}

/// The squares in front of a pawn, on its own file.
fn path(pawn: Square, army: Side) -> Bitboard {
    let goal = promotion_square(pawn, army);
    anneau_rules::attacks::between(pawn, goal) | goal.bit()
}

/// No enemy pawn can block or take it.
pub(crate) fn is_passed(position: &Position, pawn: Square, army: Side) -> bool {
    let path = path(pawn, army);
    ((path | path.toward_a() | path.toward_h()) & position.board().pieces(!army, Role::Pawn))
        .is_empty()
}

/// A passed pawn with a clear way, that the enemy king cannot catch even if it is his turn.
fn runner(position: &Position, army: Side) -> Option<Placed> {
    let board = position.board();
    let runs = |&pawn: &Square| {
        let steps = (7 - pawn.relative(army).rank()).min(5);
        let reach = steps + u8::from(position.turn() != army);
        is_passed(position, pawn, army)
            && (path(pawn, army) & board.occupied()).is_empty()
            && position.king(!army).distance(promotion_square(pawn, army)) > reach
    };
    Placed::on(board, board.pieces(army, Role::Pawn).into_iter().find(runs)?)
}

/// The kings stand on one file or rank, with one empty square between them, and the army to move
/// has no pawn move to spare.
fn must_give_way(position: &Position) -> bool {
    let [one, other] = Side::ALL.map(|army| position.king(army));
    let between = anneau_rules::attacks::between(one, other);
    one.distance(other) == 2
        && (one.file() == other.file() || one.rank() == other.rank())
        && (between & position.board().occupied()).is_empty()
        && position.legal_moves().iter().all(|&mv| position.mover(mv).role == Role::King)
}

fn corner(position: &Position, army: Side) -> Option<Theory> {
    let board = position.board();
    let (pawns, bishops) = (board.pieces(army, Role::Pawn), board.pieces(army, Role::Bishop));
    let corner = promotion_square(pawns.first().filter(|it| matches!(it.file(), 0 | 7))?, army);
    let holds = (pawns & !Bitboard::file(corner.file())).is_empty()
        && bishops.into_iter().all(|bishop| bishop.is_light() != corner.is_light())
        && men(position) == (pawns | bishops).count() + 2;
    holds.then_some(Theory::Corner { army, corner, has_bishop: bishops.any() })
}

/// Two ranks ahead of a lone pawn, and once it is past the middle, one rank ahead too.
fn key_squares(position: &Position, army: Side) -> Option<Theory> {
    let board = position.board();
    let pawn = board.pieces(army, Role::Pawn).single().filter(|_| men(position) == 3)?;
    let ahead = pawn.bit().forward(army);
    let middle = match pawn.relative(army).rank() {
        ..=3 => ahead.forward(army),
        4 | 5 => ahead | ahead.forward(army),
        _ => return None,
    };
    let squares = middle | middle.toward_a() | middle.toward_h();
    // A king already there has lost the win some other way.
    (!squares.contains(position.king(army)))
        .then_some(Theory::KeySquares { pawn: Placed::on(board, pawn)?, squares })
}
