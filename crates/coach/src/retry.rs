//! Tries at a position whose best move is known: a player's own mistake, or a puzzle.

use anneau_engine::Score;
use anneau_rules::{History, Move, Position};
use anneau_words::{Explanation, Phrase, Tone};
use serde::{Deserialize, Serialize};

use crate::aim::Aim;
use crate::cause::{Cause, Slip, gain_missed};
use crate::consequence::{Consequence, LONGEST_LINE};
use crate::explain::{self, Demonstration, about_move};
use crate::hint::hints_toward;
use crate::judgement::{JudgedMove, MoveQuality};
use crate::outlook::{LazySearcher, Outlook, SHORT_MATE, WON_ENDING, continued, searcher};

const NODES: u64 = 80_000;
const THREAT_NODES: u64 = 10_000;
/// In centipawns: a try this near the best move is as good, whatever it gives away.
const AS_GOOD: i32 = 30;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Mistake {
    pub position: Position,
    pub played: Move,
    /// What the review advised.
    pub best: Move,
}

impl Mistake {
    /// From a FEN and two different moves in UCI, both legal there.
    pub fn parse(fen: &str, played: &str, best: &str) -> Option<Mistake> {
        let position = Position::from_fen(fen).ok()?;
        let (played, best) = (position.parse_uci(played).ok()?, position.parse_uci(best).ok()?);
        (played != best).then_some(Mistake { position, played, best })
    }

    pub fn goal(&self) -> Explanation {
        let army = Phrase::new("puzzle-your-army").side("army", self.position.turn());
        let (played, sentence) =
            (self.played, about_move("coach-retry", &self.position, self.played));
        Explanation::new(army).then(sentence).arrow(played.from(), played.to(), Tone::Danger)
    }

    /// The idea, the piece and the move.
    pub fn hints(&self) -> Option<[Explanation; 3]> {
        let mut searcher = searcher();
        let advised = self.outlook_after(&mut searcher, self.best).after_playing(self.best);
        hints_toward(&mut searcher, &History::new(self.position), &advised)
    }

    /// Whether a legal move solves it, and its praise or its refutation. A real position may have
    /// many good moves, and each is accepted if the cause of the mistake is gone.
    pub(crate) fn judge(&self, mv: Move) -> (bool, Demonstration) {
        let (mut searcher, history) = (searcher(), History::new(self.position));
        let before = self.outlook_after(&mut searcher, self.best).after_playing(self.best);
        let mut judge = |played| {
            let (before, after) = (before.clone(), self.outlook_after(&mut searcher, played));
            let mut judgement = JudgedMove { history: history.clone(), played, before, after };
            judgement.prepare_lines(&mut searcher);
            judgement
        };
        let attempt = judge(mv);
        if mv == self.played {
            let mut shown = explain::refutation(&attempt);
            shown.explanation.phrases.insert(0, Phrase::new("coach-try-same"));
            return (false, shown);
        }
        if mv != self.best {
            let original = judge(self.played);
            if let Some(shown) = refute(&mut searcher, &original, &attempt) {
                return (false, shown);
            }
        }
        if attempt.result().is_checkmate() {
            return (true, explain::checkmate(&self.position, mv));
        }
        let aim = Aim::of(&mut searcher, &history, &attempt.after.after_playing(mv), THREAT_NODES);
        (true, explain::sound_move(&self.position, mv, "coach-try-good", aim.as_ref()))
    }

    fn outlook_after(&self, searcher: &mut LazySearcher, mv: Move) -> Outlook {
        Outlook::search(searcher, &continued(&History::new(self.position), &[mv]), NODES)
    }
}

/// How the other army answers a move that leaves a puzzle's solution, which may be a mate.
pub(crate) fn refute_try(
    turn: &History,
    mv: Move,
    solution: &[Move],
    mate: Option<i32>,
) -> Demonstration {
    let mut searcher = searcher();
    let mut judgement = JudgedMove::search(&mut searcher, turn, mv, NODES / 2);
    judgement.prepare_lines(&mut searcher);
    let score = mate.map_or(Score::Centipawns(judgement.before.score.centipawns()), Score::Mate);
    judgement.before = Outlook { score, line: solution.to_vec(), ..judgement.before };
    explain::refutation(&judgement)
}

/// Once a game is decided, scores no longer tell a sacrifice from a gift.
fn is_as_good(attempt: &JudgedMove) -> bool {
    attempt.centipawns_lost() <= AS_GOOD && attempt.score().centipawns().abs() < WON_ENDING
}

/// Why the attempt does not put the original mistake right.
fn refute(
    searcher: &mut LazySearcher,
    original: &JudgedMove,
    attempt: &JudgedMove,
) -> Option<Demonstration> {
    let refuted = || Some(explain::refutation(attempt));
    match (attempt.before.mate(), attempt.score()) {
        (Some(moves @ ..=SHORT_MATE), score) if score < Score::Mate(moves) => return refuted(),
        (_, Score::Mate(1..)) => return None,
        _ if is_as_good(attempt) => return None,
        _ => {}
    }
    if let Some(shown) = same_loss(searcher, original, attempt) {
        return Some(shown);
    }
    if Cause::of(original).is_some_and(|cause| cause.is_missed()) && gain_missed(attempt).is_some()
    {
        return refuted();
    }
    // After a blunder, a slight inaccuracy is still a good answer.
    let is_sound = match attempt.quality() {
        MoveQuality::Best | MoveQuality::Good => true,
        MoveQuality::Inaccuracy => 3.0 * attempt.loss() < original.loss(),
        MoveQuality::Mistake | MoveQuality::Blunder => false,
    };
    if is_sound && Cause::of(attempt).is_none() { None } else { refuted() }
}

/// The reply that punished the mistake, if it still wins a piece that the best move would keep.
/// The engine may have found another reply, but this one was the lesson.
fn same_loss(
    searcher: &mut LazySearcher,
    original: &JudgedMove,
    attempt: &JudgedMove,
) -> Option<Demonstration> {
    let cost = |mv, line: &[Move]| Consequence::cost(original.position(), mv, line, LONGEST_LINE);
    let lost = cost(original.played, &original.after.line)?;
    let (&best, rest) = original.before.line.split_first()?;
    let is_same = |it: Consequence| it.line[0] == lost.line[0] && it.dearest() >= lost.dearest();
    if cost(best, rest).is_some_and(is_same) {
        return None;
    }
    let after =
        Outlook::among(searcher, &attempt.ahead(), NODES / 2, |reply| reply == lost.line[0])?;
    let again = JudgedMove { after, ..attempt.clone() };
    let line = cost(again.played, &again.after.line)
        .filter(|line| line.dearest() >= lost.dearest() && !is_as_good(&again))?;
    let cause = Cause::Allowed { slip: Slip::of(&again, &line), line, theory: None };
    Some(explain::fault(&again, &cause, false))
}
