//! The rules of the table, with time handed in.

mod clocks;
mod moves;
mod offers;
mod random_play;
mod seats;
mod table;
mod typed;
