//! What a file holds. No key, token or id in it opens anything.

use std::collections::BTreeSet;

use anneau_game::PlayerId;
use anneau_store::KeptRow;
use anneau_words::Phrase;
use serde::{Deserialize, Serialize};
use serde_json::value::RawValue;
use serde_json::{Map, Value};
use utoipa::ToSchema;

use crate::club::SavedClub;
use crate::error::{Error, Result};
use crate::progress::is_damaged;
use crate::wire::ProgressRow;

pub(super) const PLAYER_FORMAT: &str = "anneau-profile";
pub(super) const HOUSEHOLD_FORMAT: &str = "anneau-household";
pub(super) const VERSION: u32 = 2;

#[derive(Serialize, Deserialize, ToSchema)]
pub struct SavedPlayer {
    pub name: String,
    /// What marks her chair in the file's games.
    #[serde(default = "me")]
    pub(super) chair: PlayerId,
    /// What she is known by wherever she has played. Version 1 has none.
    #[serde(default)]
    pub(super) identities: BTreeSet<String>,
    #[schema(value_type = HashMap<String, Value>)]
    pub(super) settings: Map<String, Value>,
    pub(super) progress: Vec<ProgressRow>,
    /// The games that she keeps from PGN files.
    #[serde(default)]
    #[schema(value_type = Vec<Value>)]
    pub(super) kept: Vec<KeptRow>,
}

pub(super) fn me() -> PlayerId {
    "me".into()
}

#[derive(Serialize, ToSchema)]
pub struct ProfileFile {
    /// Always `anneau-profile`.
    pub(super) format: &'static str,
    pub(super) version: u32,
    #[serde(flatten)]
    pub player: SavedPlayer,
    /// Each game's set-up and events.
    #[schema(value_type = Vec<Value>)]
    pub(super) games: Vec<Box<RawValue>>,
}

#[derive(Serialize, ToSchema)]
pub struct HouseholdFile {
    /// Always `anneau-household`.
    pub(super) format: &'static str,
    pub(super) version: u32,
    pub(super) players: Vec<SavedPlayer>,
    /// Each game once, even if two of the players met in it.
    #[schema(value_type = Vec<Value>)]
    pub(super) games: Vec<Box<RawValue>>,
    /// Homework, tries and tournaments.
    #[schema(value_type = Value)]
    pub(super) club: SavedClub,
}

/// Either kind of file. Games stay text until their turn, which takes far less memory.
#[derive(Deserialize)]
pub(super) struct Contents {
    #[serde(default)]
    pub(super) players: Vec<SavedPlayer>,
    pub(super) games: Vec<Box<RawValue>>,
    #[serde(default)]
    pub(super) club: SavedClub,
}

pub(super) fn read(bytes: &[u8]) -> Result<Contents> {
    #[derive(Deserialize)]
    struct Heading {
        format: String,
        version: u32,
    }
    let not_ours = || Error::Invalid(Phrase::new("error-not-a-profile"));
    let damaged = |error: serde_json::Error| {
        let phrase = Phrase::new("error-damaged-profile").number("line", error.line());
        Error::Invalid(phrase.number("column", error.column()))
    };
    // An editor on Windows may have saved it again, with a byte order mark or in its own encoding.
    let text = anneau_rules::text::decode(bytes);
    let heading: Heading = serde_json::from_str(&text).map_err(|error| match () {
        () if !text.contains("\"anneau-") => not_ours(),
        () if error.is_eof() => Error::Invalid(Phrase::new("error-profile-cut-short")),
        () => damaged(error),
    })?;
    if ![PLAYER_FORMAT, HOUSEHOLD_FORMAT].contains(&&*heading.format) {
        return Err(not_ours());
    }
    if heading.version > VERSION {
        return Err(Error::Invalid(Phrase::new("error-newer-profile")));
    }
    let mut contents: Contents = serde_json::from_str(&text).map_err(damaged)?;
    if heading.format == PLAYER_FORMAT {
        contents.players = vec![serde_json::from_str(&text).map_err(damaged)?];
    }
    if heading.version < 2 {
        contents.players.iter_mut().for_each(upgrade);
    }
    if contents.players.is_empty() { Err(not_ours()) } else { Ok(contents) }
}

/// In version 1 a kept game was a row of progress, and a review was keyed by its game's whole id.
/// Only a lesson's row had been checked.
fn upgrade(player: &mut SavedPlayer) {
    player.progress.retain(|row| row.kind == "lesson" || !is_damaged(&row.kind, &row.value));
    for row in player.progress.extract_if(.., |row| row.kind == "kept") {
        let pgn = row.value.as_str().unwrap_or_default().into();
        player.kept.push(KeptRow { id: row.key, pgn, kept_at: row.updated_at });
    }
    for row in player.progress.iter_mut().filter(|row| row.kind == "review") {
        row.key = anneau_game::GameId::from(&*row.key).mark().into();
    }
}
