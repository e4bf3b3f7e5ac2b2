//! Game files, and the games that a player keeps from them.

use anneau_app::App;
use anneau_app::files::{FileQuery, KeptGame, KeptQuery};
use anneau_app::wire::{FileView, RecordView};
use axum::Json;
use axum::body::Body;
use axum::extract::{Path, Query, State};
use axum::http::StatusCode;
use utoipa_axum::router::OpenApiRouter;
use utoipa_axum::routes;

use crate::extract::{Who, upload};
use crate::failure::Answer;
use crate::rations::{Budget, rationed};

pub(super) fn routes() -> OpenApiRouter<App> {
    OpenApiRouter::new()
        .routes(rationed(Budget::Creations, routes!(open_file)))
        .routes(routes!(read_file))
        .routes(routes!(keep_game))
        .routes(routes!(list_kept_games))
        .routes(routes!(read_kept_game))
        .routes(routes!(delete_kept_game))
}

/// Reads a PGN or FEN file in any encoding, compressed or not. It stays in memory for a while, and is never stored.
#[utoipa::path(post, path = "/api/files", tag = "files", params(FileQuery),
    request_body(content = String, content_type = "application/x-chess-pgn"),
    responses((status = 200, body = FileView)))]
async fn open_file(
    State(app): State<App>,
    Who(caller): Who,
    Query(query): Query<FileQuery>,
    body: Body,
) -> Answer<Json<FileView>> {
    Ok(Json(app.open_file(&caller, upload(body), query).await?))
}

/// Asks about a file that this household has opened. 404 once it is forgotten: send it again.
#[utoipa::path(get, path = "/api/files/{id}", tag = "files", params(FileQuery),
    responses((status = 200, body = FileView)))]
async fn read_file(
    State(app): State<App>,
    Who(caller): Who,
    Path(id): Path<String>,
    Query(query): Query<FileQuery>,
) -> Answer<Json<FileView>> {
    Ok(Json(app.read_file(&caller, id, query).await?))
}

/// Keeps one game, given as PGN, for the player. The same game again changes nothing.
#[utoipa::path(post, path = "/api/kept", tag = "files",
    request_body(content = String, content_type = "application/x-chess-pgn"),
    responses((status = 201, body = KeptGame)))]
async fn keep_game(
    State(app): State<App>,
    Who(caller): Who,
    body: Body,
) -> Answer<(StatusCode, Json<KeptGame>)> {
    Ok((StatusCode::CREATED, Json(app.keep_game(&caller, upload(body)).await?)))
}

/// Lists the player's kept games, the latest first.
#[utoipa::path(get, path = "/api/kept", tag = "files", params(KeptQuery),
    responses((status = 200, body = Vec<KeptGame>)))]
async fn list_kept_games(
    State(app): State<App>,
    Who(caller): Who,
    Query(query): Query<KeptQuery>,
) -> Answer<Json<Vec<KeptGame>>> {
    Ok(Json(app.list_kept_games(&caller, query).await?))
}

/// Gives a kept game with its comments and variations.
#[utoipa::path(get, path = "/api/kept/{id}", tag = "files",
    responses((status = 200, body = RecordView)))]
async fn read_kept_game(
    State(app): State<App>,
    Who(caller): Who,
    Path(id): Path<String>,
) -> Answer<Json<RecordView>> {
    Ok(Json(app.read_kept_game(&caller, &id).await?))
}

/// Stops keeping a game.
#[utoipa::path(delete, path = "/api/kept/{id}", tag = "files", responses((status = 204)))]
async fn delete_kept_game(
    State(app): State<App>,
    Who(caller): Who,
    Path(id): Path<String>,
) -> Answer<StatusCode> {
    app.delete_kept_game(&caller, &id).await?;
    Ok(StatusCode::NO_CONTENT)
}
