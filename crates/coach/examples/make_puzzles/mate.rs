//! Mates, proved by trying every move: the engine prunes, so it cannot say that there is only one.

use anneau_rules::{Move, Position};

/// The solution of a mate in exactly `moves`, if only one move will do at each turn. At the last
/// turn of a longer mate there may be several, since any mate counts.
pub fn only_solution(position: &Position, moves: usize) -> Option<Vec<Move>> {
    if moves > 1 && mates_within(position, moves - 1) {
        return None;
    }
    let winners: Vec<_> = winners(position, moves).take(2).collect();
    let [key] = winners[..] else { return None };
    let defence = position.play(key);
    if moves == 1 {
        return Some(vec![key]);
    }
    defence.legal_moves().into_iter().find_map(|reply| {
        let next = defence.play(reply);
        let rest = match moves {
            2 => self::winners(&next, 1).next().map(|mate| vec![mate]),
            _ => only_solution(&next, moves - 1),
        };
        Some([vec![key, reply], rest?].concat())
    })
}

fn mates_within(position: &Position, moves: usize) -> bool {
    winners(position, moves).next().is_some()
}

/// The moves that force mate in `moves` or fewer.
fn winners(position: &Position, moves: usize) -> impl Iterator<Item = Move> {
    position.legal_moves().into_iter().filter(move |&mv| {
        let defence = position.play(mv);
        if moves == 1 || defence.count_legal_moves() == 0 {
            return defence.is_checkmate();
        }
        defence.legal_moves().iter().all(|&reply| mates_within(&defence.play(reply), moves - 1))
    })
}
