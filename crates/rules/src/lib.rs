//! Chess rules, notation and PGN, with a reason for every refused move.
//!
//! The two armies are [`Side::Silver`] (White, who moves first) and [`Side::Bronze`] (Black).
//!
//! - A [`Board`] is any placement of pieces, even a lone rook.
//! - A [`Position`] is a validated board with its turn and rights. It is `Copy`, and generates
//!   and plays legal [`Move`]s.
//! - A [`History`] is a position with its past. It knows repetitions, and so the game's [`Status`].
//! - [`UciMove`] and [`San`] are only text until a position resolves them into a move or a
//!   [`Refusal`].
//!
//! ```
//! use anneau_rules::{History, Notation, Reason, Square, Status};
//!
//! let mut game = History::default();
//! for text in ["e4", "e5", "Nf3", "Nc6", "Bb5", "d6", "O-O"] {
//!     game.push(game.read_move(text, &[Notation::English])?);
//! }
//! assert_eq!(game.status(), Status::Playing);
//!
//! let refusal = game.read_move("Nd4", &[Notation::English]).unwrap_err();
//! assert_eq!(refusal.reason, Reason::Pinned);
//! assert!(refusal.squares.contains(Square::B5));
//! # Ok::<(), anneau_rules::Refusal>(())
//! ```
//!
//! The crate opens no file and starts no thread. One build runs on any processor, and picks its
//! AVX2 and BMI2 code at run time: see [`accelerated!`].

#![warn(missing_docs)]

pub mod attacks;
mod bitboard;
mod board;
mod castling;
#[doc(hidden)]
pub mod cpu;
mod ending;
mod history;
mod moves;
mod notation;
mod perft;
pub mod pgn;
mod piece;
mod position;
mod refusal;
#[cfg(feature = "serde")]
mod serial;
mod square;
pub mod text;

pub use bitboard::{Bitboard, Squares};
pub use board::Board;
pub use castling::{CastlingRights, Wing};
pub use ending::{Claim, Status};
pub use history::History;
pub use moves::{Move, MoveList, Moves};
pub use notation::{FenError, Notation, San, UciMove};
pub use perft::{perft, perft_playing_leaves};
pub use piece::{Piece, Role, Side};
pub use position::{Position, Setup, SetupError};
pub use refusal::{CastlingLoss, Reason, Refusal};
pub use square::Square;

#[cfg(doctest)]
#[doc = include_str!("../README.md")]
struct Readme;
