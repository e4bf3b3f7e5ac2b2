//! The rules, for a page that has no game. Nothing is stored.

use anneau_app::App;
use anneau_app::files::{DraftPosition, PositionVerdict};
use anneau_app::games::{Help, HelpRequest, PositionRequest, TypedRequest};
use anneau_app::wire::{MoveView, PositionView};
use axum::Json;
use axum::extract::State;
use utoipa_axum::router::OpenApiRouter;
use utoipa_axum::routes;

use crate::failure::Answer;

pub(super) fn routes() -> OpenApiRouter<App> {
    OpenApiRouter::new()
        .routes(routes!(show_position))
        .routes(routes!(read_typed_move))
        .routes(routes!(give_help))
        .routes(routes!(judge_position))
}

/// Plays moves from a position, and shows where they lead. An illegal one gets 422 with `refused`.
#[utoipa::path(post, path = "/api/position", tag = "rules",
    responses((status = 200, body = PositionView)))]
async fn show_position(
    State(app): State<App>,
    Json(request): Json<PositionRequest>,
) -> Answer<Json<PositionView>> {
    Ok(Json(app.show_position(&request)?))
}

/// Reads a typed move, in the letters of `notation`. An illegal one gets 422 with `refused`.
#[utoipa::path(post, path = "/api/position/typed", tag = "rules",
    responses((status = 200, body = MoveView)))]
async fn read_typed_move(
    State(app): State<App>,
    Json(request): Json<TypedRequest>,
) -> Answer<Json<MoveView>> {
    Ok(Json(app.read_typed_move(&request)?))
}

/// Says why the piece on `square` cannot move, or with no square, the ways out of check.
#[utoipa::path(post, path = "/api/position/help", tag = "rules",
    responses((status = 200, body = Help)))]
async fn give_help(State(app): State<App>, Json(request): Json<HelpRequest>) -> Answer<Json<Help>> {
    Ok(Json(app.position_help(&request)?))
}

/// Says whether any placement can be played, and which rights it could have.
#[utoipa::path(post, path = "/api/position/judge", tag = "rules",
    responses((status = 200, body = PositionVerdict)))]
async fn judge_position(
    State(app): State<App>,
    Json(request): Json<DraftPosition>,
) -> Answer<Json<PositionVerdict>> {
    Ok(Json(app.judge_position(&request)?))
}
