//! Which move to advise: of two that are about as good, the one that a child can understand.

use anneau_engine::{Limits, Score};
use anneau_rules::{History, Move};

use super::purpose::{Purpose, offered};
use crate::judgement::{Outlook, searcher};
use crate::motif::tactic;

const NODES: u64 = 150_000;
/// What a plainer move may cost, in centipawns.
const PRICE_OF_PLAINNESS: i32 = 35;

pub(super) fn advice(history: &History) -> Outlook {
    let (position, mut searcher) = (history.position(), searcher());
    let best = Outlook::search(&mut searcher, history, NODES);
    let (Score::Centipawns(worth), Some(&first)) = (best.score, best.line.first()) else {
        return best;
    };
    if tactic(position, &best.line).is_some() {
        return best;
    }
    let plainness =
        |mv: Move| (offered(position, mv).is_none(), Purpose::of(position, mv).is_taught());
    let bar = plainness(first);
    let root_moves: Vec<_> =
        position.legal_moves().iter().copied().filter(|&mv| plainness(mv) > bar).collect();
    if root_moves.is_empty() {
        return best;
    }
    let plainer = searcher.search(history, &Limits { root_moves, ..Limits::nodes(NODES) });
    (plainer.lines.into_iter().next())
        .filter(|line| line.score.centipawns() >= worth - PRICE_OF_PLAINNESS)
        .map_or(best, |line| Outlook { score: line.score, line: line.moves })
}
