//! Every bound on what a client may send or hold. `docs/hosting.md` lists them.

use anneau_words::Phrase;
use axum::http::StatusCode;

use crate::error::{ApiError, ApiResult};

/// A request's body, unless its route allows more.
pub const BODY_BYTES: usize = 128 << 10;
pub const PROFILE_FILE_BYTES: usize = 32 << 20;
/// An import is one transaction, during which moves wait.
pub const GUEST_PROFILE_FILE_BYTES: u64 = 1 << 20;
pub const IMPORTS_AT_ONCE: usize = 2;
pub const NAME_CHARS: usize = 40;
/// Sent at once, to start a game or to ask about a position.
pub const MOVES: usize = 6000;
pub const REVIEWED_PLIES: usize = 1000;

/// HTTP connections and WebSockets together.
pub const CONNECTIONS: usize = 16_384;
/// From one address, while sharing. A class behind one router stays well below.
pub const CONNECTIONS_PER_CLIENT: usize = 512;
pub const SOCKETS_PER_GAME: usize = 200;
/// Games held in memory while nobody has them open.
pub const IDLE_GAMES: usize = 2000;

pub const GAMES_PER_GUEST: u32 = 2000;
pub const PROFILES_PER_HOUSEHOLD: usize = 60;
/// A profile's settings, or one value of its progress.
pub const VALUE_BYTES: usize = 8 << 10;
pub const PROGRESS_KEY_BYTES: usize = 128;
/// Rows that a profile may be given by import or by `PUT`.
pub const PROGRESS_ROWS: usize = 50_000;
pub const GUEST_PROGRESS_ROWS: usize = 2000;

/// Engine jobs that wait for a thread, at each priority.
pub const ENGINE_QUEUE: usize = 256;

/// A player's name, trimmed. It may be empty.
pub fn name(text: &str) -> ApiResult<String> {
    let name = text.trim();
    let reorders = |c| matches!(c, '\u{202a}'..='\u{202e}' | '\u{2066}'..='\u{2069}');
    let breaks_line = |c| matches!(c, '\u{2028}' | '\u{2029}');
    if name.chars().any(|c| c.is_control() || reorders(c) || breaks_line(c)) {
        return Err(ApiError::invalid(Phrase::new("error-name-unreadable")));
    }
    if name.chars().count() > NAME_CHARS {
        return Err(ApiError::invalid(
            Phrase::new("error-name-too-long").number("most", NAME_CHARS),
        ));
    }
    Ok(name.into())
}

pub fn check_moves(moves: &[String]) -> ApiResult<()> {
    if moves.len() > MOVES {
        return Err(ApiError::invalid(Phrase::new("error-too-many-moves").number("most", MOVES)));
    }
    Ok(())
}

/// Whether this could be an id that the store made. Anything else never reaches a query.
pub fn is_id(text: &str) -> bool {
    text.len() == 26 && text.bytes().all(|byte| byte.is_ascii_lowercase() || byte.is_ascii_digit())
}

pub fn too_much_to_keep() -> ApiError {
    ApiError::new(StatusCode::PAYLOAD_TOO_LARGE, Phrase::new("error-too-much-to-keep"))
}
