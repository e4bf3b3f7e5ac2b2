//! What depends on pawns and kings alone, and so is worth caching.

use anneau_rules::{Bitboard, Square};

use super::army::Army;
use super::geometry::*;
use super::ledger::Ledger;
use super::tables::*;

#[inline(always)]
pub(super) fn weigh(us: &Army, them: &Army, ledger: &mut impl Ledger) {
    structure(us, them, ledger);
    shelter(us, them, ledger);
    let pawns = us.pawns | them.pawns;
    if let Some(nearest) = pawns.into_iter().map(|pawn| distance(us.king, pawn)).min() {
        ledger.note(KING_NEAR_PAWNS, nearest.min(6) as usize - 1);
    }
    ledger.note_if((pawns & wing(us.king)).is_empty(), PAWNLESS_FLANK, 0);
}

/// The pawns that no pawn can stop.
#[inline(always)]
pub(super) fn passed(us: &Army, them: &Army) -> Bitboard {
    us.pawns & !below(them.pawns | beside(them.pawns) | us.pawns)
}

/// The files on the king's side of the board.
#[inline(always)]
pub(super) fn wing(king: Square) -> Bitboard {
    let (first, last) = match file_index(king) {
        0 => (0, 2),
        1 | 2 => (0, 3),
        3 | 4 => (2, 5),
        5 | 6 => (4, 7),
        _ => (5, 7),
    };
    files(first, last)
}

#[inline(always)]
fn structure(us: &Army, them: &Army, ledger: &mut impl Ledger) {
    let mirror = if file_index(us.king) < 4 { 7 } else { 0 };
    let passers = passed(us, them);
    for square in us.pawns {
        let pawn = square.bit();
        let rank = rank_index(square) - 1;
        ledger.note(PAWN_SQUARES, rank * 8 + (file_index(square) ^ mirror));

        let neighbours = us.pawns & beside(file_of(square));
        let alongside = neighbours & beside(pawn);
        let supporters = neighbours & beside(down(pawn));
        let opposed = (them.pawns & above(pawn)).any();
        let stop_guards = them.pawns & beside(up(up(pawn)));
        let rammed = (them.pawns & up(pawn)).any();
        ledger.note_if(alongside.any(), SIDE_BY_SIDE, rank);
        ledger.add(SUPPORTED, rank, count(supporters));
        ledger.note_if(rammed, RAMMED, rank);
        ledger.note_if((us.pawns & above(pawn)).any(), DOUBLED, usize::from(neighbours.is_empty()));
        if neighbours.is_empty() {
            ledger.note(ISOLATED, usize::from(!opposed));
        } else if (neighbours & !above(beside(pawn))).is_empty() && (stop_guards.any() || rammed) {
            ledger.note(BACKWARD, usize::from(!opposed));
        }

        if passers.contains(square) {
            let stop = Square::from_index(square.index() + 8);
            ledger.note(PASSED_FILE, from_edge(file_index(square)));
            ledger.note_if((alongside | supporters).any(), PASSED_CONNECTED, rank);
            ledger.add(PASSED_OWN_KING, rank, distance(us.king, stop).min(5) - 3);
            ledger.add(PASSED_ENEMY_KING, rank, distance(them.king, stop).min(5) - 3);
        } else if !opposed {
            let stoppers = them.pawns & above(beside(pawn));
            let helpers = alongside | supporters;
            ledger.note_if(stoppers.any() && count(helpers) >= count(stoppers), CANDIDATE, rank);
        }
    }
}

#[inline(always)]
fn shelter(us: &Army, them: &Army, ledger: &mut impl Ledger) {
    // A king who can still castle is judged by the best home that he can choose.
    let shield = |king: Square| {
        let near = around(king.bit());
        count(us.pawns & near) + count(us.pawns & (near | up(near)))
    };
    let home = us.castles.into_iter().fold(us.king, |best, castled| {
        if shield(castled) >= shield(best) { castled } else { best }
    });
    ledger.add(DANGER_SHIELD_PAWN, 0, count(us.pawns & around(home.bit())));
    if us.castles.any() {
        ledger.note(CASTLING_RIGHTS, count(us.castles) as usize - 1);
    }

    let middle = file_index(home).clamp(1, 6);
    for file in middle - 1..middle + 2 {
        let ahead = files(file, file) & ranks(rank_index(home), 7);
        let own = (us.pawns & ahead).first().map_or(0, rank_index);
        let enemy = (them.pawns & ahead).first().map_or(0, rank_index);
        let row = from_edge(file) + 4 * usize::from(file == file_index(home));
        ledger.note(SHELTER, row * 7 + own);
        let blocked = own != 0 && enemy == own + 1;
        ledger.note(STORM, if blocked { 4 } else { from_edge(file) } * 7 + enemy);
    }
}
