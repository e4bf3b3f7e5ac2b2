//! Proving, from the pieces' regions alone, that an army can never mate.

use super::regions::{Regions, Roamer};
use crate::{Bitboard, Board, Position, Role, Side, attacks};

/// Whether walls of blocked pieces keep `side` from ever mating.
pub(super) fn is_sealed_against(position: &Position, side: Side) -> bool {
    position.en_passant().is_none()
        && looks_blocked(position.board())
        && Regions::of(position.board()).is_some_and(|regions| !has_mating_net(&regions, side))
}

/// A quick test that spares nearly every real position the analysis: some pawns are locked, and
/// none has an open road.
fn looks_blocked(board: &Board) -> bool {
    let pawns = board.role(Role::Pawn);
    let is_stopped = |side| {
        let mut walking = board.pieces(side, Role::Pawn).forward(side) & !board.occupied();
        while walking.any() && (walking & Bitboard::END_RANKS).is_empty() {
            walking = walking.forward(side) & !pawns;
        }
        walking.is_empty()
    };
    let locked = board.pieces(Side::Silver, Role::Pawn).forward(Side::Silver) & pawns;
    locked.any() && is_stopped(Side::Silver) && is_stopped(Side::Bronze)
}

/// Whether the other king could be checked on some square while each way out is guarded or filled.
fn has_mating_net(regions: &Regions, side: Side) -> bool {
    let is_king = |roamer: &&Roamer| roamer.piece.role == Role::King;
    let king_region =
        |side| regions.army(side).find(is_king).map_or(Bitboard::ALL, |king| king.region);
    let (hunter, prey) = (king_region(side), king_region(!side));
    let troops = |side| regions.army(side).filter(|roamer| !is_king(roamer));
    let attacked = troops(side).fold(Bitboard::EMPTY, |all, roamer| all | roamer.attacks);

    let can_fill = |squares: Bitboard| {
        let fillers = troops(!side).filter(|roamer| (roamer.region & squares).any());
        let filled = fillers.clone().fold(Bitboard::EMPTY, |all, roamer| all | roamer.region);
        (squares & !filled).is_empty() && fillers.count() >= squares.count() as usize
    };
    (prey & attacked).into_iter().any(|king| {
        let around = attacks::king(king);
        let exits = around & prey & !attacked & !regions.walls;
        let posts = hunter & !around & !king.bit();
        posts.into_iter().any(|post| can_fill(exits & !attacks::king(post)))
    })
}
