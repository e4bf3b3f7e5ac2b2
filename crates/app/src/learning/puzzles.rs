//! Which puzzle a player gets next.

use anneau_coach::puzzle::{Puzzle, Theme};
use anneau_store::PuzzleRow;
use anneau_words::Phrase;
use serde::Deserialize;
use utoipa::IntoParams;

use crate::app::App;
use crate::caller::Caller;
use crate::error::{Error, Result};
use crate::wire::{NextPuzzle, PuzzleTurn};

/// Of each theme, on either side of the rating that suits the player.
const IMPORTED_CANDIDATES: u32 = 12;

#[derive(Deserialize, IntoParams)]
#[into_params(parameter_in = Query)]
pub struct PuzzleWish {
    /// Any when left out.
    theme: Option<Theme>,
    /// Gives one of the player's own mistakes, if one is due.
    #[serde(default)]
    mistakes: bool,
    /// The FEN of a mistake that has just been passed over.
    skip: Option<String>,
}

impl App {
    pub async fn next_puzzle(&self, caller: &Caller, wish: PuzzleWish) -> Result<NextPuzzle> {
        let player = self.named_player(caller).await?.id;
        let notebook = self.notebook(&player);
        let (standing, due) = (notebook.standing().await?, notebook.mistakes_due().await?);
        let skipped = due.iter().position(|mistake| Some(mistake.position.fen()) == wish.skip);
        let mistake = due.get(skipped.map_or(0, |index| index + 1)).filter(|_| wish.mistakes);
        let (turn, theme) = match mistake {
            Some(&mistake) => (PuzzleTurn::of_mistake(mistake), None),
            None => {
                let seed = self.host.random_number();
                let seen = notebook.puzzles_seen().await?;
                let imported = imported_near(self, wish.theme, standing.aim(seed), seed).await?;
                let candidates = (Puzzle::shipped().iter().chain(&imported))
                    .filter(|puzzle| wish.theme.is_none_or(|theme| theme == puzzle.theme));
                let puzzle = standing.choose(candidates, |puzzle| seen.contains(puzzle.id()), seed);
                let first_turn =
                    |puzzle: &Puzzle| Some((PuzzleTurn::of_puzzle(puzzle, 0)?, Some(puzzle.theme)));
                puzzle.and_then(first_turn).ok_or_else(no_such_puzzle)?
            }
        };
        Ok(NextPuzzle { turn, theme, standing: (&standing).into(), mistakes_due: due.len() })
    }
}

async fn imported_near(
    app: &App,
    wished: Option<Theme>,
    aim: i32,
    seed: u64,
) -> Result<Vec<Puzzle>> {
    let (start, mut puzzles) = (format!("{seed:016x}"), Vec::new());
    for theme in Theme::ALL.into_iter().filter(|&theme| wished.is_none_or(|wished| wished == theme))
    {
        let rows =
            app.store.puzzles_around(theme.code(), (aim.into(), &start), IMPORTED_CANDIDATES);
        puzzles.extend(rows.await?.into_iter().filter_map(from_row));
    }
    Ok(puzzles)
}

pub(super) async fn find(app: &App, id: &str) -> Result<Puzzle> {
    if let Some(puzzle) = Puzzle::shipped().iter().find(|puzzle| puzzle.id() == id) {
        return Ok(puzzle.clone());
    }
    let is_id = id.len() == 16 && id.bytes().all(|byte| byte.is_ascii_hexdigit());
    let row = if is_id { app.store.puzzle(id).await? } else { None };
    row.and_then(from_row).ok_or_else(no_such_puzzle)
}

fn from_row(row: PuzzleRow) -> Option<Puzzle> {
    Puzzle::parse(&row.fen, &row.moves, row.rating.try_into().ok()?, Theme::among(&row.theme)).ok()
}

pub(super) fn no_such_puzzle() -> Error {
    Error::NotFound(Phrase::new("error-no-such-puzzle"))
}
