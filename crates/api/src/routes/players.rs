//! Sessions, and a household's players.

use anneau_app::players::{HouseholdFile, ImportQuery, Imported, ProfileFile, ProgressQuery};
use anneau_app::wire::{Profile, ProfileChange, ProgressRow, Session, SessionRequest};
use anneau_app::{App, is_short_code};
use anneau_game::PlayerId;
use axum::body::Body;
use axum::extract::{Path, Query, State};
use axum::http::StatusCode;
use axum::response::IntoResponse;
use axum::{Extension, Json};
use serde_json::Value;
use utoipa_axum::router::OpenApiRouter;
use utoipa_axum::routes;

use crate::attachment::attachment;
use crate::extract::{HostsSession, NewKey, Who, upload};
use crate::failure::Answer;
use crate::rations::{Budget, Rations, rationed};

pub(super) fn routes() -> OpenApiRouter<App> {
    OpenApiRouter::new()
        .routes(routes!(open_session, close_session))
        .routes(routes!(list_profiles))
        .routes(rationed(Budget::Creations, routes!(create_profile)))
        .routes(routes!(change_profile))
        .routes(routes!(erase_profile))
        .routes(routes!(list_progress))
        .routes(routes!(save_progress))
        .routes(rationed(Budget::Creations, routes!(export_profile)))
        .routes(rationed(Budget::Creations, routes!(export_household)))
        .routes(rationed(Budget::Creations, routes!(import_profile)))
}

/// Says who is at this device.
///
/// With the host's key, the device joins the host's household, with the players that it had as a
/// guest. With no key and no cookie, it becomes a guest's. The cookie's value also works as a bearer token.
#[utoipa::path(post, path = "/api/session", tag = "players",
    responses((status = 200, body = Session)))]
async fn open_session(
    State(app): State<App>,
    Who(caller): Who,
    rations: Rations,
    Json(request): Json<SessionRequest>,
) -> Answer<impl IntoResponse> {
    if !caller.has_key() {
        rations.spend(Budget::Creations)?;
    }
    let is_guess = request.card.as_deref().is_some_and(is_short_code);
    let opening = app.open_session(&caller, request);
    let opened =
        if is_guess { rations.guess(Budget::WrongCards, opening).await? } else { opening.await? };
    let hosts = opened.session.host.then_some(Extension(HostsSession));
    Ok((opened.new_key.map(NewKey).map(Extension), hosts, Json(opened.session)))
}

/// Signs out a device that a card opened.
#[utoipa::path(delete, path = "/api/session", tag = "players", responses((status = 204)))]
async fn close_session(State(app): State<App>, Who(caller): Who) -> Answer<StatusCode> {
    app.close_session(&caller).await?;
    Ok(StatusCode::NO_CONTENT)
}

/// Lists the household's players, oldest first.
#[utoipa::path(get, path = "/api/profiles", tag = "players",
    responses((status = 200, body = Vec<Profile>)))]
async fn list_profiles(State(app): State<App>, Who(caller): Who) -> Answer<Json<Vec<Profile>>> {
    Ok(Json(app.list_profiles(&caller).await?))
}

/// Adds a player.
#[utoipa::path(post, path = "/api/profiles", tag = "players",
    responses((status = 201, body = Profile)))]
async fn create_profile(
    State(app): State<App>,
    Who(caller): Who,
    Json(request): Json<ProfileChange>,
) -> Answer<(StatusCode, Json<Profile>)> {
    Ok((StatusCode::CREATED, Json(app.create_profile(&caller, request).await?)))
}

/// Renames a player, or changes some of her settings.
#[utoipa::path(patch, path = "/api/profiles/{id}", tag = "players",
    responses((status = 200, body = Profile)))]
async fn change_profile(
    State(app): State<App>,
    Who(caller): Who,
    Path(id): Path<PlayerId>,
    Json(request): Json<ProfileChange>,
) -> Answer<Json<Profile>> {
    Ok(Json(app.change_profile(&caller, &id, request).await?))
}

/// Erases a player with her progress and games. A game with another player stays theirs, without
/// her name.
#[utoipa::path(delete, path = "/api/profiles/{id}", tag = "players", responses((status = 204)))]
async fn erase_profile(
    State(app): State<App>,
    Who(caller): Who,
    Path(id): Path<PlayerId>,
) -> Answer<StatusCode> {
    app.erase_profile(&caller, &id).await?;
    Ok(StatusCode::NO_CONTENT)
}

/// Lists what a player has learned.
#[utoipa::path(get, path = "/api/profiles/{id}/progress", tag = "players", params(ProgressQuery),
    responses((status = 200, body = Vec<ProgressRow>)))]
async fn list_progress(
    State(app): State<App>,
    Who(caller): Who,
    Path(id): Path<PlayerId>,
    Query(query): Query<ProgressQuery>,
) -> Answer<Json<Vec<ProgressRow>>> {
    Ok(Json(app.list_progress(&caller, &id, query).await?))
}

/// Keeps one value of a player's progress.
#[utoipa::path(put, path = "/api/profiles/{id}/progress/{kind}/{key}", tag = "players",
    request_body = Value,
    responses((status = 204)))]
async fn save_progress(
    State(app): State<App>,
    Who(caller): Who,
    Path((id, kind, key)): Path<(PlayerId, String, String)>,
    Json(request): Json<Value>,
) -> Answer<StatusCode> {
    app.save_progress(&caller, &id, (&kind, &key), &request).await?;
    Ok(StatusCode::NO_CONTENT)
}

/// Gives a player with her settings, progress and games.
#[utoipa::path(get, path = "/api/profiles/{id}/export", tag = "players",
    responses((status = 200, body = ProfileFile)))]
async fn export_profile(
    State(app): State<App>,
    Who(caller): Who,
    Path(id): Path<PlayerId>,
) -> Answer<impl IntoResponse> {
    let file = app.export_profile(&caller, &id).await?;
    Ok((attachment(&file.player.name, "json"), Json(file)))
}

/// Gives every player and every game of the household.
#[utoipa::path(get, path = "/api/household/export", tag = "players",
    responses((status = 200, body = HouseholdFile)))]
async fn export_household(State(app): State<App>, Who(caller): Who) -> Answer<impl IntoResponse> {
    let file = app.export_household(&caller).await?;
    Ok((attachment("", "json"), Json(file)))
}

/// Brings in a player's file or a household's.
///
/// A player who is already here is merged, and each game is kept once. A file with a fault adds
/// nothing.
#[utoipa::path(post, path = "/api/profiles/import", tag = "players", params(ImportQuery),
    request_body = ProfileFile,
    responses((status = 201, body = Imported)))]
async fn import_profile(
    State(app): State<App>,
    Who(caller): Who,
    Query(query): Query<ImportQuery>,
    body: Body,
) -> Answer<(StatusCode, Json<Imported>)> {
    Ok((StatusCode::CREATED, Json(app.import_profile(&caller, query, upload(body)).await?)))
}
