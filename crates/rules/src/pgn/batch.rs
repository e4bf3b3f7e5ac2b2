//! A run of whole games.

/// The text of some whole games, for a [`Parser`](super::Parser) on any thread.
#[derive(Debug, Default)]
pub struct Batch {
    pub(super) text: String,
    pub(super) first_line: u64,
    pub(super) is_whole_file: bool,
}

impl Batch {
    /// Its text, decoded.
    pub fn text(&self) -> &str {
        &self.text
    }
}
