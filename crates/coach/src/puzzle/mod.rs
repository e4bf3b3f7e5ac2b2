//! Puzzles: what they ask, how a try is answered, and which one comes next.

mod mistake;
mod sheet;
mod standing;
mod theme;

use std::sync::LazyLock;

use anneau_rules::{History, Move, Position};
use anneau_words::{Explanation, Phrase, Tone};
use serde::{Deserialize, Serialize};

pub use mistake::{Mistake, Revision};
pub use sheet::{Sheet, SheetError};
pub use standing::Standing;
pub use theme::Theme;

use crate::explain::{self, Demonstration};
use crate::hint::hints_along;
use crate::motif::reply_tactic;
use crate::retry::refute_try;

const MOST_PLIES: usize = 64;

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Puzzle {
    id: String,
    /// The other army's move, then the solution with its replies.
    play: History,
    /// Its difficulty, on the scale of Lichess's puzzles.
    pub rating: u16,
    pub theme: Theme,
}

/// The coach's answer to a legal try.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Answer {
    Solved(Demonstration),
    /// Right so far: the scene plays the other army's reply.
    Right(Demonstration),
    Wrong(Demonstration),
}

impl Puzzle {
    /// Reads a puzzle as Lichess writes it: a FEN, then in UCI the other army's move and the
    /// solution. One that ends in mate gets the theme of that mate, whatever `theme` says.
    pub fn parse(fen: &str, moves: &str, rating: u16, theme: Theme) -> Result<Puzzle, Explanation> {
        let start =
            Position::from_fen(fen).map_err(|error| anneau_words::explain::fen_error(&error))?;
        let mut play = History::new(start);
        for text in moves.split_whitespace().take(MOST_PLIES + 1) {
            let refused = |_| {
                Explanation::new(Phrase::new("sheet-bad-move").text("move", sheet::excerpt(text)))
            };
            play.push(play.position().parse_uci(&text.to_ascii_lowercase()).map_err(refused)?);
        }
        let plies = play.moves().len();
        if plies == 0 || plies % 2 == 1 || plies > MOST_PLIES {
            let sentence = Phrase::new("sheet-move-count").number("most", MOST_PLIES);
            return Err(Explanation::new(sentence));
        }
        let theme = match play.position().is_checkmate() {
            true => Theme::of_mate(plies / 2),
            false if theme.is_mate() => Theme::BestMove,
            false => theme,
        };
        Ok(Puzzle { id: fingerprint(&play.positions()[1]), play, rating, theme })
    }

    /// The puzzles that come with the game.
    pub fn shipped() -> &'static [Puzzle] {
        static SHIPPED: LazyLock<Vec<Puzzle>> = LazyLock::new(|| {
            let sheet = Sheet::new(&include_bytes!("../../data/puzzles.csv")[..]);
            sheet.into_iter().flatten().flatten().collect()
        });
        &SHIPPED
    }

    /// Made from the position to solve, since spreadsheets turn ids like `00008` into numbers.
    pub fn id(&self) -> &str {
        &self.id
    }

    /// The position before the other army's move.
    pub fn start(&self) -> &Position {
        self.play.start()
    }

    /// The other army's move, then the solution with its replies.
    pub fn moves(&self) -> &[Move] {
        self.play.moves()
    }

    /// The same, as [`Puzzle::parse`] reads them.
    pub fn moves_text(&self) -> String {
        self.moves().iter().map(Move::to_string).collect::<Vec<_>>().join(" ")
    }

    /// The play up to the player's turn, once `found` moves of the solution are found.
    pub fn at(&self, found: usize) -> Option<History> {
        (found < self.moves().len() / 2).then(|| {
            let mut history = History::new(*self.start());
            self.moves()[..=2 * found].iter().for_each(|&mv| history.push(mv));
            history
        })
    }

    /// What is left of the solution at a turn given by [`Puzzle::at`].
    fn rest(&self, turn: &History) -> &[Move] {
        &self.moves()[turn.moves().len()..]
    }

    fn mate_from(&self, turn: &History) -> Option<i32> {
        self.theme.is_mate().then(|| self.rest(turn).len().div_ceil(2) as i32)
    }

    /// The side and the goal, at a turn given by [`Puzzle::at`].
    pub fn goal(&self, turn: &History) -> Explanation {
        let goal = match self.mate_from(turn) {
            Some(count) => Phrase::new("puzzle-goal-mate").number("count", count),
            None if self.theme == Theme::BestMove => Phrase::new("puzzle-goal-best"),
            None => Phrase::new("puzzle-goal-material"),
        };
        let opening = match turn.moves().len() {
            1 => Phrase::new("puzzle-your-army").side("army", turn.position().turn()),
            _ => Phrase::new("puzzle-go-on"),
        };
        Explanation::new(opening).then(goal)
    }

    /// The idea, the piece and the move, at a turn given by [`Puzzle::at`].
    pub fn hints(&self, turn: &History) -> Option<[Explanation; 3]> {
        let (position, rest) = (turn.position(), self.rest(turn));
        let mut hints = hints_along(turn, rest, self.mate_from(turn))?;
        // The goal has already said that there is a mate.
        if self.theme.is_mate() {
            let checks = position.play(rest[0]).is_check();
            hints[0] = Explanation::new(Phrase::new(if checks {
                "hint-every-check"
            } else {
                "hint-prepare"
            }));
        }
        Some(hints)
    }

    /// Answers a legal move at a turn given by [`Puzzle::at`]. Any mate counts.
    pub fn answer(&self, turn: &History, mv: Move) -> Answer {
        let (position, rest) = (turn.position(), self.rest(turn));
        if position.play(mv).is_checkmate() {
            return Answer::Solved(explain::checkmate(position, mv));
        }
        if mv != rest[0] {
            return Answer::Wrong(refute_try(turn, mv, rest, self.mate_from(turn)));
        }
        if rest.len() > 1 {
            let right = Explanation::new(Phrase::new("puzzle-right"));
            return Answer::Right(Demonstration::after(position, mv, right).showing(&rest[1..], 1));
        }
        let solved = Explanation::new(Phrase::new("puzzle-solved")).mark(mv.to(), Tone::Good);
        let named = reply_tactic(self.start(), self.moves()[0], &self.moves()[1..])
            .map(|tactic| Phrase::new("puzzle-solved-by").text("motif", tactic.motif.code()));
        Answer::Solved(Demonstration::after(
            position,
            mv,
            named.into_iter().fold(solved, Explanation::then),
        ))
    }
}

/// FNV-1a of the placement and the turn. Stored progress depends on it never changing.
fn fingerprint(position: &Position) -> String {
    let text = format!("{} {}", position.board(), position.turn().name());
    let mix = |hash: u64, byte| (hash ^ u64::from(byte)).wrapping_mul(0x0100_0000_01b3);
    format!("{:016x}", text.bytes().fold(0xcbf2_9ce4_8422_2325, mix))
}
