//! How freely each passed pawn can run.

use anneau_rules::{Bitboard, Square, attacks};

use super::army::Field;
use super::geometry::*;
use super::ledger::Ledger;
use super::tables::*;

#[inline(always)]
pub(super) fn weigh(field: &Field, passers: Bitboard, ledger: &mut impl Ledger) {
    let Field { us, them, ours, theirs, occupied } = *field;
    let mut unstoppable = false;
    for square in passers {
        let (pawn, rank) = (square.bit(), rank_index(square) - 1);
        let (stop, way) = (up(pawn), above(pawn));
        let behind = attacks::rook(square, occupied) & below(pawn);
        let pushed = (behind & (us.rooks | us.queens)).any();
        let chased = (behind & (them.rooks | them.queens)).any();
        let hostile = if chased { way } else { way & (theirs.once | them.all) };
        let freedom = if (stop & occupied).any() {
            0
        } else if (stop & hostile).any() {
            1
        } else {
            2 + usize::from(hostile.is_empty())
        };
        ledger.note(PASSED, freedom * 6 + rank);
        ledger.note_if(freedom > 0 && (pushed || (stop & ours.once).any()), PASSED_ESCORTED, rank);
        ledger.note_if(pushed, PASSED_ROOK_BEHIND, 0);

        if them.pieces().is_empty() && (way & occupied).is_empty() {
            let queening = Square::from_index(56 + file_index(square));
            let steps = count(way).min(5);
            unstoppable |= distance(them.king, queening) - i32::from(them.to_move) > steps;
        }
    }
    ledger.note_if(unstoppable, UNSTOPPABLE, 0);
}
