//! Where a game's moves end, and what may stand after them.

use super::Movetext;
use crate::pgn::error::{Fault, Stumble};
use crate::pgn::fields::FieldLine;
use crate::pgn::header::is_double_forfeit;
use crate::pgn::lexer::{Lexer, Token};
use crate::pgn::result::GameResult;
use crate::pgn::sink::Sink;
use crate::pgn::spelling::is_move;
use crate::pgn::tag_pair::starts_tag;
use crate::pgn::title::{fen_at, find_game, is_heading};
use crate::pgn::typography::{
    follows_empty_line, is_blank, is_bullet, is_dash, is_line_end, line_end, skip_blanks, span_of,
    starts_line,
};

impl<S: Sink> Movetext<'_, S> {
    /// Takes the comments that touch the result and a sheet's foot, and returns the offset after.
    pub(super) fn read_after_result(&mut self) -> Result<usize, Stumble> {
        let end = self.read_comments_on_result()?;
        if !self.cells.is_empty() {
            return Err(self.stumble(Fault::MoveAfterResult));
        }
        let end = self.header.columns.as_ref().map_or(end, |table| table.end.max(end));
        let next = skip_blanks(self.text, end);
        let is_foot = self.text[next..].starts_with(char::is_alphabetic);
        Ok(is_foot.then(|| self.read_foot(next)).flatten().unwrap_or(end))
    }

    fn read_comments_on_result(&mut self) -> Result<usize, Stumble> {
        let text = self.lexer.text;
        loop {
            let end = self.lexer.at;
            let next = skip_blanks(text, end);
            if text[next..].starts_with('[') || follows_empty_line(text, next) {
                return Ok(end);
            }
            let on_same_line = !text[end..next].contains(is_line_end);
            let is_more_moves = match self.lexer.next_token() {
                Token::Comment(words) | Token::EndingWord(words)
                    if on_same_line || self.lexer.peek() == Token::End =>
                {
                    self.sink.comment(words);
                    continue;
                }
                Token::Word(word) => on_same_line && is_move(word),
                Token::Number { number, dotted } => {
                    dotted
                        && number > 1
                        && matches!(self.lexer.peek(), Token::Word(w) if is_move(w))
                }
                _ => false,
            };
            return if is_more_moves { Err(self.stumble(Fault::MoveAfterResult)) } else { Ok(end) };
        }
    }

    /// Takes the lines of a sheet from `at` on that hold no move. Returns their end, and whether
    /// another game's heading follows.
    pub(super) fn read_fields(&mut self, at: usize) -> Option<(usize, bool)> {
        let text = self.lexer.text;
        let foot = self.read_foot(at);
        let mut next = skip_blanks(text, foot.unwrap_or(at));
        let Some(first) = FieldLine::at(text, next) else {
            let restarts = matches!(Lexer::new(text, next).peek(), Token::Number { number: 1, .. });
            return foot.map(|end| (end, restarts && self.walk.plies > 0));
        };
        if find_game(text, next).is_some() && is_heading(text, next) {
            return Some((next, true));
        }
        // The names stand below the moves, or above those of a second page.
        let (mut line, mut end) = (Some(first), next);
        while let Some(fields) = line {
            self.take_fields(&fields);
            (end, next) = (fields.end, skip_blanks(text, fields.end));
            line = FieldLine::at(text, next);
        }
        Some((end, false))
    }

    /// Takes a sheet's result, signatures and column headings from `at` on, and returns their end.
    fn read_foot(&mut self, mut at: usize) -> Option<usize> {
        let mut end = None;
        while let Some(line) = FieldLine::at(self.text, at).filter(|line| !line.opens_sheet()) {
            self.take_fields(&line);
            (end, at) = (Some(line.end), skip_blanks(self.text, line.end));
        }
        end.map(|end| if self.cells.is_empty() { end } else { end.min(self.lexer.text.len()) })
    }

    fn take_fields(&mut self, line: &FieldLine) {
        line.tags().for_each(|(name, value)| self.sink.tag(name, || value));
        self.reading.result = self.reading.result.or(line.result());
        if let Some(words) = line.unread_result() {
            self.reading.unread_result = Some(span_of(words, self.text));
        }
    }

    /// No move can follow a mate, so whatever else its line holds is a remark.
    pub(super) fn read_last_remark(&mut self) {
        let Lexer { text, start, .. } = self.lexer;
        let mut previous = 'x';
        let ends_remark = |&(at, c): &(usize, char)| {
            let starts_word = is_blank(std::mem::replace(&mut previous, c));
            let is_result = starts_word && GameResult::strip(&text[start + at..]).is_some();
            is_line_end(c) || at > 0 && (c == '{' || is_result || starts_tag(text, start + at))
        };
        let end =
            text[start..].char_indices().find(ends_remark).map_or(text.len(), |(at, _)| start + at);
        self.sink.comment(&text[start..end]);
        self.lexer.at = end;
    }

    /// Whether the word just read is the result `0-0` that the tag announced.
    pub(super) fn is_forfeit(&self, word: &str) -> bool {
        self.header.is_double_forfeit && is_double_forfeit(word) && self.walk.depth() == 0 && {
            let mut ahead = self.lexer.clone();
            let mut tokens = std::iter::repeat_with(|| ahead.next_meaningful());
            tokens.find(|token| !matches!(token, Token::Comment(_))) == Some(Token::End)
        }
    }

    /// With neither tags nor a result between two games, the numbers start again.
    pub(super) fn starts_another_game(&self) -> bool {
        let text = self.lexer.text;
        let is_margin = |c| " \t|*".contains(c) || is_bullet(c) || is_dash(c);
        let at = text[..self.lexer.start].trim_end_matches(is_margin).len();
        let numbers_have_risen = self.walk.plies > 2 && self.wrong_number.is_none();
        self.walk.depth() == 0
            && self.walk.plies > 0
            && self.turn().number > 1
            && (follows_empty_line(text, at) || numbers_have_risen && starts_line(text, at))
    }

    /// In a list of positions, nothing parts one from the next.
    pub(super) fn starts_bare_fen(&self) -> bool {
        let (text, at) = (self.lexer.text, self.lexer.start);
        self.header.tag_count == 0 && starts_line(text, at) && fen_at(text, at).is_some()
    }

    /// After a game with no result, a paragraph of words may be the next game's title.
    pub(super) fn starts_title(&self) -> bool {
        let (text, at) = (self.lexer.text, self.lexer.start);
        self.walk.plies > 0
            && follows_empty_line(text, at)
            && (text[at..line_end(text, at)].split(|c: char| !c.is_alphabetic()))
                .any(|run| run.chars().count() >= 4)
            && is_heading(text, at)
    }
}
