//! Puzzles: what they ask, how a try is answered, and which one comes next.

mod answer;
mod choice;
mod climb;
mod id;
mod mate;
mod mistake;
mod play;
mod record;
mod revision;
mod sheet;
mod shipped;
mod solving;
mod standing;
mod teaching;
mod theme;

pub use answer::Answer;
pub use choice::{Focus, Wish};
pub use climb::Climb;
pub use mate::{is_mated_within, mates_within};
pub use mistake::Mistake;
pub use play::Puzzle;
pub use record::{PuzzleRecord, PuzzleResult};
pub use revision::Revision;
pub use sheet::{Sheet, SheetError};
pub use shipped::{find_shipped, shipped};
pub use standing::{SolverStanding, Tally};
pub use theme::{Theme, Themes};
