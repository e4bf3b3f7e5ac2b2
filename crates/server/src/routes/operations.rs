//! For whoever runs the server.

use axum::extract::State;
use axum::http::header;
use axum::response::IntoResponse;
use utoipa_axum::routes;

use super::Routes;
use crate::app::App;
use crate::auth::{self, Caller};
use crate::error::{ApiError, ApiResult};

pub fn routes() -> Routes {
    Routes::new()
        .routes(routes!(check_health))
        .routes(routes!(read_metrics))
        .routes(routes!(describe_api))
}

/// Answers 200 while the database does.
#[utoipa::path(get, path = "/healthz", tag = "operations", responses((status = 200, body = String)))]
async fn check_health(State(app): State<App>) -> Result<&'static str, ApiError> {
    app.store.ping().await?;
    Ok("ok\n")
}

/// Gives Prometheus its metrics. While sharing is on, this takes the host's key.
#[utoipa::path(get, path = "/metrics", tag = "operations", responses((status = 200, body = String)))]
async fn read_metrics(State(app): State<App>, caller: Caller) -> ApiResult<impl IntoResponse> {
    if app.sharing.is_on() && !caller.is_host() {
        return Err(auth::host_only());
    }
    let metrics = &app.metrics;
    metrics
        .connections
        .set((app.config.max_connections - app.connections.available_permits()) as i64);
    metrics.games_in_memory.set(app.rooms.len() as i64);
    metrics.engine_jobs.set(app.pool.jobs() as i64);
    let kind = "application/openmetrics-text; version=1.0.0; charset=utf-8";
    Ok(([(header::CONTENT_TYPE, kind)], metrics.text().map_err(ApiError::internal)?))
}

/// Gives this description.
#[utoipa::path(get, path = "/api/openapi.json", tag = "operations", responses((status = 200)))]
async fn describe_api() -> impl IntoResponse {
    static DESCRIPTION: std::sync::LazyLock<String> = std::sync::LazyLock::new(super::openapi);
    ([(header::CONTENT_TYPE, "application/json")], DESCRIPTION.as_str())
}
