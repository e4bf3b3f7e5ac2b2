//! Reads the games of a batch.

use super::batch::Batch;
use super::doubt::{Doubt, Warning};
use super::error::{Error, Fault, Stumble};
use super::game::Game;
use super::header::Header;
use super::limits::MAX_GAME_BYTES;
use super::movetext::Reading;
use super::reading::MoveReader;
use super::result::GameResult;
use super::sink::{Discard, Sink, TreeBuilder};
use super::title::find_game;
use super::typography::{count_line_ends, excerpt, skip_blanks};
use crate::{Notation, Position, Status};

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
    moves: MoveReader,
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
    /// `letters` are those of every game. With `None`, each game is read in the first of
    /// [`Notation::LANGUAGES`] in which it is legal. Figurines are always understood.
    pub fn new(letters: Option<Notation>) -> Parser {
        Parser { moves: MoveReader::new(letters) }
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

    /// The game of that rank in a batch, from 0, in `letters` if some are given. The games before
    /// it are only checked.
    pub fn nth_game(
        &mut self,
        batch: &Batch,
        rank: usize,
        letters: Option<Notation>,
    ) -> Option<Result<Game, Error>> {
        let mut cursor = Cursor::default();
        (0..rank).for_each(|_| drop(self.next(batch, &mut cursor, &mut Discard)));
        match letters {
            Some(_) => Parser::new(letters).next_game(batch, &mut cursor),
            None => self.next_game(batch, &mut cursor),
        }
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
            let mut header = Header::read(text, at, find_game(text, at)?, &mut Discard);
            at = self.moves.read(text, &mut header, &mut Discard).0;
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
        let Some(beginning) = find_game(text, from) else {
            cursor.at = text.len();
            let is_all_prose =
                batch.is_whole_file && from == 0 && skip_blanks(text, 0) < text.len();
            return is_all_prose.then(|| Err(Error::new(1, Fault::NoGame)));
        };
        let start = beginning.start();
        let mut header = Header::read(text, from, beginning.clone(), sink);
        let (end, mut read) = self.moves.read(text, &mut header, sink);
        cursor.at = end;
        if end - start > MAX_GAME_BYTES && read.is_ok() {
            read = Err(Stumble::new(start..start, Fault::TooLong));
        }
        Some(match read {
            Ok(mut reading) => {
                let walk = &self.moves.walk;
                let result = settle_result(&mut reading, &header, &walk.position, text);
                let warning = |(at, doubt)| Warning { line: cursor.line_of(batch, at), doubt };
                let warnings = reading.doubts.into_iter().map(warning).collect();
                Ok(Checked { plies: reading.plies, result, warnings })
            }
            Err(Stumble { text: span, turn, fault, hint }) => {
                let mut tags = TreeBuilder::default();
                Header::read(text, from, beginning, &mut tags);
                let line = cursor.line_of(batch, span.start);
                Err(Error {
                    turn,
                    text: excerpt(&text[span]),
                    hint,
                    tags: tags.finish().tags,
                    ..Error::new(line, fault)
                })
            }
        })
    }
}

/// The tag's result, or else the one after the moves, in figures or in words. A disagreement is added to the doubts.
fn settle_result(reading: &mut Reading, header: &Header, end: &Position, text: &str) -> GameResult {
    let known = |result: &GameResult| *result != GameResult::Unknown;
    let (tagged, written) = (header.result.filter(known), reading.result.filter(known));
    let told = reading.told_result.filter(|_| reading.result.is_none());
    let unread = reading.unread_result.clone().or(header.unread_result.clone());
    if let Some(words) = unread.filter(|_| tagged.or(written).or(told).is_none()) {
        reading.doubts.push((words.start, Doubt::UnreadResult { text: excerpt(&text[words]) }));
    }
    let mut doubt = |doubt| {
        let last_word = text[..reading.end].trim_end().len();
        reading.doubts.push((last_word, doubt));
    };
    if let Some((tag, written)) = tagged.zip(written).filter(|(tag, written)| tag != written) {
        doubt(Doubt::TwoResults { tag, written });
    }
    let Some(result) = tagged.or(written).or(told) else { return GameResult::Unknown };
    // Proving a dead position is slow, and only a few men can be dead beyond dispute.
    if end.count_legal_moves() == 0 || end.board().occupied().count() <= 3 {
        let status = end.status();
        let board = match status {
            Status::Checkmate => GameResult::Won(!end.turn()),
            Status::Stalemate | Status::DeadPosition => GameResult::Drawn,
            _ => result,
        };
        if board != result {
            doubt(Doubt::BoardDisagrees { status, board, written: result });
        }
    }
    result
}
