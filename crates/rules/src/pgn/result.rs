//! How a recorded game ended.

use std::fmt;

use super::typography::{is_blank, is_dash, is_line_end};
use crate::Side;

/// The result of a game. It displays as PGN writes it.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum GameResult {
    /// `1-0` or `0-1`.
    Won(Side),
    /// `1/2-1/2`.
    Drawn,
    /// `*`: unfinished, or not recorded.
    #[default]
    Unknown,
}

impl GameResult {
    /// The standard spelling.
    pub fn as_str(self) -> &'static str {
        match self {
            GameResult::Won(Side::Silver) => "1-0",
            GameResult::Won(Side::Bronze) => "0-1",
            GameResult::Drawn => "1/2-1/2",
            GameResult::Unknown => "*",
        }
    }

    /// The result that `text` starts with, in any spelling, and the text after it.
    pub(super) fn strip(text: &str) -> Option<(GameResult, &str)> {
        if let Some(rest) = text.strip_prefix('*') {
            return Some((GameResult::Unknown, rest));
        }
        let (silver, rest) = strip_half_points(text)?;
        if clock_length(text).is_some() {
            return None;
        }
        let second = skip_spaces(rest)
            .strip_prefix(|c| is_dash(c) || c == ':')
            .and_then(|rest| strip_half_points(skip_spaces(rest)));
        let (result, rest) = match (silver, second) {
            (2, Some((0, rest))) => (GameResult::Won(Side::Silver), rest),
            (0, Some((2, rest))) => (GameResult::Won(Side::Bronze), rest),
            (1, Some((1, rest))) => (GameResult::Drawn, rest),
            (1, None) if !text.starts_with('0') => (GameResult::Drawn, rest),
            _ => return None,
        };
        // In "1 - 0-0", the number of a move comes before a castling.
        let goes_on = rest.strip_prefix(is_dash).is_some_and(|rest| rest.starts_with('0'));
        (!goes_on).then_some((result, rest))
    }

    /// Reads the value of a `Result` tag.
    pub(super) fn from_tag(value: &str) -> Option<GameResult> {
        let (result, rest) = GameResult::strip(value.trim_matches(is_blank))?;
        (!rest.starts_with(|c: char| c.is_ascii_digit())).then_some(result)
    }
}

/// Of the time that `text` starts with, as players note it beside a move: `1:05` or `0:12:30`.
pub(super) fn clock_length(text: &str) -> Option<usize> {
    let hours = text.bytes().take(4).take_while(u8::is_ascii_digit).count();
    let is_part = |part: &&[u8]| matches!(part, [b':', b'0'..=b'5', b'0'..=b'9']);
    let parts = text.as_bytes()[hours..].chunks(3).take(2).take_while(is_part).count();
    (hours > 0 && parts > 0).then_some(hours + 3 * parts)
}

fn skip_spaces(text: &str) -> &str {
    text.trim_start_matches(|c| is_blank(c) && !is_line_end(c))
}

fn strip_half_points(text: &str) -> Option<(u8, &str)> {
    match text.as_bytes() {
        [b'1', b'/', b'2', ..] | [b'0', b'.' | b',', b'5', ..] => Some((1, &text[3..])),
        [b'1', ..] => Some(text.strip_prefix("1⁄2").map_or((2, &text[1..]), |rest| (1, rest))),
        [b'0', ..] => Some((0, &text[1..])),
        _ => text.strip_prefix('½').map(|rest| (1, rest)),
    }
}

impl fmt::Display for GameResult {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.write_str(self.as_str())
    }
}
