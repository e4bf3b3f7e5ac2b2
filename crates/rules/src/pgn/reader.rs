//! A stream's games, one at a time.

use std::io::Read;

use super::batch::Batch;
use super::batches::Batches;
use super::error::Error;
use super::game::Game;
use super::parser::{Cursor, Parser};
use crate::Notation;

/// The games of a stream, in constant memory. A broken game is an error, and the next follows.
///
/// ```
/// use anneau_rules::pgn::Reader;
///
/// let file = "1. e4 e5 2. Ke3 *\n\n[White “Léa”]\n1. e4 d5 2. e×d5 D×d5 ½–½";
/// let games: Vec<_> = Reader::new(file.as_bytes()).collect();
/// assert_eq!(games[0].as_ref().unwrap_err().text, "Ke3");
/// assert!(games[1].as_ref().unwrap().to_string().ends_with("2. exd5 Qxd5 1/2-1/2\n"));
/// ```
pub struct Reader<R> {
    batches: Batches<R>,
    batch: Batch,
    cursor: Cursor,
    parser: Parser,
}

impl<R: Read> Reader<R> {
    /// Detects each game's letters. Needs no `BufReader`.
    pub fn new(source: R) -> Reader<R> {
        Reader::with_letters(source, None)
    }

    /// With `letters` as in [`Parser::new`].
    pub fn with_letters(source: R, letters: Option<Notation>) -> Reader<R> {
        let (batch, cursor) = Default::default();
        Reader { batches: Batches::new(source), batch, cursor, parser: Parser::new(letters) }
    }
}

impl<R: Read> Iterator for Reader<R> {
    type Item = Result<Game, Error>;

    fn next(&mut self) -> Option<Self::Item> {
        loop {
            if let Some(game) = self.parser.next_game(&self.batch, &mut self.cursor) {
                return Some(game);
            }
            match self.batches.next()? {
                Ok(batch) => (self.batch, self.cursor) = (batch, Cursor::default()),
                Err(error) => return Some(Err(error)),
            }
        }
    }
}
