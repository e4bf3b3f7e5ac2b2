//! Evens out the bytes of a sheet: any encoding in, plain lines out.

use std::io::{self, BufRead, BufReader, Read};

/// Every cell that we read is ASCII, so dropping zeros and byte order marks is all the decoding
/// that UTF-16, UTF-8 and Windows-1252 need.
pub(super) struct Lines<R> {
    source: BufReader<R>,
    /// Whether the last line ended in CR, whose LF may still come.
    after_return: bool,
    pub number: u64,
    /// Whether the text ended in the middle of the last line.
    pub is_cut: bool,
}

pub(super) const LONGEST_LINE: usize = 64 << 10;

pub(super) enum Line {
    Text(String),
    TooLong,
}

impl<R: Read> Lines<R> {
    pub fn new(source: R) -> Lines<R> {
        Lines {
            source: BufReader::with_capacity(64 << 10, source),
            after_return: false,
            number: 0,
            is_cut: false,
        }
    }

    pub fn next(&mut self) -> io::Result<Option<Line>> {
        let (mut line, mut read) = (Vec::new(), 0);
        self.number += 1;
        loop {
            let block = self.source.fill_buf()?;
            if block.is_empty() {
                self.is_cut = true;
                return Ok((!line.is_empty()).then(|| decode(&line)));
            }
            let end = block.iter().position(|byte| matches!(byte, b'\n' | b'\r'));
            line.extend(block[..end.unwrap_or(block.len())].iter().filter(|byte| **byte != 0));
            let (ending, used) = end.map_or((None, block.len()), |end| (Some(block[end]), end + 1));
            self.source.consume(used);
            read += used;
            if read > LONGEST_LINE {
                return Ok(Some(Line::TooLong));
            }
            let Some(ending) = ending else { continue };
            let completes_pair = self.after_return && ending == b'\n' && line.is_empty();
            self.after_return = ending == b'\r';
            if !completes_pair {
                return Ok(Some(decode(&line)));
            }
        }
    }
}

fn decode(line: &[u8]) -> Line {
    let marks: [&[u8]; 3] = [b"\xef\xbb\xbf", b"\xff\xfe", b"\xfe\xff"];
    let line = marks.iter().find_map(|mark| line.strip_prefix(*mark)).unwrap_or(line);
    let text = match str::from_utf8(line) {
        Ok(text) => text.to_owned(),
        Err(_) => line.iter().map(|&byte| char::from(byte)).collect(),
    };
    Line::Text(text)
}
