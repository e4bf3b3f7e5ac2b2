//! Reads one game's moves in one language, and checks each of them.

mod boundaries;
mod semicolons;
mod slips;

use std::ops::Range;

use super::doubt::{Doubt, Turn};
use super::error::{Fault, Stumble};
use super::fields::FieldLine;
use super::header::Header;
use super::lexer::{DIAGRAM, Lexer, Token};
use super::limits::{MAX_DEPTH, MAX_PLIES};
use super::memo::Memo;
use super::nag::Nag;
use super::result::GameResult;
use super::result_words::result_in_words;
use super::sink::Sink;
use super::spelling::{Spelling, is_plain};
use super::typography::{is_dash, starts_line};
use super::walk::Walk;
use crate::{Move, Notation, Role, Side};

/// A game's moves that could be read.
#[derive(Default)]
pub(super) struct Reading {
    pub letters: Notation,
    pub plies: usize,
    /// Where the next game is looked for.
    pub end: usize,
    /// The one after the moves.
    pub result: Option<GameResult>,
    /// The one that the last words tell, as `Black resigns` does.
    pub told_result: Option<GameResult>,
    /// As [`Header::unread_result`], below the moves.
    pub unread_result: Option<Range<usize>>,
    /// Each with its offset.
    pub doubts: Vec<(usize, Doubt)>,
    /// How many variations were cut short.
    pub slips: usize,
    /// As [`Spelling::names_pawns`].
    pub names_pawns: bool,
}

/// A move number that is not the one due. It matters only if a move follows.
struct WrongNumber {
    at: usize,
    due: Turn,
    found: u32,
    /// The moves played by then.
    plies: usize,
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
    wrong_number: Option<WrongNumber>,
    /// The whole text, and the cells of a sheet in columns that the lexer has yet to see.
    text: &'a str,
    cells: &'a [Range<usize>],
    reading: Reading,
}

impl<'a, S: Sink> Movetext<'a, S> {
    /// `walk` stands at the game's start, and `memo` holds words in these `letters`.
    pub(super) fn new(
        text: &'a str,
        header: &'a Header,
        letters: Notation,
        (walk, memo): (&'a mut Walk, &'a mut Memo),
        sink: &'a mut S,
    ) -> Self {
        let (seen, cells) = match &header.columns {
            Some(columns) => (&text[..header.moves_at], &columns.cells[..]),
            None => (text, &[][..]),
        };
        Movetext {
            lexer: Lexer::new(seen, header.moves_at),
            header,
            spelling: Spelling::new(letters),
            walk,
            memo,
            sink,
            number_shift: 0,
            wrong_number: None,
            text,
            cells,
            reading: Reading { letters, ..Reading::default() },
        }
    }

    pub(super) fn read(mut self) -> Result<Reading, Stumble> {
        let end = loop {
            if self.spelling.is_strict() && self.number_shift == 0 && !self.header.is_double_forfeit
            {
                let text = self.lexer.text.as_bytes();
                self.lexer.at = self.walk.run(text, self.lexer.at, self.memo, self.sink);
            }
            let token = self.lexer.next_token();
            if self.walk.plies > MAX_PLIES {
                return Err(Stumble::new(self.lexer.start..self.lexer.start, Fault::TooManyMoves));
            }
            match token {
                Token::End if self.enter_next_cell() => {}
                Token::End => break self.lexer.start,
                Token::Result(result)
                    if self.walk.depth() == 0 || !self.lexer.closes_variation() =>
                {
                    self.reading.result = Some(result);
                    break self.read_after_result()?;
                }
                Token::Word(word) if self.is_forfeit(word) => break self.read_after_result()?,
                _ if self.starts_bare_fen() => break self.lexer.start,
                Token::Number { number: 1, .. } if self.starts_another_game() => {
                    break self.lexer.start;
                }
                token => {
                    if let Err(fault) = self.take(token)
                        && let Some(end) = self.recover(fault)?
                    {
                        break end;
                    }
                }
            }
        };
        if let Some(at) = self.walk.opened_at() {
            return Err(Stumble::new(at..end.max(at + 1), Fault::UnclosedVariation));
        }
        if let Some(WrongNumber { at, due, found, plies }) = self.wrong_number
            && plies < self.walk.plies
        {
            self.reading.doubts.push((at, Doubt::NumberJump { expected: due.number, found }));
        }
        let end = self.header.columns.as_ref().map_or(end, |table| table.end.max(end));
        let (plies, names_pawns) = (self.walk.plies, self.spelling.names_pawns);
        Ok(Reading { end, plies, names_pawns, ..self.reading })
    }

    /// After a sheet's last cell comes the text below its table.
    fn enter_next_cell(&mut self) -> bool {
        let Some(table) = &self.header.columns else { return false };
        self.lexer = match self.cells.split_off_first() {
            Some(cell) => Lexer::new(&self.text[..cell.end], cell.start),
            None if self.lexer.text.len() < self.text.len() => Lexer::new(self.text, table.end),
            None => return false,
        };
        true
    }

    /// Text that is no move may yet belong to the sheet, or cost only a variation. Returns the
    /// game's end, if this is where it ends.
    #[cold]
    fn recover(&mut self, fault: Fault) -> Result<Option<usize>, Stumble> {
        let start = self.lexer.start;
        if self.walk.depth() > 0 {
            return self.drop_rest_of_variation(fault).map(|()| None);
        }
        if matches!(fault, Fault::Unreadable) {
            match self.read_fields(start) {
                Some((end, true)) => return Ok(Some(end)),
                Some((end, false)) => self.lexer.at = end,
                None if self.starts_title() => return Ok(Some(start)),
                None if self.walk.position.count_legal_moves() == 0 => self.read_last_remark(),
                None => return Err(self.stumble(fault)),
            }
            return Ok(None);
        }
        Err(self.stumble(fault))
    }

    fn take(&mut self, token: Token) -> Result<(), Fault> {
        match token {
            Token::Word("N" | "TN") if self.follows_move_alone() => self.sink.nag(Nag::NOVELTY),
            Token::Word("D") if self.is_diagram_mark() => self.sink.comment(DIAGRAM),
            Token::Word(word) => self.play(word)?,
            Token::NullMove if self.walk.position.is_check() => return Err(Fault::NullMoveInCheck),
            Token::NullMove => {
                self.walk.play(None);
                self.sink.play(None);
            }
            Token::Number { number, dotted } => self.check_number(number, dotted)?,
            Token::Nag(nag) => self.sink.nag(nag),
            Token::Comment(text) => self.take_comment(text),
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
            Token::EndingWord(words) if self.no_move_follows() => {
                self.sink.comment(words);
                if self.walk.depth() == 0 {
                    self.reading.told_result = result_in_words(words);
                }
            }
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
                // A castling that is spelt out in words is not its own text.
                let text = &self.lexer.text[self.lexer.start..];
                if self.spelling.is_strict()
                    && is_plain(word, self.spelling.letters)
                    && text.starts_with(word)
                {
                    self.memo.learn(text.as_bytes(), word.len(), san);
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
        let Lexer { text, start, at, .. } = self.lexer;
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
            let (at, due, plies) = (self.lexer.start, self.turn(), self.walk.plies);
            self.wrong_number.get_or_insert(WrongNumber { at, due, found, plies });
        }
        Ok(())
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
        let mut ahead = self.lexer.clone();
        matches!(ahead.next_meaningful(), Token::Result(_) | Token::End | Token::Close)
            || FieldLine::at(ahead.text, ahead.start).is_some()
    }

    /// ChessBase prints a D where a diagram goes, but most languages' queen is a D too.
    fn is_diagram_mark(&self) -> bool {
        let Lexer { text, start, .. } = self.lexer;
        let shows_english =
            [Role::Knight, Role::Bishop].iter().any(|role| self.walk.has_moved(*role));
        let queen_goes_to = |square| {
            self.walk.position.read_move(&format!("D{square}"), &[Notation::French]).is_ok()
        };
        let may_be_queen = !(self.spelling.letters == Notation::English && shows_english)
            && matches!(self.lexer.peek(), Token::Word(square) if queen_goes_to(square));
        self.walk.plies > 0
            && !text[..start].trim_end().ends_with(['.', '…'])
            && self.lexer.closed_up().is_none()
            && !may_be_queen
    }
}
