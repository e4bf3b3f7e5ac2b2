//! When a player's own mistake comes back.

use serde::{Deserialize, Serialize};

use super::mistake::Mistake;

const MINUTE: i64 = 60_000;
const DAY: i64 = 24 * 60 * MINUTE;
/// The wait after each success in a row. One more success, and the mistake is learnt.
const INTERVALS: [i64; 5] = [DAY, 3 * DAY, 7 * DAY, 21 * DAY, 60 * DAY];
const AFTER_FAILURE: i64 = 10 * MINUTE;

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
    /// When a try last counted.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub tried: Option<i64>,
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
            tried: None,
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
        self.tried = Some(now);
        let wait = if solved { INTERVALS.get(self.streak) } else { Some(&AFTER_FAILURE) };
        self.due = wait.map(|wait| now.saturating_add(*wait));
        self.streak = if solved { self.streak.saturating_add(1) } else { 0 };
    }

    /// Of two copies, the one tried last, or else the later schedule.
    pub fn merge(self, other: Revision) -> Revision {
        let key = |it: &Revision| {
            let moves = (it.fen.clone(), it.played.clone(), it.best.clone(), it.cause.clone());
            (it.tried, it.due.unwrap_or(i64::MAX), it.streak, moves)
        };
        std::cmp::max_by_key(self, other, key)
    }
}
