//! Turns chess facts into French and English sentences, and pictures on the board.
//!
//! A [`Phrase`] names a Fluent message and its arguments, in no language yet. [`Words`] renders
//! it here, and the web client renders it from the same files, since two players of one game may
//! read different languages.

mod catalogue;
pub mod explain;
mod lang;
mod phrase;
mod picture;
mod words;

pub use catalogue::{messages, piece_names};
pub use lang::{Lang, PieceSet};
pub use phrase::{Argument, Phrase};
pub use picture::{Arrow, Explanation, Mark, Picture, Tone};
pub use words::{Words, capitalised};
