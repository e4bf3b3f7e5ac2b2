//! The ECO code and name of a position, in English and French, from Lichess's list.
//!
//! ```
//! use anneau_openings::Opening;
//! use anneau_rules::pgn::Reader;
//! use anneau_words::Lang;
//!
//! let game = Reader::new("1. Nf3 Nc6 2. e4 e5 3. Bb5 h5".as_bytes()).next().unwrap().unwrap();
//! let opening = Opening::of_record(&game).unwrap();
//! assert_eq!((opening.eco, opening.name(Lang::Fr).as_str()), ("C60", "Partie espagnole"));
//! ```

mod french;

use std::cmp::Reverse;
use std::collections::{BTreeMap, HashMap};
use std::sync::LazyLock;

use anneau_rules::pgn::Game;
use anneau_rules::{Move, Notation, Position};
use anneau_words::Lang;
use serde::{Deserialize, Serialize};
use utoipa::ToSchema;

/// No named line is longer, though a game may reach one by a detour.
const DEEPEST_PLY: usize = 80;

/// A named position.
#[derive(Debug, PartialEq, Eq)]
pub struct Opening {
    /// `C50`
    pub eco: &'static str,
    /// `Family: Variation, Subvariation`
    english: &'static str,
    family: &'static str,
    /// The usual way to it.
    pub moves: Vec<Move>,
}

/// An opening for a page, whose reader may change language.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, ToSchema)]
pub struct OpeningName {
    pub eco: String,
    pub en: String,
    pub fr: String,
}

struct Book {
    openings: Vec<Opening>,
    /// Every position on the way to a named one, by its hash, with its own opening if it has one.
    positions: HashMap<u64, Option<usize>>,
}

static BOOK: LazyLock<Book> = LazyLock::new(|| {
    let mut book = Book { openings: Vec::new(), positions: HashMap::new() };
    for row in include_str!("../vendor/openings.tsv").lines() {
        let [eco, english, line] = row.split('\t').collect::<Vec<_>>()[..] else { continue };
        let (mut position, mut moves) = (Position::start(), Vec::new());
        for word in line.split(' ').filter(|word| !word.ends_with('.')) {
            let mv = position.read_move(word, &[Notation::English]).expect("the list is legal");
            book.positions.entry(position.hash()).or_default();
            position = position.play(mv);
            moves.push(mv);
        }
        book.positions.insert(position.hash(), Some(book.openings.len()));
        let family = english.split([':', ',']).next().unwrap_or(english);
        book.openings.push(Opening { eco, english, family, moves });
    }
    book
});

impl Opening {
    /// In the order of their codes.
    pub fn all() -> &'static [Opening] {
        &BOOK.openings
    }

    /// The name of this very position, however it was reached.
    pub fn at(position: &Position) -> Option<&'static Opening> {
        Some(&BOOK.openings[(*BOOK.positions.get(&position.hash())?)?])
    }

    /// That of the last named position of a game.
    pub fn of(positions: &[Position]) -> Option<&'static Opening> {
        positions.iter().take(DEEPEST_PLY).rev().find_map(Opening::at)
    }

    /// That of a record's main line.
    pub fn of_record(game: &Game) -> Option<&'static Opening> {
        let mut position = game.start;
        let later = game.moves.iter().take(DEEPEST_PLY - 1).filter_map(|ply| {
            position = ply.after(&position);
            Opening::at(&position)
        });
        later.last().or_else(|| Opening::at(&game.start))
    }

    pub fn name(&self, lang: Lang) -> String {
        translated(self.english, lang)
    }

    pub fn names(&self) -> OpeningName {
        OpeningName { eco: self.eco.into(), en: self.english.into(), fr: self.name(Lang::Fr) }
    }

    /// The shortest line of its family: the Sicilian Defense itself, for the Najdorf.
    pub fn family(&'static self) -> &'static Opening {
        let kin = Opening::all().iter().filter(|other| other.family == self.family);
        let rank = |other: &&Opening| (other.english != other.family, other.moves.len());
        kin.min_by_key(rank).unwrap_or(self)
    }

    /// Each family's shortest line. Those with the most named lines come first.
    pub fn families() -> Vec<&'static Opening> {
        let mut families: BTreeMap<&str, (usize, &Opening)> = BTreeMap::new();
        for opening in Opening::all() {
            families.entry(opening.family).or_insert((0, opening)).0 += 1;
        }
        let mut families: Vec<_> = families.into_values().collect();
        families.sort_by_key(|(lines, _)| Reverse(*lines));
        families.into_iter().map(|(_, member)| member.family()).collect()
    }

    /// Whether both have the same code and name, as several positions may.
    pub fn is_named_as(&self, other: &Opening) -> bool {
        (self.eco, self.english) == (other.eco, other.english)
    }

    /// Its names, cut down to its family's.
    pub fn family_names(&self) -> OpeningName {
        let [en, fr] = Lang::ALL.map(|lang| translated(self.family, lang));
        OpeningName { eco: self.eco.into(), en, fr }
    }
}

fn translated(english: &str, lang: Lang) -> String {
    match lang {
        Lang::En => english.into(),
        Lang::Fr => french::name(english),
    }
}

/// How many of a game's moves lead to its last position on a known path. `None` if it has none.
pub fn known_plies(positions: &[Position]) -> Option<usize> {
    let early = &positions[..positions.len().min(DEEPEST_PLY)];
    early.iter().rposition(|position| BOOK.positions.contains_key(&position.hash()))
}

/// Gives a game the `ECO` and `Opening` tags, unless it has either from elsewhere.
pub fn add_tags(game: &mut Game) {
    let is_filled = |name| game.tags.get(name).is_some_and(|value| !matches!(value, "" | "?"));
    if !is_filled("Opening")
        && let Some(opening) = Opening::of_record(game)
        && (!is_filled("ECO") || game.tags.get("ECO") == Some(opening.eco))
    {
        game.tags.set("ECO", opening.eco);
        game.tags.set("Opening", opening.english);
    }
}

/// Takes out the tags that [`add_tags`] would give, so that they can follow a change of the moves.
pub fn remove_tags(game: &mut Game) {
    let tags = (game.tags.get("ECO"), game.tags.get("Opening"));
    if Opening::of_record(game).is_some_and(|ours| tags == (Some(ours.eco), Some(ours.english))) {
        game.tags.remove("ECO");
        game.tags.remove("Opening");
    }
}
