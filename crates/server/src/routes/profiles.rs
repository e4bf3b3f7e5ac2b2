//! A household's players, their settings and their progress.

use anneau_store as store;
use anneau_words::Phrase;
use axum::extract::{Path, Query, State};
use axum::http::StatusCode;
use axum::{Extension, Json};
use serde::Deserialize;
use serde_json::{Map, Value};
use utoipa::IntoParams;
use utoipa_axum::routes;

use super::Routes;
use crate::app::App;
use crate::auth::Household;
use crate::error::{ApiError, ApiResult};
use crate::rate::{Budget, Client};
use crate::wire::{Profile, ProfileChange, ProgressRow};
use crate::{files, limits};

pub fn routes() -> Routes {
    Routes::new()
        .routes(routes!(list_profiles, create_profile))
        .routes(routes!(change_profile, erase_profile))
        .routes(routes!(list_progress))
        .routes(routes!(save_progress))
}

/// Lists the household's profiles, oldest first.
#[utoipa::path(get, path = "/api/profiles", tag = "players", responses((status = 200, body = Vec<Profile>)))]
async fn list_profiles(
    State(app): State<App>,
    household: Household,
) -> ApiResult<Json<Vec<Profile>>> {
    Ok(Json(app.store.profiles(household.id()).await?.into_iter().map(Into::into).collect()))
}

/// Adds a profile.
#[utoipa::path(post, path = "/api/profiles", tag = "players", responses((status = 201, body = Profile)))]
async fn create_profile(
    State(app): State<App>,
    Extension(client): Extension<Client>,
    household: Household,
    Json(request): Json<ProfileChange>,
) -> ApiResult<(StatusCode, Json<Profile>)> {
    app.spend(client, Budget::Creations)?;
    let profile =
        new_profile(&app, &household, &request.name.unwrap_or_default(), request.settings).await?;
    app.store.add_profile(&profile, &[], Vec::new()).await?;
    Ok((StatusCode::CREATED, Json(profile.into())))
}

/// A profile within the limits, not stored yet.
pub(super) async fn new_profile(
    app: &App,
    household: &Household,
    name: &str,
    settings: Map<String, Value>,
) -> ApiResult<store::Profile> {
    let most = limits::PROFILES_PER_HOUSEHOLD;
    if app.store.profiles(household.id()).await?.len() >= most {
        return Err(ApiError::invalid(Phrase::new("error-too-many-profiles").number("most", most)));
    }
    let mut profile = store::Profile::new(household.id(), &limits::name(name)?);
    if merge(&mut profile.settings, settings) {
        Ok(profile)
    } else {
        Err(limits::too_much_to_keep())
    }
}

/// False when the result is too large to keep.
fn merge(settings: &mut Map<String, Value>, change: Map<String, Value>) -> bool {
    settings.extend(change);
    settings.retain(|_, value| !value.is_null());
    serde_json::to_string(settings).is_ok_and(|json| json.len() <= limits::VALUE_BYTES)
}

/// Renames a profile, or changes some of its settings.
#[utoipa::path(patch, path = "/api/profiles/{id}", tag = "players", responses((status = 200, body = Profile)))]
async fn change_profile(
    State(app): State<App>,
    Path(id): Path<String>,
    household: Household,
    Json(change): Json<ProfileChange>,
) -> ApiResult<Json<Profile>> {
    let id = household.profile(&app, &id).await?.id;
    let name = change.name.as_deref().map(limits::name).transpose()?;
    let edit = |profile: &mut store::Profile| {
        if let Some(name) = name {
            profile.name = name;
        }
        merge(&mut profile.settings, change.settings)
    };
    let changed = app.store.update_profile(household.id(), &id, edit).await?;
    Ok(Json(changed.ok_or_else(limits::too_much_to_keep)?.into()))
}

/// Erases a profile with its progress and games. A game with another player stays theirs, without
/// this one's name.
#[utoipa::path(delete, path = "/api/profiles/{id}", tag = "players", responses((status = 204)))]
async fn erase_profile(
    State(app): State<App>,
    Path(id): Path<String>,
    household: Household,
) -> ApiResult<StatusCode> {
    let profile = household.profile(&app, &id).await?;
    let games = app.store.erase_profile(&profile).await?;
    app.games_changed(games).await;
    Ok(StatusCode::NO_CONTENT)
}

#[derive(Deserialize, IntoParams)]
#[into_params(parameter_in = Query)]
struct ProgressQuery {
    /// Every kind when left out. Refused moves are counted under `refusal`, by reason.
    kind: Option<String>,
}

/// Lists what a profile has learned.
#[utoipa::path(get, path = "/api/profiles/{id}/progress", tag = "players", params(ProgressQuery),
    responses((status = 200, body = Vec<ProgressRow>)))]
async fn list_progress(
    State(app): State<App>,
    Path(id): Path<String>,
    household: Household,
    Query(query): Query<ProgressQuery>,
) -> ApiResult<Json<Vec<ProgressRow>>> {
    let profile = household.profile(&app, &id).await?;
    query.kind.as_deref().map(check_key).transpose()?;
    let rows = app.store.list_progress(&profile.id, query.kind.as_deref()).await?;
    Ok(Json(rows.into_iter().map(Into::into).collect()))
}

/// Keeps one value of a profile's progress.
#[utoipa::path(put, path = "/api/profiles/{id}/progress/{kind}/{key}", tag = "players",
    request_body = Value, responses((status = 204)))]
async fn save_progress(
    State(app): State<App>,
    Path((id, kind, key)): Path<(String, String, String)>,
    household: Household,
    Json(value): Json<Value>,
) -> ApiResult<StatusCode> {
    let profile = household.profile(&app, &id).await?;
    // Kept games have a route of their own, which bounds their number and size.
    if kind == files::KEPT {
        return Err(limits::too_much_to_keep());
    }
    check_progress(&kind, &key, &value)?;
    let is_new = app.store.progress::<Value>(&profile.id, &kind, &key).await?.is_none();
    if is_new && app.store.count_progress(&profile.id).await? >= household.most_progress_rows() {
        return Err(limits::too_much_to_keep());
    }
    app.store.save_progress(&profile.id, &kind, &key, &value).await?;
    Ok(StatusCode::NO_CONTENT)
}

pub(super) fn check_progress(kind: &str, key: &str, value: &Value) -> ApiResult<()> {
    check_key(kind).and(check_key(key))?;
    super::lessons::check_record(kind, key, value)?;
    let most = if kind == files::KEPT { files::KEPT_GAME_BYTES } else { limits::VALUE_BYTES };
    if value.to_string().len() > most { Err(limits::too_much_to_keep()) } else { Ok(()) }
}

fn check_key(text: &str) -> ApiResult<()> {
    if text.len() > limits::PROGRESS_KEY_BYTES {
        return Err(limits::too_much_to_keep());
    }
    if text.chars().any(char::is_control) {
        return Err(ApiError::invalid(Phrase::new("error-name-unreadable")));
    }
    Ok(())
}
