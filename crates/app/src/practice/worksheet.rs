//! A sheet of puzzles to print, and its answers.

use std::collections::BTreeMap;

use anneau_coach::puzzle::{Puzzle, SolverStanding, Theme, Themes, Wish};
use anneau_rules::Notation;
use anneau_words::Phrase;
use serde::{Deserialize, Serialize};
use utoipa::{IntoParams, ToSchema};

use super::puzzles::focus;
use crate::app::App;
use crate::caller::Caller;
use crate::error::Result;
use crate::wire::Side;

const PUZZLES: usize = 12;
const CANDIDATES: usize = 100;

#[derive(Default, Deserialize, IntoParams)]
#[into_params(parameter_in = Query)]
pub struct WorksheetQuery {
    /// Those that the player has been taught, when left out. With none taught, any.
    pub theme: Option<Theme>,
    /// From 1 to 10; the player's, when left out.
    pub level: Option<i32>,
    /// The same theme, level and seed give the same sheet.
    pub seed: Option<u32>,
}

#[derive(Debug, PartialEq, Serialize, ToSchema)]
pub struct Worksheet {
    pub level: i32,
    pub seed: u32,
    /// The easiest first.
    pub puzzles: Vec<PrintedPuzzle>,
}

#[derive(Debug, PartialEq, Serialize, ToSchema)]
pub struct PrintedPuzzle {
    pub fen: String,
    turn: Side,
    goal: Phrase,
    /// In English SAN, the replies too.
    pub solution: Vec<String>,
    theme: Theme,
}

impl App {
    pub async fn worksheet(&self, caller: &Caller, query: WorksheetQuery) -> Result<Worksheet> {
        let (learner, _) = self.learner(caller, &self.named_player(caller).await?).await?;
        let level = query.level.map_or(learner.standing.level().0, |level| level.clamp(1, 10));
        let seed = query.seed.unwrap_or(self.host.random_number() as u32 % 100_000);
        let taught = if query.theme.is_some() { Themes::NONE } else { learner.taught() };
        let focus = focus(query.theme, None, taught == Themes::NONE);
        let wish = Wish::new(focus, taught, |_| SolverStanding::aim_of_level(level));
        let spread = u64::from(seed).wrapping_mul(0x9e37_79b9_7f4a_7c15);
        // On paper nobody sees the other army's last move, on which taking en passant depends.
        let suits_paper = |puzzle: &Puzzle| !puzzle.moves()[1].is_en_passant();
        let mut counts = BTreeMap::new();
        // The themes take turns.
        let with_turn = |puzzle: Puzzle| {
            let count = counts.entry(puzzle.themes.main()).and_modify(|it| *it += 1).or_insert(0);
            (if query.theme.is_some() { 0 } else { *count }, puzzle)
        };
        let near =
            wish.ranked(spread).map(|(_, puzzle)| puzzle).filter(suits_paper).take(CANDIDATES);
        let mut near: Vec<_> = near.map(with_turn).collect();
        near.sort_by_key(|(turn, _)| *turn);
        let mut puzzles: Vec<_> =
            near.into_iter().take(PUZZLES).map(|(_, puzzle)| puzzle).collect();
        puzzles.sort_by_key(|puzzle| puzzle.rating);
        Ok(Worksheet { level, seed, puzzles: puzzles.iter().filter_map(printed).collect() })
    }
}

fn printed(puzzle: &Puzzle) -> Option<PrintedPuzzle> {
    let turn = puzzle.at(0)?;
    let mut position = *turn.position();
    let solution = puzzle.moves()[1..].iter().map(|&mv| {
        let san = position.san(mv, Notation::English);
        position = position.play(mv);
        san
    });
    Some(PrintedPuzzle {
        fen: turn.position().fen(),
        turn: puzzle.player().into(),
        goal: puzzle.aim(&turn),
        solution: solution.collect(),
        theme: puzzle.themes.main(),
    })
}
