//! The themes that stand on the board: mates with a name, and kinds of ending.

use anneau_coach::puzzle::Theme;
use anneau_rules::{Bitboard, Position, Role, Square, attacks};

use crate::draft::{Draft, Objective};

pub(crate) fn named_mate(mated: &Position) -> Option<Theme> {
    let (side, board) = (mated.turn(), mated.board());
    let (king, checker) = (mated.king(side), mated.checkers().single()?);
    let (role, around) = (board.role_at(checker)?, attacks::king(king));
    let is_walled = |squares: Bitboard| (squares & !board.side(side)).is_empty();
    let knights = board.pieces(!side, Role::Knight);
    let is_heavy = matches!(role, Role::Rook | Role::Queen);
    let inward = if king.file() == 0 { 1 } else { -1 };
    let is_on_rim = matches!(king.file(), 0 | 7);
    let holds = |files, men: Bitboard| king.offset(files, 0).is_some_and(|it| men.contains(it));
    let patterns = [
        (Theme::SmotheredMate, role == Role::Knight && is_walled(around)),
        (
            Theme::ArabianMate,
            role == Role::Rook
                && around.count() == 3
                && around.contains(checker)
                && (attacks::knight(checker) & knights).into_iter().any(|knight| {
                    knight.file().abs_diff(king.file()) == 2
                        && knight.rank().abs_diff(king.rank()) == 2
                }),
        ),
        (
            Theme::AnastasiaMate,
            is_heavy
                && is_on_rim
                && checker.file() == king.file()
                && holds(inward, board.side(side))
                && holds(3 * inward, knights),
        ),
        (
            Theme::ScholarsMate,
            role == Role::Queen
                && (king.relative(side), checker.relative(side)) == (Square::E1, Square::F2),
        ),
        (
            Theme::BackRankMate,
            is_heavy
                && king.relative(side).rank() == 0
                && checker.rank() == king.rank()
                && is_walled(around & !Bitboard::rank(king.rank())),
        ),
    ];
    patterns.into_iter().find_map(|(theme, holds)| holds.then_some(theme))
}

pub(crate) fn ending(draft: &Draft) -> Option<Theme> {
    let (position, key) = (draft.position(), draft.solution[0]);
    let board = position.board();
    let pieces = board.occupied() & !board.role(Role::King) & !board.role(Role::Pawn);
    match pieces.first().and_then(|square| board.role_at(square)) {
        None => Some(pawn_ending(&position, draft)),
        Some(role) if pieces != board.role(role) || pieces.count() > 2 => None,
        _ if position.is_capture(key) => None,
        Some(Role::Rook) => Some(Theme::RookEndgame),
        Some(Role::Queen) => Some(Theme::QueenEndgame),
        Some(_) => None,
    }
}

fn pawn_ending(position: &Position, draft: &Draft) -> Theme {
    let (side, key, board) = (position.turn(), draft.solution[0], position.board());
    let (other, walks) = (position.king(!side), position.mover(key).role == Role::King);
    let is_in_line = key.to().file() == other.file() || key.to().rank() == other.rank();
    // A king is in the square of a pawn that is to move if he is as near as it to its last rank.
    let catches = |king: Square, pawn: Square| {
        let owner = if draft.aim == Objective::Hold { !side } else { side };
        let steps = (7 - pawn.relative(owner).rank()).min(5);
        king.distance(Square::new(pawn.file(), 7).relative(owner)) <= steps
    };
    let is_race = board.role(Role::Pawn).single().is_some_and(|pawn| match draft.aim {
        Objective::Hold => walks && !catches(key.from(), pawn) && catches(key.to(), pawn),
        _ => !walks && !catches(other, pawn),
    });
    match () {
        _ if is_race => Theme::PawnSquare,
        _ if walks && is_in_line && key.to().distance(other) == 2 => Theme::Opposition,
        _ => Theme::PawnEndgame,
    }
}
