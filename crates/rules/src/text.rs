//! Bytes to text, for every file that Anneau reads.

use std::borrow::Cow;
use std::collections::BTreeSet;
use std::io::{self, Read};
use std::ops::Range;

use chardetng::{EncodingDetector, Iso2022JpDetection, Utf8Detection};
use encoding_rs::Encoding;
use encoding_rs_io::DecodeReaderBytes;

const BLOCK: usize = 64 << 10;
/// Two French words in Windows-1252. They keep a lone « Anaïs » from passing for Baltic, where the
/// detector's own hint, `fr`, would also rule out « Ljubojević ».
const FRENCH_HINT: &[u8] = b"ao\xfbt tr\xe8s\n";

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
    // It answers UTF-8 unless shown otherwise, and is ten times slower than our replay.
    if !is_utf8(bytes) {
        detector.feed(FRENCH_HINT, false);
        for word in accented_words(bytes) {
            detector.feed(word, false);
            detector.feed(b" ", false);
        }
    }
    detector.guess(None, Utf8Detection::Allow).decode(bytes).0
}

/// A stream's text, [`decode`]d a block at a time.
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
            let (file, after) = rest.split_at(first_seam(rest));
            text.push_str(&decode(file));
            rest = after;
        }
        self.raw.drain(..end);
        Ok(more)
    }
}

fn is_utf8(bytes: &[u8]) -> bool {
    Encoding::utf8_valid_up_to(bytes) == bytes.len()
}

fn accented_lines(bytes: &[u8]) -> impl Iterator<Item = Range<usize>> {
    let mut end = 0;
    std::iter::from_fn(move || {
        let accent = end + Encoding::ascii_valid_up_to(&bytes[end..]);
        bytes.get(accent)?;
        let start = memchr::memrchr2(b'\n', b'\r', &bytes[..accent]).map_or(0, |at| at + 1);
        end = memchr::memchr2(b'\n', b'\r', &bytes[accent..])
            .map_or(bytes.len(), |at| accent + at + 1);
        Some(start..end)
    })
}

/// Plain ASCII tells the detector nothing, nor does a name said again in every game.
fn accented_words(bytes: &[u8]) -> BTreeSet<&[u8]> {
    let words = accented_lines(bytes).flat_map(|line| bytes[line].split(u8::is_ascii_whitespace));
    words.filter(|word| !word.is_ascii()).collect()
}

/// People join files end to end. A seam is where the accents start or stop being UTF-8.
fn first_seam(raw: &[u8]) -> usize {
    if is_utf8(raw) {
        return raw.len();
    }
    let mut lines = accented_lines(raw).map(|line| (line.start, is_utf8(&raw[line])));
    let seam = lines.next().and_then(|(_, first)| lines.find(|(_, utf8)| *utf8 != first));
    seam.map_or(raw.len(), |(start, _)| start)
}

/// A byte below `0` stands alone in every encoding. Failing one, this is right for UTF-8.
fn end_of_whole_characters(raw: &[u8]) -> usize {
    let after_sign = raw.iter().rposition(|byte| *byte < b'0').map(|at| at + 1);
    let last_start = || raw.iter().rposition(|byte| byte & 0xc0 != 0x80).filter(|at| *at > 0);
    after_sign.or_else(last_start).unwrap_or(raw.len())
}
