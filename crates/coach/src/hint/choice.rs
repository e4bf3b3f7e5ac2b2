//! Which move to advise: of two that are about as good, the one that a child can understand.

use anneau_engine::Score;
use anneau_rules::{History, Move, Position};

use crate::aim::{Aim, Habit};
use crate::motif::{Threat, in_danger};
use crate::outlook::{LazySearcher, Outlook};
use crate::victims::prize;

const NODES: u64 = 150_000;
pub(super) const THREAT_NODES: u64 = 15_000;
/// What a plainer move may cost, in centipawns.
const PRICE_OF_PLAINNESS: i32 = 35;
/// The same, in place of a move that leaves a piece to be taken for a deep reason.
const PRICE_OF_SAFETY: i32 = 80;

pub(super) fn advice(searcher: &mut LazySearcher, history: &History) -> Outlook {
    let position = history.position();
    let mut best = Outlook::search(searcher, history, NODES);
    best.take_at_once(searcher, history, None);
    let Some(&first) = best.line.first() else { return best };
    let has_a_point = !matches!(
        Aim::of(searcher, history, &best, THREAT_NODES),
        None | Some(Aim::Habit(_) | Aim::Threatens(_))
    );
    if has_a_point || matches!(best.score, Score::Mate(_)) {
        return best;
    }
    let plainness = |mv: Move| {
        let habit = Habit::of(position, mv);
        (offered(position, mv).is_none(), habit.is_some_and(Habit::is_taught), habit.is_some())
    };
    let leaves_a_piece = offered(position, first).is_some_and(|it| it.gain > 1);
    let price = if leaves_a_piece { PRICE_OF_SAFETY } else { PRICE_OF_PLAINNESS };
    let (bar, floor) = (plainness(first), best.score.centipawns() - price);
    let mut among = |is_wanted: &dyn Fn(Move) -> bool| {
        Outlook::among(searcher, history, NODES / 2, is_wanted)
            .filter(|it| it.score.centipawns() >= floor)
    };
    let taught = among(&|mv| plainness(mv) > bar && plainness(mv).1);
    taught.or_else(|| among(&|mv| plainness(mv) > bar && !plainness(mv).1)).unwrap_or(best)
}

/// The capture by which the other army would seem to gain from the move.
pub(super) fn offered(position: &Position, mv: Move) -> Option<Threat> {
    let (won, after) = (prize(position, mv), position.play(mv));
    let can_be_made = |threat: &Threat| {
        after.legal_moves().iter().any(|mv| (mv.from(), mv.to()) == (threat.from, threat.to))
    };
    in_danger(after.board(), position.turn()).into_iter().find(|t| t.gain > won && can_be_made(t))
}
