//! Attacks on enemy pieces, and the struggle for squares.

use anneau_rules::{Bitboard, Role, attacks};

use super::army::Field;
use super::geometry::*;
use super::ledger::Ledger;
use super::tables::*;

#[inline(always)]
pub(super) fn weigh(field: &Field, ledger: &mut impl Ledger) {
    let Field { ours, theirs, .. } = *field;
    let held = theirs.by(Role::Pawn) | theirs.twice & !ours.twice;
    on_pieces(field, held, ledger);
    by_pawn_push(field, ledger);
    on_queen(field, held, ledger);
    space(field, held, ledger);
}

#[inline(always)]
fn on_pieces(field: &Field, held: Bitboard, ledger: &mut impl Ledger) {
    let Field { us, them, ours, theirs, .. } = *field;
    let attackers = [
        (THREAT_BY_KNIGHT, ours.by(Role::Knight)),
        (THREAT_BY_BISHOP, ours.by(Role::Bishop)),
        (THREAT_BY_ROOK, ours.by(Role::Rook)),
    ];
    for (victim, &victims) in them.by_role().iter().enumerate() {
        for &(table, attacked) in &attackers {
            ledger.add(table, victim, count(victims & attacked & !held));
            ledger.add(table, victim + 5, count(victims & attacked & held));
        }
        if victim > 0 {
            ledger.add(THREAT_BY_PAWN, victim - 1, count(victims & ours.by(Role::Pawn)));
        }
    }

    let (pawns, pieces) = (them.pawns, them.pieces());
    let hanging = ours.once & !held & (!theirs.once | pieces & ours.twice);
    for (kind, &victims) in [pawns, pieces].iter().enumerate() {
        ledger.note_if((victims & !held & ours.by(Role::King)).any(), THREAT_BY_KING, kind);
        ledger.add(HANGING, kind, count(victims & hanging));
    }

    let by_cheaper = pieces & ours.by(Role::Pawn)
        | (them.rooks | them.queens) & (ours.by(Role::Knight) | ours.by(Role::Bishop))
        | them.queens & ours.by(Role::Rook);
    let in_peril = count(by_cheaper | pieces & ours.once & !theirs.once);
    ledger.note_if(us.to_move && in_peril > 0, THREAT_ON_THE_MOVE, 0);
    ledger.note_if(in_peril > 1, DOUBLE_THREAT, 0);
}

#[inline(always)]
fn by_pawn_push(field: &Field, ledger: &mut impl Ledger) {
    let Field { us, them, ours, theirs, occupied } = *field;
    let single = up(us.pawns) & !occupied;
    let double = up(single & ranks(2, 2)) & !occupied;
    let safe = !theirs.by(Role::Pawn) & (ours.once | !theirs.once);
    ledger.add(PAWN_MOBILITY, 0, count(single & safe));
    ledger.add(THREAT_BY_PAWN_PUSH, 0, count(beside(up((single | double) & safe)) & them.pieces()));
}

#[inline(always)]
fn on_queen(field: &Field, held: Bitboard, ledger: &mut impl Ledger) {
    let Field { us, them, ours, occupied, .. } = *field;
    let Some(queen) = them.queens.first() else { return };
    let safe = !(held | us.pawns);
    let forks = attacks::knight(queen) & ours.by(Role::Knight);
    let diagonals = attacks::bishop(queen, occupied) & ours.by(Role::Bishop);
    let lines = attacks::rook(queen, occupied) & ours.by(Role::Rook);
    ledger.add(QUEEN_HARASSED, 0, count(forks & safe));
    ledger.add(QUEEN_HARASSED, 1, count(diagonals & safe & ours.twice));
    ledger.add(QUEEN_HARASSED, 2, count(lines & safe & ours.twice));
}

#[inline(always)]
fn space(field: &Field, held: Bitboard, ledger: &mut impl Ledger) {
    let Field { us, ours, theirs, .. } = *field;
    let room = files(2, 5) & ranks(1, 3) & below(us.pawns) & !us.pawns & !theirs.once;
    ledger.add(SPACE, 0, count(room) * count(us.pieces()) / 4);
    ledger.add(CONTESTED, 0, count(theirs.once & ours.once & !held));
    ledger.add(CENTRE_CONTROL, 0, count(CENTRE & ours.once & !held));
}
