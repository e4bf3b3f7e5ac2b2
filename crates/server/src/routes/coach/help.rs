//! Help during a game, for the player to move, and only the kinds set for that player.

use anneau_game::{CoachSettings, Denial, Status};
use anneau_rules::History;
use anneau_words::Explanation;
use axum::extract::{Path, Query, State};
use axum::http::StatusCode;
use axum::{Extension, Json};
use serde::{Deserialize, Serialize};
use utoipa::{IntoParams, ToSchema};
use utoipa_axum::routes;

use super::{CoachHints, Routes, legal_move};
use crate::app::App;
use crate::auth::Caller;
use crate::error::{ApiError, ApiResult};
use crate::pool::Priority;
use crate::rate::{Budget, Client};

pub fn routes() -> Routes {
    Routes::new().routes(routes!(show_danger)).routes(routes!(warn)).routes(routes!(give_hints))
}

#[derive(Deserialize, IntoParams)]
#[into_params(parameter_in = Query)]
struct Turn {
    version: u32,
}

#[derive(Deserialize, IntoParams)]
#[into_params(parameter_in = Query)]
struct Intention {
    version: u32,
    /// In UCI.
    #[serde(rename = "move")]
    text: String,
}

#[derive(Serialize, ToSchema)]
struct CoachAdvice {
    /// Null when all is well.
    #[schema(required)]
    explanation: Option<Explanation>,
}

/// The game so far, if the caller is to move in this version of it and has the help.
async fn helped_turn(
    app: &App,
    (id, version): (&str, u32),
    caller: &Caller,
    has_help: impl Fn(CoachSettings) -> bool,
) -> ApiResult<History> {
    caller.require_credential()?;
    let game = app.game(id).await?.game;
    let seat = game.seat_to_move();
    if version != game.version() {
        return Err(Denial::StaleVersion.into());
    }
    let is_to_move = game.status() == Status::Playing && game.seats_held_by(&caller.holder())[seat];
    if !is_to_move || !has_help(game.player_in(seat).coach) {
        return Err(ApiError::plain(StatusCode::FORBIDDEN, "error-no-such-help"));
    }
    Ok(game.history().clone())
}

/// Shows the mover's pieces that the other army threatens to win.
#[utoipa::path(get, path = "/api/games/{id}/danger", tag = "coach", params(Turn),
    responses((status = 200, body = CoachAdvice)))]
async fn show_danger(
    State(app): State<App>,
    Path(id): Path<String>,
    Query(Turn { version }): Query<Turn>,
    caller: Caller,
) -> ApiResult<Json<CoachAdvice>> {
    let history = helped_turn(&app, (&id, version), &caller, |help| help.danger).await?;
    Ok(Json(CoachAdvice { explanation: anneau_coach::danger(history.position()) }))
}

/// Says why to think again before a move, without playing it.
#[utoipa::path(get, path = "/api/games/{id}/warning", tag = "coach", params(Intention),
    responses((status = 200, body = CoachAdvice)))]
async fn warn(
    State(app): State<App>,
    Path(id): Path<String>,
    Query(Intention { version, text }): Query<Intention>,
    Extension(client): Extension<Client>,
    caller: Caller,
) -> ApiResult<Json<CoachAdvice>> {
    app.spend(client, Budget::Tries)?;
    let history = helped_turn(&app, (&id, version), &caller, |help| help.warnings).await?;
    let mv = legal_move(history.position(), &text)?;
    let explanation = app.pool.run(Priority::Play, move |_| anneau_coach::warning(&history, mv));
    Ok(Json(CoachAdvice { explanation: explanation.await? }))
}

/// Gives the mover's three hints.
#[utoipa::path(get, path = "/api/games/{id}/hints", tag = "coach", params(Turn),
    responses((status = 200, body = CoachHints)))]
async fn give_hints(
    State(app): State<App>,
    Path(id): Path<String>,
    Query(Turn { version }): Query<Turn>,
    Extension(client): Extension<Client>,
    caller: Caller,
) -> ApiResult<Json<CoachHints>> {
    app.spend(client, Budget::Tries)?;
    let history = helped_turn(&app, (&id, version), &caller, |help| help.hints).await?;
    Ok(Json(app.pool.run(Priority::Play, move |_| anneau_coach::hints(&history)).await?.into()))
}
