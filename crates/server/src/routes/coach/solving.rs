//! Tries and hints, for a puzzle or for a mistake to put right.

use anneau_coach::puzzle::{Answer, Mistake, Puzzle, Standing};
use anneau_rules::{History, Move, Position};
use anneau_words::Explanation;
use axum::extract::State;
use axum::{Extension, Json};
use serde::Deserialize;
use utoipa::ToSchema;
use utoipa_axum::routes;

use super::notebook::Notebook;
use super::puzzles::{find, no_such_puzzle};
use super::{CoachHints, Routes, legal_move};
use crate::app::App;
use crate::auth::{Caller, Household};
use crate::error::ApiResult;
use crate::pool::Priority;
use crate::rate::{Budget, Client};
use crate::wire::{PuzzleAnswer, PuzzleOutcome, PuzzleTask, PuzzleTurn};

pub fn routes() -> Routes {
    Routes::new().routes(routes!(try_move)).routes(routes!(give_puzzle_hints))
}

#[derive(Clone)]
enum Exercise {
    Puzzle { puzzle: Puzzle, found: usize, turn: History },
    Mistake(Box<Mistake>),
}

impl Exercise {
    async fn of(app: &App, task: PuzzleTask) -> ApiResult<Exercise> {
        let exercise = match task {
            PuzzleTask::Puzzle { id, found } => {
                let puzzle = find(app, &id).await?;
                puzzle.at(found).map(|turn| Exercise::Puzzle { puzzle, found, turn })
            }
            PuzzleTask::Mistake { fen, played, best } => {
                Mistake::parse(&fen, &played, &best).map(Box::new).map(Exercise::Mistake)
            }
        };
        exercise.ok_or_else(no_such_puzzle)
    }

    fn position(&self) -> &Position {
        match self {
            Exercise::Puzzle { turn, .. } => turn.position(),
            Exercise::Mistake(mistake) => &mistake.position,
        }
    }

    fn answer(&self, mv: Move) -> Answer {
        match self {
            Exercise::Puzzle { puzzle, turn, .. } => puzzle.answer(turn, mv),
            Exercise::Mistake(mistake) => mistake.answer(mv),
        }
    }

    fn hints(&self) -> Option<[Explanation; 3]> {
        match self {
            Exercise::Puzzle { puzzle, turn, .. } => puzzle.hints(turn),
            Exercise::Mistake(mistake) => mistake.hints(),
        }
    }

    fn next_turn(&self) -> Option<PuzzleTurn> {
        let Exercise::Puzzle { puzzle, found, .. } = self else { return None };
        PuzzleTurn::of_puzzle(puzzle, found + 1)
    }

    /// Somebody who only watches a game can try its moments again, but has no progress.
    async fn record(&self, app: &App, caller: Caller, solved: bool) -> ApiResult<Option<Standing>> {
        let Some(household) = caller.device.map(Household) else { return Ok(None) };
        let profile = household.current(&app.store.profiles(household.id()).await?)?;
        let notebook = Notebook { store: &app.store, profile: &profile.id };
        match self {
            Exercise::Puzzle { puzzle, .. } => notebook.record_puzzle(puzzle, solved).await,
            Exercise::Mistake(mistake) => {
                notebook.record_mistake(mistake, solved).await.map(|()| None)
            }
        }
    }
}

#[derive(Deserialize, ToSchema)]
struct PuzzleTry {
    task: PuzzleTask,
    /// In UCI.
    #[serde(rename = "move")]
    text: String,
}

/// Answers a try. An illegal move gets 422 with `refused`, and does not count as one.
#[utoipa::path(post, path = "/api/puzzles/tries", tag = "coach", responses((status = 200, body = PuzzleAnswer)))]
async fn try_move(
    State(app): State<App>,
    Extension(client): Extension<Client>,
    caller: Caller,
    Json(PuzzleTry { task, text }): Json<PuzzleTry>,
) -> ApiResult<Json<PuzzleAnswer>> {
    let exercise = Exercise::of(&app, task).await?;
    let (mv, searched) = (legal_move(exercise.position(), &text)?, exercise.clone());
    app.spend(client, Budget::Tries)?;
    let (outcome, scene, next, standing) =
        match app.pool.run(Priority::Play, move |_| searched.answer(mv)).await? {
            Answer::Right(scene) => (PuzzleOutcome::Right, scene, exercise.next_turn(), None),
            Answer::Solved(scene) => {
                (PuzzleOutcome::Solved, scene, None, exercise.record(&app, caller, true).await?)
            }
            Answer::Wrong(scene) => {
                (PuzzleOutcome::Wrong, scene, None, exercise.record(&app, caller, false).await?)
            }
        };
    let standing = standing.as_ref().map(Into::into);
    Ok(Json(PuzzleAnswer { outcome, scene: scene.into(), next, standing }))
}

/// Gives the three hints of a task, which then counts as not solved.
#[utoipa::path(post, path = "/api/puzzles/hints", tag = "coach", responses((status = 200, body = CoachHints)))]
async fn give_puzzle_hints(
    State(app): State<App>,
    Extension(client): Extension<Client>,
    caller: Caller,
    Json(task): Json<PuzzleTask>,
) -> ApiResult<Json<CoachHints>> {
    let exercise = Exercise::of(&app, task).await?;
    app.spend(client, Budget::Tries)?;
    exercise.record(&app, caller, false).await?;
    Ok(Json(app.pool.run(Priority::Play, move |_| exercise.hints()).await?.into()))
}
