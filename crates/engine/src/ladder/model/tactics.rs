//! What a glance at the board shows, counted in whole pawns. None of it uses the tuned evaluation,
//! so retuning that does not call for a new model.

use anneau_rules::{Move, Position, Role, Side};

const DEEPEST_EXCHANGE: u32 = 5;

pub(crate) fn worth(role: Role) -> i32 {
    role.worth().into()
}

pub(crate) fn material(position: &Position, side: Side) -> i32 {
    let count = |role| position.board().pieces(side, role).count() as i32;
    Role::ALL.into_iter().map(|role| count(role) * worth(role)).sum()
}

/// How far ahead the army to move is.
pub(crate) fn lead(position: &Position) -> i32 {
    material(position, position.turn()) - material(position, !position.turn())
}

fn booty(position: &Position, mv: Move) -> i32 {
    position.captured(mv).map_or(0, worth) + mv.promotion().map_or(0, |role| worth(role) - 1)
}

/// What a move wins once the exchange on its square is over.
pub(crate) fn exchange(position: &Position, mv: Move) -> i32 {
    (crate::see(position, mv) + 50).div_euclid(100)
}

/// The capture or promotion that wins most on its own square, if one wins anything.
pub(crate) fn best_capture(position: &Position) -> Option<(Move, i32)> {
    let captures = position.noisy_moves().into_iter().map(|mv| (mv, exchange(position, mv)));
    captures.filter(|&(_, gain)| gain > 0).max_by_key(|&(mv, gain)| (gain, mv.to_bits()))
}

/// What the army to move wins by the best series of captures.
pub(crate) fn loot(position: &Position) -> i32 {
    loot_within(position, 0, 40, DEEPEST_EXCHANGE)
}

fn loot_within(position: &Position, floor: i32, ceiling: i32, depth: u32) -> i32 {
    let mut best = floor.max(0);
    if best >= ceiling || depth == 0 {
        return best;
    }
    for mv in position.noisy_moves() {
        let gain = booty(position, mv);
        if gain > best && exchange(position, mv) >= 0 {
            let reply = loot_within(&position.play(mv), gain - ceiling, gain - best, depth - 1);
            best = best.max(gain - reply);
            if best >= ceiling {
                break;
            }
        }
    }
    best
}

pub(crate) fn has_mate_in_one(position: &Position) -> bool {
    position.legal_moves().into_iter().any(|mv| position.play(mv).is_checkmate())
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn loot_counts_the_whole_series_of_captures() {
        let loot_of = |fen| loot(&Position::from_fen(fen).unwrap());
        assert_eq!(loot_of("4k3/8/8/3q4/4P3/8/8/4K3 w - - 0 1"), 9);
        assert_eq!(loot_of("4k3/8/2p5/3q4/4P3/8/8/4K3 w - - 0 1"), 8);
        assert_eq!(loot_of("4k3/8/2p5/3p4/8/8/8/3QK3 w - - 0 1"), 0);
    }
}
