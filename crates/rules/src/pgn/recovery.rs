//! Where reading goes on after a fault.

use super::lexer::{Lexer, Token};
use super::spelling::is_move;
use super::typography::follows_empty_line;

/// Where a broken game ends, given the offset of its fault. Once its moves have begun, another
/// move 1 is another game's.
pub(super) fn end_of_broken_game(text: &str, from: usize, has_begun: bool) -> usize {
    let mut lexer = Lexer::new(text, from);
    let mut seen_number = has_begun;
    loop {
        match lexer.next_token() {
            Token::End => return lexer.start,
            Token::UnclosedComment => return lexer.at,
            Token::Result(_) => match lexer.peek() {
                Token::Close | Token::Comment(_) | Token::Number { number: 2.., .. } => {}
                Token::Word(word) if is_move(word) => {}
                _ => return lexer.at,
            },
            Token::Number { number: 1, dotted: true }
                if seen_number && lexer.start > from && follows_empty_line(text, lexer.start) =>
            {
                return lexer.start;
            }
            Token::Number { .. } => seen_number = true,
            _ => {}
        }
    }
}

/// The parenthesis that closes the variation which holds `from`, if the game has one.
pub(super) fn end_of_variation(text: &str, from: usize) -> Option<usize> {
    let (mut lexer, mut depth) = (Lexer::new(text, from), 0);
    loop {
        match lexer.next_token() {
            Token::Open => depth += 1,
            Token::Close if depth == 0 => return Some(lexer.start),
            Token::Close => depth -= 1,
            Token::Result(_) if !lexer.closes_variation() => return None,
            Token::End | Token::UnclosedComment => return None,
            _ => {}
        }
    }
}
