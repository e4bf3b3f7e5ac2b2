//! A player's own mistake, set as a puzzle.

use anneau_rules::Move;

use super::answer::Answer;
use super::id::fingerprint;
pub use crate::retry::Mistake;

impl Mistake {
    pub fn id(&self) -> String {
        fingerprint(&self.position)
    }

    /// Answers a legal move.
    pub fn answer(&self, mv: Move) -> Answer {
        match self.judge(mv) {
            (true, praise) => Answer::Solved(praise),
            (false, refutation) => Answer::Wrong(refutation),
        }
    }
}
