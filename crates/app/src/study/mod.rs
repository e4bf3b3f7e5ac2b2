//! Studying a game: edits to its tree, the engine's lines, the owl's words on them, and openings.

pub(crate) mod analysis;
mod edit;
mod merging;
mod notes;
mod openings;
pub(crate) mod owl;
mod saving;
mod tree;

pub use analysis::{AnalysisView, StudiedLine};
pub use edit::Edit;
pub(crate) use merging::merge_kept;
pub use openings::{OpeningList, OpeningQuery, OpeningResults};
pub use owl::OwlRemark;
pub use saving::{EditRequest, Edited, RecordRequest};
