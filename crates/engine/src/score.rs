//! What a position is worth to the army to move.

use std::cmp::Ordering;

use serde::{Deserialize, Serialize};

/// The longest line that a search follows, in plies.
pub(crate) const MAX_PLY: usize = 128;
/// Inside the search, a mate in `n` plies is worth `MATE - n`.
pub(crate) const MATE: i32 = 32_000;
pub(crate) const INFINITE: i32 = MATE + 1;
/// Values at or beyond this one are mates.
pub(crate) const MATE_BOUND: i32 = MATE - 4 * MAX_PLY as i32;

pub(crate) fn is_mate(value: i32) -> bool {
    value.abs() >= MATE_BOUND
}

/// A score for the army to move. Better scores compare greater.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub enum Score {
    /// Hundredths of a pawn.
    Centipawns(i32),
    /// Mate in that many moves (not plies). Negative or zero: the army to move is the one mated.
    Mate(i32),
}

impl Score {
    pub(crate) fn from_value(value: i32) -> Score {
        match value {
            MATE_BOUND.. => Score::Mate((MATE - value + 1) / 2),
            _ if is_mate(value) => Score::Mate(-(MATE + value) / 2),
            _ => Score::Centipawns(value),
        }
    }

    /// One scale for all scores: mates lie near ±32,000, the nearest furthest out.
    pub fn centipawns(self) -> i32 {
        match self {
            Score::Centipawns(value) => value,
            Score::Mate(moves @ 1..) => MATE - (2 * moves - 1),
            Score::Mate(moves) => -MATE - 2 * moves,
        }
    }

    /// The score of the move that led here, for the army that played it: being mated now becomes
    /// a mate in one.
    pub fn for_previous_move(self) -> Score {
        match self {
            Score::Centipawns(value) => Score::Centipawns(-value),
            Score::Mate(moves @ 1..) => Score::Mate(-moves),
            Score::Mate(moves) => Score::Mate(1 - moves),
        }
    }
}

impl Ord for Score {
    fn cmp(&self, other: &Score) -> Ordering {
        self.centipawns().cmp(&other.centipawns())
    }
}

impl PartialOrd for Score {
    fn partial_cmp(&self, other: &Score) -> Option<Ordering> {
        Some(self.cmp(other))
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn mates_count_moves_and_order_by_urgency() {
        assert_eq!(Score::from_value(MATE - 3), Score::Mate(2));
        assert_eq!(Score::from_value(-MATE + 4), Score::Mate(-2));
        let rising = [0, -1, -9].map(Score::Mate).into_iter();
        let rising = rising.chain([Score::Centipawns(900), Score::Mate(9), Score::Mate(1)]);
        assert!(rising.clone().is_sorted());
        assert!(rising.into_iter().all(|score| Score::from_value(score.centipawns()) == score));
    }

    #[test]
    fn a_score_is_handed_back_to_the_previous_move() {
        assert_eq!(Score::Mate(0).for_previous_move(), Score::Mate(1));
        assert_eq!(Score::Mate(2).for_previous_move(), Score::Mate(-2));
        assert_eq!(Score::Centipawns(30).for_previous_move(), Score::Centipawns(-30));
    }
}
