//! Spaces, dashes and lines, as word processors write them too.

/// Spaces of any kind, invisible marks, and the control characters that old editors leave.
pub(super) fn is_blank(c: char) -> bool {
    c <= ' '
        || c.is_whitespace()
        || matches!(c, '\u{feff}' | '\u{ad}' | '\u{200b}'..='\u{200f}' | '\u{2060}')
}

pub(super) fn is_dash(c: char) -> bool {
    matches!(c, '-' | '\u{2010}'..='\u{2015}' | '\u{2212}')
}

/// What word processors put before the lines of a list. U+F0B7 is Word's own.
pub(super) fn is_bullet(c: char) -> bool {
    matches!(c, '•' | '◦' | '▪' | '■' | '●' | '‣' | '·' | '➢' | '►' | '\u{f0b7}')
}

pub(super) fn is_line_end(c: char) -> bool {
    matches!(c, '\n' | '\r')
}

/// The offset of the first character from `at` on that is not blank.
#[inline]
pub(super) fn skip_blanks(text: &str, mut at: usize) -> usize {
    loop {
        match text.as_bytes().get(at) {
            Some(..=b' ') => at += 1,
            Some(0x80..) => return text.len() - text[at..].trim_start_matches(is_blank).len(),
            _ => return at,
        }
    }
}

/// The offset at which the line that holds `at` ends.
pub(super) fn line_end(text: &str, at: usize) -> usize {
    memchr::memchr2(b'\n', b'\r', &text.as_bytes()[at..]).map_or(text.len(), |index| at + index)
}

/// The blanks that stand just before `at`.
pub(super) fn blanks_before(text: &str, at: usize) -> &str {
    &text[text[..at].trim_end_matches(is_blank).len()..at]
}

pub(super) fn starts_line(text: &str, at: usize) -> bool {
    let blanks = blanks_before(text, at);
    blanks.len() == at || blanks.contains(is_line_end)
}

pub(super) fn follows_empty_line(text: &str, at: usize) -> bool {
    count_line_ends(blanks_before(text, at)) >= 2
}

/// Counts LF, CRLF and lone CR.
pub(super) fn count_line_ends(text: &str) -> u64 {
    let bytes = text.as_bytes();
    let Some(last) = bytes.last() else { return 0 };
    // Sums that fit a byte let the compiler add a whole vector of them at once.
    let blocks = bytes.chunks(192).zip(bytes[1..].chunks(192)).map(|(these, nexts)| {
        let ends = these
            .iter()
            .zip(nexts)
            .map(|(&this, &next)| u8::from((this == b'\n') | (this == b'\r') & (next != b'\n')));
        u64::from(ends.fold(0, u8::wrapping_add))
    });
    blocks.sum::<u64>() + u64::from(matches!(last, b'\n' | b'\r'))
}

/// `text` without `prefix`, whatever its letter case.
pub(super) fn strip_any_case<'a>(text: &'a str, prefix: &str) -> Option<&'a str> {
    let (head, rest) = text.split_at_checked(prefix.len())?;
    head.eq_ignore_ascii_case(prefix).then_some(rest)
}

/// The start of some text, short enough to quote in a message.
pub(super) fn excerpt(text: &str) -> String {
    const LONGEST: usize = 40;
    let line = text.split(is_line_end).next().unwrap_or_default();
    match line.char_indices().nth(LONGEST) {
        Some((end, _)) => format!("{}…", &line[..end]),
        None => line.to_owned(),
    }
}

/// Where `part`, a slice of `text`, lies in it.
pub(super) fn span_of(part: &str, text: &str) -> std::ops::Range<usize> {
    let start = part.as_ptr().addr() - text.as_ptr().addr();
    start..start + part.len()
}
