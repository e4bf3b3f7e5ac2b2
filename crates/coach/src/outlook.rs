//! What the engine expects of a position.

use std::cell::LazyCell;
use std::cmp::Ordering;

use anneau_engine::{Limits, Score, Searcher, exact_result};
use anneau_rules::{History, Move, Position, Status};

use crate::draw::Draw;
use crate::motif::Play;
use crate::toll::Toll;
use crate::victims::net_prize;

/// The longest mate that a beginner can be expected to see.
pub(crate) const SHORT_MATE: i32 = 3;
/// Fixed, like the node budgets, so that the coach says the same on every computer.
const TABLE_MEGABYTES: usize = 4;
/// The slope of the curve from centipawns to expected score, as Lichess publishes it.
const SLOPE: f32 = 0.003_682_08;
/// In centipawns: a lead that wins an ending of few men, however much more it might have been.
pub(crate) const WON_ENDING: i32 = 400;
/// The same for any position.
pub(crate) const WON_GAME: i32 = 1000;
/// The score of an ending that the tables prove won.
const SURE_WIN: i32 = 2300;
/// With so few men a plan is long and a node is cheap, so a search gets more of them.
pub(crate) const FEW_MEN: u32 = 7;
/// What taking at once may cost in expected score: in a won game, a quicker win.
const PRICE_OF_TAKING: f32 = 0.04;
/// The far end of a search's line is hardly searched, so it is trusted this many plies at a time.
const TRUSTED_PLIES: usize = 4;
/// How far the expected score may move along a line in which nobody blunders.
const MOST_DRIFT: f32 = 0.14;

/// Its tables are made at the first search, which many answers never need.
pub(crate) type LazySearcher = LazyCell<Searcher>;

pub(crate) fn searcher() -> LazySearcher {
    LazyCell::new(|| Searcher::new(TABLE_MEGABYTES))
}

/// From 0 for a sure loss to 1 for a sure win.
pub fn expected_score(score: Score) -> f32 {
    match score {
        Score::Mate(moves) => f32::from(moves > 0),
        Score::Centipawns(lead) => 1.0 / (1.0 + (-SLOPE * usual_lead(lead) as f32).exp()),
    }
}

/// A lead on Stockfish's scale, for which that curve was drawn. Ours agrees with it up to a rook,
/// and then grows three times as fast.
pub(crate) fn usual_lead(lead: i32) -> i32 {
    let agreed = lead.clamp(-450, 450);
    (agreed + (lead - agreed) * 3 / 10).clamp(-1000, 1000)
}

pub(crate) fn men(position: &Position) -> u32 {
    position.board().occupied().count()
}

/// The game with these moves added.
pub(crate) fn continued(history: &History, line: &[Move]) -> History {
    let mut ahead = history.clone();
    line.iter().for_each(|&mv| ahead.push(mv));
    ahead
}

/// A position's worth to the army to move, and the play expected from it.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Outlook {
    pub score: Score,
    /// Empty only when there is no legal move.
    pub line: Vec<Move>,
    /// The budget of the search behind it.
    pub nodes: u64,
}

impl Outlook {
    pub(crate) fn search(searcher: &mut Searcher, history: &History, nodes: u64) -> Outlook {
        Outlook::among(searcher, history, nodes, |_| true).unwrap_or_else(|| {
            let is_mated = history.position().is_check();
            let score = if is_mated { Score::Mate(0) } else { Score::Centipawns(0) };
            Outlook { score, line: Vec::new(), nodes }
        })
    }

    /// With the first move chosen from the wanted ones, if there are any.
    pub(crate) fn among(
        searcher: &mut Searcher,
        history: &History,
        nodes: u64,
        is_wanted: impl Fn(Move) -> bool,
    ) -> Option<Outlook> {
        let position = history.position();
        let mut root_moves: Vec<_> =
            position.legal_moves().into_iter().filter(|&mv| is_wanted(mv)).collect();
        let result_of = |mv: Move| exact_result(&position.play(mv)).map(Ordering::reverse);
        let is_known = men(position) <= 4;
        let result = is_known.then(|| root_moves.iter().map(|&mv| result_of(mv)).max()).flatten();
        root_moves.retain(|&mv| !is_known || Some(result_of(mv)) == result);
        root_moves.first()?;

        let budget = if (5..=FEW_MEN).contains(&men(position)) { 3 * nodes } else { nodes };
        let limits = Limits { root_moves, ..Limits::nodes(budget) };
        let best = searcher.search(history, &limits).lines.into_iter().next()?;
        let mut outlook = Outlook { score: best.score, line: best.moves, nodes };
        if history.status() != Status::Playing {
            outlook.score = Score::Centipawns(0);
        } else if let Some(result) = result.flatten() {
            outlook.obey(history, result);
        } else if men(position) <= FEW_MEN {
            outlook.heed_trade(position);
        }
        Some(outlook)
    }

    /// Brings the score and the line into step with an ending's exact result.
    fn obey(&mut self, history: &History, result: Ordering) {
        let claim = Draw::along(history, &self.line).map(|(draw, _)| draw);
        let is_claimed = matches!(claim, Some(Draw::Repetition | Draw::FiftyMoves));
        self.score = match (self.score, result) {
            (Score::Centipawns(0), _) if is_claimed => return,
            (_, Ordering::Equal) => Score::Centipawns(0),
            (Score::Mate(_), _) => return,
            (_, decided) => Score::Centipawns(SURE_WIN * decided as i32),
        };
        let (mut position, mut result) = (*history.position(), result);
        let keeps_result = |&&mv: &&Move| {
            (position, result) = (position.play(mv), result.reverse());
            exact_result(&position) == Some(result)
        };
        self.line.truncate(self.line.iter().take_while(keeps_result).count());
    }

    /// The search may misjudge the ending of four men that its line trades down to.
    fn heed_trade(&mut self, position: &Position) {
        let Score::Centipawns(lead) = self.score else { return };
        let play = Play::new(position, &self.line);
        let mut positions = play.positions.iter().take(2 * TRUSTED_PLIES);
        let Some(end) = positions.find(|it| men(it) <= 4) else { return };
        let sign = if end.turn() == position.turn() { 1 } else { -1 };
        self.score =
            Score::Centipawns(match exact_result(end).map(|result| sign * result as i32) {
                None => lead,
                Some(0) => 0,
                Some(sign) => sign * (sign * lead).max(WON_ENDING),
            });
    }

    /// In how many moves the army to move gives mate, if it can force one.
    pub(crate) fn mate(&self) -> Option<i32> {
        match self.score {
            Score::Mate(moves @ 1..) => Some(moves),
            _ => None,
        }
    }

    /// The outlook of the move that led here, for the army that played it.
    pub(crate) fn after_playing(&self, mv: Move) -> Outlook {
        let line = [&[mv], &self.line[..]].concat();
        Outlook { score: self.score.for_previous_move(), line, nodes: self.nodes }
    }

    /// An engine is in no hurry to take what cannot get away. A child understands the capture
    /// better, so the line starts with it if that is about as good. `barred` never starts it.
    pub(crate) fn take_at_once(
        &mut self,
        searcher: &mut Searcher,
        history: &History,
        barred: Option<Move>,
    ) {
        let (position, Some(&first)) = (history.position(), self.line.first()) else { return };
        if matches!(self.score, Score::Mate(..=SHORT_MATE)) {
            return;
        }
        let wins_pawn =
            Toll::of(position, &self.line, position.turn(), 7).is_some_and(|it| it.points == 1);
        let least = (net_prize(position, first) + 1).max(if wins_pawn { 1 } else { 2 });
        let takes_more = |mv| net_prize(position, mv) >= least && Some(mv) != barred;
        let floor = expected_score(self.score) - PRICE_OF_TAKING;
        if let Some(taking) = Outlook::among(searcher, history, self.nodes / 2, takes_more)
            && expected_score(taking.score) >= floor
            && taking.score.centipawns() >= self.score.centipawns().min(0) - 100
        {
            self.line = taking.line;
            self.score = if self.mate().is_some() { taking.score } else { self.score };
        }
    }

    /// Searches again along the line, so that its far moves are as sound as its first. It is cut
    /// where a new search no longer agrees with the score.
    pub(crate) fn play_out(&mut self, searcher: &mut Searcher, history: &History, nodes: u64) {
        let ends = |line: &[Move]| {
            continued(history, line).position().is_checkmate()
                || Draw::along(history, line).is_some()
        };
        for trusted in [TRUSTED_PLIES, 2 * TRUSTED_PLIES] {
            if ends(&self.line) {
                return;
            }
            self.line.truncate(trusted);
            let further = Outlook::search(searcher, &continued(history, &self.line), nodes);
            let score = match self.line.len() % 2 {
                0 => further.score,
                _ => further.score.for_previous_move(),
            };
            if (expected_score(score) - expected_score(self.score)).abs() > MOST_DRIFT {
                return;
            }
            self.line.extend(further.line);
        }
    }
}
