//! Cuts a stream into runs of whole games, which can then be read in any order.

use std::io::{Chain, Cursor, Read};

use super::batch::Batch;
use super::error::{Error, Fault};
use super::file_kind::FileKind;
use super::lexer::ends_with_result;
use super::limits::{MAX_GAME_BYTES, MAX_QUOTING_COMMENT};
use super::parser::Parser;
use super::tag_pair::starts_tag;
use super::typography::{count_line_ends, is_blank, is_line_end, starts_line};
use crate::text::Blocks;

/// Small enough to stay in a core's own cache while it is read.
const USUAL_BYTES: usize = 100 << 10;

/// The [`Batch`]es of a stream. Where they are cut depends on the stream's bytes alone.
///
/// An error stands for a game over [`MAX_GAME_BYTES`], after which reading goes on, or for a
/// stream that cannot be read, after which it ends.
pub struct Batches<R> {
    /// The source until it is first read, and then its text.
    source: Option<R>,
    blocks: Option<Blocks<Chain<Cursor<Vec<u8>>, R>>>,
    /// What stopped the stream, to be told after the games that came whole before it.
    failure: Option<Fault>,
    text: String,
    line: u64,
    more: bool,
    cut_yet: bool,
    in_oversized_game: bool,
}

impl<R: Read> Batches<R> {
    /// Needs no `BufReader`.
    pub fn new(source: R) -> Batches<R> {
        Batches {
            source: Some(source),
            blocks: None,
            failure: None,
            text: String::new(),
            line: 1,
            more: true,
            cut_yet: false,
            in_oversized_game: false,
        }
    }

    fn append_block(&mut self) -> Result<(), Fault> {
        let (from, is_first) = (self.text.len(), self.source.is_some());
        if let Some(mut source) = self.source.take() {
            let mut start = Vec::new();
            let mut signature = source.by_ref().take(FileKind::SIGNATURE_BYTES);
            signature.read_to_end(&mut start).map_err(Fault::Io)?;
            FileKind::of_signature(&start).map_or(Ok(()), |kind| Err(Fault::NotText(kind)))?;
            self.blocks = Some(Blocks::new(Cursor::new(start).chain(source)));
        }
        let Some(blocks) = &mut self.blocks else { return Ok(()) };
        self.more = blocks.append_to(&mut self.text).map_err(Fault::Io)?;
        if is_first && let Some(kind) = FileKind::of_first_text(&self.text) {
            return Err(Fault::NotText(kind));
        }
        // Zeros are where a disk lost some text, and must not pass for blanks.
        if memchr::memchr(0, &self.text.as_bytes()[from..]).is_some() {
            let block = self.text.split_off(from);
            let parts: Vec<_> = block.split('\0').filter(|part| !part.is_empty()).collect();
            self.text.extend(block.starts_with('\0').then_some('\u{fffd}'));
            self.text += &parts.join("\u{fffd}");
            self.text.extend(block.ends_with('\0').then_some('\u{fffd}'));
        }
        Ok(())
    }

    fn next_batch(&mut self) -> Result<Option<Batch>, Fault> {
        self.failure.take().map_or(Ok(()), Err)?;
        if std::mem::take(&mut self.in_oversized_game) {
            self.skip_to_next_tags()?;
        }
        let mut wanted = USUAL_BYTES;
        loop {
            while self.more && self.text.len() < wanted {
                if let Err(fault) = self.append_block() {
                    let Some(at) = plain_boundary(&self.text) else { return Err(fault) };
                    self.failure = Some(fault);
                    return Ok(Some(self.cut(at)));
                }
            }
            if !self.more {
                return Ok((!self.text.is_empty()).then(|| self.cut(self.text.len())));
            }
            if let Some(at) = plain_boundary(&self.text).or_else(|| parsed_boundary(&self.text)) {
                return Ok(Some(self.cut(at)));
            }
            if self.text.len() > MAX_GAME_BYTES + 2 * MAX_QUOTING_COMMENT {
                self.in_oversized_game = true;
                self.cut(self.text.len() - self.text.trim_start_matches(is_blank).len());
                return Err(Fault::TooLong);
            }
            wanted = (2 * self.text.len()).min(MAX_GAME_BYTES + 3 * MAX_QUOTING_COMMENT);
        }
    }

    fn cut(&mut self, at: usize) -> Batch {
        let mut rest = String::with_capacity(if self.more { 2 * USUAL_BYTES } else { 0 });
        rest.push_str(&self.text[at..]);
        let mut text = std::mem::replace(&mut self.text, rest);
        text.truncate(at);
        let first_line = self.line;
        self.line += count_line_ends(&text);
        let is_first = !std::mem::replace(&mut self.cut_yet, true);
        Batch { text, first_line, is_whole_file: is_first && !self.more }
    }

    /// Drops text, in constant memory, up to the first tag that follows something else.
    fn skip_to_next_tags(&mut self) -> Result<(), Fault> {
        const OVERLAP: usize = 256;
        loop {
            let text = self.text.as_str();
            let next = memchr::memchr_iter(b'[', text.as_bytes()).find(|at| {
                starts_tag(text, *at) && starts_line(text, *at) && {
                    let before = text[..*at].trim_end_matches(is_blank);
                    let last_line = before.rsplit(is_line_end).next().unwrap_or_default();
                    ends_with_result(before) || !before.ends_with(']') && !last_line.is_empty()
                }
            });
            if next.is_some() || !self.more {
                self.cut(next.unwrap_or(text.len()));
                return Ok(());
            }
            let kept = text.floor_char_boundary(text.len().saturating_sub(OVERLAP));
            self.cut(kept + usize::from(text[kept..].starts_with('\n')));
            self.append_block()?;
        }
    }
}

impl<R: Read> Iterator for Batches<R> {
    type Item = Result<Batch, Error>;

    fn next(&mut self) -> Option<Self::Item> {
        let batch = self.next_batch().map_err(|fault| {
            if !self.in_oversized_game {
                self.more = false;
                self.text.clear();
            }
            Error::new(self.line, fault)
        });
        batch.transpose()
    }
}

/// The last place where a game starts beyond doubt: a tag, after a line of moves that ends with
/// a result, outside any comment. Nearly every file has one within a game's length of any point.
fn plain_boundary(text: &str) -> Option<usize> {
    let bytes = text.as_bytes();
    let at = memchr::memrchr_iter(b'[', bytes).find(|at| {
        starts_tag(text, *at) && starts_line(text, *at) && ends_with_result(&text[..*at]) && {
            let before = text[..*at].trim_end_matches(is_blank);
            let last_line = before.rsplit(is_line_end).next().unwrap_or_default();
            !last_line.trim_start_matches(is_blank).starts_with(['[', '%', ';'])
        }
    })?;
    let last_brace = memchr::memrchr2(b'{', b'}', &bytes[..at]);
    last_brace.is_none_or(|brace| bytes[brace] == b'}').then_some(at)
}

/// Where the parser ends a game, so far from the end that what follows cannot change its mind.
fn parsed_boundary(text: &str) -> Option<usize> {
    Parser::new(None)
        .game_ends(text)
        .take_while(|end| end + MAX_QUOTING_COMMENT < text.len())
        .last()
}
