//! The day's work, and the report for a parent.

use anneau_app::App;
use anneau_app::practice::{Report, Today};
use anneau_game::PlayerId;
use axum::Json;
use axum::extract::{Path, State};
use utoipa_axum::router::OpenApiRouter;
use utoipa_axum::routes;

use crate::extract::Who;
use crate::failure::Answer;

pub(super) fn routes() -> OpenApiRouter<App> {
    OpenApiRouter::new().routes(routes!(today)).routes(routes!(report))
}

/// Gives the player's card for the day, choosing it on the first call, and her unfinished game.
#[utoipa::path(post, path = "/api/today", tag = "coach", responses((status = 200, body = Today)))]
async fn today(State(app): State<App>, Who(caller): Who) -> Answer<Json<Today>> {
    Ok(Json(app.today(&caller).await?))
}

/// Gives a player's skills over time, and what still trips her.
#[utoipa::path(get, path = "/api/profiles/{id}/report", tag = "coach",
    responses((status = 200, body = Report)))]
async fn report(
    State(app): State<App>,
    Who(caller): Who,
    Path(id): Path<PlayerId>,
) -> Answer<Json<Report>> {
    Ok(Json(app.report(&caller, &id).await?))
}
