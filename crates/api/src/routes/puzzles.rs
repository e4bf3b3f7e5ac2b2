//! Puzzles, and a player's own mistakes.

use anneau_app::App;
use anneau_app::practice::{
    ClimbRequest, ClimbView, ImportQuery, NextPuzzle, PuzzleAnswer, PuzzleImport, PuzzleMenu,
    PuzzleTry, PuzzleWish, Worksheet, WorksheetQuery,
};
use anneau_app::wire::{CoachHints, PuzzleTask};
use axum::Json;
use axum::body::Body;
use axum::extract::{Query, State};
use utoipa_axum::router::OpenApiRouter;
use utoipa_axum::routes;

use crate::extract::{Who, upload};
use crate::failure::Answer;
use crate::rations::{Budget, rationed};

pub(super) fn routes() -> OpenApiRouter<App> {
    OpenApiRouter::new()
        .routes(routes!(puzzle_menu))
        .routes(routes!(next_puzzle))
        .routes(routes!(climb))
        .routes(routes!(worksheet))
        .routes(rationed(Budget::Files, routes!(import_puzzles)))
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

/// Lists the themes, with those that the player has been taught, and gives her standing.
#[utoipa::path(get, path = "/api/puzzles", tag = "coach",
    responses((status = 200, body = PuzzleMenu)))]
async fn puzzle_menu(State(app): State<App>, Who(caller): Who) -> Answer<Json<PuzzleMenu>> {
    Ok(Json(app.puzzle_menu(&caller).await?))
}

/// Begins a climb for a best score, or goes on with it.
#[utoipa::path(post, path = "/api/puzzles/climb", tag = "coach",
    responses((status = 200, body = ClimbView)))]
async fn climb(
    State(app): State<App>,
    Who(caller): Who,
    Json(request): Json<ClimbRequest>,
) -> Answer<Json<ClimbView>> {
    Ok(Json(app.climb(&caller, request).await?))
}

/// Gives twelve puzzles to print, with their solutions.
#[utoipa::path(get, path = "/api/puzzles/worksheet", tag = "coach", params(WorksheetQuery),
    responses((status = 200, body = Worksheet)))]
async fn worksheet(
    State(app): State<App>,
    Who(caller): Who,
    Query(query): Query<WorksheetQuery>,
) -> Answer<Json<Worksheet>> {
    Ok(Json(app.worksheet(&caller, query).await?))
}

/// Adds the first 50,000 puzzles of a Lichess file of up to 16 MB, plain or compressed. Host only.
#[utoipa::path(post, path = "/api/puzzles/import", tag = "coach", params(ImportQuery),
    request_body(content = String, content_type = "text/csv"),
    responses((status = 200, body = PuzzleImport)))]
async fn import_puzzles(
    State(app): State<App>,
    Who(caller): Who,
    Query(query): Query<ImportQuery>,
    body: Body,
) -> Answer<Json<PuzzleImport>> {
    Ok(Json(app.import_puzzles(&caller, upload(body), query).await?))
}
