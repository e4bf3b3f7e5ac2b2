//! Bytes to text. The encoding may change anywhere, since people join files end to end.

use std::io::Read;

use encoding_rs::WINDOWS_1252;

use super::error::{Fault, FileKind};

const BLOCK: usize = 64 << 10;
/// Bytes held back at the end of a block, so that no decision depends on where blocks end.
const LOOKAHEAD: usize = 32;
const UTF8_MARK: &[u8] = b"\xef\xbb\xbf";

#[derive(Clone, Copy, PartialEq)]
enum Encoding {
    /// UTF-8, with any stray byte read as Windows-1252.
    EightBit,
    Utf16 {
        big_endian: bool,
    },
}

pub(super) struct Decoder<R> {
    source: R,
    raw: Vec<u8>,
    encoding: Encoding,
    /// The latest character outside ASCII was a Windows-1252 one.
    in_windows_text: bool,
    started: bool,
}

impl<R: Read> Decoder<R> {
    pub fn new(source: R) -> Decoder<R> {
        let encoding = Encoding::EightBit;
        Decoder { source, raw: Vec::new(), encoding, in_windows_text: false, started: false }
    }

    /// Appends the next block to `text`, and says whether more follows.
    pub fn append_block(&mut self, text: &mut String) -> Result<bool, Fault> {
        let mut raw = std::mem::take(&mut self.raw);
        let room = (BLOCK - raw.len()) as u64;
        self.source.by_ref().take(room).read_to_end(&mut raw).map_err(Fault::Io)?;
        let filled = raw.len();
        let more = filled == BLOCK;
        let first = !std::mem::replace(&mut self.started, true);
        if first {
            if let Some(kind) = signature(&raw) {
                return Err(Fault::NotText(kind));
            }
            self.encoding = opening_encoding(&raw);
        }

        let limit = if more { filled - LOOKAHEAD } else { filled };
        let mut at = 0;
        while at < limit {
            at = match self.encoding {
                Encoding::EightBit => self.eight_bit_run(&raw, at, limit, text),
                Encoding::Utf16 { big_endian } => self.utf16_unit(&raw, at, big_endian, text),
            };
        }
        if first && looks_binary(text) {
            return Err(Fault::NotText(FileKind::Other));
        }
        raw.drain(..at.min(filled));
        self.raw = raw;
        Ok(more)
    }

    /// Decodes up to the next byte that could belong to UTF-16, and deals with that byte.
    fn eight_bit_run(&mut self, raw: &[u8], from: usize, limit: usize, text: &mut String) -> usize {
        let found = memchr::memchr3(0, 0xfe, 0xff, &raw[from..limit]).map(|index| from + index);
        let Some(at) = found else {
            let is_continuation = |at: &usize| raw.get(*at).is_some_and(|byte| byte & 0xc0 == 0x80);
            let end = limit + (limit..limit + 3).take_while(is_continuation).count();
            self.push_eight_bit(&raw[from..end], text);
            return end;
        };
        self.push_eight_bit(&raw[from..at], text);
        let (big_endian, next) = match raw[at..] {
            [0xff, 0xfe, ..] => (false, at + 2),
            [0xfe, 0xff, ..] => (true, at + 2),
            // A file starts on a new line. Otherwise the zero is the high half of the last letter.
            [0, 1..=0x7f, 0, 1..=0x7f, 0, ..]
                if text.is_empty() || text.ends_with(['\n', '\r']) =>
            {
                (true, at)
            }
            [0, 1..=0x7f, 0, 1..=0x7f, 0, ..] => (false, at + 1),
            [0, ..] => {
                let zeros = raw[at..limit].iter().take_while(|byte| **byte == 0).count();
                text.push(char::REPLACEMENT_CHARACTER);
                return at + zeros;
            }
            _ => {
                self.push_windows(&raw[at..=at], text);
                return at + 1;
            }
        };
        self.encoding = Encoding::Utf16 { big_endian };
        next
    }

    fn push_eight_bit(&mut self, bytes: &[u8], text: &mut String) {
        if let Ok(valid) = str::from_utf8(bytes)
            && (!self.in_windows_text || valid.is_ascii())
        {
            return text.push_str(valid);
        }
        for chunk in bytes.utf8_chunks() {
            let mut valid = chunk.valid();
            while self.in_windows_text
                && let Some(at) = valid.bytes().position(|byte| !byte.is_ascii())
            {
                text.push_str(&valid[..at]);
                valid = &valid[at..];
                self.in_windows_text = is_utf8_by_accident(valid.as_bytes());
                if self.in_windows_text {
                    let (accident, rest) = valid.split_at(valid.ceil_char_boundary(1));
                    self.push_windows(accident.as_bytes(), text);
                    valid = rest;
                }
            }
            text.push_str(valid);
            if !chunk.invalid().is_empty() {
                self.push_windows(chunk.invalid(), text);
            }
        }
    }

    fn push_windows(&mut self, bytes: &[u8], text: &mut String) {
        self.in_windows_text = true;
        text.push_str(&WINDOWS_1252.decode_without_bom_handling(bytes).0);
    }

    /// Decodes one character, unless another file seems to start here.
    fn utf16_unit(&mut self, raw: &[u8], at: usize, big_endian: bool, text: &mut String) -> usize {
        let rest = &raw[at..raw.len().min(at + LOOKAHEAD)];
        let mut units = rest.chunks_exact(2).map(|pair| match big_endian {
            true => u16::from_be_bytes([pair[0], pair[1]]),
            false => u16::from_le_bytes([pair[0], pair[1]]),
        });
        let ahead = units.clone();
        let is_swapped = |unit: u16| unit & 0x80ff == 0 && unit != 0;
        match units.next() {
            Some(unit @ 1..=0xff) => text.push(char::from(unit as u8)),
            Some(0xfffe) => self.encoding = Encoding::Utf16 { big_endian: !big_endian },
            Some(unit) if ahead.clone().take(4).filter(|unit| is_swapped(*unit)).count() == 4 => {
                self.encoding = Encoding::Utf16 { big_endian: !big_endian };
                text.push(char::from((unit >> 8) as u8));
            }
            _ if rest.starts_with(UTF8_MARK) => {
                self.encoding = Encoding::EightBit;
                return at + UTF8_MARK.len();
            }
            _ if rest.len() == 1 || looks_eight_bit(rest) => {
                self.encoding = Encoding::EightBit;
                let end = at + rest.utf8_chunks().next().map_or(0, first_char_len).max(1);
                self.push_eight_bit(&raw[at..end], text);
                return end;
            }
            _ => {
                let read = char::decode_utf16(ahead).next().and_then(Result::ok);
                let read = read.filter(|c| *c != '\0').unwrap_or(char::REPLACEMENT_CHARACTER);
                text.push(read);
                return at + 2 * read.len_utf16();
            }
        }
        at + 2
    }
}

fn first_char_len(chunk: std::str::Utf8Chunk) -> usize {
    chunk.valid().chars().next().map_or(0, char::len_utf8)
}

/// UTF-16 with no byte order mark shows by its zeros, one in each ASCII character.
fn opening_encoding(raw: &[u8]) -> Encoding {
    let opening = &raw[..raw.len().min(LOOKAHEAD)];
    let zeros = |half: usize| {
        opening.chunks_exact(2).filter(|pair| pair[half] == 0 && pair[1 - half] != 0).count()
    };
    match [true, false].into_iter().find(|big| zeros(usize::from(!big)) * 4 > opening.len()) {
        Some(big_endian) => Encoding::Utf16 { big_endian },
        None => Encoding::EightBit,
    }
}

/// Whether bytes met inside UTF-16 are rather the start of an eight-bit file, or a line end that
/// a script put between two files. Chinese or Russian UTF-16 has no zeros either, but nor has it
/// a tag or spaces.
fn looks_eight_bit(bytes: &[u8]) -> bool {
    if let [b'\n' | b'\r', b'\n' | b'\r' | b'[' | 0xef | 0xfe | 0xff, ..] = bytes {
        return true;
    }
    let is_control = |byte: &u8| byte.is_ascii_control() && !byte.is_ascii_whitespace();
    let spaces = bytes.iter().filter(|byte| byte.is_ascii_whitespace()).count();
    let ascii = bytes.iter().filter(|byte| byte.is_ascii()).count();
    let opens_tag = bytes[0] == b'[' && bytes.windows(2).any(|pair| pair == b" \"");
    let is_prose = spaces >= 2 && ascii * 3 >= bytes.len() * 2;
    bytes.len() >= 8 && !bytes.iter().any(is_control) && (opens_tag || is_prose)
}

/// In Windows-1252, a letter and the punctuation after it can be valid UTF-8: the end of
/// « café » spells a Chinese character.
fn is_utf8_by_accident(bytes: &[u8]) -> bool {
    let is_punctuation = |byte| matches!(byte, 0x85 | 0x92 | 0x94 | 0x96 | 0x97 | 0xa0 | 0xbb);
    match *bytes {
        [0xc7..=0xcb, second, ..] => is_punctuation(second),
        [0xe0 | 0xe7..=0xeb, second, third, ..] => is_punctuation(second) && is_punctuation(third),
        _ => false,
    }
}

fn signature(raw: &[u8]) -> Option<FileKind> {
    const SIGNATURES: &[(&[u8], FileKind)] = &[
        (b"\x1f\x8b", FileKind::Archive),
        (b"\x28\xb5\x2f\xfd", FileKind::Archive),
        (b"\x50\x2a\x4d\x18", FileKind::Archive),
        (b"BZh9", FileKind::Archive),
        (b"\xfd7zXZ", FileKind::Archive),
        (b"7z\xbc\xaf", FileKind::Archive),
        (b"Rar!\x1a", FileKind::Archive),
        (b"%PDF-", FileKind::Document),
        (b"{\\rtf", FileKind::Document),
        (b"\xd0\xcf\x11\xe0", FileKind::Document),
        (b"\x89PNG", FileKind::Picture),
        (b"\xff\xd8\xff", FileKind::Picture),
        (b"GIF8", FileKind::Picture),
    ];
    if raw.starts_with(b"PK\x03\x04") {
        let holds = |name: &[u8]| memchr::memmem::find(raw, name).is_some();
        let is_document = holds(b"[Content_Types].xml") || holds(b"opendocument");
        return Some(if is_document { FileKind::Document } else { FileKind::Archive });
    }
    if raw.len() == BLOCK && raw.iter().all(|byte| *byte == 0) {
        return Some(FileKind::Other);
    }
    SIGNATURES.iter().find(|(start, _)| raw.starts_with(start)).map(|(_, kind)| *kind)
}

fn looks_binary(text: &str) -> bool {
    let opening = &text[..text.floor_char_boundary(2048)];
    let is_noise = |c: &char| c.is_control() && !c.is_whitespace() || *c == '\u{fffd}';
    let noise = opening.chars().filter(is_noise).count();
    noise >= 8 && noise * 16 > opening.chars().count()
}
