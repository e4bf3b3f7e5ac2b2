//! Classes, cards, and what a household keeps together.

mod cards;
mod classes;
mod moving;
mod records;
mod tries;

pub use cards::{CardDevice, CardHolder};
pub use classes::Class;
pub use records::{ClubRecord, Filed};
pub use tries::Try;
