//! The puzzles that come with the game. Only their grades and themes are read until one is wanted.

use std::collections::HashMap;
use std::sync::LazyLock;

use anneau_rules::Side;

use super::play::Puzzle;
use super::theme::Themes;

pub(super) struct Listing {
    fen: &'static str,
    moves: &'static str,
    pub rating: u16,
    pub themes: Themes,
}

/// The easiest first.
pub(super) static LISTINGS: LazyLock<Vec<Listing>> = LazyLock::new(|| {
    let mut known = HashMap::new();
    let list = |row: &'static str| {
        let mut cells = row.split(',');
        let (fen, moves, rating) = (cells.next()?, cells.next()?, cells.next()?.parse().ok()?);
        let themes = *known.entry(cells.next()?).or_insert_with_key(|names| Themes::among(names));
        Some(Listing { fen, moves, rating, themes })
    };
    include_str!("../../data/puzzles.csv").lines().filter_map(list).collect()
});

impl Listing {
    pub(super) fn player(&self) -> Side {
        if self.fen.contains(" w ") { Side::Bronze } else { Side::Silver }
    }

    pub(super) fn puzzle(&self) -> Puzzle {
        Puzzle::parse(self.fen, self.moves, self.rating, self.themes).expect("a test reads each")
    }
}

/// The easiest first.
pub fn shipped() -> impl Iterator<Item = Puzzle> {
    LISTINGS.iter().map(Listing::puzzle)
}

pub fn find_shipped(id: &str) -> Option<Puzzle> {
    static PLACES: LazyLock<HashMap<String, usize>> =
        LazyLock::new(|| shipped().map(|puzzle| puzzle.id().to_owned()).zip(0..).collect());
    PLACES.get(id).map(|&place| LISTINGS[place].puzzle())
}
