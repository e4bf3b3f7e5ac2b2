//! King and pawn against king, solved backward from the promotion.

use std::sync::LazyLock;

use anneau_rules::{Bitboard, Square, attacks};

use super::geometry::{around, beside, rank_index, up};

/// For one square of the pawn, by the square of its king: where the lone king loses.
#[derive(Clone, Copy, PartialEq)]
struct Losses {
    pawn_side_to_move: [Bitboard; 64],
    lone_king_to_move: [Bitboard; 64],
}

const NO_LOSSES: Losses =
    Losses { pawn_side_to_move: [Bitboard::EMPTY; 64], lone_king_to_move: [Bitboard::EMPTY; 64] };

static BY_PAWN: LazyLock<Vec<Losses>> = LazyLock::new(|| {
    let mut by_pawn = vec![NO_LOSSES; 64];
    for pawn in (8..64).rev().map(Square::from_index) {
        by_pawn[pawn.index()] =
            if rank_index(pawn) == 7 { promoted(pawn) } else { solve(pawn, &by_pawn) };
    }
    by_pawn
});

/// Whether the pawn, moving up the board, wins.
pub(super) fn wins(king: Square, pawn: Square, lone_king: Square, to_move: bool) -> bool {
    let losses = &BY_PAWN[pawn.index()];
    let by_king = if to_move { &losses.pawn_side_to_move } else { &losses.lone_king_to_move };
    by_king[king.index()].contains(lone_king)
}

fn kings(pawn: Square) -> Bitboard {
    !pawn.bit()
}

fn room(king: Square, pawn: Square) -> Bitboard {
    !(attacks::king(king) | king.bit() | pawn.bit())
}

/// A new queen, or a rook where she would stalemate, wins unless she is taken at once.
fn promoted(queen: Square) -> Losses {
    let mut losses = NO_LOSSES;
    for king in kings(queen) {
        let guarded = attacks::king(king).contains(queen);
        let saved = if guarded { Bitboard::EMPTY } else { attacks::king(queen) };
        losses.lone_king_to_move[king.index()] = room(king, queen) & !saved;
    }
    losses
}

fn solve(pawn: Square, further: &[Losses]) -> Losses {
    let checked = beside(up(pawn.bit()));
    let after = |steps: usize, king: Square| {
        further[pawn.index() + 8 * steps].lone_king_to_move[king.index()]
    };
    let mut losses = NO_LOSSES;
    loop {
        let before = losses;
        for king in kings(pawn) {
            let mut won = after(1, king);
            let passed_over = up(pawn.bit());
            if rank_index(pawn) == 1 && !passed_over.contains(king) {
                won |= after(2, king) & !passed_over;
            }
            for step in attacks::king(king) {
                won |= losses.lone_king_to_move[step.index()];
            }
            won &= room(king, pawn) & !checked;
            losses.pawn_side_to_move[king.index()] = won;

            let open = !(attacks::king(king) | king.bit() | checked);
            let not_stalemated = around(open) | checked;
            losses.lone_king_to_move[king.index()] =
                room(king, pawn) & not_stalemated & !around(open & !won);
        }
        if losses == before {
            return losses;
        }
    }
}
