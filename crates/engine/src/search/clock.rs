//! How much of the clock a move deserves.

use std::time::Duration;

use crate::Time;

/// A game is planned as if this many moves were always left.
const HORIZON: u32 = 22;

#[derive(Clone, Copy, Debug)]
pub(super) struct Allowance {
    /// The time for an ordinary move, past which no new depth is begun.
    usual: Option<Duration>,
    /// The search is cut here, wherever it stands.
    pub(super) most: Duration,
}

/// How sure the search is of its choice.
pub(super) struct Confidence {
    /// Depths in a row with the same best move.
    pub(super) steady_depths: u32,
    /// The share of all nodes spent on the best move.
    pub(super) effort: f64,
    /// Centipawns lost over the last depths.
    pub(super) score_drop: i32,
}

impl Allowance {
    pub(super) fn new(time: Time) -> Allowance {
        match time {
            Time::Fixed(most) => Allowance { usual: None, most },
            Time::Clock { remaining, increment, moves_to_go, overhead } => {
                let available = remaining.saturating_sub(overhead);
                let moves = moves_to_go.map_or(HORIZON, |moves| moves.clamp(1, HORIZON) + 1);
                let usual = (available / moves).saturating_add(increment / 4 * 3) / 5 * 4;
                let most = usual.saturating_mul(5).min(available / 5 * 3);
                Allowance { usual: Some(usual.min(most / 2)), most }
            }
        }
    }

    /// Whether time left over is kept for later moves.
    pub(super) fn can_be_saved(&self) -> bool {
        self.usual.is_some()
    }

    pub(super) fn is_spent(&self, elapsed: Duration, confidence: &Confidence) -> bool {
        let Some(usual) = self.usual else { return elapsed >= self.most };
        let steadiness = 1.3 - 0.06 * f64::from(confidence.steady_depths.min(8));
        let rivalry = 2.1 - 1.5 * confidence.effort;
        let worry = 1.0 + f64::from(confidence.score_drop.clamp(-15, 60)) / 120.0;
        elapsed.as_secs_f64() >= usual.as_secs_f64() * steadiness * rivalry * worry
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn allowance(remaining: u64, increment: u64, moves_to_go: Option<u32>) -> Allowance {
        let [remaining, increment, overhead] =
            [remaining, increment, 10].map(Duration::from_millis);
        Allowance::new(Time::Clock { remaining, increment, moves_to_go, overhead })
    }

    #[test]
    fn a_move_never_takes_the_whole_clock() {
        for remaining in [0, 5, 11, 100, 60_000, u64::MAX] {
            for increment in [0, 10, 30_000, u64::MAX] {
                for moves_to_go in [None, Some(0), Some(1), Some(40)] {
                    let most = allowance(remaining, increment, moves_to_go).most;
                    assert!(most <= Duration::from_millis(remaining.saturating_sub(10)));
                }
            }
        }
    }

    #[test]
    fn doubt_buys_time() {
        let minute = allowance(60_000, 0, None);
        let elapsed = Duration::from_millis(2500);
        let sure = Confidence { steady_depths: 9, effort: 0.95, score_drop: 0 };
        let unsure = Confidence { steady_depths: 0, effort: 0.4, score_drop: 50 };
        assert!(minute.is_spent(elapsed, &sure));
        assert!(!minute.is_spent(elapsed, &unsure));
    }
}
