//! Which advantages win, and how to finish.

use anneau_rules::{Bitboard, Square};

use super::army::Army;
use super::geometry::*;
use super::king_and_pawn;
use super::ledger::Ledger;
use super::pieces::has_bishop_pair;
use super::tables::*;

/// Added to the material of an ending that is known to be won, so that the way into it is uphill.
const KNOWN_WIN: i32 = 500;

/// How much of an advantage we could turn into a win, and the drive to corner a pawnless king.
#[inline(always)]
pub(super) fn weigh(us: &Army, them: &Army, passers: Bitboard, ledger: &mut impl Ledger) {
    let pawns = count(us.pawns);
    ledger.note(SCALE_PAWNS, pawns as usize);
    ledger.add(SCALE_PASSED_PAWN, 0, count(passers));
    let all_pawns = us.pawns | them.pawns;
    let one_wing = (all_pawns & QUEEN_WING).is_empty() != (all_pawns & !QUEEN_WING).is_empty();
    ledger.note_if(one_wing, SCALE_ONE_WING, 0);

    let (force, edge) = (us.force(), us.force() - them.force());
    let two_knights = us.pieces() == us.knights && force <= 6;
    ledger.note_if(pawns == 0 && (edge <= 3 || two_knights), SCALE_SMALL_EDGE, 0);
    let can_sacrifice = (them.knights | them.bishops).any() && edge <= 0;
    ledger.note_if(pawns == 1 && can_sacrifice, SCALE_LAST_PAWN, 0);
    ledger.note_if(edge == 0 && force == 0, SCALE_PAWN_ENDING, 0);
    ledger.note_if(edge == 0 && force == 5, SCALE_ROOK_ENDING, 0);
    if let (Some(ours), 1, 1) = (us.bishops.first(), count(us.bishops), count(them.bishops)) {
        let opposite = edge == 0 && (them.bishops & colour_of(ours)).is_empty();
        ledger.note_if(opposite, SCALE_OPPOSITE_BISHOPS, usize::from(force > 3));
    }

    if them.pawns.is_empty() && edge >= 2 {
        ledger.add(CORNERING, 0, from_centre(them.king));
        ledger.add(CORNERING, 1, distance(us.king, them.king) - 4);
    }
}

/// Our lead against a lone king, if theory settles the ending.
pub(super) fn against_lone_king(us: &Army, them: &Army) -> Option<i32> {
    let can_force_mate =
        (us.rooks | us.queens).any() || has_bishop_pair(us) || us.bishops.any() && us.knights.any();
    if can_force_mate {
        return Some(mating_drive(us, them.king));
    }
    match us.pawns.first() {
        None => (count(us.knights) < 3).then_some(0),
        Some(pawn) if count(us.all) == 2 => {
            let wins = king_and_pawn::wins(us.king, pawn, them.king, us.to_move);
            Some(if wins { KNOWN_WIN + 30 * rank_index(pawn) as i32 } else { 0 })
        }
        Some(pawn) => holds_the_corner(us, pawn, them.king).then_some(0),
    }
}

/// Whether theory denies us the win against a king who still has men of his own.
#[inline(always)]
pub(super) fn cannot_win(us: &Army, them: &Army) -> bool {
    match us.pawns.first() {
        _ if us.rooks.any() => false,
        None if us.queens.any() => count(us.all) == 2 && pawn_holds_queen(us, them),
        None => count(us.pieces()) <= 1,
        // An enemy pawn on the next file could be taken, and bring ours off the edge.
        Some(pawn) => {
            us.queens.is_empty()
                && holds_the_corner(us, pawn, them.king)
                && (them.pawns & beside(above(us.pawns))).is_empty()
        }
    }
}

/// A rook's or bishop's pawn about to promote draws by stalemate while our king is far away.
fn pawn_holds_queen(us: &Army, them: &Army) -> bool {
    them.pawns.single().is_some_and(|pawn| {
        let goal = Square::from_index(file_index(pawn));
        count(them.all) == 2
            && rank_index(pawn) == 1
            && matches!(from_edge(file_index(pawn)), 0 | 2)
            && distance(them.king, goal) <= 1
            && distance(us.king, pawn) > 3
            && (us.queens & goal.bit()).is_empty()
    })
}

/// Rook's pawns cannot dislodge a king from a corner that no bishop of theirs attacks.
fn holds_the_corner(us: &Army, pawn: Square, king: Square) -> bool {
    let corner = Square::from_index(56 + file_index(pawn));
    from_edge(file_index(pawn)) == 0
        && (us.pawns & !file_of(pawn)).is_empty()
        && (us.knights | us.bishops & colour_of(corner)).is_empty()
        && distance(king, corner) <= 1
}

/// Rewards material, a lone king pushed to where he can be mated, and our king drawing near.
fn mating_drive(us: &Army, lone_king: Square) -> i32 {
    let pawns: i32 = us.pawns.into_iter().map(|pawn| 100 + 10 * rank_index(pawn) as i32).sum();
    let (file, rank) = (file_index(lone_king) as i32, rank_index(lone_king) as i32);
    let cornered = match us.bishops.first() {
        // Bishop and knight mate only in a corner of the bishop's colour.
        Some(bishop) if count(us.all) == 3 && us.knights.any() => {
            let on_a1 = colour_of(bishop).contains(Square::A1);
            let from_wrong_diagonal = if on_a1 { 7 - file - rank } else { file - rank };
            40 * from_wrong_diagonal.abs() + 8 * from_centre(lone_king)
        }
        _ => 25 * from_centre(lone_king),
    };
    let apart =
        (file - file_index(us.king) as i32).abs() + (rank - rank_index(us.king) as i32).abs();
    KNOWN_WIN + 150 * us.force() + pawns + cornered + 10 * (14 - apart)
}
