//! The exact result of any position of four men or fewer.
//!
//! No table ships: each is solved from the rules when it is first asked for, and then kept. The
//! search never asks, so a game on a clock waits for none.

mod placing;
mod table;

use std::cmp::Ordering;

use anneau_rules::{CastlingRights, Position, Side};

use placing::Placing;
use table::Table;

/// With best play, for the army to move: `Greater` is a win and `Equal` a draw. `None` with over
/// four men, or a right to castle. The fifty moves and earlier positions are not counted.
///
/// ```
/// use std::cmp::Ordering;
///
/// let wrong_bishop = "7k/8/6KP/8/8/8/4B3/8 w - - 0 1".parse().unwrap();
/// assert_eq!(anneau_engine::exact_result(&wrong_bishop), Some(Ordering::Equal));
/// ```
pub fn exact_result(position: &Position) -> Option<Ordering> {
    if position.board().occupied().count() > 4 || position.castling() != CastlingRights::NONE {
        return None;
    }
    let moves = position.legal_moves();
    if moves.iter().any(|mv| mv.is_en_passant()) {
        return moves
            .iter()
            .map(|&mv| exact_result(&position.play(mv)).map(Ordering::reverse))
            .max()?;
    }
    let side = position.turn();
    Some(match () {
        _ if wins(position, side) => Ordering::Greater,
        _ if wins(position, !side) => Ordering::Less,
        _ => Ordering::Equal,
    })
}

fn wins(position: &Position, side: Side) -> bool {
    if !position.board().side(side).several() {
        return false;
    }
    let (placing, their_king) = (Placing::of(position, side), position.king(!side).relative(side));
    let table = Table::of(&placing);
    match position.turn() == side {
        true => !table.holds(&placing).contains(their_king),
        false => table.losses(&placing).contains(their_king),
    }
}
