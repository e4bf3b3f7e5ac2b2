//! Puzzles, and a player's own mistakes.

use anneau_app::App;
use anneau_app::learning::{PuzzleTry, PuzzleWish};
use anneau_app::wire::{CoachHints, NextPuzzle, PuzzleAnswer, PuzzleTask};
use axum::Json;
use axum::extract::{Query, State};
use utoipa_axum::router::OpenApiRouter;
use utoipa_axum::routes;

use crate::extract::Who;
use crate::failure::Answer;
use crate::rations::{Budget, rationed};

pub(super) fn routes() -> OpenApiRouter<App> {
    OpenApiRouter::new()
        .routes(routes!(next_puzzle))
        .routes(rationed(Budget::Tries, routes!(try_move)))
        .routes(rationed(Budget::Tries, routes!(give_puzzle_hints)))
}

/// Chooses a puzzle for the player.
#[utoipa::path(get, path = "/api/puzzles/next", tag = "coach", params(PuzzleWish),
    responses((status = 200, body = NextPuzzle)))]
async fn next_puzzle(
    State(app): State<App>,
    Who(caller): Who,
    Query(query): Query<PuzzleWish>,
) -> Answer<Json<NextPuzzle>> {
    Ok(Json(app.next_puzzle(&caller, query).await?))
}

/// Answers a try. An illegal move gets 422 with `refused`, and does not count as one.
#[utoipa::path(post, path = "/api/puzzles/tries", tag = "coach",
    responses((status = 200, body = PuzzleAnswer)))]
async fn try_move(
    State(app): State<App>,
    Who(caller): Who,
    Json(request): Json<PuzzleTry>,
) -> Answer<Json<PuzzleAnswer>> {
    Ok(Json(app.try_puzzle(&caller, request).await?))
}

/// Gives the three hints of a task, which then counts as not solved.
#[utoipa::path(post, path = "/api/puzzles/hints", tag = "coach",
    responses((status = 200, body = CoachHints)))]
async fn give_puzzle_hints(
    State(app): State<App>,
    Who(caller): Who,
    Json(request): Json<PuzzleTask>,
) -> Answer<Json<CoachHints>> {
    Ok(Json(app.give_puzzle_hints(&caller, request).await?))
}
