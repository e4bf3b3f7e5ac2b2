//! Reviews, sent line by line as they are found, and the mistakes that players keep from them.

use std::convert::Infallible;
use std::num::NonZeroUsize;
use std::sync::Arc;

use anneau_coach::review::{ReviewedMove, review_stretch, stretches};
use anneau_game::{Seat, Status};
use anneau_rules::{History, Position, Side};
use anneau_store::{Shelf, StoredGame};
use anneau_words::Phrase;
use axum::body::Body;
use axum::extract::{Path, State};
use axum::http::StatusCode;
use axum::response::{IntoResponse, Response};
use axum::{Extension, Json};
use futures_util::{Stream, StreamExt, TryStreamExt, stream};
use serde::Deserialize;
use tokio::sync::mpsc;
use utoipa::ToSchema;
use utoipa_axum::routes;

use super::notebook::Notebook;
use super::{Routes, legal_move};
use crate::app::App;
use crate::auth::{Caller, Household};
use crate::error::{ApiError, ApiResult};
use crate::limits::REVIEWED_PLIES;
use crate::pool::Priority;
use crate::rate::{Budget, Client};
use crate::wire::{Ply, ReviewEvent, ReviewHighlights};

/// How far back a player's games are searched for mistakes that no review has shown yet.
const RECENT_GAMES: u32 = 5;
const MOST_STRETCHES_AT_ONCE: usize = 16;

pub fn routes() -> Routes {
    Routes::new()
        .routes(routes!(review_moves))
        .routes(routes!(review_game))
        .routes(routes!(collect_mistakes))
}

#[derive(Deserialize, ToSchema)]
struct ReviewRequest {
    /// The usual start when left out.
    fen: Option<String>,
    /// In UCI. They may go on past an automatic draw, as recorded games do.
    moves: Vec<String>,
}

/// Reviews any game, one JSON object a line. Nothing is stored.
#[utoipa::path(post, path = "/api/review", tag = "coach",
    responses((status = 200, body = ReviewEvent, content_type = "application/x-ndjson")))]
async fn review_moves(
    State(app): State<App>,
    Extension(client): Extension<Client>,
    Json(ReviewRequest { fen, moves }): Json<ReviewRequest>,
) -> ApiResult<Response> {
    admit(&app, client, moves.len())?;
    let mut history =
        History::new(fen.as_deref().map(Position::from_fen).transpose()?.unwrap_or_default());
    for text in &moves {
        history.push(legal_move(history.position(), text)?);
    }
    Ok(respond(app, history, None))
}

/// Reviews a stored game in the same way. Once it is over, the caller's players keep its lessons.
#[utoipa::path(post, path = "/api/games/{id}/review", tag = "coach",
    responses((status = 200, body = ReviewEvent, content_type = "application/x-ndjson")))]
async fn review_game(
    State(app): State<App>,
    Extension(client): Extension<Client>,
    Path(id): Path<String>,
    caller: Caller,
) -> ApiResult<Response> {
    let stored = app.game(&id).await?;
    let (game, is_over) = (&stored.game, stored.game.status() != Status::Playing);
    if game.is_shared() && !is_over {
        return Err(ApiError::plain(StatusCode::CONFLICT, "error-review-too-soon"));
    }
    admit(&app, client, game.moves().len())?;
    let held = game.seats_held_by(&caller.holder());
    let seats = Seat::BOTH.into_iter().filter(|&seat| is_over && held[seat]);
    let profiles = seats.filter_map(|seat| game.player_in(seat).profile.clone()).collect();
    Ok(respond(app, game.history().clone(), Some(Learners { game: stored, profiles })))
}

/// Reviews the latest finished games of a profile that it has not learnt from yet, so that their
/// mistakes come back as puzzles.
#[utoipa::path(post, path = "/api/profiles/{id}/mistakes", tag = "coach", responses((status = 204)))]
async fn collect_mistakes(
    State(app): State<App>,
    Extension(client): Extension<Client>,
    Path(id): Path<String>,
    household: Household,
) -> ApiResult<StatusCode> {
    let profile = household.profile(&app, &id).await?.id;
    let notebook = Notebook { store: &app.store, profile: &profile };
    let shelf = Shelf { owner: &profile, finished: Some(true), after: None, limit: RECENT_GAMES };
    for listed in app.store.list_games(shelf).await? {
        let stored = app.game(&listed.id).await?;
        let (game, plies) = (&stored.game, stored.game.moves().len());
        let is_fit = game.status() != Status::Playing && plies <= REVIEWED_PLIES;
        if is_fit && !notebook.has_learnt_from(&stored).await? {
            admit(&app, client, plies)?;
            let review = judge(app.clone(), game.history().clone()).try_concat().await?;
            notebook.learn_from(&stored, &review).await?;
        }
    }
    Ok(StatusCode::NO_CONTENT)
}

fn admit(app: &App, client: Client, plies: usize) -> ApiResult<()> {
    if plies > REVIEWED_PLIES {
        let most = REVIEWED_PLIES / 2;
        return Err(ApiError::invalid(Phrase::new("error-review-too-long").number("most", most)));
    }
    app.spend(client, Budget::Reviews)
}

/// Few stretches wait in the pool at once, so that reviews take turns.
fn judge(app: App, history: History) -> impl Stream<Item = ApiResult<Vec<ReviewedMove>>> {
    let cores = std::thread::available_parallelism().map_or(1, NonZeroUsize::get);
    let history = Arc::new(history);
    let jobs = stream::iter(stretches(&history)).map(move |plies| {
        let (app, history) = (app.clone(), history.clone());
        async move {
            let job = app.pool.run(Priority::Review, move |stop| {
                review_stretch(&history, plies, || stop.is_set())
            });
            job.await
        }
    });
    jobs.buffered((2 * cores).min(MOST_STRETCHES_AT_ONCE))
}

struct Learners {
    game: StoredGame,
    profiles: Vec<String>,
}

fn respond(app: App, history: History, learners: Option<Learners>) -> Response {
    let (events, mut received) = mpsc::unbounded_channel();
    tokio::spawn(async move {
        tokio::select! {
            () = events.closed() => {}
            () = app.stopped() => {}
            _ = tell(&app, history, learners, &events) => {}
        }
    });
    let lines = stream::poll_fn(move |context| received.poll_recv(context))
        .map(|event| Ok::<_, Infallible>(format!("{}\n", serde_json::json!(event))));
    // nginx would otherwise hold the lines back until the last.
    let headers = [("content-type", "application/x-ndjson"), ("x-accel-buffering", "no")];
    (headers, Body::from_stream(lines)).into_response()
}

async fn tell(
    app: &App,
    history: History,
    learners: Option<Learners>,
    events: &mpsc::UnboundedSender<ReviewEvent>,
) -> ApiResult<()> {
    let send = |event| drop(events.send(event));
    let plies = history.plies().map(|(before, mv)| Ply::new(before, mv)).collect();
    send(ReviewEvent::Start { fen: history.start().fen(), plies });
    let (mut judged, mut review) = (Box::pin(judge(app.clone(), history)), Vec::new());
    while let Some(stretch) = judged.try_next().await? {
        send(ReviewEvent::Moves { moves: stretch.iter().map(Into::into).collect() });
        review.extend(stretch);
    }
    if let Some(Learners { game, profiles }) = &learners {
        for profile in profiles {
            // A full disk costs the player no review: the lessons are collected later.
            let _ = Notebook { store: &app.store, profile }.learn_from(game, &review).await;
        }
    }
    let [silver, bronze, both] = [Some(Side::Silver), Some(Side::Bronze), None]
        .map(|army| ReviewHighlights::new(&review, army));
    send(ReviewEvent::End { silver, bronze, both });
    Ok(())
}
