//! The first request of every page.

use anneau_store::{Device, random_id};
use axum::extract::State;
use axum::http::{HeaderMap, StatusCode, header};
use axum::response::{AppendHeaders, IntoResponse, Response};
use axum::{Extension, Json};
use utoipa_axum::routes;

use super::Routes;
use crate::app::App;
use crate::auth::{self, Caller, Household};
use crate::error::{ApiError, ApiResult};
use crate::rate::{Budget, Client};
use crate::wire::{Session, SessionRequest};

/// The longest that browsers keep a cookie. Each visit starts it again.
const COOKIE_SECONDS: u32 = 400 * 24 * 60 * 60;

pub fn routes() -> Routes {
    Routes::new().routes(routes!(open_session))
}

/// Says who is at this device.
///
/// With the host's key, the device joins the host's household. With no key and no cookie, it
/// becomes a guest's. The cookie's value also works as a bearer token.
#[utoipa::path(post, path = "/api/session", tag = "players", responses((status = 200, body = Session)))]
async fn open_session(
    State(app): State<App>,
    Extension(client): Extension<Client>,
    caller: Caller,
    headers: HeaderMap,
    Json(request): Json<SessionRequest>,
) -> ApiResult<Response> {
    let offered = match &request.key {
        Some(key) if !caller.is_host() => {
            let bad_key = || ApiError::plain(StatusCode::UNAUTHORIZED, "error-bad-key");
            Some(app.store.device(&auth::hash(key)).await?.ok_or_else(bad_key)?.household)
        }
        _ => None,
    };
    let (key, device) = match caller.device {
        Some(device) if offered.is_none() => {
            let cookie = auth::cookie(&headers, &app.cookie_name);
            (cookie.filter(|key| auth::hash(key) == device.key_hash).map(str::to_owned), device)
        }
        _ => {
            app.spend(client, Budget::Creations)?;
            let household = offered.unwrap_or_else(random_id);
            let (key, device) = auth::mint_key(&app.store, &household).await?;
            (Some(key), device)
        }
    };
    let mut household = Household(device);
    if let Some(id) = &request.profile {
        let profile = Some(household.profile(&app, id).await?.id);
        household = Household(Device { profile, ..household.0 });
        app.store.save_device(&household.0).await?;
    }
    let profiles = app.store.profiles(household.id()).await?;
    let session = Session {
        host: household.is_host(),
        may_create_games: app.may_create_games(household.is_host()),
        profile: household.current(&profiles)?.into(),
        profiles: profiles.into_iter().map(Into::into).collect(),
    };
    let cookie = key.map(|key| (header::SET_COOKIE, cookie(&app, &headers, &key)));
    Ok((AppendHeaders(cookie), Json(session)).into_response())
}

fn cookie(app: &App, request: &HeaderMap, key: &str) -> String {
    let origin = request.get(header::ORIGIN);
    let secure = origin.is_some_and(|origin| origin.as_bytes().starts_with(b"https:"));
    let secure = if secure { "; Secure" } else { "" };
    let name = &app.cookie_name;
    format!("{name}={key}; Path=/; Max-Age={COOKIE_SECONDS}; HttpOnly; SameSite=Strict{secure}")
}
