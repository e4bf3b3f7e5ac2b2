//! Hints, reviews, lessons and puzzles, as typed facts.

pub mod lessons;
pub mod motif;
