//! The standard opens a comment with a semicolon, where people part moves with it.

use super::Movetext;
use crate::pgn::lexer::{Lexer, Token};
use crate::pgn::sink::Sink;
use crate::pgn::spelling::is_move_in_any_case;

impl<S: Sink> Movetext<'_, S> {
    /// Whether the comment just read is the game going on, as in `1. e4 e5; 2. Cf3`: it holds only
    /// moves, and the next line does not take the game up where it stood. In a file with tags, the
    /// semicolon must also touch its move and stand before the number that is due.
    pub(super) fn semicolon_parts_moves(&self) -> bool {
        let Lexer { text, start, at, .. } = self.lexer;
        if !text[start..].starts_with(';') || self.walk.depth() > 0 || self.walk.plies == 0 {
            return false;
        }
        let due = self.turn().number;
        let is_due = |token| matches!(token, Token::Number { number, .. } if number == due);
        let mut line = Lexer { semicolons_part_until: at, ..Lexer::new(&text[..at], start) };
        let touches = !text[..start].ends_with(char::is_whitespace);
        let may_part = self.header.tag_count == 0 || touches && is_due(line.peek());
        if !may_part || is_due(self.lexer.peek()) {
            return false;
        }
        let mut goes_on = false;
        loop {
            match line.next_meaningful() {
                Token::End => return goes_on,
                Token::Word(word) if is_move_in_any_case(word) => goes_on = true,
                Token::Result(_) => goes_on = true,
                Token::Number { .. } | Token::Nag(_) | Token::Comment(_) => {}
                Token::CheckWord | Token::EndingWord(_) => {}
                _ => return false,
            }
        }
    }
}
