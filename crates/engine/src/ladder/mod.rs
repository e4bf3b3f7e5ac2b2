//! The ladder of opponents, from a Hobbit whom a child beats in her first week to full strength.
//!
//! ```
//! use anneau_engine::ladder::Rung;
//! use anneau_rules::History;
//!
//! let game = History::default();
//! let hobbit = Rung::FIRST.manner();
//! assert_eq!(hobbit.choose(&game, 7), hobbit.choose(&game, 7));
//! ```

mod choice;
#[cfg_attr(
    not(feature = "training"),
    allow(unreachable_pub, reason = "the fitting lends its dice")
)]
mod dice;
mod model;
mod rungs;

pub use model::appeal;
#[cfg(feature = "training")]
#[doc(hidden)]
pub use model::fitting;
pub use rungs::{Manner, Rung};
