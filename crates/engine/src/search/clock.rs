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

impl Allowance {
    pub(super) fn new(time: Time, flexible: bool) -> Allowance {
        match time {
            Time::Fixed(most) => Allowance { usual: None, most },
            Time::Clock { remaining, increment, moves_to_go, overhead } => {
                let available = remaining.saturating_sub(overhead);
                let moves = moves_to_go.map_or(HORIZON, |moves| moves.clamp(1, HORIZON) + 1);
                let share = (available / moves).saturating_add(increment / 4 * 3);
                if !flexible {
                    return Allowance { usual: None, most: share.min(available / 2) };
                }
                let usual = share / 5 * 4;
                let most = usual.saturating_mul(5).min(available / 5 * 3);
                Allowance { usual: Some(usual.min(most / 2)), most }
            }
        }
    }

    /// Whether time left over is kept for later moves.
    pub(super) fn can_be_saved(&self) -> bool {
        self.usual.is_some()
    }

    /// Whether it is too late to begin another depth.
    pub(super) fn is_spent(&self, elapsed: Duration) -> bool {
        elapsed >= self.usual.unwrap_or(self.most)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn allowance(remaining: u64, increment: u64, moves_to_go: Option<u32>) -> Allowance {
        let [remaining, increment, overhead] =
            [remaining, increment, 10].map(Duration::from_millis);
        Allowance::new(Time::Clock { remaining, increment, moves_to_go, overhead }, true)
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
    fn an_increment_or_a_near_refill_buys_time() {
        let elapsed = Duration::from_millis(2500);
        assert!(allowance(60_000, 0, None).is_spent(elapsed));
        assert!(!allowance(60_000, 2000, None).is_spent(elapsed));
        assert!(!allowance(60_000, 0, Some(5)).is_spent(elapsed));
    }
}
