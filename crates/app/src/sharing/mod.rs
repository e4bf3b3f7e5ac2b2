//! Letting other devices in.

mod state;
mod switch;

pub use state::{Creators, Sharing, SharingChange, SharingView};
