//! Imported games that a player keeps, comments and all.
//!
//! Each is a row of the player's progress, so it is exported, backed up and erased with them, and
//! never counts as a game that they played.

use std::cmp::Reverse;

use anneau_rules::Notation;
use anneau_rules::pgn::{self, Reader};
use anneau_store::Progress;
use anneau_words::{Phrase, explain};
use axum::Json;
use axum::body::Bytes;
use axum::extract::{DefaultBodyLimit, Path, State};
use axum::http::StatusCode;
use serde::Serialize;
use tokio::task::spawn_blocking;
use utoipa::ToSchema;
use utoipa_axum::routes;

use super::Routes;
use crate::app::App;
use crate::auth::{self, CurrentProfile};
use crate::error::{ApiError, ApiResult};
use crate::files::{KEPT, KEPT_BYTES, KEPT_GAME_BYTES, KEPT_GAMES};
use crate::limits;
use crate::wire::{RecordSummary, RecordView};

pub fn routes() -> Routes {
    let keep = Routes::new().routes(routes!(keep_game, list_kept_games));
    keep.layer(DefaultBodyLimit::max(KEPT_GAME_BYTES))
        .routes(routes!(read_kept_game, delete_kept_game))
}

#[derive(Serialize, ToSchema)]
struct KeptGame {
    id: String,
    summary: RecordSummary,
}

/// Keeps one game, given as PGN, for the current player. The same game again changes nothing.
#[utoipa::path(post, path = "/api/kept", tag = "files",
    request_body(content = String, content_type = "application/x-chess-pgn"),
    responses((status = 201, body = KeptGame)))]
async fn keep_game(
    State(app): State<App>,
    CurrentProfile(profile): CurrentProfile,
    body: Bytes,
) -> ApiResult<(StatusCode, Json<KeptGame>)> {
    let RecordView { summary, pgn, .. } =
        spawn_blocking(move || only_game(&body)).await.map_err(ApiError::internal)??;
    if serde_json::Value::from(&*pgn).to_string().len() > KEPT_GAME_BYTES {
        return Err(limits::too_much_to_keep());
    }
    let id = format!("{:.26}", auth::hash(&pgn));
    let mut others = app.store.list_progress(&profile.id, Some(KEPT)).await?;
    others.retain(|row| row.key != id);
    let bytes: usize = others.iter().filter_map(|row| row.value.as_str()).map(str::len).sum();
    if others.len() >= KEPT_GAMES || bytes + pgn.len() > KEPT_BYTES {
        return Err(ApiError::invalid(Phrase::new("error-kept-full")));
    }
    app.store.save_progress(&profile.id, KEPT, &id, &pgn).await?;
    Ok((StatusCode::CREATED, Json(KeptGame { id, summary })))
}

fn only_game(bytes: &[u8]) -> ApiResult<RecordView> {
    let mut games = Reader::new(bytes);
    match (games.next(), games.next()) {
        (Some(Ok(game)), None) => RecordView::of(Ok(&game)),
        (Some(Err(error)), _) => Err(ApiError::explained(explain::pgn_error(&error))),
        _ => Err(ApiError::invalid(Phrase::new("error-kept-one-game"))),
    }
}

/// We wrote it, so its letters are English beyond doubt.
fn stored_game(text: &str) -> Option<Result<pgn::Game, pgn::Error>> {
    Reader::with_letters(text.as_bytes(), Some(Notation::English)).next()
}

/// Lists the current player's kept games, the latest first.
#[utoipa::path(get, path = "/api/kept", tag = "files", responses((status = 200, body = Vec<KeptGame>)))]
async fn list_kept_games(
    State(app): State<App>,
    CurrentProfile(profile): CurrentProfile,
) -> ApiResult<Json<Vec<KeptGame>>> {
    let mut rows = app.store.list_progress(&profile.id, Some(KEPT)).await?;
    rows.sort_by_key(|row| Reverse(row.updated_at));
    let in_brief = |row: Progress| {
        let summary = RecordSummary::of(stored_game(row.value.as_str()?)?.as_ref());
        Some(KeptGame { id: row.key, summary })
    };
    let games = spawn_blocking(move || rows.into_iter().filter_map(in_brief).collect());
    games.await.map(Json).map_err(ApiError::internal)
}

/// Gives a kept game with its comments and variations.
#[utoipa::path(get, path = "/api/kept/{id}", tag = "files", responses((status = 200, body = RecordView)))]
async fn read_kept_game(
    State(app): State<App>,
    Path(id): Path<String>,
    CurrentProfile(profile): CurrentProfile,
) -> ApiResult<Json<RecordView>> {
    let text: Option<String> = app.store.progress(&profile.id, KEPT, checked(&id)?).await?;
    let view = move || {
        RecordView::of(text.as_deref().and_then(stored_game).ok_or_else(no_such_game)?.as_ref())
    };
    spawn_blocking(view).await.map_err(ApiError::internal)?.map(Json)
}

/// Stops keeping a game.
#[utoipa::path(delete, path = "/api/kept/{id}", tag = "files", responses((status = 204)))]
async fn delete_kept_game(
    State(app): State<App>,
    Path(id): Path<String>,
    CurrentProfile(profile): CurrentProfile,
) -> ApiResult<StatusCode> {
    app.store.delete_progress(&profile.id, KEPT, checked(&id)?).await?;
    Ok(StatusCode::NO_CONTENT)
}

fn checked(id: &str) -> ApiResult<&str> {
    if limits::is_id(id) { Ok(id) } else { Err(no_such_game()) }
}

fn no_such_game() -> ApiError {
    ApiError::plain(StatusCode::NOT_FOUND, "error-no-such-game")
}
