//! For whoever runs the server.

use anneau_api::{Answer, Who};
use anneau_app::{Error, Right};
use axum::extract::State;
use axum::http::header;
use axum::response::IntoResponse;
use utoipa_axum::router::OpenApiRouter;
use utoipa_axum::routes;

use crate::site::Site;

pub(super) fn routes() -> OpenApiRouter<Site> {
    OpenApiRouter::new().routes(routes!(check_health)).routes(routes!(read_metrics))
}

/// Answers 200 while the database does.
#[utoipa::path(get, path = "/healthz", tag = "operations", responses((status = 200, body = String)))]
async fn check_health(State(site): State<Site>) -> Answer<&'static str> {
    site.app.check_health().await?;
    Ok("ok\n")
}

/// Gives Prometheus its metrics. This takes the host's key.
#[utoipa::path(get, path = "/metrics", tag = "operations", responses((status = 200, body = String)))]
async fn read_metrics(State(site): State<Site>, Who(caller): Who) -> Answer<impl IntoResponse> {
    site.app.allow(&caller, Right::Administer)?;
    let connections = site.config.max_connections - site.connections.available_permits();
    let text = site.metrics.text(site.app.activity(), connections, site.host.pool.jobs());
    let kind = "application/openmetrics-text; version=1.0.0; charset=utf-8";
    Ok(([(header::CONTENT_TYPE, kind)], text.map_err(Error::internal)?))
}
