//! A file's text, with just enough about each game to find it. Games are read again when shown.

use std::io::{self, Read};

use anneau_openings::Opening;
use anneau_rules::pgn::{self, Batch, Batches, Doubt, Fault, Game, Parser};
use anneau_rules::{Notation, Setup};
use anneau_words::{Phrase, explain};

use super::fen_text::{self, FenText};
use super::search::{Keywords, Search};
use crate::error::{Error, Result};
use crate::limits::{GAMES_PER_FILE, GAMES_PER_PAGE};
use crate::wire::{FileEntry, RecordSummary, RecordView};

/// A longer text is mended in a real editor.
const MENDED_BYTES: usize = 64 << 10;

pub(crate) enum Contents {
    Position(Setup),
    Games(Index),
}

#[derive(Default)]
pub(crate) struct Index {
    /// An error stands for one game that is too long.
    parts: Vec<Result<Batch, pgn::Error>>,
    games: Vec<Place>,
}

struct Place {
    part: u32,
    /// Among the games of that part.
    nth: u32,
    broken: bool,
    words: Keywords,
}

/// Which games to list.
pub(crate) struct Selection {
    pub search: Search,
    pub only_broken: bool,
    /// From 1.
    pub page: usize,
}

pub(crate) fn too_large(most: usize) -> Error {
    Error::TooLarge(Phrase::new("error-file-too-large").number("most", most >> 20))
}

fn cannot_unpack(error: &io::Error) -> Error {
    anneau_unpack::explain(error).map_or_else(|| Error::internal(error), Error::Invalid)
}

impl Contents {
    /// A compressed file may hold `most` bytes.
    pub(crate) fn read(bytes: &[u8], most: usize) -> Result<Contents> {
        let unpacked =
            anneau_unpack::unpack(bytes, "pgn").map_err(|error| cannot_unpack(&error))?;
        let mut source = unpacked.take(most as u64 + 1);
        let contents = Contents::of_text(&mut source);
        if source.limit() == 0 { Err(too_large(most)) } else { contents }
    }

    fn of_text(source: impl Read) -> Result<Contents> {
        let mut batches = Batches::new(source).peekable();
        let first = batches.next();
        let only = first.as_ref().filter(|_| batches.peek().is_none());
        match only.and_then(|batch| fen_text::recognise(batch.as_ref().ok()?.text())) {
            Some(FenText::One(setup)) => Ok(Contents::Position(setup?)),
            Some(FenText::Games(text)) => {
                Index::of(Batches::new(text.as_bytes())).map(Contents::Games)
            }
            None => Index::of(first.into_iter().chain(batches)).map(Contents::Games),
        }
    }

    /// About how much memory it takes.
    pub(crate) fn bytes(&self) -> usize {
        let Contents::Games(index) = self else { return size_of::<Contents>() };
        let text: usize = index.parts.iter().flatten().map(|batch| batch.text().len()).sum();
        text + index
            .games
            .iter()
            .map(|place| size_of::<Place>() + place.words.bytes())
            .sum::<usize>()
    }
}

impl Index {
    fn of(batches: impl Iterator<Item = Result<Batch, pgn::Error>>) -> Result<Index> {
        let (mut index, mut parser) = (Index::default(), Parser::new(None));
        for part in batches {
            match &part {
                Ok(batch) => {
                    for (nth, game) in (0..).zip(parser.games(batch)) {
                        index.add(nth, game.as_ref())?;
                    }
                }
                Err(error) => index.add(0, Err(error))?,
            }
            index.parts.push(part);
        }
        if index.games.is_empty() {
            return Err(Error::Invalid(Phrase::new("pgn-no-game")));
        }
        Ok(index)
    }

    fn add(&mut self, nth: u32, game: Result<&Game, &pgn::Error>) -> Result<()> {
        let words = match game {
            Ok(game) => Keywords::new(&game.tags, Opening::of_record(game)),
            Err(error) if error.is_of_one_game() => Keywords::new(&error.tags, None),
            Err(pgn::Error { fault: Fault::Io(cause), .. }) => return Err(cannot_unpack(cause)),
            Err(error) => return Err(Error::explained(explain::pgn_error(error))),
        };
        if self.games.len() == GAMES_PER_FILE {
            let phrase = Phrase::new("error-file-too-many-games").number("most", GAMES_PER_FILE);
            return Err(Error::Invalid(phrase));
        }
        self.games.push(Place { part: self.parts.len() as u32, nth, broken: game.is_err(), words });
        Ok(())
    }

    pub(crate) fn total(&self) -> usize {
        self.games.len()
    }

    /// The number of each broken game, from 1.
    pub(crate) fn broken(&self) -> impl Iterator<Item = usize> {
        (1..).zip(&self.games).filter(|(_, place)| place.broken).map(|(number, _)| number)
    }

    /// The whole text, if it is short enough to mend on a page.
    pub(crate) fn short_text(&self) -> Option<&str> {
        let [Ok(batch)] = &self.parts[..] else { return None };
        Some(batch.text()).filter(|text| text.len() <= MENDED_BYTES)
    }

    /// How many games fit the selection, and those on its page.
    pub(crate) fn select(&self, selection: &Selection) -> (usize, Vec<FileEntry>) {
        let fits = |place: &Place| {
            (place.broken || !selection.only_broken) && selection.search.finds(&place.words)
        };
        let found: Vec<(usize, &Place)> =
            (1..).zip(&self.games).filter(|(_, place)| fits(place)).collect();
        let page =
            found.chunks(GAMES_PER_PAGE).nth(selection.page.saturating_sub(1)).unwrap_or_default();
        let mut parser = Parser::new(None);
        let entries = page.iter().map(|&(number, place)| {
            let summary = match &self.parts[place.part as usize] {
                Ok(batch) => RecordSummary::of(read(batch, place, &mut parser, None).as_ref()),
                Err(error) => RecordSummary::of(Err(error)),
            };
            FileEntry { number, summary }
        });
        (found.len(), entries.collect())
    }

    /// The game of that number, from 1. `letters` is a language's code, which settles a game that
    /// can be read two ways.
    pub(crate) fn game(&self, number: usize, letters: Option<&str>) -> Result<RecordView> {
        let place = self.games.get(number.wrapping_sub(1));
        let place = place.ok_or_else(|| Error::Invalid(Phrase::new("error-file-no-such-game")))?;
        let (batch, mut parser) = match &self.parts[place.part as usize] {
            Ok(batch) => (batch, Parser::new(None)),
            Err(error) => return Ok(RecordView::of_broken(error)),
        };
        let usual = match read(batch, place, &mut parser, None) {
            Ok(game) => game,
            Err(error) => return Ok(RecordView::of_broken(&error)),
        };
        let readings = usual.warnings.iter().find_map(|warning| match warning.doubt {
            Doubt::TwoReadings { taken, other } => Some([taken, other]),
            _ => None,
        });
        let chosen = readings.map(|[_, other]| other).filter(|other| letters == Some(other.code()));
        let game =
            chosen.and_then(|_| read(batch, place, &mut parser, chosen).ok()).unwrap_or(usual);
        Ok(RecordView {
            two_readings: readings.is_some(),
            readings: readings.into_iter().flatten().map(Notation::code).collect(),
            ..RecordView::of(game)?
        })
    }
}

fn read(
    batch: &Batch,
    place: &Place,
    parser: &mut Parser,
    letters: Option<Notation>,
) -> Result<Game, pgn::Error> {
    parser.nth_game(batch, place.nth as usize, letters).expect("a batch reads the same every time")
}
