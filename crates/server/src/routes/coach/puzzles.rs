//! Which puzzle a player gets next.

use anneau_coach::puzzle::{Puzzle, Theme};
use anneau_store::PuzzleRow;
use axum::Json;
use axum::extract::{Query, State};
use axum::http::StatusCode;
use serde::Deserialize;
use utoipa::IntoParams;
use utoipa_axum::routes;

use super::Routes;
use super::notebook::Notebook;
use crate::app::App;
use crate::auth::CurrentProfile;
use crate::error::{ApiError, ApiResult};
use crate::wire::{NextPuzzle, PuzzleTurn};

/// Of each theme, on either side of the rating that suits the player.
const IMPORTED_CANDIDATES: u32 = 12;

pub fn routes() -> Routes {
    Routes::new().routes(routes!(next_puzzle))
}

#[derive(Deserialize, IntoParams)]
#[into_params(parameter_in = Query)]
struct Wish {
    /// Any when left out.
    theme: Option<Theme>,
    /// Gives one of the player's own mistakes, if one is due.
    #[serde(default)]
    mistakes: bool,
    /// The FEN of a mistake that has just been passed over.
    skip: Option<String>,
}

/// Chooses a puzzle for the current profile.
#[utoipa::path(get, path = "/api/puzzles/next", tag = "coach", params(Wish),
    responses((status = 200, body = NextPuzzle)))]
async fn next_puzzle(
    State(app): State<App>,
    CurrentProfile(profile): CurrentProfile,
    Query(wish): Query<Wish>,
) -> ApiResult<Json<NextPuzzle>> {
    let notebook = Notebook { store: &app.store, profile: &profile.id };
    let (standing, due) = (notebook.standing().await?, notebook.mistakes_due().await?);
    let skipped = due.iter().position(|mistake| Some(mistake.position.fen()) == wish.skip);
    let mistake = due.get(skipped.map_or(0, |index| index + 1)).filter(|_| wish.mistakes);
    let (turn, theme) = match mistake {
        Some(&mistake) => (PuzzleTurn::of_mistake(mistake), None),
        None => {
            let seed = getrandom::u64().map_err(ApiError::internal)?;
            let seen = notebook.puzzles_seen().await?;
            let imported = imported_near(&app, wish.theme, standing.aim(seed), seed).await?;
            let candidates = (Puzzle::shipped().iter().chain(&imported))
                .filter(|puzzle| wish.theme.is_none_or(|theme| theme == puzzle.theme));
            let puzzle = standing.choose(candidates, |puzzle| seen.contains(puzzle.id()), seed);
            let first_turn =
                |puzzle: &Puzzle| Some((PuzzleTurn::of_puzzle(puzzle, 0)?, Some(puzzle.theme)));
            puzzle.and_then(first_turn).ok_or_else(no_such_puzzle)?
        }
    };
    Ok(Json(NextPuzzle { turn, theme, standing: (&standing).into(), mistakes_due: due.len() }))
}

async fn imported_near(
    app: &App,
    wished: Option<Theme>,
    aim: i32,
    seed: u64,
) -> ApiResult<Vec<Puzzle>> {
    let (start, mut puzzles) = (format!("{seed:016x}"), Vec::new());
    for theme in Theme::ALL.into_iter().filter(|&theme| wished.is_none_or(|wished| wished == theme))
    {
        let rows =
            app.store.puzzles_around(theme.code(), (aim.into(), &start), IMPORTED_CANDIDATES);
        puzzles.extend(rows.await?.into_iter().filter_map(from_row));
    }
    Ok(puzzles)
}

pub(super) async fn find(app: &App, id: &str) -> ApiResult<Puzzle> {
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

pub(super) fn no_such_puzzle() -> ApiError {
    ApiError::plain(StatusCode::NOT_FOUND, "error-no-such-puzzle")
}
