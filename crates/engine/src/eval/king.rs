//! The danger that a king is in.

use anneau_rules::{Bitboard, Role, Square, attacks};

use super::army::Field;
use super::geometry::*;
use super::ledger::Ledger;
use super::pawns::wing;
use super::tables::*;

/// Nine squares round the king, kept whole when he stands on an edge.
#[inline(always)]
pub(super) fn zone(king: Square) -> Bitboard {
    let centre = rank_index(king).clamp(1, 6) * 8 + file_index(king).clamp(1, 6);
    let centre = Square::from_index(centre);
    attacks::king(centre) | centre.bit()
}

#[inline(always)]
pub(super) fn weigh(field: &Field, ledger: &mut impl Ledger) {
    let Field { us, them, ours, theirs, occupied } = *field;
    ledger.note(DANGER_BASE, 0);
    ledger.note_if(them.queens.is_empty(), DANGER_NO_QUEEN, 0);

    // The king and the queen are poor guards: they cannot take back on a protected square.
    let poorly_guarded = !ours.twice & (!ours.once | ours.by(Role::King) | ours.by(Role::Queen));
    let weak = theirs.once & poorly_guarded;
    ledger.add(DANGER_WEAK_SQUARE, 0, count(weak & zone(us.king)));

    let safe = !them.all & (!ours.once | weak & theirs.twice);
    let diagonals = attacks::bishop(us.king, occupied ^ us.queens);
    let lines = attacks::rook(us.king, occupied ^ us.queens);
    let checks = [
        attacks::knight(us.king) & theirs.by(Role::Knight),
        diagonals & theirs.by(Role::Bishop),
        lines & theirs.by(Role::Rook),
        (diagonals | lines) & theirs.by(Role::Queen) & !ours.by(Role::Queen),
    ];
    for (piece, &squares) in checks.iter().enumerate() {
        ledger.add(DANGER_SAFE_CHECK, piece, count(squares & safe).min(2));
        ledger.add(DANGER_UNSAFE_CHECK, piece, count(squares & !safe & !them.all));
    }
    ledger.add(DANGER_OPEN_LINES, 0, count((diagonals | lines) & !us.all & !ranks(0, 0)));

    let steps = ours.by(Role::King);
    let flights = count(steps & !us.all & !theirs.once);
    ledger.note_if(flights == 0, DANGER_NO_FLIGHT, 0);
    ledger.note_if(flights == 1, DANGER_NO_FLIGHT, 1);
    ledger.note_if((steps & ours.by(Role::Knight)).any(), DANGER_DEFENDER, 0);
    ledger.note_if((steps & ours.by(Role::Bishop)).any(), DANGER_DEFENDER, 1);

    let flank = wing(us.king) & ranks(0, 4);
    let pressure = count(flank & theirs.once) + count(flank & theirs.twice);
    ledger.add(FLANK_PRESSURE, 0, pressure);
    ledger.add(DANGER_FLANK, 0, pressure);
    ledger.add(DANGER_FLANK, 1, count(flank & ours.once));

    let snipers = attacks::rook(us.king, them.all) & (them.rooks | them.queens)
        | attacks::bishop(us.king, them.all) & (them.bishops | them.queens);
    for sniper in snipers {
        let screen = attacks::between(us.king, sniper) & us.all;
        if count(screen) == 1 {
            ledger.note(PINNED, usize::from((screen & us.pawns).is_empty()));
            ledger.note(DANGER_PINNED, 0);
        }
    }
}
