//! Proves what an army can force within a few moves, against every defence.
//!
//! It counts only points and mates. So its answers are exact for what an exercise states, and do
//! not change when the engine does.

use anneau_rules::{Move, MoveList, Position, Role, Side};

/// Plies of captures after which the points are counted as they stand.
const LONGEST_EXCHANGE: u32 = 10;

/// What the attacker must reach. A mate meets any aim.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Objective {
    Mate,
    /// A lead of that many points, which no exchange takes back.
    Lead(i32),
    /// That lead, with the defender left fewer than `count` such pieces.
    Trade {
        lead: i32,
        role: Role,
        count: u32,
    },
}

/// An army's points, less the other's.
pub fn lead(position: &Position, side: Side) -> i32 {
    let count = |side, role| position.board().pieces(side, role).count() as i32;
    let worth = |role: Role| i32::from(role.worth()) * (count(side, role) - count(!side, role));
    Role::ALL.into_iter().map(worth).sum()
}

/// The legal moves: the richest captures first, then checks.
pub(super) fn ordered(position: &Position) -> MoveList {
    let mut moves = position.legal_moves();
    moves.sort_by_cached_key(|&mv| {
        let gain = gain(position, mv);
        let mover = i32::from(position.mover(mv).role.worth());
        if gain > 0 { mover - 16 * gain } else { 1 - i32::from(position.play(mv).is_check()) }
    });
    moves
}

fn gain(position: &Position, mv: Move) -> i32 {
    let promotion = mv.promotion().map_or(0, |role| role.worth() - 1);
    i32::from(position.captured(mv).map_or(0, Role::worth) + promotion)
}

impl Objective {
    /// A move by which the army to move reaches the aim within `moves` of its own.
    pub fn first_move(self, position: &Position, moves: usize) -> Option<Move> {
        let left = moves.checked_sub(1)?;
        let candidates = if left == 0 { position.legal_moves() } else { ordered(position) };
        candidates.into_iter().find(|&mv| self.is_forced(&position.play(mv), left))
    }

    /// The first move of a quickest way, and how many moves that takes.
    pub fn quickest(self, position: &Position, most: usize) -> Option<(Move, usize)> {
        (1..=most).find_map(|moves| Some((self.first_move(position, moves)?, moves)))
    }

    /// Whether the army that has just moved reaches the aim within `left` more moves.
    pub fn is_forced(self, after: &Position, left: usize) -> bool {
        if self.is_met(after) {
            return true;
        }
        if left == 0 {
            return false;
        }
        let replies = ordered(after);
        let fails = |&reply: &Move| self.first_move(&after.play(reply), left).is_some();
        !replies.is_empty() && replies.iter().all(fails)
    }

    /// Whether the army that has just moved has reached the aim.
    pub fn is_met(self, after: &Position) -> bool {
        let defender = after.turn();
        let keeps = |wanted: i32| {
            lead(after, !defender) >= wanted
                && after.count_legal_moves() > 0
                && !wins_back(after, 1 - wanted, 0)
        };
        let is_mate = after.is_check() && after.count_legal_moves() == 0;
        is_mate
            || match self {
                Objective::Mate => false,
                Objective::Lead(lead) => keeps(lead),
                Objective::Trade { lead, role, count } => {
                    after.board().pieces(defender, role).count() < count && keeps(lead)
                }
            }
    }
}

/// Whether the army to move gets a lead of `wanted` by captures, or by a first check.
fn wins_back(position: &Position, wanted: i32, ply: u32) -> bool {
    let (now, in_check) = (lead(position, position.turn()), position.is_check());
    if ply == LONGEST_EXCHANGE || now >= wanted && !in_check {
        return now >= wanted;
    }
    let moves = if in_check || ply == 0 { position.legal_moves() } else { position.noisy_moves() };
    moves.into_iter().any(|mv| {
        let next = position.play(mv);
        let may_pay = now + gain(position, mv) >= wanted || ply < 2 && next.is_check();
        may_pay && !wins_back(&next, 1 - wanted, ply + 1)
    })
}

/// The defender's replies that leave the attacker the least lead within `left` moves, and that
/// lead. It is only looked for among `leads`.
pub(super) fn thriftiest(
    after: &Position,
    replies: Vec<Move>,
    left: usize,
    leads: std::ops::Range<i32>,
) -> (Vec<Move>, i32) {
    for kept in leads.clone() {
        let denies = |&reply: &Move| {
            Objective::Lead(kept + 1).first_move(&after.play(reply), left).is_none()
        };
        let thrifty: Vec<_> = replies.iter().copied().filter(denies).collect();
        if !thrifty.is_empty() {
            return (thrifty, kept);
        }
    }
    (replies, leads.end)
}

/// The reply that puts a forced aim furthest off, then gives least.
pub(super) fn most_stubborn(aim: Objective, after: &Position, left: usize) -> Option<Move> {
    let delay = |reply| aim.quickest(&after.play(reply), left - 1).map_or(left, |(_, moves)| moves);
    let delays: Vec<_> = ordered(after).into_iter().map(|reply| (reply, delay(reply))).collect();
    let longest = delays.iter().map(|&(_, delay)| delay).max()?;
    let slowest = delays.iter().filter(|&&(_, delay)| delay == longest).map(|&(reply, _)| reply);
    let leads = match aim {
        Objective::Mate => 0..0,
        Objective::Lead(lead) | Objective::Trade { lead, .. } => {
            lead..lead + i32::from(Role::Queen.worth())
        }
    };
    let (thrifty, _) = thriftiest(after, slowest.collect(), longest, leads);
    // A piece thrown in for nothing only hides the point.
    let is_thrown_away = |&reply: &Move| {
        let next = after.play(reply);
        !after.is_capture(reply) && next.noisy_moves().iter().any(|mv| mv.to() == reply.to())
    };
    thrifty.into_iter().min_by_key(is_thrown_away)
}

/// The moves by which the army to move reaches `aim`, against the most stubborn replies.
pub fn main_line(aim: Objective, position: &Position, most: usize) -> Option<Vec<Move>> {
    let (mv, moves) = aim.quickest(position, most)?;
    let (after, mut line) = (position.play(mv), vec![mv]);
    if moves > 1 {
        let reply = most_stubborn(aim, &after, moves - 1)?;
        line.push(reply);
        line.extend(main_line(aim, &after.play(reply), moves - 1)?);
    }
    Some(line)
}

#[cfg(test)]
mod tests {
    use super::*;

    fn line(fen: &str, aim: Objective, most: usize) -> Option<String> {
        let moves = main_line(aim, &fen.parse().unwrap(), most)?;
        Some(moves.iter().map(Move::to_string).collect::<Vec<_>>().join(" "))
    }

    #[test]
    fn a_prize_counts_only_when_it_is_kept() {
        // The knight is guarded; the rook is not, but taking it allows mate.
        assert_eq!(line("6k1/8/4p3/3n4/8/8/8/3R2K1 w - - 0 1", Objective::Lead(2), 1), None);
        assert_eq!(line("4r1k1/5ppp/8/r7/8/8/5PPP/R5K1 w - - 0 1", Objective::Lead(-4), 1), None);
        assert_eq!(
            line("4r1k1/5ppp/8/r7/8/7P/5PP1/R5K1 w - - 0 1", Objective::Lead(0), 1).unwrap(),
            "a1a5"
        );
    }

    #[test]
    fn stalemate_meets_no_aim() {
        assert_eq!(
            line("7k/5K2/6n1/8/8/8/8/1B6 w - - 0 1", Objective::Lead(3), 1).unwrap(),
            "f7g6"
        );
    }

    #[test]
    fn the_defender_holds_out_longest() {
        let smothered = "r6k/6pp/7N/8/8/1Q6/8/6K1 w - - 0 1";
        assert_eq!(line(smothered, Objective::Mate, 1), None);
        assert_eq!(line(smothered, Objective::Mate, 3).unwrap(), "b3g8 a8g8 h6f7");
    }
}
