//! Game files, and the recorded games in them, on the wire.

use anneau_openings::OpeningName;
use anneau_words::{Explanation, Phrase, Picture};
use serde::Serialize;
use utoipa::ToSchema;

use super::position::Sides;

/// What a file holds, as far as the request asked.
#[derive(Default, Serialize, ToSchema)]
#[serde(rename_all = "camelCase")]
pub struct FileView {
    pub id: String,
    /// The FEN, playable or not, when the file is one position rather than games.
    #[schema(required)]
    pub position: Option<String>,
    /// How many games it holds, the broken ones included.
    pub total: usize,
    pub broken: usize,
    /// The number of the first broken game.
    #[schema(required)]
    pub first_broken: Option<usize>,
    /// It is short enough to mend on the page.
    pub mendable: bool,
    /// Its text, if it is mendable and the request asked.
    #[schema(required)]
    pub text: Option<String>,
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
    /// What a player has called it: its `ChapterName` tag.
    pub name: String,
    pub players: Sides<String>,
    pub event: String,
    /// As written: `1858.??.??`.
    pub date: String,
    /// `1-0`, `0-1`, `1/2-1/2` or `*`.
    pub result: &'static str,
    /// Of the main line.
    pub plies: usize,
    #[schema(required)]
    pub opening: Option<OpeningName>,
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
    /// Those that the nodes name.
    pub openings: Vec<OpeningName>,
    /// The node at which the main line leaves every named line for good.
    #[schema(required)]
    pub first_unknown: Option<usize>,
    /// It is legal in the letters of two languages, but not the same game.
    pub two_readings: bool,
    /// The codes of those two, the default first.
    pub readings: Vec<&'static str>,
    pub doubts: Vec<RecordDoubt>,
    /// As standard PGN. Empty for a broken game.
    pub pgn: String,
    /// Changes with every edit.
    pub revision: String,
    /// Its id among the player's kept games.
    #[schema(required)]
    pub kept_id: Option<String>,
    /// It is played here and not over, so it is not to be studied.
    pub being_played: bool,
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
    /// The sentences that follow it.
    pub cause: Vec<Phrase>,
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
    /// The time that the move took.
    #[schema(required)]
    pub spent_ms: Option<u32>,
    /// The last named position on the way here, as an index of the record's `openings`.
    #[schema(required)]
    pub opening: Option<usize>,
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
