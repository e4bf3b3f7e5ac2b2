//! A player or a whole household as one file, to keep or to carry to another device.

mod export;
mod format;
mod games;
mod import;
mod merging;
mod places;

pub use format::{HouseholdFile, ProfileFile};
pub(crate) use games::Chairs;
pub use import::{ImportQuery, Imported};
pub use places::Known;
