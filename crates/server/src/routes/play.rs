//! Moves, and everything else that a player does in a game. All are safe to repeat.

use anneau_game::{Action, Actor, Command};
use anneau_store::random_id;
use axum::extract::{Path, State};
use axum::response::Response;
use axum::{Extension, Json};
use serde::{Deserialize, Serialize};
use utoipa_axum::routes;

use super::{Routes, games};
use crate::app::App;
use crate::auth::{Caller, Household};
use crate::error::ApiResult;
use crate::rate::{Budget, Client};
use crate::wire::{CommandRequest, GameCommand, GameView, MoveRequest};

pub fn routes() -> Routes {
    Routes::new().routes(routes!(play_move)).routes(routes!(send_command))
}

/// Plays a move, and answers once it is durable.
///
/// The same version and move again has no second effect. Another move on an old version gets 409,
/// and an illegal one 422 with `refused`.
#[utoipa::path(post, path = "/api/games/{id}/moves", tag = "games", responses((status = 200, body = GameView)))]
async fn play_move(
    State(app): State<App>,
    Path(id): Path<String>,
    caller: Caller,
    Json(request): Json<MoveRequest>,
) -> ApiResult<Response> {
    let MoveRequest { version, text } = request;
    caller.require_credential()?;
    let holder = caller.holder();
    let actor = Actor::Holder { holder: holder.clone(), side: None };
    let played = app.submit(&id, actor, Command::Move { version, text, lag: 0 }).await;
    if let Some(reason) = played.as_ref().err().and_then(|error| error.refusal_reason()) {
        // The refusal matters more to the player than its count.
        let _ = count_refusal(&app, &id, reason).await;
    }
    Ok(played?.response(&holder))
}

/// The progress of kind `refusal`, keyed by reason: what still trips a player.
#[derive(Serialize, Deserialize)]
struct RefusalCount {
    count: u32,
}

async fn count_refusal(app: &App, id: &str, reason: &str) -> ApiResult<()> {
    if ["game-over", "unreadable", "ambiguous", "no-such-piece"].contains(&reason) {
        return Ok(());
    }
    let game = app.game(id).await?.game;
    if let Some(profile) = &game.player_in(game.seat_to_move()).profile {
        let one_more = |old: Option<RefusalCount>| RefusalCount {
            count: old.map_or(1, |old| old.count.saturating_add(1)),
        };
        app.store.update_progress(profile, "refusal", reason, one_more).await?;
    }
    Ok(())
}

/// Resigns, offers, claims, takes back, swaps sides, pauses, or asks for a rematch.
#[utoipa::path(post, path = "/api/games/{id}/commands", tag = "games", responses((status = 200, body = GameView)))]
async fn send_command(
    State(app): State<App>,
    Path(id): Path<String>,
    Extension(client): Extension<Client>,
    caller: Caller,
    Json(request): Json<CommandRequest>,
) -> ApiResult<Response> {
    caller.require_credential()?;
    if matches!(request.command, GameCommand::Rematch) {
        app.spend(client, Budget::Creations)?;
        // In a shared game the other player must agree; alone, a rematch is a creation like any.
        if !app.game(&id).await?.game.is_shared() {
            app.check_creator(&caller)?;
        }
        if let Some(device) = &caller.device {
            games::check_room_for_games(&app, &Household(device.clone()), 1).await?;
        }
    }
    let action = match request.command {
        GameCommand::Resign => Action::Resign,
        GameCommand::OfferDraw => Action::OfferDraw,
        GameCommand::ClaimDraw => Action::ClaimDraw,
        GameCommand::TakeBack => Action::TakeBack,
        GameCommand::Swap => Action::Swap,
        GameCommand::Pause => Action::Pause,
        GameCommand::Resume => Action::Resume,
        GameCommand::Rematch => Action::Rematch { next_game: random_id() },
        GameCommand::Accept { kind } => Action::Accept(kind),
        GameCommand::Decline => Action::Decline,
        GameCommand::SetCoach { coach } => Action::SetCoach(coach),
    };
    let holder = caller.holder();
    let actor = Actor::Holder { holder: holder.clone(), side: request.side.map(Into::into) };
    let frame = app.submit(&id, actor, Command::Act { version: request.version, action }).await?;
    Ok(frame.response(&holder))
}
