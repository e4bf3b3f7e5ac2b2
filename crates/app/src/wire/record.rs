//! Game files, and the recorded games in them, on the wire.

use anneau_words::{Explanation, Phrase, Picture};
use serde::Serialize;
use utoipa::ToSchema;

use super::position::Sides;

/// What a file holds, as far as the request asked.
#[derive(Default, Serialize, ToSchema)]
pub struct FileView {
    pub id: String,
    /// The FEN, playable or not, when the file is one position rather than games.
    #[schema(required)]
    pub position: Option<String>,
    /// How many games it holds, the broken ones included.
    pub total: usize,
    pub broken: usize,
    /// How many of them fit the search.
    pub found: usize,
    pub pages: usize,
    /// Those on the page asked for. Empty when one game was asked for.
    pub entries: Vec<FileEntry>,
    #[schema(required)]
    pub game: Option<RecordView>,
}

#[derive(Serialize, ToSchema)]
pub struct FileEntry {
    /// Its place in the file, from 1.
    pub number: usize,
    pub summary: RecordSummary,
}

/// A game in brief. What the file does not say is empty.
#[derive(Serialize, ToSchema)]
pub struct RecordSummary {
    pub players: Sides<String>,
    pub event: String,
    /// As written: `1858.??.??`.
    pub date: String,
    /// `1-0`, `0-1`, `1/2-1/2` or `*`.
    pub result: &'static str,
    /// Of the main line.
    pub plies: usize,
    /// The last position, or the one where the game is broken.
    #[schema(required)]
    pub fen: Option<String>,
    #[schema(required)]
    pub fault: Option<RecordFault>,
}

/// Where a game is broken, and why.
#[derive(Serialize, ToSchema)]
pub struct RecordFault {
    pub line: u64,
    /// `12.` or `12...`, when the fault is among the moves.
    #[schema(required)]
    pub turn: Option<String>,
    pub text: String,
    pub explanation: Explanation,
}

#[derive(Serialize, ToSchema)]
#[serde(rename_all = "camelCase")]
pub struct RecordView {
    pub summary: RecordSummary,
    pub tags: Vec<TagPair>,
    /// The start, then every move in the order that PGN writes them: a node's first child is its
    /// main line. That of a broken game leads to its fault.
    pub nodes: Vec<RecordNode>,
    /// It is legal in English and in French letters, but not the same game.
    pub two_readings: bool,
    pub doubts: Vec<RecordDoubt>,
    /// As standard PGN. Empty for a broken game.
    pub pgn: String,
}

#[derive(Serialize, ToSchema)]
pub struct TagPair {
    pub name: String,
    pub value: String,
}

#[derive(Serialize, ToSchema)]
pub struct RecordDoubt {
    pub line: u64,
    pub phrase: Phrase,
}

/// A position, with the move that leads to it and what was written there.
#[derive(Serialize, ToSchema)]
#[serde(rename_all = "camelCase")]
pub struct RecordNode {
    #[schema(required)]
    pub parent: Option<usize>,
    /// Null at the start and for a null move.
    #[schema(required)]
    pub uci: Option<String>,
    /// In English letters; `--` for a null move.
    pub san: String,
    pub fen: String,
    #[schema(required)]
    pub checked_king: Option<String>,
    pub glyphs: Vec<Glyph>,
    /// The comment before the move.
    pub lead_in: String,
    pub comment: String,
    /// The time that the mover had left.
    #[schema(required)]
    pub clock_ms: Option<u32>,
    /// The file's own arrows and marked squares.
    pub picture: Picture,
    /// What the coach says here: an ending, a check, an en passant.
    #[schema(required)]
    pub explanation: Option<Explanation>,
}

/// A numeric annotation glyph.
#[derive(Serialize, ToSchema)]
pub struct Glyph {
    pub number: u8,
    /// What books print for it: `!?`, `±`.
    #[schema(required)]
    pub sign: Option<&'static str>,
}
