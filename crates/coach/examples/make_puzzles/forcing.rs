//! A search of checks and captures that counts only material. It is some fifty times cheaper than
//! the engine's shortest look, so it can try every move of every position. It proves nothing.

use anneau_engine::see;
use anneau_rules::{Move, Position, Role};

use crate::draft::{lead, positions};

const MATE: i32 = 1000;
const LONGEST: usize = 9;

/// The line by which the army to move mates, or gets a lead of at least `wanted` pawns. It may
/// sacrifice or give a quiet check on its first `bold` moves.
pub(crate) fn winning_line(position: &Position, wanted: i32, bold: usize) -> Option<Vec<Move>> {
    let mut line = Vec::new();
    if search(position, (wanted - 1, wanted), 0, bold, &mut line) < wanted {
        return None;
    }
    search(position, (wanted - 1, MATE), 0, bold, &mut line);
    line.reverse();
    Some(line).filter(|line| !line.is_empty())
}

/// The same for a line that starts with a quiet threat, which no reply meets.
pub(crate) fn quiet_line(position: &Position, wanted: i32) -> Option<Vec<Move>> {
    position.quiet_moves().into_iter().find_map(|mv| {
        let after = position.play(mv);
        let pieces = after.board().side(after.turn()) & !after.board().role(Role::Pawn);
        if after.is_check() || (after.board().attacks_from(mv.to()) & pieces).is_empty() {
            return None;
        }
        let mut line = Vec::new();
        let mut falls = |it: &Position| search(it, (wanted - 1, wanted), 0, 0, &mut line) >= wanted;
        let mut replies = after.legal_moves().to_vec();
        replies.sort_by_key(|&reply| !after.is_capture(reply));
        if !falls(&after.play_null()?) || !replies.iter().all(|&it| falls(&after.play(it))) {
            return None;
        }
        let answered = replies.into_iter().filter_map(|reply| {
            let rest = winning_line(&after.play(reply), wanted, 0)?;
            Some([vec![mv, reply], rest].concat())
        });
        answered.min_by_key(|line| lead(&positions(position, line)[line.len()], position.turn()))
    })
}

/// `line` is written last move first.
fn search(
    position: &Position,
    (mut alpha, beta): (i32, i32),
    ply: usize,
    bold: usize,
    line: &mut Vec<Move>,
) -> i32 {
    line.clear();
    let standing = lead(position, position.turn());
    if ply >= LONGEST {
        return standing;
    }
    if !position.is_check() {
        alpha = alpha.max(standing);
        if alpha >= beta {
            return alpha;
        }
    }
    let is_bold = ply.is_multiple_of(2) && ply < 2 * bold;
    let all = is_bold || position.is_check();
    let mut moves = if all { position.legal_moves() } else { position.noisy_moves() };
    if position.is_check() && moves.is_empty() {
        return ply as i32 - MATE;
    }
    moves.retain(|mv| match position.is_capture(mv) || mv.promotion().is_some() {
        _ if position.is_check() => true,
        true => is_bold || see(position, mv) >= 0,
        false => position.play(mv).is_check(),
    });
    let mut moves = moves.to_vec();
    moves.sort_by_key(|&mv| {
        let victim = position.captured(mv).map_or(0, |role| i32::from(role.worth()));
        i32::from(position.mover(mv).role.worth()) - 16 * victim
    });
    let mut rest = Vec::new();
    for mv in moves {
        let value = -search(&position.play(mv), (-beta, -alpha), ply + 1, bold, &mut rest);
        if value > alpha {
            alpha = value;
            rest.push(mv);
            std::mem::swap(line, &mut rest);
            if alpha >= beta {
                break;
            }
        }
    }
    alpha
}

/// Whether the army to move can check until a position comes again, within `moves`.
pub(crate) fn checks_for_ever(position: &Position, moves: usize, seen: &mut Vec<u64>) -> bool {
    if seen.contains(&position.hash()) {
        return true;
    }
    if moves == 0 {
        return false;
    }
    seen.push(position.hash());
    let holds = position.legal_moves().iter().any(|&mv| {
        let after = position.play(mv);
        let goes_on = |&reply: &Move| {
            !after.is_capture(reply) && checks_for_ever(&after.play(reply), moves - 1, seen)
        };
        after.is_check() && !after.is_checkmate() && after.legal_moves().iter().all(goes_on)
    });
    seen.pop();
    holds
}
