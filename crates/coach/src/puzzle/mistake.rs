//! A player's own mistake, to try again now and at growing intervals.

use anneau_engine::Score;
use anneau_rules::{History, Move, Position};
use anneau_words::{Explanation, Phrase, Tone};
use serde::{Deserialize, Serialize};

use super::{Answer, fingerprint};
use crate::cause::Cause;
use crate::explain::{self, Scene, about_move};
use crate::hint::hints_toward;
use crate::judgement::{Judgement, Outlook, Verdict, searcher};
use crate::praise::Praise;

const NODES: u64 = 100_000;
const MINUTE: i64 = 60_000;
const DAY: i64 = 24 * 60 * MINUTE;
/// The wait after each success in a row. One more success, and the mistake is learnt.
const INTERVALS: [i64; 5] = [DAY, 3 * DAY, 7 * DAY, 21 * DAY, 60 * DAY];
const AFTER_FAILURE: i64 = 10 * MINUTE;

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

    pub fn id(&self) -> String {
        fingerprint(&self.position)
    }

    pub fn goal(&self) -> Explanation {
        let army = Phrase::new("puzzle-your-army").side("army", self.position.turn());
        let played = about_move("puzzle-goal-mistake", &self.position, self.played);
        Explanation::new(army).then(played).arrow(
            self.played.from(),
            self.played.to(),
            Tone::Danger,
        )
    }

    /// The idea, the piece and the move.
    pub fn hints(&self) -> Option<[Explanation; 3]> {
        let mut history = History::new(self.position);
        history.push(self.best);
        let after = Outlook::search(&mut searcher(), &history, NODES);
        let line = [&[self.best], &after.line[..]].concat();
        let advised = Outlook { score: after.score.for_previous_move(), line };
        hints_toward(&self.position, &advised.line, advised.mate())
    }

    /// Answers a legal move. A real position may have many good ones, and each is accepted.
    pub fn answer(&self, mv: Move) -> Answer {
        let mut judgement =
            Judgement::search(&mut searcher(), &History::new(self.position), mv, NODES);
        let mates_later =
            matches!(judgement.score(), Score::Mate(1..)) && judgement.before.mate() != Some(1);
        let is_sound =
            mates_later || Cause::of(&judgement).is_none() && self.is_mended_by(&judgement);
        if mv == self.best || is_sound && mv != self.played {
            let good = Explanation::new(Phrase::new("coach-try-good")).mark(mv.to(), Tone::Good);
            return Answer::Solved(match Praise::of(&judgement, None) {
                Some(praise) => explain::praise(&self.position, mv, praise),
                None => Scene::after(&self.position, mv, good),
            });
        }
        if judgement.is_best() {
            judgement.before.line = vec![self.best];
        }
        let mut scene = explain::refutation(&judgement);
        if mv == self.played {
            scene.explanation.phrases.insert(0, Phrase::new("coach-try-same"));
        }
        Answer::Wrong(scene)
    }

    /// After a blunder, a slight inaccuracy is still a good answer.
    fn is_mended_by(&self, attempt: &Judgement) -> bool {
        let original =
            || Judgement::search(&mut searcher(), &History::new(self.position), self.played, NODES);
        match attempt.verdict() {
            Verdict::Best | Verdict::Good => true,
            Verdict::Inaccuracy => 3.0 * attempt.loss() < original().loss(),
            Verdict::Mistake | Verdict::Blunder => false,
        }
    }
}

/// A mistake as it is kept in a player's progress.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Revision {
    fen: String,
    played: String,
    best: String,
    cause: Option<String>,
    /// Successes in a row.
    streak: usize,
    /// When it comes back, in milliseconds since 1970; never once it is learnt.
    pub due: Option<i64>,
}

impl Revision {
    /// Due at once.
    pub fn new(mistake: &Mistake, cause: Option<&str>, now: i64) -> Revision {
        Revision {
            fen: mistake.position.fen(),
            played: mistake.played.to_string(),
            best: mistake.best.to_string(),
            cause: cause.map(str::to_owned),
            streak: 0,
            due: Some(now),
        }
    }

    pub fn mistake(&self) -> Option<Mistake> {
        Mistake::parse(&self.fen, &self.played, &self.best)
    }

    pub fn is_due(&self, now: i64) -> bool {
        self.due.is_some_and(|due| due <= now)
    }

    /// Only a try made when it is due counts: solving it just after failing proves nothing.
    pub fn record(&mut self, solved: bool, now: i64) {
        if !self.is_due(now) {
            return;
        }
        let wait = if solved { INTERVALS.get(self.streak) } else { Some(&AFTER_FAILURE) };
        self.due = wait.map(|wait| now.saturating_add(*wait));
        self.streak = if solved { self.streak.saturating_add(1) } else { 0 };
    }
}
