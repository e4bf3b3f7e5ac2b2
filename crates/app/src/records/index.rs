//! A file's text, with just enough about each game to find it. Games are read again when shown.

use anneau_rules::pgn::{self, Batch, Batches, Doubt, Game, Parser, Reader, Tags};
use anneau_rules::{Notation, Setup};
use anneau_words::{Phrase, explain};
use unicode_normalization::UnicodeNormalization;
use unicode_normalization::char::is_combining_mark;

use super::fen_text::{self, FenText};
use crate::error::{Error, Result};
use crate::limits::{GAMES_PER_FILE, GAMES_PER_PAGE};
use crate::wire::{FileEntry, RecordSummary, RecordView};

const SEARCHED_TAGS: [&str; 7] = ["White", "Black", "Event", "Date", "Opening", "ECO", "Site"];
const SEARCHED_CHARS: usize = 80;

pub enum Contents {
    Position(Setup),
    Games(Index),
}

#[derive(Default)]
pub struct Index {
    /// An error stands for one game that is too long.
    parts: Vec<Result<Batch, pgn::Error>>,
    games: Vec<Place>,
}

struct Place {
    part: u32,
    /// Among the games of that part.
    nth: u32,
    broken: bool,
    words: Box<str>,
}

/// Which games to list.
pub struct Selection<'a> {
    /// Every word must be in a game's tags, whatever its case and accents.
    pub search: &'a str,
    pub only_broken: bool,
    /// From 1.
    pub page: usize,
}

impl Contents {
    pub fn read(bytes: &[u8]) -> Result<Contents> {
        let mut batches = Batches::new(bytes).peekable();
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
    pub fn bytes(&self) -> usize {
        let Contents::Games(index) = self else { return size_of::<Contents>() };
        let text: usize = index.parts.iter().flatten().map(|batch| batch.text().len()).sum();
        text + index.games.iter().map(|place| size_of::<Place>() + place.words.len()).sum::<usize>()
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
        let tags = match game {
            Ok(game) => &game.tags,
            Err(error) if error.is_of_one_game() => &error.tags,
            Err(error) => return Err(Error::explained(explain::pgn_error(error))),
        };
        if self.games.len() == GAMES_PER_FILE {
            return Err(Error::Invalid(
                Phrase::new("error-file-too-many-games").number("most", GAMES_PER_FILE),
            ));
        }
        let part = self.parts.len() as u32;
        self.games.push(Place {
            part,
            nth,
            broken: game.is_err(),
            words: searched_words(tags).into(),
        });
        Ok(())
    }

    pub fn total(&self) -> usize {
        self.games.len()
    }

    pub fn broken(&self) -> usize {
        self.games.iter().filter(|place| place.broken).count()
    }

    /// How many games fit the selection, and those on its page.
    pub fn select(&self, selection: &Selection) -> (usize, Vec<FileEntry>) {
        let search = folded(selection.search);
        let wanted: Vec<&str> = search.split(|c: char| c.is_whitespace() || c == ',').collect();
        let fits = |place: &Place| {
            (place.broken || !selection.only_broken)
                && wanted.iter().all(|word| place.words.contains(word))
        };
        let found: Vec<(usize, &Place)> =
            (1..).zip(&self.games).filter(|(_, place)| fits(place)).collect();
        let page =
            found.chunks(GAMES_PER_PAGE).nth(selection.page.saturating_sub(1)).unwrap_or_default();
        let mut parser = Parser::new(None);
        let entries = page.iter().map(|&(number, place)| {
            let summary = self.with_game(place, &mut parser, RecordSummary::of);
            FileEntry { number, summary }
        });
        (found.len(), entries.collect())
    }

    /// The game of that number, from 1. `french` settles a game that can be read both ways.
    pub fn game(&self, number: usize, french: bool) -> Result<RecordView> {
        let place = self.games.get(number.wrapping_sub(1));
        let place = place.ok_or_else(|| Error::Invalid(Phrase::new("error-file-no-such-game")))?;
        self.with_game(place, &mut Parser::new(None), |game| {
            let batch = self.parts[place.part as usize].as_ref().ok().filter(|_| french);
            let other =
                batch.zip(game.ok()).and_then(|(batch, english)| french_reading(batch, english));
            RecordView::of(other.as_ref().map_or(game, Ok))
        })
    }

    fn with_game<T>(
        &self,
        place: &Place,
        parser: &mut Parser,
        look: impl FnOnce(Result<&Game, &pgn::Error>) -> T,
    ) -> T {
        match &self.parts[place.part as usize] {
            Ok(batch) => {
                let game = parser.games(batch).nth(place.nth as usize);
                look(game.expect("a batch reads the same every time").as_ref())
            }
            Err(error) => look(Err(error)),
        }
    }
}

/// Found by its tags and squares, not its rank: in French, its neighbours may be cut otherwise.
fn french_reading(batch: &Batch, english: &Game) -> Option<Game> {
    english.warnings.iter().find(|warning| matches!(warning.doubt, Doubt::TwoReadings { .. }))?;
    let targets = |game: &Game| game.main_line().map(|mv| mv.map(|mv| mv.to())).collect::<Vec<_>>();
    let is_same = |game: &Game| {
        (&game.tags, game.start, game.result) == (&english.tags, english.start, english.result)
            && targets(game) == targets(english)
    };
    let french = Reader::with_letters(batch.text().as_bytes(), Some(Notation::French))
        .flatten()
        .find(is_same)?;
    Some(Game { warnings: english.warnings.clone(), ..french })
}

fn searched_words(tags: &Tags) -> String {
    let mut words = String::new();
    for value in SEARCHED_TAGS.iter().filter_map(|name| tags.get(name)) {
        words += &folded(&value[..value.floor_char_boundary(SEARCHED_CHARS)]);
        words.push(' ');
    }
    words
}

fn folded(text: &str) -> String {
    if text.is_ascii() {
        return text.to_ascii_lowercase();
    }
    let bare = text.nfkd().filter(|&c| !is_combining_mark(c));
    bare.map(|c| if c == '’' { '\'' } else { c }).flat_map(char::to_lowercase).collect()
}
