//! A puzzle: a position, the other army's move, and the solution.

use anneau_rules::{History, Move, Position, Side};
use anneau_words::{Explanation, Phrase};
use serde::{Deserialize, Serialize};

use super::id::fingerprint;
use super::theme::{Theme, Themes};

const MOST_PLIES: usize = 64;

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Puzzle {
    id: String,
    /// The other army's move, then the solution with its replies.
    pub(super) play: History,
    /// Its difficulty, on the scale of Lichess's puzzles.
    pub rating: u16,
    /// Never empty.
    pub themes: Themes,
}

impl Puzzle {
    /// The columns of Lichess's file.
    pub const CSV_HEADER: &str = "PuzzleId,FEN,Moves,Rating,RatingDeviation,Popularity,NbPlays,\
                                  Themes,GameUrl,OpeningTags";

    /// Reads a puzzle as Lichess writes it: a FEN, then in UCI the other army's move and the
    /// solution. One that ends in mate gets the theme of that mate, whatever `themes` says.
    pub fn parse(
        fen: &str,
        moves: &str,
        rating: u16,
        themes: Themes,
    ) -> Result<Puzzle, Explanation> {
        let start =
            Position::from_fen(fen).map_err(|error| anneau_words::explain::fen_error(&error))?;
        let mut play = History::new(start);
        for text in moves.split_whitespace().take(MOST_PLIES + 1) {
            let refused =
                |_| Explanation::new(Phrase::new("sheet-bad-move").text("move", excerpt(text)));
            play.push(play.position().parse_uci(&text.to_ascii_lowercase()).map_err(refused)?);
        }
        let plies = play.moves().len();
        if plies == 0 || plies % 2 == 1 || plies > MOST_PLIES {
            let sentence = Phrase::new("sheet-move-count").number("most", MOST_PLIES);
            return Err(Explanation::new(sentence));
        }
        let mate = play.position().is_checkmate().then(|| Theme::of_mate(plies / 2));
        let themes = themes.settled(mate);
        Ok(Puzzle { id: fingerprint(&play.positions()[1]), play, rating, themes })
    }

    /// Made from the position to solve, since spreadsheets turn ids like `00008` into numbers.
    pub fn id(&self) -> &str {
        &self.id
    }

    /// The position before the other army's move.
    pub fn start(&self) -> &Position {
        self.play.start()
    }

    pub fn player(&self) -> Side {
        !self.start().turn()
    }

    /// The other army's move, then the solution with its replies.
    pub fn moves(&self) -> &[Move] {
        self.play.moves()
    }

    /// The same, as [`Puzzle::parse`] reads them.
    pub fn moves_text(&self) -> String {
        self.moves().iter().map(Move::to_string).collect::<Vec<_>>().join(" ")
    }

    pub fn is_mate(&self) -> bool {
        self.play.position().is_checkmate()
    }

    /// The same mate by another way, which must be no longer.
    pub fn by_way_of(&self, moves: &str) -> Option<Puzzle> {
        let other = Puzzle::parse(&self.start().fen(), moves, self.rating, self.themes).ok()?;
        let is_as_good = other.is_mate() && other.moves().len() <= self.moves().len();
        (self.is_mate() && other.id == self.id && is_as_good)
            .then(|| Puzzle { play: other.play, ..self.clone() })
    }

    /// The play up to the player's turn, once `found` moves of the solution are found.
    pub fn at(&self, found: usize) -> Option<History> {
        (found < self.moves().len() / 2).then(|| {
            let mut history = History::new(*self.start());
            self.moves()[..=2 * found].iter().for_each(|&mv| history.push(mv));
            history
        })
    }

    /// Its line under [`Puzzle::CSV_HEADER`]. There every mate has the theme `mate`, and its length.
    pub fn csv_row(&self) -> String {
        let themes = match self.moves().len() / 2 {
            _ if !self.is_mate() => self.themes.to_string(),
            ..3 => format!("mate {}", self.themes),
            moves => format!("{} mateIn{}", self.themes, moves.min(5)),
        };
        format!("{},{},{},{},,,,{themes},,", self.id, self.start(), self.moves_text(), self.rating)
    }
}

/// Enough of a faulty text to find it again.
pub(super) fn excerpt(text: &str) -> String {
    text.chars().take(24).collect()
}
