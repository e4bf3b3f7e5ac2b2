//! The standard opens a comment with a semicolon, where people part moves with it.

use super::Movetext;
use crate::pgn::doubt::Doubt;
use crate::pgn::lexer::{Lexer, Token};
use crate::pgn::sink::Sink;
use crate::pgn::spelling::{is_move, is_move_in_any_case};

impl<S: Sink> Movetext<'_, S> {
    /// Takes the comment just read, unless it is a sheet's moves going on: `1. e4 e5; 2. Cf3`.
    pub(super) fn take_comment(&mut self, words: &str) {
        let Lexer { text, start, at, .. } = self.lexer;
        let is_on_main_line = self.walk.depth() == 0 && self.walk.plies > 0;
        if !text[start..].starts_with(';') || !is_on_main_line || !is_all_moves(words) {
            return self.sink.comment(words);
        }
        if self.header.tag_count == 0 && self.sheet_goes_on(words) {
            (self.lexer.at, self.lexer.semicolons_part_until) = (start, at);
            return;
        }
        let mut ahead = self.lexer.clone();
        let mut tokens = std::iter::repeat_with(|| ahead.next_meaningful());
        let resumes = match tokens.find(|token| !matches!(token, Token::Number { .. })) {
            Some(Token::Word(word)) => is_move(word),
            token => !matches!(token, Some(Token::Result(_) | Token::End)),
        };
        if !resumes && self.is_due(Lexer::new(words, 0).peek()) {
            self.reading.doubts.push((start, Doubt::MovesInComment));
        }
        self.sink.comment(words);
    }

    /// Whether semicolons are a habit here, or the next line could not follow a comment.
    fn sheet_goes_on(&self, words: &str) -> bool {
        match self.lexer.peek() {
            next @ Token::Number { .. } => !self.is_due(next),
            Token::End => true,
            _ => self.lexer.semicolons_part_until > 0 || words.contains(';'),
        }
    }

    fn is_due(&self, token: Token) -> bool {
        matches!(token, Token::Number { number, .. } if number == self.turn().number)
    }
}

/// Moves with their numbers and marks, and perhaps a result at the end.
fn is_all_moves(words: &str) -> bool {
    let mut line = Lexer { semicolons_part_until: words.len(), ..Lexer::new(words, 0) };
    let mut has_move = false;
    loop {
        match line.next_meaningful() {
            Token::End => return has_move && line.start == words.len(),
            Token::Result(_) => {
                return line.next_meaningful() == Token::End && line.start == words.len();
            }
            Token::Word(word) if is_move_in_any_case(word) => has_move = true,
            Token::Number { .. } | Token::Nag(_) | Token::Comment(_) => {}
            Token::CheckWord | Token::EndingWord(_) => {}
            _ => return false,
        }
    }
}
