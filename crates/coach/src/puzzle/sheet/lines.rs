//! The lines of a sheet, however they end.

use std::io::{self, Read};

use anneau_rules::text::Blocks;

pub(super) const LONGEST_LINE: usize = 64 << 10;

pub(super) struct Lines<R> {
    source: Blocks<R>,
    text: String,
    /// Where the next line starts in `text`.
    at: usize,
    more: bool,
    /// Whether the last line ended in CR, whose LF may still come.
    after_return: bool,
    pub number: u64,
    /// Whether the text ended in the middle of the last line.
    pub is_cut: bool,
}

pub(super) enum NextLine {
    Text(String),
    TooLong,
}

impl<R: Read> Lines<R> {
    pub(super) fn new(source: R) -> Lines<R> {
        let (text, at, after_return, number, is_cut) = Default::default();
        Lines { source: Blocks::new(source), text, at, more: true, after_return, number, is_cut }
    }

    pub(super) fn next(&mut self) -> io::Result<Option<NextLine>> {
        self.number += 1;
        loop {
            if self.at < self.text.len() && std::mem::take(&mut self.after_return) {
                self.at += usize::from(self.text[self.at..].starts_with('\n'));
            }
            let rest = &self.text[self.at..];
            let end = rest.bytes().position(|byte| matches!(byte, b'\n' | b'\r'));
            if end.unwrap_or(rest.len()) > LONGEST_LINE {
                return Ok(Some(NextLine::TooLong));
            }
            if end.is_some() || !self.more {
                let (line, ending) = rest.split_at(end.unwrap_or(rest.len()));
                (self.after_return, self.is_cut) = (ending.starts_with('\r'), ending.is_empty());
                self.at += line.len() + usize::from(!self.is_cut);
                // Files joined end to end each bring their byte order mark.
                let line = line.trim_start_matches('\u{feff}');
                return Ok((!rest.is_empty()).then(|| NextLine::Text(line.to_owned())));
            }
            self.text.drain(..std::mem::take(&mut self.at));
            self.more = self.source.append_to(&mut self.text)?;
        }
    }
}
