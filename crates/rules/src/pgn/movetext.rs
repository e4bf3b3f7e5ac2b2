//! Reads one game's moves in one language, and checks each of them.

use super::error::{Doubt, Fault, Stumble, Turn};
use super::header::Header;
use super::lexer::{Lexer, Token};
use super::limits::{MAX_DEPTH, MAX_PLIES};
use super::memo::Memo;
use super::nag::Nag;
use super::result::GameResult;
use super::sink::Sink;
use super::spelling::{Spelling, is_move, is_plain};
use super::text::{follows_empty_line, is_dash, is_line_end, line_end, skip_blanks, starts_line};
use super::title::{Opening, fen_at, find_game};
use super::walk::Walk;
use crate::{Move, Side};

/// How a game that could be read ends.
#[derive(Default)]
pub(super) struct Ending {
    /// Where the next game is looked for.
    pub end: usize,
    pub result: Option<(usize, GameResult)>,
    pub number_jump: Option<(usize, Doubt)>,
}

pub(super) struct Movetext<'a, S> {
    lexer: Lexer<'a>,
    header: &'a Header,
    spelling: Spelling,
    walk: &'a mut Walk,
    memo: &'a mut Memo,
    sink: &'a mut S,
    /// What the text adds to the position's move numbers: a FEN often says 1 for any move.
    number_shift: i64,
    /// A wrong number, and the moves played by then. It matters only if another follows.
    wrong_number: Option<(usize, Doubt, usize)>,
}

impl<'a, S: Sink> Movetext<'a, S> {
    /// `walk` stands at the game's start, and `memo` holds words of `spelling`'s language.
    pub fn new(
        text: &'a str,
        header: &'a Header,
        spelling: Spelling,
        (walk, memo): (&'a mut Walk, &'a mut Memo),
        sink: &'a mut S,
    ) -> Self {
        let lexer = Lexer::new(text, header.moves_at);
        Movetext { lexer, header, spelling, walk, memo, sink, number_shift: 0, wrong_number: None }
    }

    pub fn read(mut self) -> Result<Ending, Stumble> {
        let (end, result) = loop {
            if self.spelling.is_strict() && self.number_shift == 0 {
                let text = self.lexer.text.as_bytes();
                self.lexer.at = self.walk.run(text, self.lexer.at, self.memo, self.sink);
            }
            let token = self.lexer.next_token();
            if self.walk.plies > MAX_PLIES {
                return Err(Stumble::new(self.lexer.start..self.lexer.start, Fault::TooManyMoves));
            }
            match token {
                Token::End => break (self.lexer.start, None),
                Token::Result(result) if self.is_last_result() => {
                    let result = Some((self.lexer.start, result));
                    break (self.read_after_result()?, result);
                }
                _ if self.starts_bare_fen() => break (self.lexer.start, None),
                Token::Number { number: 1, .. } if self.starts_another_game() => {
                    break (self.lexer.start, None);
                }
                token => match self.take(token) {
                    Ok(()) => {}
                    Err(Fault::Unreadable) if self.starts_title() => {
                        break (self.lexer.start, None);
                    }
                    Err(fault) => return Err(self.stumble(fault)),
                },
            }
        };
        if let Some(at) = self.walk.opened_at() {
            return Err(Stumble::new(at..end, Fault::UnclosedVariation));
        }
        let jump = self.wrong_number.filter(|(_, _, plies)| *plies < self.walk.plies);
        Ok(Ending { end, result, number_jump: jump.map(|(at, doubt, _)| (at, doubt)) })
    }

    fn take(&mut self, token: Token) -> Result<(), Fault> {
        match token {
            Token::Word("N" | "TN") if self.follows_move_alone() => self.sink.nag(Nag::NOVELTY),
            Token::Word(word) => self.play(word)?,
            Token::NullMove if self.walk.position.is_check() => return Err(Fault::NullMoveInCheck),
            Token::NullMove => {
                self.walk.play(None);
                self.sink.play(None);
            }
            Token::Number { number, dotted } => self.check_number(number, dotted)?,
            Token::Nag(nag) => self.sink.nag(nag),
            Token::Comment(text) => self.sink.comment(text),
            Token::Result(result) => self.sink.comment(result.as_str()),
            Token::Open if self.walk.depth() == MAX_DEPTH => return Err(Fault::TooDeep),
            Token::Open => {
                self.walk.branch(self.lexer.start).ok_or(Fault::VariationOfNothing)?;
                self.sink.open_variation();
            }
            Token::Close => {
                self.walk.rejoin().ok_or(Fault::Unreadable)?;
                self.sink.close_variation();
            }
            Token::Filler => {}
            Token::Unknown if self.parts_two_moves() => {}
            Token::CheckWord if self.walk.position.is_check() => {}
            Token::EndingWord(words) if self.no_move_follows() => self.sink.comment(words),
            Token::UnclosedComment => return Err(Fault::UnclosedComment),
            Token::CheckWord | Token::EndingWord(_) | Token::Unknown | Token::End => {
                return Err(Fault::Unreadable);
            }
        }
        Ok(())
    }

    fn play(&mut self, word: &str) -> Result<(), Fault> {
        let mv = match self.spelling.read(word, &self.walk.position) {
            Ok((mv, san)) => {
                if self.spelling.is_strict() && is_plain(word, self.spelling.letters) {
                    let text = &self.lexer.text.as_bytes()[self.lexer.start..];
                    self.memo.learn(text, word.len(), san);
                }
                mv
            }
            Err(fault) => self.spaced_move().ok_or(fault)?,
        };
        self.walk.play(Some(mv));
        self.sink.play(Some(mv));
        Ok(())
    }

    /// The first part of `e2 – e4` is never a legal move itself, so nothing else could be meant.
    fn spaced_move(&mut self) -> Option<Move> {
        let (word, after) = self.lexer.closed_up()?;
        let (mv, _) = self.spelling.read(&word, &self.walk.position).ok()?;
        self.lexer.at = after;
        Some(mv)
    }

    /// Whether the token just read is the dash of `1. e4 – e5`, and stands for no missing move.
    fn parts_two_moves(&self) -> bool {
        let Lexer { text, start, at } = self.lexer;
        let mut ahead = self.lexer.clone();
        text[start..at].strip_prefix(is_dash) == Some("")
            && self.walk.position.turn() == Side::Bronze
            && matches!(ahead.next_token(), Token::Word(_))
            && !starts_line(text, ahead.start)
    }

    fn turn(&self) -> Turn {
        let number = i64::from(self.walk.position.fullmove_number()) + self.number_shift;
        Turn { number: number.try_into().unwrap_or(0), side: self.walk.position.turn() }
    }

    fn check_number(&mut self, found: u32, mut dotted: bool) -> Result<(), Fault> {
        if self.walk.depth() == 0 && self.lexer.text[self.lexer.at..].starts_with(')') {
            (self.lexer.at, dotted) = (self.lexer.at + 1, true);
        }
        let expected = self.turn().number;
        if found == expected {
            return Ok(());
        }
        if self.walk.plies == 0 && self.header.start.is_some() {
            self.number_shift += i64::from(found) - i64::from(expected);
        } else if self.walk.plies == 0 && self.header.tag_count == 0 {
            return Err(Fault::MissingBeginning);
        } else if !dotted && !starts_line(self.lexer.text, self.lexer.start) {
            return Err(Fault::Unreadable);
        } else if self.walk.depth() == 0 {
            let doubt = Doubt::NumberJump { expected, found };
            self.wrong_number.get_or_insert((self.lexer.start, doubt, self.walk.plies));
        }
        Ok(())
    }

    /// A result may close a variation, but otherwise ends the game.
    fn is_last_result(&self) -> bool {
        let mut ahead = self.lexer.clone();
        self.walk.depth() == 0
            || loop {
                match ahead.next_meaningful() {
                    Token::Comment(_) | Token::Nag(_) => {}
                    token => break token != Token::Close,
                }
            }
    }

    /// Takes the comments that touch the result, and returns the offset after them.
    fn read_after_result(&mut self) -> Result<usize, Stumble> {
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

    /// With neither tags nor a result between two games, the numbers start again.
    fn starts_another_game(&self) -> bool {
        let text = self.lexer.text;
        let at = text[..self.lexer.start].trim_end_matches([' ', '|']).len();
        let numbers_have_risen = self.walk.plies > 2 && self.wrong_number.is_none();
        self.walk.depth() == 0
            && self.walk.plies > 0
            && self.turn().number > 1
            && (follows_empty_line(text, at) || numbers_have_risen && starts_line(text, at))
    }

    /// In a list of positions, nothing parts one from the next.
    fn starts_bare_fen(&self) -> bool {
        let (text, at) = (self.lexer.text, self.lexer.start);
        self.header.tag_count == 0 && starts_line(text, at) && fen_at(text, at).is_some()
    }

    /// After a game with no result, a paragraph of words may be the next game's title.
    fn starts_title(&self) -> bool {
        let (text, at) = (self.lexer.text, self.lexer.start);
        let mut runs = text[at..line_end(text, at)].split(|c: char| !c.is_alphabetic());
        self.walk.plies > 0
            && follows_empty_line(text, at)
            && runs.any(|run| run.chars().count() >= 4)
            && match find_game(text, at) {
                Some(Opening::Moves(moves)) => {
                    moves > at
                        && matches!(Lexer::new(text, moves).peek(), Token::Number { number: 1, .. })
                }
                _ => true,
            }
    }

    /// Whether the word just read is a mark on the move before, and no piece's letter cut from
    /// its square.
    fn follows_move_alone(&self) -> bool {
        let before = self.lexer.text[..self.lexer.start].trim_end();
        before.ends_with(|c: char| c.is_alphanumeric() || "!?+".contains(c))
            && matches!(
                self.lexer.peek(),
                Token::Comment(_)
                    | Token::Nag(_)
                    | Token::Open
                    | Token::Number { dotted: true, .. }
            )
    }

    fn no_move_follows(&self) -> bool {
        matches!(self.lexer.peek(), Token::Result(_) | Token::End | Token::Close)
    }

    fn stumble(&self, fault: Fault) -> Stumble {
        let Lexer { text, start, at } = self.lexer;
        let end = text[at..].find(|c: char| c.is_whitespace() || "(){".contains(c));
        let end = at + end.unwrap_or(text.len() - at);
        let is_of_a_move = !matches!(fault, Fault::MissingBeginning | Fault::UnclosedComment);
        Stumble { text: start..end, turn: is_of_a_move.then(|| self.turn()), fault }
    }
}

/// Where a broken game ends, given the offset of its fault. Once its moves have begun, another
/// move 1 is another game's.
pub(super) fn skip_rest(text: &str, from: usize, has_begun: bool) -> usize {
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
