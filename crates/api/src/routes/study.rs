//! The analysis board: records, their edits, the engine, the owl and the openings.

use anneau_app::App;
use anneau_app::limits::KEPT_GAME_BYTES;
use anneau_app::study::{
    AnalysisView, EditRequest, Edited, OpeningList, OpeningQuery, OpeningResults, OwlRemark,
    RecordRequest, StudiedLine,
};
use anneau_app::wire::RecordView;
use anneau_game::{GameId, PlayerId};
use axum::Json;
use axum::extract::{DefaultBodyLimit, Path, Query, State};
use axum::response::Response;
use utoipa_axum::router::OpenApiRouter;
use utoipa_axum::routes;

use super::coach::line_by_line;
use crate::extract::Who;
use crate::failure::Answer;
use crate::rations::{Budget, rationed};

pub(super) fn routes() -> OpenApiRouter<App> {
    // An edit may bring the game twice: as it is, and as it was.
    let edits = OpenApiRouter::new().routes(routes!(edit_game));
    edits
        .layer(DefaultBodyLimit::max(2 * KEPT_GAME_BYTES))
        .routes(routes!(record_of_moves))
        .routes(routes!(game_record))
        .routes(rationed(Budget::Tries, routes!(analyse)))
        .routes(rationed(Budget::Tries, routes!(explain_position)))
        .routes(rationed(Budget::Tries, routes!(find_threat)))
        .routes(routes!(list_openings))
        .routes(rationed(Budget::Tries, routes!(results_by_opening)))
}

/// Gives some moves as a record to study. Nothing is stored.
#[utoipa::path(post, path = "/api/records", tag = "study", responses((status = 200, body = RecordView)))]
async fn record_of_moves(
    State(app): State<App>,
    Json(request): Json<RecordRequest>,
) -> Answer<Json<RecordView>> {
    Ok(Json(app.record_of_moves(request).await?))
}

/// Gives a game as a record to study, with the player's notes on it.
#[utoipa::path(get, path = "/api/games/{id}/record", tag = "study", responses((status = 200, body = RecordView)))]
async fn game_record(
    State(app): State<App>,
    Who(caller): Who,
    Path(id): Path<GameId>,
) -> Answer<Json<RecordView>> {
    Ok(Json(app.game_record(&caller, &id).await?))
}

/// Makes one change to a game, and keeps the result for the player. 409 if it has changed since.
#[utoipa::path(post, path = "/api/kept/edits", tag = "study", responses((status = 200, body = Edited)))]
async fn edit_game(
    State(app): State<App>,
    Who(caller): Who,
    Json(request): Json<EditRequest>,
) -> Answer<Json<Edited>> {
    Ok(Json(app.edit_game(&caller, request).await?))
}

/// Gives the engine's three best lines, deeper on each line of the answer. Closing it stops them.
#[utoipa::path(post, path = "/api/analysis", tag = "study",
    responses((status = 200, body = AnalysisView, content_type = "application/x-ndjson")))]
async fn analyse(State(app): State<App>, Json(line): Json<StudiedLine>) -> Answer<Response> {
    Ok(line_by_line(app.analyse(&line)?))
}

/// Says why the last move works or fails, who stands better, and why.
#[utoipa::path(post, path = "/api/analysis/why", tag = "study", responses((status = 200, body = OwlRemark)))]
async fn explain_position(
    State(app): State<App>,
    Json(line): Json<StudiedLine>,
) -> Answer<Json<OwlRemark>> {
    Ok(Json(app.explain_position(&line).await?))
}

/// Says what the army that has just moved threatens.
#[utoipa::path(post, path = "/api/analysis/threat", tag = "study", responses((status = 200, body = OwlRemark)))]
async fn find_threat(
    State(app): State<App>,
    Json(line): Json<StudiedLine>,
) -> Answer<Json<OwlRemark>> {
    Ok(Json(app.find_threat(&line).await?))
}

/// Lists the main openings, or those that a search finds.
#[utoipa::path(get, path = "/api/openings", tag = "study", params(OpeningQuery), responses((status = 200, body = OpeningList)))]
async fn list_openings(
    State(app): State<App>,
    Query(query): Query<OpeningQuery>,
) -> Answer<Json<OpeningList>> {
    Ok(Json(app.list_openings(query).await?))
}

/// Gives the results of a player's latest 200 finished games, by family of openings and by army.
#[utoipa::path(get, path = "/api/profiles/{id}/openings", tag = "study", responses((status = 200, body = Vec<OpeningResults>)))]
async fn results_by_opening(
    State(app): State<App>,
    Who(caller): Who,
    Path(id): Path<PlayerId>,
) -> Answer<Json<Vec<OpeningResults>>> {
    Ok(Json(app.results_by_opening(&caller, &id).await?))
}
