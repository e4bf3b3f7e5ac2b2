//! The syntax of one tag: `[Name "value"]`, and what editors make of it.

use std::borrow::Cow;

use super::tags::usual_name;
use super::typography::{is_blank, is_line_end, line_end, skip_blanks};

/// A mail program may wrap a long value over this many lines.
const MOST_LINES: usize = 4;

pub(super) struct TagPair<'a> {
    pub name: &'a str,
    /// The value as written, with its escapes.
    pub raw: &'a str,
    /// The offset after the closing bracket.
    pub end: usize,
}

impl<'a> TagPair<'a> {
    /// Reads the tag whose opening bracket is at `at`.
    #[inline]
    pub(super) fn read(text: &'a str, at: usize) -> Option<TagPair<'a>> {
        TagPair::read_plain(text, at).or_else(|| {
            let (name, value_at) = name_at(text, at)?;
            let (raw, end) = loose_value(text, value_at)?;
            Some(TagPair { name, raw, end })
        })
    }

    /// A tag as programs write it, with no escape.
    #[inline(always)]
    fn read_plain(text: &'a str, at: usize) -> Option<TagPair<'a>> {
        let rest = &text[at + 1..];
        let letters = rest.bytes().position(|byte| !byte.is_ascii_alphabetic())?;
        let (name, rest) = rest.split_at(letters);
        let value = rest.strip_prefix(" \"").filter(|_| letters > 0)?;
        let (raw, rest) = value.split_at(plain_length(value.as_bytes()));
        let rest = rest.strip_prefix("\"]")?;
        Some(TagPair { name, raw, end: text.len() - rest.len() })
    }

    /// The value, on one line and without its escapes.
    pub(super) fn value(&self) -> Cow<'a, str> {
        if !self.raw.bytes().any(|byte| matches!(byte, b'\\' | b'\n' | b'\r')) {
            return Cow::Borrowed(self.raw);
        }
        let mut value = String::with_capacity(self.raw.len());
        let mut chars = self.raw.chars().peekable();
        while let Some(c) = chars.next() {
            if is_line_end(c) {
                while chars.next_if(|c| is_blank(*c)).is_some() {}
                value.truncate(value.trim_end().len());
                value.push(' ');
            } else {
                value.push(chars.next_if(|next| c == '\\' && "\\\"".contains(*next)).unwrap_or(c));
            }
        }
        Cow::Owned(value)
    }
}

/// Whether a tag starts at `at`, sound or not. A title or `[%clk 0:01]` is none.
pub(super) fn starts_tag(text: &str, at: usize) -> bool {
    text.as_bytes().get(at) == Some(&b'[')
        && name_at(text, at).is_some_and(|(name, value_at)| {
            text[value_at..].starts_with(is_quote) || usual_name(name).is_some()
        })
}

/// The name after the bracket at `at`, and where its value starts.
#[inline]
fn name_at(text: &str, at: usize) -> Option<(&str, usize)> {
    let start = skip_blanks(text, at + 1);
    let rest = &text[start..];
    let mut length = rest.bytes().position(|byte| !byte.is_ascii_alphabetic())?;
    if rest.as_bytes()[length] != b' ' {
        length = rest.find(|c: char| !c.is_alphanumeric() && !"_+#=:-".contains(c))?;
        length = rest[..length].trim_end_matches([':', '=']).len();
    }
    let signs = rest[length..].bytes().take_while(|byte| matches!(byte, b':' | b'=')).count();
    (length > 0).then(|| (&rest[..length], skip_blanks(text, start + length + signs)))
}

/// How many bytes stand before a quote, a backslash or a control character. Values are short, so
/// eight bytes at a time is quicker than a call to `memchr`.
#[inline]
fn plain_length(bytes: &[u8]) -> usize {
    const ONES: u64 = u64::from_le_bytes([1; 8]);
    // The lowest flag marks the first byte below the limit. Borrows may set false ones above it.
    let below = |eight: u64, limit: u64| eight.wrapping_sub(ONES * limit) & !eight & (ONES * 0x80);
    let holding = |eight: u64, byte: u8| below(eight ^ (ONES * u64::from(byte)), 1);
    let (eights, last) = bytes.as_chunks();
    for (index, eight) in eights.iter().enumerate() {
        let eight = u64::from_le_bytes(*eight);
        let stops = below(eight, 0x20) | holding(eight, b'"') | holding(eight, b'\\');
        if stops != 0 {
            return 8 * index + stops.trailing_zeros() as usize / 8;
        }
    }
    8 * eights.len() + last.iter().take_while(|byte| !matches!(byte, ..0x20 | b'"' | b'\\')).count()
}

fn is_quote(c: char) -> bool {
    matches!(c, '"' | '\'' | '“' | '”' | '„' | '‘' | '’' | '«' | '»' | '″')
}

/// A value with escapes, unescaped or curled quotes, no quotes, or line breaks.
#[cold]
fn loose_value(text: &str, at: usize) -> Option<(&str, usize)> {
    let Some(opening) = text[at..].chars().next().filter(|c| is_quote(*c)) else {
        let length = text[at..].find([']', '[', '"', '\n', '\r'])?;
        let raw = text[at..at + length].trim_end_matches(is_blank);
        return text[at + length..].starts_with(']').then_some((raw, at + length + 1));
    };
    let start = at + opening.len_utf8();
    let reach = &text[..text.floor_char_boundary(next_tag(text, start))];
    let mut end = start;
    for _ in 0..MOST_LINES {
        end = line_end(reach, skip_blanks(reach, end));
        if let Some((raw, length)) = up_to_closing_quote(&reach[start..end], opening) {
            let raw = if opening == '«' { raw.trim_matches(is_blank) } else { raw };
            return Some((raw, start + length));
        }
    }
    None
}

/// Where the next tag starts, so that a value with no closing quote does not swallow it.
fn next_tag(text: &str, from: usize) -> usize {
    let mut brackets = memchr::memchr_iter(b'[', &text.as_bytes()[from..]).map(|at| from + at);
    let opens_tag = |at: &usize| {
        text[from..*at].trim_end_matches([' ', '\t']).ends_with([']', '\n', '\r'])
            && name_at(text, *at).is_some_and(|(_, value)| text[value..].starts_with(is_quote))
    };
    brackets.find(opens_tag).unwrap_or(text.len())
}

/// The value, and the length up to its closing bracket. A straight unescaped quote closes a
/// straight one for choice; failing that any quote does, as in `"C:\games\"`.
fn up_to_closing_quote(text: &str, opening: char) -> Option<(&str, usize)> {
    let mut closings = text.match_indices(']').filter_map(|(bracket, _)| {
        let quoted = text[..bracket].trim_end_matches(is_blank);
        Some((quoted.strip_suffix(is_quote)?, quoted.ends_with('"'), bracket + 1))
    });
    let is_escaped = |raw: &str| (raw.len() - raw.trim_end_matches('\\').len()) % 2 == 1;
    let standard = (opening == '"')
        .then(|| closings.clone().find(|(raw, straight, _)| *straight && !is_escaped(raw)));
    standard.flatten().or_else(|| closings.next()).map(|(raw, _, length)| (raw, length))
}
