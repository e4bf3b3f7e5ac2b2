//! Bytes to text, for every file that Anneau reads.

use std::borrow::Cow;
use std::io::{self, Read};

use chardetng::{EncodingDetector, Iso2022JpDetection, Utf8Detection};
use encoding_rs::Encoding;
use encoding_rs_io::DecodeReaderBytes;

const BLOCK: usize = 64 << 10;

/// The text of some bytes, in the encoding that their byte order mark or `chardetng` names.
///
/// ```
/// use anneau_rules::text::decode;
///
/// assert_eq!(decode(b"H\xe9l\xe8ne"), "Hélène");
/// assert_eq!(decode(b"\xff\xfeL\0\xe9\0a\0"), "Léa");
/// ```
pub fn decode(bytes: &[u8]) -> Cow<'_, str> {
    let mut detector = EncodingDetector::new(Iso2022JpDetection::Deny);
    let mut rest = bytes;
    // Lines of plain ASCII tell the detector nothing, and it is ten times slower than our replay.
    while !rest.is_empty() {
        let accent = Encoding::ascii_valid_up_to(rest);
        let end = memchr::memchr(b'\n', &rest[accent..]).map_or(rest.len(), |at| accent + at + 1);
        detector.feed(&rest[accent.saturating_sub(16)..end], false);
        rest = &rest[end..];
    }
    // With no hint of where it comes from, a lone « Anaïs » is taken for Baltic.
    detector.guess(Some(b"fr"), Utf8Detection::Allow).decode(bytes).0
}

/// A stream's text, a block at a time. Each paragraph is [`decode`]d by itself, since people join
/// files of different encodings end to end.
pub struct Blocks<R> {
    source: DecodeReaderBytes<R, Vec<u8>>,
    raw: Vec<u8>,
    /// What stopped the stream, to be told after the text that came before it.
    failure: Option<io::Error>,
}

impl<R: Read> Blocks<R> {
    /// Needs no `BufReader`.
    pub fn new(source: R) -> Blocks<R> {
        Blocks { source: DecodeReaderBytes::new(source), raw: Vec::new(), failure: None }
    }

    /// Appends the next block to `text`, and says whether more follows.
    pub fn append_to(&mut self, text: &mut String) -> io::Result<bool> {
        self.failure.take().map_or(Ok(()), Err)?;
        let room = (BLOCK - self.raw.len()) as u64;
        self.failure = self.source.by_ref().take(room).read_to_end(&mut self.raw).err();
        let more = self.raw.len() == BLOCK || self.failure.is_some();
        let end = if more { end_of_whole_characters(&self.raw) } else { self.raw.len() };
        let mut rest = &self.raw[..end];
        while !rest.is_empty() {
            let (paragraphs, after) = rest.split_at(end_of_accented_paragraph(rest));
            text.push_str(&decode(paragraphs));
            rest = after;
        }
        self.raw.drain(..end);
        Ok(more)
    }
}

/// The first empty line after the first byte that is not ASCII.
fn end_of_accented_paragraph(raw: &[u8]) -> usize {
    let accent = Encoding::ascii_valid_up_to(raw);
    let mut line_starts = memchr::memchr_iter(b'\n', &raw[accent..]).map(|at| accent + at + 1);
    line_starts.find(|at| matches!(raw.get(*at), Some(b'\n' | b'\r'))).unwrap_or(raw.len())
}

/// A byte below `0` stands alone in every encoding. Failing one, this is right for UTF-8.
fn end_of_whole_characters(raw: &[u8]) -> usize {
    let after_sign = raw.iter().rposition(|byte| *byte < b'0').map(|at| at + 1);
    let last_start = || raw.iter().rposition(|byte| byte & 0xc0 != 0x80).filter(|at| *at > 0);
    after_sign.or_else(last_start).unwrap_or(raw.len())
}
