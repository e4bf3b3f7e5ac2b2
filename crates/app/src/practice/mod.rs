//! Puzzles, the day's work, and what a parent is told of it.

mod climb;
mod learner;
mod menu;
mod puzzle_files;
mod puzzles;
mod report;
pub(crate) mod solving;
mod today;
mod worksheet;

pub use climb::{ClimbRequest, ClimbView};
pub use menu::PuzzleMenu;
pub use puzzle_files::{ImportQuery, PuzzleImport, PuzzleIntake, puzzles_as_csv};
pub use puzzles::{NextPuzzle, PuzzleWish};
pub use report::Report;
pub use solving::{PuzzleAnswer, PuzzleTry};
pub use today::Today;
pub use worksheet::{Worksheet, WorksheetQuery};
