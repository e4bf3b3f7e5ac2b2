//! A recorded game: its tags, and its tree of moves.

use super::doubt::Warning;
use super::nag::Nag;
use super::result::GameResult;
use super::tags::Tags;
use crate::{Move, Position};

/// A game with its notes and variations. It displays as standard PGN.
///
/// ```
/// use anneau_rules::Position;
/// use anneau_rules::pgn::{Game, Nag, Reader};
///
/// let opening = Reader::new("1. e4 e5".as_bytes()).next().unwrap()?;
/// let mut game = Game::new(Position::default(), opening.main_line().flatten());
/// game.tags.set("White", "Éowyn");
/// game.moves[1].nags.push(Nag::GOOD);
/// game.moves[1].comment = "Solid.".into();
/// assert!(game.to_string().ends_with("1. e4 e5 $1 { Solid. } *\n"));
/// # Ok::<(), anneau_rules::pgn::Error>(())
/// ```
#[derive(Clone, Debug, Default)]
pub struct Game {
    /// The tags as read. When the game is written, `result` and `start` overrule theirs.
    pub tags: Tags,
    /// The position before the first move.
    pub start: Position,
    /// The comment before the first move.
    pub comment: String,
    /// The main line.
    pub moves: Vec<Ply>,
    /// The `Result` tag, or failing that the result after the moves.
    pub result: GameResult,
    /// What was doubtful in its text.
    pub warnings: Vec<Warning>,
}

/// One side's move, with what was written about it.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Ply {
    /// The move, which is legal where it stands. `None` is a null move.
    pub mv: Option<Move>,
    /// The comment before it, at the start of a variation or after the end of one.
    pub lead_in: String,
    /// Its glyphs.
    pub nags: Vec<Nag>,
    /// The comment after it. [`Remarks`](super::Remarks) reads the clock and arrows in one.
    pub comment: String,
    /// Lines that could have been played in its place. None is empty.
    pub variations: Vec<Vec<Ply>>,
}

impl Game {
    /// An unfinished game with no tags. The moves must be legal.
    pub fn new(start: Position, moves: impl IntoIterator<Item = Move>) -> Game {
        Game { start, moves: moves.into_iter().map(Ply::from).collect(), ..Game::default() }
    }

    /// The moves of the main line, with `None` for a null move.
    pub fn main_line(&self) -> impl Iterator<Item = Option<Move>> {
        self.moves.iter().map(|ply| ply.mv)
    }

    /// The position after the main line.
    pub fn end(&self) -> Position {
        self.moves.iter().fold(self.start, |position, ply| ply.after(&position))
    }
}

impl Ply {
    /// The position that it leads to, given the one in which it is played.
    pub fn after(&self, before: &Position) -> Position {
        before.play_or_pass(self.mv)
    }
}

impl From<Move> for Ply {
    fn from(mv: Move) -> Ply {
        Ply { mv: Some(mv), ..Ply::default() }
    }
}
