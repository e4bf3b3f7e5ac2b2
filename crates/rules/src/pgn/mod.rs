//! Game files, as people save them.
//!
//! A [`Reader`] streams [`Game`]s from any [`Read`](std::io::Read), whatever the encoding, in
//! the letters of seven languages. It replays every move, and never passes over text that it does not
//! understand: a broken game is an [`Error`] with its line, and the games around it are kept. A
//! game displays as standard PGN.
//!
//! ```
//! use anneau_rules::pgn::Reader;
//!
//! let file = "[white “Éowyn”]\r\n1. f3 e5 2. g4?? (2. e4 {was better}) Dh4 mat 0–1";
//! for game in Reader::new(file.as_bytes()) {
//!     let game = game?;
//!     assert_eq!(game.tags.get("White"), Some("Éowyn"));
//!     assert_eq!(game.end().legal_moves().len(), 0);
//!     assert!(game.to_string().ends_with("2. g4 $4 (2. e4 { was better }) 2... Qh4# 0-1\n"));
//! }
//! # Ok::<(), anneau_rules::pgn::Error>(())
//! ```
//!
//! A reader is [`Batches`] feeding one [`Parser`]. Use those two to share a file between threads,
//! or to check its games without building them.

mod batch;
mod batches;
mod columns;
mod doubt;
mod error;
mod fields;
mod file_kind;
mod game;
mod header;
mod lexer;
mod limits;
mod memo;
mod movetext;
mod nag;
mod parser;
mod reader;
mod reading;
mod recovery;
mod remarks;
mod result;
mod result_words;
mod sink;
mod skim;
mod spelling;
mod tag_pair;
mod tags;
mod title;
mod typography;
mod walk;
mod write;

pub use batch::Batch;
pub use batches::Batches;
pub use doubt::{Doubt, RefusedMove, Turn, Warning};
pub use error::{Error, Fault, Hint};
pub use fields::standard_date;
pub use file_kind::FileKind;
pub use game::{Game, Ply};
pub use lexer::castling_in_words;
pub use limits::{MAX_DEPTH, MAX_GAME_BYTES, MAX_PLIES, MAX_TAGS};
pub use nag::Nag;
pub use parser::{Checked, Parser};
pub use reader::Reader;
pub use remarks::{Drawing, Ink, Remarks};
pub use result::GameResult;
pub use tags::Tags;
