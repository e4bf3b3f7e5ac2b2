//! Opening a PGN or FEN file, and picking a game from it.
//!
//! Sending a file answers the same query as asking about it later, so a page whose file has been
//! forgotten, or that reaches another server, gets its answer in one more request.

use std::sync::Arc;
use std::time::Duration;

use anneau_words::{Lang, Phrase};
use axum::body::{Body, HttpBody};
use axum::extract::{Path, Query, State};
use axum::http::StatusCode;
use axum::{Extension, Json};
use futures_util::StreamExt;
use serde::Deserialize;
use sha2::{Digest, Sha256};
use tokio::task::spawn_blocking;
use utoipa::IntoParams;
use utoipa_axum::routes;

use super::Routes;
use crate::app::App;
use crate::auth::Household;
use crate::error::{ApiError, ApiResult};
use crate::files::{Contents, FILE_BYTES, GAMES_PER_PAGE, GUEST_FILE_BYTES, Selection};
use crate::rate::{Budget, Client};
use crate::wire::FileView;

/// A file that trickles in must not hold its room for ever.
const LONGEST_UPLOAD: Duration = Duration::from_secs(10 * 60);
const SEARCH_CHARS: usize = 100;

pub fn routes() -> Routes {
    Routes::new().routes(routes!(open_file)).routes(routes!(read_file))
}

#[derive(Deserialize, IntoParams)]
#[into_params(parameter_in = Query)]
struct FileQuery {
    /// Words that a game's players, event, site, date or opening must hold.
    search: Option<String>,
    /// Only the broken games.
    broken: Option<bool>,
    /// From 1.
    page: Option<usize>,
    /// This game, from 1, instead of a list.
    game: Option<usize>,
    /// The letters of that game, if it can be read both ways. English by default.
    letters: Option<Lang>,
}

/// Reads a PGN or FEN file in any encoding. It stays in memory for a while, and is never stored.
#[utoipa::path(post, path = "/api/files", tag = "files", params(FileQuery),
    request_body(content = String, content_type = "application/x-chess-pgn"),
    responses((status = 200, body = FileView)))]
async fn open_file(
    State(app): State<App>,
    Extension(client): Extension<Client>,
    household: Household,
    Query(query): Query<FileQuery>,
    body: Body,
) -> ApiResult<Json<FileView>> {
    app.spend(client, Budget::Creations)?;
    let most = if household.is_host() { FILE_BYTES } else { GUEST_FILE_BYTES };
    let announced =
        body.size_hint().upper().map_or(most, |bytes| bytes.try_into().unwrap_or(usize::MAX));
    if announced > most {
        return Err(too_large(most));
    }
    let room = app.files.reserve(announced)?;
    let bytes = tokio::time::timeout(LONGEST_UPLOAD, receive(body, most))
        .await
        .map_err(|_| cut_short())??;
    let read = move || {
        let _room = room;
        let id = format!("{:.26x}", Sha256::digest(&bytes));
        let contents = match app.files.get(household.id(), &id) {
            Some(contents) => contents,
            None => {
                let contents = Arc::new(Contents::read(&bytes)?);
                app.files.add(household.id(), &id, contents.clone());
                contents
            }
        };
        answer(id, &contents, &query)
    };
    spawn_blocking(read).await.map_err(ApiError::internal)?
}

async fn receive(body: Body, most: usize) -> ApiResult<Vec<u8>> {
    let (mut bytes, mut chunks) = (Vec::new(), body.into_data_stream());
    while let Some(chunk) = chunks.next().await {
        bytes.extend_from_slice(&chunk.map_err(|_| cut_short())?);
        if bytes.len() > most {
            return Err(too_large(most));
        }
    }
    Ok(bytes)
}

fn too_large(most: usize) -> ApiError {
    ApiError::new(
        StatusCode::PAYLOAD_TOO_LARGE,
        Phrase::new("error-file-too-large").number("most", most >> 20),
    )
}

fn cut_short() -> ApiError {
    ApiError::plain(StatusCode::REQUEST_TIMEOUT, "error-file-cut-short")
}

/// Asks about a file that this household has opened. 404 once it is forgotten: send it again.
#[utoipa::path(get, path = "/api/files/{id}", tag = "files", params(FileQuery), responses((status = 200, body = FileView)))]
async fn read_file(
    State(app): State<App>,
    Path(id): Path<String>,
    household: Household,
    Query(query): Query<FileQuery>,
) -> ApiResult<Json<FileView>> {
    let contents = app.files.get(household.id(), &id);
    let contents =
        contents.ok_or_else(|| ApiError::plain(StatusCode::NOT_FOUND, "error-file-forgotten"))?;
    spawn_blocking(move || answer(id, &contents, &query)).await.map_err(ApiError::internal)?
}

fn answer(id: String, contents: &Contents, query: &FileQuery) -> ApiResult<Json<FileView>> {
    let index = match contents {
        Contents::Position(setup) => {
            return Ok(Json(FileView {
                id,
                position: Some(setup.to_string()),
                ..FileView::default()
            }));
        }
        Contents::Games(index) => index,
    };
    let mut view =
        FileView { id, total: index.total(), broken: index.broken(), ..FileView::default() };
    if let Some(number) = query.game {
        view.game = Some(index.game(number, query.letters == Some(Lang::Fr))?);
    } else {
        let search: String =
            query.search.as_deref().unwrap_or_default().chars().take(SEARCH_CHARS).collect();
        let selection = Selection {
            search: &search,
            only_broken: query.broken == Some(true),
            page: query.page.unwrap_or(1),
        };
        (view.found, view.entries) = index.select(&selection);
        view.pages = view.found.div_ceil(GAMES_PER_PAGE);
    }
    Ok(Json(view))
}
