//! Help during a game, and reviews.

use std::convert::Infallible;

use anneau_app::App;
use anneau_app::learning::{CoachAdvice, Intention, ReviewRequest, VersionQuery};
use anneau_app::wire::{CoachHints, ReviewEvent};
use anneau_game::{GameId, PlayerId};
use axum::Json;
use axum::body::Body;
use axum::extract::{Path, Query, State};
use axum::http::StatusCode;
use axum::response::{IntoResponse, Response};
use futures_util::StreamExt;
use futures_util::stream::BoxStream;
use serde::Serialize;
use utoipa_axum::router::OpenApiRouter;
use utoipa_axum::routes;

use crate::extract::Who;
use crate::failure::Answer;
use crate::rations::{Budget, rationed};

pub(super) fn routes() -> OpenApiRouter<App> {
    OpenApiRouter::new()
        .routes(routes!(show_danger))
        .routes(rationed(Budget::Tries, routes!(warn)))
        .routes(rationed(Budget::Tries, routes!(give_hints)))
        .routes(rationed(Budget::Tries, routes!(explain_last_move)))
        .routes(rationed(Budget::Reviews, routes!(review_moves)))
        .routes(rationed(Budget::Reviews, routes!(review_game)))
        .routes(rationed(Budget::Tries, routes!(collect_mistakes)))
}

/// Shows the mover's pieces that the other army threatens to win.
#[utoipa::path(get, path = "/api/games/{id}/danger", tag = "coach", params(VersionQuery),
    responses((status = 200, body = CoachAdvice)))]
async fn show_danger(
    State(app): State<App>,
    Who(caller): Who,
    Path(id): Path<GameId>,
    Query(query): Query<VersionQuery>,
) -> Answer<Json<CoachAdvice>> {
    Ok(Json(app.show_danger(&caller, &id, query).await?))
}

/// Says why to think again before a move, without playing it.
#[utoipa::path(get, path = "/api/games/{id}/warning", tag = "coach", params(Intention),
    responses((status = 200, body = CoachAdvice)))]
async fn warn(
    State(app): State<App>,
    Who(caller): Who,
    Path(id): Path<GameId>,
    Query(query): Query<Intention>,
) -> Answer<Json<CoachAdvice>> {
    Ok(Json(app.warn(&caller, &id, query).await?))
}

/// Gives the mover's three hints.
#[utoipa::path(get, path = "/api/games/{id}/hints", tag = "coach", params(VersionQuery),
    responses((status = 200, body = CoachHints)))]
async fn give_hints(
    State(app): State<App>,
    Who(caller): Who,
    Path(id): Path<GameId>,
    Query(query): Query<VersionQuery>,
) -> Answer<Json<CoachHints>> {
    Ok(Json(app.give_hints(&caller, &id, query).await?))
}

/// Tells the mover what the other army's last move did, and what it threatens.
#[utoipa::path(get, path = "/api/games/{id}/last-move", tag = "coach", params(VersionQuery),
    responses((status = 200, body = CoachAdvice)))]
async fn explain_last_move(
    State(app): State<App>,
    Who(caller): Who,
    Path(id): Path<GameId>,
    Query(query): Query<VersionQuery>,
) -> Answer<Json<CoachAdvice>> {
    Ok(Json(app.explain_last_move(&caller, &id, query).await?))
}

/// Reviews any game, one JSON object a line. Nothing is stored.
#[utoipa::path(post, path = "/api/review", tag = "coach",
    responses((status = 200, body = ReviewEvent, content_type = "application/x-ndjson")))]
async fn review_moves(
    State(app): State<App>,
    Json(request): Json<ReviewRequest>,
) -> Answer<Response> {
    Ok(line_by_line(app.review_moves(request)?))
}

/// Reviews a stored game in the same way. Once it is over, the caller's players keep its lessons.
#[utoipa::path(post, path = "/api/games/{id}/review", tag = "coach",
    responses((status = 200, body = ReviewEvent, content_type = "application/x-ndjson")))]
async fn review_game(
    State(app): State<App>,
    Who(caller): Who,
    Path(id): Path<GameId>,
) -> Answer<Response> {
    Ok(line_by_line(app.review_game(&caller, &id).await?))
}

/// Reviews the latest finished games that a player has not learnt from yet, so that their mistakes
/// come back as puzzles.
#[utoipa::path(post, path = "/api/profiles/{id}/mistakes", tag = "coach",
    responses((status = 204)))]
async fn collect_mistakes(
    State(app): State<App>,
    Who(caller): Who,
    Path(id): Path<PlayerId>,
) -> Answer<StatusCode> {
    app.collect_mistakes(&caller, &id).await?;
    Ok(StatusCode::NO_CONTENT)
}

pub(super) fn line_by_line(events: BoxStream<'static, impl Serialize + 'static>) -> Response {
    let lines = events.map(|event| Ok::<_, Infallible>(format!("{}\n", serde_json::json!(event))));
    // nginx would otherwise hold the lines back until the last.
    let headers = [("content-type", "application/x-ndjson"), ("x-accel-buffering", "no")];
    (headers, Body::from_stream(lines)).into_response()
}
