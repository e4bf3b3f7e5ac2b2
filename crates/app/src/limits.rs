//! Every bound on what a client may send or hold. `docs/hosting.md` lists them.

use anneau_words::Phrase;

use crate::codes;
use crate::error::{Error, Result};

pub(crate) const PROFILE_FILE_BYTES: usize = 256 << 20;
/// More than a guest's games, progress and kept games come to at their limits.
pub(crate) const GUEST_PROFILE_FILE_BYTES: usize = 96 << 20;
pub(crate) const GUEST_IMPORTS_AT_ONCE: usize = 2;
/// What a file may bring is far more than play makes, since files are merged.
pub(crate) const IMPORTED_GAMES_PER_GUEST: u32 = 20_000;
pub(crate) const IMPORTED_PROGRESS_ROWS: usize = 250_000;
pub(crate) const IMPORTED_VALUE_BYTES: usize = 64 << 10;
/// For a date in a file: so far within range that a later one can always follow it.
pub(crate) const LATEST_DATE: i64 = i64::MAX / 2;
pub const NAME_CHARS: usize = 40;
/// Sent at once, to start a game or to ask about a position.
pub(crate) const MOVES: usize = 6000;
pub(crate) const REVIEWED_PLIES: usize = 1000;

pub(crate) const SCREENS_PER_GAME: usize = 200;
/// Games held in memory while nobody has them open.
pub(crate) const IDLE_GAMES: usize = 2000;

pub(crate) const GAMES_PER_GUEST: u32 = 2000;
pub(crate) const PROFILES_PER_HOUSEHOLD: usize = 250;
/// A profile's settings, or one value of its progress.
pub(crate) const VALUE_BYTES: usize = 8 << 10;
pub(crate) const PROGRESS_KEY_BYTES: usize = 128;
/// Rows that a profile may be given by `PUT`.
pub(crate) const PROGRESS_ROWS: usize = 50_000;
pub(crate) const GUEST_PROGRESS_ROWS: usize = 2000;

/// A file from the host's household.
pub(crate) const FILE_BYTES: usize = 100 << 20;
/// A file from a guest.
pub(crate) const GUEST_FILE_BYTES: usize = 10 << 20;
pub(crate) const GAMES_PER_FILE: usize = 250_000;
pub(crate) const GAMES_PER_PAGE: usize = 12;
/// Half-moves of one game on show, its variations included.
pub(crate) const SHOWN_PLIES: usize = 20_000;

/// A file of puzzles from the page. The command takes one of any size.
pub(crate) const PUZZLE_FILE_BYTES: usize = 16 << 20;
pub(crate) const UNPACKED_PUZZLE_BYTES: u64 = 64 << 20;
pub(crate) const PUZZLES_PER_UPLOAD: u64 = 50_000;

pub const KEPT_GAME_BYTES: usize = 512 << 10;
/// For one player.
pub(crate) const KEPT_GAMES: usize = 1000;
pub(crate) const KEPT_BYTES: usize = 16 << 20;
/// Once she has this much, no file adds to it. It leaves room to merge several devices.
pub(crate) const IMPORTED_KEPT_BYTES: usize = 4 * KEPT_BYTES;

/// What a page must know before it asks. `scripts/wire-types` writes it as a module.
pub fn for_pages() -> serde_json::Value {
    serde_json::json!({
        "CARD_LENGTHS": [codes::PUPIL_LETTERS, codes::TEACHER_LETTERS],
        "CODE_LENGTH": codes::CODE_LENGTH,
        "CODE_LETTERS": codes::LETTERS,
        "NAME_CHARS": NAME_CHARS,
        "PUZZLE_FILE_BYTES": PUZZLE_FILE_BYTES,
    })
}

/// A player's name, trimmed. It may be empty.
pub fn name(text: &str) -> Result<String> {
    let name = text.trim();
    let reorders = |c| matches!(c, '\u{202a}'..='\u{202e}' | '\u{2066}'..='\u{2069}');
    let breaks_line = |c| matches!(c, '\u{2028}' | '\u{2029}');
    if name.chars().any(|c| c.is_control() || reorders(c) || breaks_line(c)) {
        return Err(Error::Invalid(Phrase::new("error-name-unreadable")));
    }
    if name.chars().count() > NAME_CHARS {
        return Err(Error::Invalid(Phrase::new("error-name-too-long").number("most", NAME_CHARS)));
    }
    Ok(name.into())
}

pub(crate) fn check_moves(moves: &[String]) -> Result<()> {
    if moves.len() > MOVES {
        return Err(Error::Invalid(Phrase::new("error-too-many-moves").number("most", MOVES)));
    }
    Ok(())
}

/// Whether this could be an id that the store made. Anything else never reaches a query.
pub(crate) fn is_id(text: &str) -> bool {
    text.len() == 26 && text.bytes().all(|byte| byte.is_ascii_lowercase() || byte.is_ascii_digit())
}

pub(crate) fn too_much_to_keep() -> Error {
    Error::TooLarge(Phrase::new("error-too-much-to-keep"))
}

pub fn too_large() -> Error {
    Error::TooLarge(Phrase::new("error-too-large"))
}

pub(crate) fn required_name(text: &str) -> Result<String> {
    Some(name(text)?)
        .filter(|name| !name.is_empty())
        .ok_or_else(|| Error::Invalid(Phrase::new("error-name-missing")))
}

/// A teacher's own question.
pub(crate) fn note(text: &str) -> Result<String> {
    const MOST: usize = 200;
    if text.chars().count() > MOST || text.contains(char::is_control) {
        return Err(Error::Invalid(Phrase::new("error-note-too-long").number("most", MOST)));
    }
    Ok(text.trim().into())
}
