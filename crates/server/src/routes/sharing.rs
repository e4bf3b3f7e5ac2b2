//! The host's switch for other devices.

use anneau_api::{Answer, Who};
use anneau_app::sharing::{SharingChange, SharingView};
use axum::Json;
use axum::extract::State;
use utoipa_axum::router::OpenApiRouter;
use utoipa_axum::routes;

use crate::site::Site;

pub(super) fn routes() -> OpenApiRouter<Site> {
    OpenApiRouter::new().routes(routes!(read_sharing, change_sharing))
}

/// Says whether other devices can reach the server, and where. For the host.
#[utoipa::path(get, path = "/api/sharing", tag = "sharing", responses((status = 200, body = SharingView)))]
async fn read_sharing(State(site): State<Site>, Who(caller): Who) -> Answer<Json<SharingView>> {
    Ok(Json(site.app.read_sharing(&caller)?))
}

/// Turns sharing on or off, or chooses who may create games. For the host.
#[utoipa::path(patch, path = "/api/sharing", tag = "sharing", responses((status = 200, body = SharingView)))]
async fn change_sharing(
    State(site): State<Site>,
    Who(caller): Who,
    Json(change): Json<SharingChange>,
) -> Answer<Json<SharingView>> {
    site.app.change_sharing(&caller, change).await?;
    site.follow_networks();
    Ok(Json(site.app.read_sharing(&caller)?))
}
