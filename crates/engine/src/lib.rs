//! Search, evaluation and the ladder of opponents.
//!
//! The crate opens no file and reads no clock: time and the stop signal come in through
//! [`Signals`]. Start from [`Searcher`].

mod ending;
mod eval;
mod exchange;
pub mod ladder;
mod limits;
mod score;
mod search;
#[cfg(feature = "threads")]
pub mod uci;

pub use ending::exact_result;
pub use eval::{Evaluator, Term, term_scores};
pub use exchange::see;
pub use limits::{Analysis, Limits, ScoredLine, Signals, Time};
pub use score::Score;
pub use search::Searcher;

/// What the tuner and the match tools need. No part of the crate's promised interface.
#[doc(hidden)]
pub mod workshop {
    pub use crate::eval::Trace;
    pub use crate::eval::ledger::{DANGER_DIVISOR, DANGER_SQUARE_DIVISOR, FULL_PHASE, FULL_SCALE};
    pub use crate::eval::tables::{Account, Shape, TABLES, WEIGHT_COUNT};
    pub use crate::eval::weights::WEIGHTS;
    pub use crate::search::{Technique, Trial};
}

/// An index of `bits` bits that depends on every bit of the words.
#[inline(always)]
fn digest(words: [u64; 3], bits: u32) -> usize {
    const GOLDEN_RATIO: u64 = 0x9E37_79B9_7F4A_7C15;
    let mix = |sum: u64, word: u64| (sum.rotate_left(29) ^ word).wrapping_mul(GOLDEN_RATIO);
    (mix(mix(mix(0, words[0]), words[1]), words[2]) >> (64 - bits)) as usize
}
