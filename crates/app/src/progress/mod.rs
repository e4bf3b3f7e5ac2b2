//! What a player has learned: typed records, each kind with its own rule for merging.

mod kinds;
mod record;
mod tally;

pub(crate) use kinds::{is_damaged, merge_values};
pub(crate) use record::Record;
pub(crate) use tally::Refusals;
