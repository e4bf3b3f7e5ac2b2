//! Chooses the language of a game's letters, by reading it in each.

use super::columns::Columns;
use super::doubt::Doubt;
use super::error::{Fault, Hint, Stumble};
use super::header::Header;
use super::lexer::{Lexer, Token};
use super::memo::Memo;
use super::movetext::{Movetext, Reading};
use super::recovery::end_of_broken_game;
use super::sink::{Discard, Sink};
use super::typography::skip_blanks;
use super::walk::Walk;
use crate::{Notation, Position, Role, San};

type Attempt = Result<Reading, Stumble>;

pub(super) struct MoveReader {
    /// The letters of every game, if they are known.
    letters: Option<Notation>,
    usual_start: Position,
    /// It stands where the latest reading ended.
    pub walk: Walk,
    /// One for each [`Notation`], made when first needed.
    memos: [Option<Memo>; Notation::LANGUAGES.len() + 1],
}

impl MoveReader {
    pub(super) fn new(letters: Option<Notation>) -> MoveReader {
        let (usual_start, walk, memos) = Default::default();
        MoveReader { letters, usual_start, walk, memos }
    }

    /// Returns where the game ends, broken or not.
    pub(super) fn read(
        &mut self,
        text: &str,
        header: &mut Header,
        sink: &mut impl Sink,
    ) -> (usize, Attempt) {
        let read = match header.stumble.take() {
            Some(stumble) => Err(stumble),
            None => self.read_moves(text, header, sink),
        };
        let end = match &read {
            Ok(reading) => reading.end,
            Err(Stumble { fault: Fault::UnclosedVariation, text, .. }) => text.end,
            Err(stumble) => {
                let has_begun = stumble.text.start >= header.moves_at
                    && (header.tag_count == 0 || self.walk.plies > 0);
                let from = header.columns.as_ref().map_or(header.moves_at, |table| table.end);
                end_of_broken_game(text, stumble.text.start.max(from), has_begun)
            }
        };
        (end, read)
    }

    fn read_moves(&mut self, text: &str, header: &mut Header, sink: &mut impl Sink) -> Attempt {
        let first = self.letters.unwrap_or(Notation::English);
        let mut read = self.read_in(first, text, header, sink);
        if !read.as_ref().is_ok_and(|reading| reading.doubts.is_empty())
            && let Some(columns) = Columns::at(text, header.moves_at)
        {
            header.columns = Some(columns);
            read = self.read_in(first, text, header, sink);
        }
        if self.letters.is_some() {
            return read.map_err(|mut stumble| {
                if let Fault::MixedLetters { found, .. } = stumble.fault {
                    stumble.fault = Fault::UnexpectedLetters(found);
                }
                stumble
            });
        }
        if !is_clean(&read) {
            read = self.best_reading(read, text, header, sink);
        }
        read.and_then(|reading| self.weigh_rival(reading, text, header, sink))
    }

    /// The first clean reading after the English one, or else the one that was meant.
    #[cold]
    fn best_reading(
        &mut self,
        english: Attempt,
        text: &str,
        header: &Header,
        sink: &mut impl Sink,
    ) -> Attempt {
        let mut attempts = vec![(Notation::English, english)];
        for letters in &Notation::LANGUAGES[1..] {
            match self.read_in(*letters, text, header, sink) {
                clean if is_clean(&clean) => return clean,
                attempt => attempts.push((*letters, attempt)),
            }
        }
        let furthest = attempts.iter().map(|(_, attempt)| reach(attempt).0).max().unwrap_or(0);
        let words = words_of(text, header.moves_at, end_of_broken_game(text, furthest, true));
        let merits: Vec<_> = (attempts.iter())
            .map(|(letters, attempt)| {
                let spelt =
                    words.iter().filter(|word| San::parse(word.as_bytes(), *letters).is_some());
                let slips = attempt.as_ref().map_or(usize::MAX, |reading| reading.slips);
                (usize::MAX - slips, spelt.count(), reach(attempt))
            })
            .collect();
        // The first of the best, and read again so that the sink holds its moves.
        let best = (0..merits.len()).rev().max_by_key(|index| merits[*index]).unwrap_or(0);
        let mut read = self.read_in(attempts[best].0, text, header, sink);
        if let (Err(stumble), Err(french)) = (&mut read, &attempts[1].1)
            && let (Fault::Refused(rook), Fault::Refused(king)) = (&stumble.fault, &french.fault)
            && merits[0] == merits[1]
            && rook != king
            && best == 0
        {
            stumble.hint = Some(Hint::OrTheKing(king.clone()));
        }
        read
    }

    /// Only two letters name different pieces: R, a rook or a king, and P, a pawn or a knight.
    fn weigh_rival(
        &mut self,
        mut reading: Reading,
        text: &str,
        header: &Header,
        sink: &mut impl Sink,
    ) -> Attempt {
        let (taken, moved) = (reading.letters, |role| self.walk.has_moved(role));
        let other = if reading.names_pawns {
            Notation::Dutch
        } else if taken != Notation::English
            || moved(Role::Knight)
            || moved(Role::Queen)
            || !moved(Role::Rook)
        {
            return Ok(reading);
        } else if moved(Role::Bishop) {
            Notation::Portuguese
        } else {
            Notation::French
        };
        let end = self.walk.position;
        let rival = self.read_in(other, text, header, &mut Discard);
        if rival.is_ok_and(|rival| rival.slips <= reading.slips) {
            // Nobody gives some of his pawns a letter, and others none.
            if other == Notation::Dutch && self.walk.has_moved(Role::Pawn) {
                return self.read_in(other, text, header, sink);
            }
            if self.walk.position != end {
                let at = skip_blanks(text, header.moves_at);
                reading.doubts.insert(0, (at, Doubt::TwoReadings { taken, other }));
            }
        }
        self.walk.position = end;
        Ok(reading)
    }

    fn read_in(
        &mut self,
        letters: Notation,
        text: &str,
        header: &Header,
        sink: &mut impl Sink,
    ) -> Attempt {
        let start = header.start.as_ref().unwrap_or(&self.usual_start);
        self.walk.restart(start);
        sink.restart(start);
        let memo = self.memos[letters as usize].get_or_insert_with(Memo::new);
        Movetext::new(text, header, letters, (&mut self.walk, memo), sink).read()
    }
}

fn is_clean(attempt: &Attempt) -> bool {
    attempt.as_ref().is_ok_and(|reading| reading.slips == 0)
}

/// How far a reading got. At the same word, one that understood its letters got further.
fn reach(attempt: &Attempt) -> (usize, bool) {
    match attempt {
        Ok(reading) => (reading.doubts.last().map_or(0, |(at, _)| *at), true),
        Err(Stumble { text, fault, .. }) => {
            (text.start, !matches!(fault, Fault::MixedLetters { .. } | Fault::Unreadable))
        }
    }
}

/// Enough of a game's words to tell its language.
fn words_of(text: &str, from: usize, to: usize) -> Vec<&str> {
    let mut lexer = Lexer::new(&text[..to.max(from)], from);
    let tokens = std::iter::repeat_with(|| lexer.next_token()).take(2000);
    let word = |token| if let Token::Word(word) = token { Some(word) } else { None };
    tokens.take_while(|token| *token != Token::End).filter_map(word).collect()
}
