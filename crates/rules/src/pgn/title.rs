//! Finds where the next game starts, past any title.

use std::ops::Range;

use super::fields::FieldLine;
use super::lexer::{Lexer, Token};
use super::spelling::{is_move, is_move_in_any_case};
use super::tag_pair::starts_tag;
use super::typography::{is_blank, is_line_end, line_end, skip_blanks, span_of};

/// How a game begins.
#[derive(Clone)]
pub(super) enum Beginning {
    Tags(usize),
    /// A FEN on a line of its own.
    Fen(Range<usize>),
    Moves(usize),
}

impl Beginning {
    pub(super) fn start(&self) -> usize {
        match self {
            Beginning::Tags(at) | Beginning::Moves(at) => *at,
            Beginning::Fen(fen) => fen.start,
        }
    }
}

/// Passes over lines with no move in them.
#[inline]
pub(super) fn find_game(text: &str, at: usize) -> Option<Beginning> {
    let at = skip_blanks(text, at);
    if text[at..].starts_with("[Event \"") {
        Some(Beginning::Tags(at))
    } else {
        past_title(text, at)
    }
}

fn past_title(text: &str, mut at: usize) -> Option<Beginning> {
    // Comments just before a game's moves are its own.
    let mut comments = None;
    loop {
        at = skip_blanks(text, at);
        let first = *text.as_bytes().get(at)?;
        if first == b'[' && (starts_tag(text, at) || !text[at..line_end(text, at)].contains(']')) {
            return Some(Beginning::Tags(at));
        }
        if let Some(fen) = fen_at(text, at) {
            return Some(Beginning::Fen(fen));
        }
        let fields = FieldLine::at(text, at).map(|line| line.end);
        let Some(end) = fields.or_else(|| end_of_prose(text, at)) else {
            return Some(Beginning::Moves(comments.unwrap_or(at)));
        };
        comments = (first == b'{').then(|| comments.unwrap_or(at));
        at = end;
    }
}

/// Where the line that starts at `at` ends, unless it holds a move.
fn end_of_prose(text: &str, at: usize) -> Option<usize> {
    let mut lexer = Lexer::new(text, at);
    let (mut previous, mut only_a_number) = (None, false);
    loop {
        let (end, token) = (lexer.at, lexer.next_token());
        let numbered = matches!(previous, Some(Token::Number { dotted: true, .. }));
        let is_on_next_line = text[end..lexer.start].contains(is_line_end);
        match token {
            // A table, copied as text, has each number and each move on its own line.
            Token::Word(word) if is_on_next_line && only_a_number && word.len() <= 6 => {
                return (!word.ends_with(|c: char| c.is_ascii_digit())).then_some(end);
            }
            _ if is_on_next_line => return Some(end),
            Token::End => return Some(lexer.start),
            Token::Word(word) if is_move(word) || numbered && is_move_in_any_case(word) => {
                return None;
            }
            Token::NullMove if numbered => return None,
            Token::UnclosedComment => return None,
            _ => {}
        }
        only_a_number = previous.is_none() && matches!(token, Token::Number { .. });
        previous = Some(token);
    }
}

/// The fields of a FEN, sound or not, that starts at `at` or after the label "FEN".
pub(super) fn fen_at(text: &str, at: usize) -> Option<Range<usize>> {
    const LONGEST: usize = 160;
    let line = text[at..text.floor_char_boundary(at + LONGEST)].split(is_line_end).next()?;
    let is_padding = |c| is_blank(c) || "\"'`“”«»:".contains(c);
    let fen = line.strip_prefix("FEN").or(line.strip_prefix("fen")).unwrap_or(line);
    let fen = fen.trim_start_matches(is_padding);
    let mut fields = fen.split(is_blank).filter(|field| !field.is_empty());
    let placement = fields.next()?;
    let is_placement = placement.matches('/').count() >= 6
        && placement.split('/').all(|rank| (1..=10).contains(&rank.len()))
        && placement.bytes().all(|byte| byte.is_ascii_alphanumeric() || byte == b'/');
    let is_field = |(index, field): &(usize, &str)| *index < 3 || field.parse::<u64>().is_ok();
    let fields = fields.map(|field| field.trim_end_matches(|c| is_padding(c) || c == ';'));
    let last = fields.enumerate().take(5).take_while(is_field).last().map_or(placement, |f| f.1);
    is_placement.then(|| span_of(placement, text).start..span_of(last, text).end)
}

/// Whether the text from `at` on is the heading of another game, or the end.
pub(super) fn is_heading(text: &str, at: usize) -> bool {
    match find_game(text, at) {
        Some(Beginning::Moves(moves)) => {
            moves > at && matches!(Lexer::new(text, moves).peek(), Token::Number { number: 1, .. })
        }
        _ => true,
    }
}
