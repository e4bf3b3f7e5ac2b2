//! The host's switch for other devices.

use axum::Json;
use axum::extract::State;
use serde::{Deserialize, Serialize};
use utoipa::ToSchema;
use utoipa_axum::routes;

use super::Routes;
use crate::app::App;
use crate::auth::Host;
use crate::config::Creators;
use crate::error::ApiResult;
use crate::sharing::Choice;

pub fn routes() -> Routes {
    Routes::new().routes(routes!(read_sharing, change_sharing))
}

#[derive(Serialize, ToSchema)]
#[serde(rename_all = "camelCase")]
struct SharingView {
    on: bool,
    /// Turned on by the command line, so the page cannot turn it off.
    forced: bool,
    creators: Creators,
    /// Chosen on the command line, so the page cannot change it.
    creators_forced: bool,
    /// Where guests reach the server, the likeliest first. Empty when on no network.
    addresses: Vec<String>,
}

#[derive(Deserialize, ToSchema)]
#[serde(deny_unknown_fields)]
struct SharingChange {
    on: Option<bool>,
    creators: Option<Creators>,
}

fn view(app: &App) -> Json<SharingView> {
    Json(SharingView {
        on: app.sharing.is_on(),
        forced: app.sharing.forced,
        creators: app.creators(),
        creators_forced: app.config.creators.is_some(),
        addresses: app.guest_origins(),
    })
}

/// Says whether other devices can reach the server, and where. For the host.
#[utoipa::path(get, path = "/api/sharing", tag = "sharing", responses((status = 200, body = SharingView)))]
async fn read_sharing(State(app): State<App>, _: Host) -> Json<SharingView> {
    view(&app)
}

/// Turns sharing on or off, or chooses who may create games. For the host.
#[utoipa::path(patch, path = "/api/sharing", tag = "sharing", responses((status = 200, body = SharingView)))]
async fn change_sharing(
    State(app): State<App>,
    _: Host,
    Json(change): Json<SharingChange>,
) -> ApiResult<Json<SharingView>> {
    let old = app.sharing.choice();
    // A flag lasts for one run, and the page must not make it last longer by echoing it.
    let on = change.on.filter(|_| !app.sharing.forced).unwrap_or(old.on);
    let choice = Choice { on, creators: change.creators.unwrap_or(old.creators) };
    app.sharing.save(&app.store, choice).await?;
    app.follow_networks();
    tracing::info!(on = app.sharing.is_on(), creators = ?app.creators(), "sharing changed");
    Ok(view(&app))
}
