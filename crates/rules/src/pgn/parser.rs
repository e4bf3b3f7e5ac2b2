//! Reads the games of a batch, choosing the language of each.

use super::batch::Batch;
use super::error::{Doubt, Error, Fault, Stumble, Warning};
use super::game::Game;
use super::header::Header;
use super::limits::MAX_GAME_BYTES;
use super::memo::Memo;
use super::movetext::{Ending, Movetext, skip_rest};
use super::result::GameResult;
use super::sink::{Discard, Sink, TreeBuilder};
use super::spelling::Spelling;
use super::text::{count_line_ends, excerpt, skip_blanks};
use super::title::{Opening, find_game, labelled_tags};
use super::walk::Walk;
use crate::{Notation, Position, Role};

/// Reads [`Batch`]es. Keep one for each thread: it gets quicker as it learns the words.
///
/// ```
/// use anneau_rules::pgn::{Batches, Parser};
///
/// let file = "1. e4 e5 2. Cf3 1-0\n\n1. d4 (1. c4) d5 *".as_bytes();
/// let (mut parser, mut plies) = (Parser::new(None), 0);
/// for batch in Batches::new(file) {
///     for checked in parser.check(&batch?) {
///         plies += checked?.plies;
///     }
/// }
/// assert_eq!(plies, 6);
/// # Ok::<(), anneau_rules::pgn::Error>(())
/// ```
pub struct Parser {
    letters: Option<Notation>,
    usual_start: Position,
    walk: Walk,
    /// One for each [`Notation`], made when first needed.
    memos: [Option<Memo>; 3],
}

/// A game that was replayed, variations included, and not kept.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Checked {
    /// How many moves were played, counting each side's.
    pub plies: usize,
    /// As [`Game::result`].
    pub result: GameResult,
    /// As [`Game::warnings`].
    pub warnings: Vec<Warning>,
}

/// How far a batch has been read.
#[derive(Default)]
pub(super) struct Cursor {
    at: usize,
    /// Lines are only counted when one must be named. These many end before `counted_to`.
    line_ends: u64,
    counted_to: usize,
}

impl Cursor {
    fn line_of(&mut self, batch: &Batch, at: usize) -> u64 {
        if at < self.counted_to {
            self.line_ends -= count_line_ends(&batch.text[at..self.counted_to]);
        } else {
            self.line_ends += count_line_ends(&batch.text[self.counted_to..at]);
        }
        self.counted_to = at;
        batch.first_line + self.line_ends
    }
}

impl Parser {
    /// `letters` are those of every game. With `None`, each game is read in English, or failing
    /// that in French. Figurines are always understood.
    pub fn new(letters: Option<Notation>) -> Parser {
        let memos = [None, None, None];
        Parser { letters, usual_start: Position::start(), walk: Walk::default(), memos }
    }

    /// The games of a batch, in order.
    pub fn games(&mut self, batch: &Batch) -> impl Iterator<Item = Result<Game, Error>> {
        let mut cursor = Cursor::default();
        std::iter::from_fn(move || self.next_game(batch, &mut cursor))
    }

    /// As [`Parser::games`], with the same faults, but allocating nothing for a sound game.
    pub fn check(&mut self, batch: &Batch) -> impl Iterator<Item = Result<Checked, Error>> {
        let mut cursor = Cursor::default();
        std::iter::from_fn(move || self.next(batch, &mut cursor, &mut Discard))
    }

    pub(super) fn next_game(
        &mut self,
        batch: &Batch,
        cursor: &mut Cursor,
    ) -> Option<Result<Game, Error>> {
        let mut tree = TreeBuilder::default();
        let checked = self.next(batch, cursor, &mut tree)?;
        Some(match checked {
            Ok(Checked { result, warnings, .. }) => Ok(Game { result, warnings, ..tree.finish() }),
            Err(error) => Err(Error { lead_up: tree.into_lead_up().map(Box::new), ..error }),
        })
    }

    /// The offset at which each game of `text` ends.
    pub(super) fn game_ends(mut self, text: &str) -> impl Iterator<Item = usize> {
        let mut at = 0;
        std::iter::from_fn(move || {
            let header = Header::read(text, find_game(text, at)?, &mut Discard);
            at = self.read_game(text, header, &mut Discard).0;
            Some(at)
        })
    }

    fn next(
        &mut self,
        batch: &Batch,
        cursor: &mut Cursor,
        sink: &mut impl Sink,
    ) -> Option<Result<Checked, Error>> {
        let (text, from) = (batch.text.as_str(), cursor.at);
        let Some(opening) = find_game(text, from) else {
            cursor.at = text.len();
            let is_all_prose =
                batch.is_whole_file && from == 0 && skip_blanks(text, 0) < text.len();
            return is_all_prose.then(|| Err(Error::new(1, Fault::NoGame)));
        };
        let start = opening.start();
        if !matches!(opening, Opening::Tags(_)) {
            labelled_tags(&text[from..start])
                .for_each(|(name, value)| sink.tag(name, || value.into()));
        }
        let header = Header::read(text, opening.clone(), sink);
        let (tagged, moves_at) = (header.result, header.moves_at);
        let (end, mut read) = self.read_game(text, header, sink);
        cursor.at = end;
        if end - start > MAX_GAME_BYTES && read.is_ok() {
            read = Err(Stumble::new(start..start, Fault::TooLong));
        }
        Some(match read {
            Ok(reading) => {
                Ok(reading.conclude(tagged, moves_at, |at| cursor.line_of(batch, at), text))
            }
            Err(Stumble { text: span, turn, fault }) => {
                let mut tags = TreeBuilder::default();
                Header::read(text, opening, &mut tags);
                let line = cursor.line_of(batch, span.start);
                Err(Error {
                    turn,
                    text: excerpt(&text[span]),
                    tags: tags.finish().tags,
                    ..Error::new(line, fault)
                })
            }
        })
    }

    /// Returns where the game ends, broken or not.
    fn read_game(
        &mut self,
        text: &str,
        mut header: Header,
        sink: &mut impl Sink,
    ) -> (usize, Result<Reading, Stumble>) {
        let read = match header.stumble.take() {
            Some(stumble) => Err(stumble),
            None => self.read_moves(text, &header, sink),
        };
        let end = match &read {
            Ok(reading) => reading.ending.end,
            Err(Stumble { fault: Fault::UnclosedVariation, text, .. }) => text.end,
            Err(stumble) => {
                let has_begun = stumble.text.start >= header.moves_at
                    && (header.tag_count == 0 || self.walk.plies > 0);
                skip_rest(text, stumble.text.start.max(header.moves_at), has_begun)
            }
        };
        (end, read)
    }

    fn read_moves(
        &mut self,
        text: &str,
        header: &Header,
        sink: &mut impl Sink,
    ) -> Result<Reading, Stumble> {
        if let Some(letters) = self.letters {
            return self.read_in(letters, text, header, sink).map_err(|mut stumble| {
                if let Fault::MixedLetters(found) = stumble.fault {
                    stumble.fault = Fault::UnexpectedLetters(found);
                }
                stumble
            });
        }
        match self.read_in(Notation::English, text, header, sink) {
            Ok(mut english) => {
                // Only R is a letter of both languages, so any of these settles the matter.
                let telling = [Role::Knight, Role::Bishop, Role::Queen];
                if !telling.iter().any(|role| self.walk.has_moved(*role))
                    && self.walk.has_moved(Role::Rook)
                {
                    let end = self.walk.position;
                    let french = self.read_in(Notation::French, text, header, &mut Discard);
                    english.reads_two_ways = french.is_ok() && self.walk.position != end;
                }
                Ok(english)
            }
            // When both readings fail, the one that went further is the one that was meant.
            Err(english) => match self.read_in(Notation::French, text, header, sink) {
                // Read again, so that the sink holds the moves that lead to this fault.
                Err(french) if reach(&french) <= reach(&english) => {
                    self.read_in(Notation::English, text, header, sink)
                }
                french => french,
            },
        }
    }

    fn read_in(
        &mut self,
        letters: Notation,
        text: &str,
        header: &Header,
        sink: &mut impl Sink,
    ) -> Result<Reading, Stumble> {
        let start = header.start.as_ref().unwrap_or(&self.usual_start);
        self.walk.restart(start);
        sink.restart(start);
        let memo = self.memos[letters as usize].get_or_insert_with(Memo::new);
        let tools = (&mut self.walk, memo);
        let ending = Movetext::new(text, header, Spelling::new(letters), tools, sink).read()?;
        Ok(Reading { ending, plies: self.walk.plies, reads_two_ways: false })
    }
}

/// How far a reading got. At the same word, one that understood its letters got further.
fn reach(stumble: &Stumble) -> (usize, bool) {
    (stumble.text.end, !matches!(stumble.fault, Fault::MixedLetters(_) | Fault::Unreadable))
}

struct Reading {
    ending: Ending,
    plies: usize,
    reads_two_ways: bool,
}

impl Reading {
    fn conclude(
        self,
        tagged: Option<GameResult>,
        moves_at: usize,
        mut line_of: impl FnMut(usize) -> u64,
        text: &str,
    ) -> Checked {
        let known = |result: &GameResult| *result != GameResult::Unknown;
        let tagged = tagged.filter(known);
        let written = self.ending.result.filter(|(_, result)| known(result));
        let mut warnings = Vec::new();
        let mut warn = |at, doubt| warnings.push(Warning { line: line_of(at), doubt });
        if self.reads_two_ways {
            warn(skip_blanks(text, moves_at), Doubt::TwoReadings);
        }
        if let Some((at, doubt)) = self.ending.number_jump {
            warn(at, doubt);
        }
        if let Some((tag, (at, written))) = tagged.zip(written)
            && tag != written
        {
            warn(at, Doubt::TwoResults { tag, written });
        }
        let result = tagged.or(written.map(|(_, result)| result)).unwrap_or_default();
        Checked { plies: self.plies, result, warnings }
    }
}
