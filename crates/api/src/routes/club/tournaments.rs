//! Tournaments. Rounds and boards count from 1.

use anneau_app::App;
use anneau_app::club::{
    BoardsChange, ClassTournaments, NewRound, NewTournament, ResultChange, RoundView,
    TournamentChange, TournamentView,
};
use anneau_game::HouseholdId;
use axum::Json;
use axum::extract::{Path, State};
use axum::http::StatusCode;
use axum::response::IntoResponse;
use utoipa_axum::router::OpenApiRouter;
use utoipa_axum::routes;

use crate::attachment::attachment;
use crate::extract::Who;
use crate::failure::Answer;
use crate::rations::{Budget, rationed};

pub(super) fn routes() -> OpenApiRouter<App> {
    OpenApiRouter::new()
        .routes(rationed(Budget::Creations, routes!(create_tournament)))
        .routes(routes!(list_tournaments))
        .routes(routes!(view_tournament))
        .routes(routes!(tournament_trf))
        .routes(routes!(change_tournament))
        .routes(routes!(delete_tournament))
        .routes(routes!(pair_round))
        .routes(routes!(change_boards))
        .routes(routes!(record_result))
}

/// Makes a tournament.
#[utoipa::path(post, path = "/api/tournaments", tag = "club",
    responses((status = 201, body = TournamentView)))]
async fn create_tournament(
    State(app): State<App>,
    Who(caller): Who,
    Json(request): Json<NewTournament>,
) -> Answer<(StatusCode, Json<TournamentView>)> {
    Ok((StatusCode::CREATED, Json(app.create_tournament(&caller, request).await?)))
}

/// Lists a class's tournaments, and what to offer for a new one.
#[utoipa::path(get, path = "/api/classes/{id}/tournaments", tag = "club",
    responses((status = 200, body = ClassTournaments)))]
async fn list_tournaments(
    State(app): State<App>,
    Who(caller): Who,
    Path(id): Path<HouseholdId>,
) -> Answer<Json<ClassTournaments>> {
    Ok(Json(app.list_tournaments(&caller, &id).await?))
}

/// Gives its rounds and standings. Its id is enough.
#[utoipa::path(get, path = "/api/tournaments/{id}", tag = "club",
    responses((status = 200, body = TournamentView)))]
async fn view_tournament(
    State(app): State<App>,
    Path(id): Path<String>,
) -> Answer<Json<TournamentView>> {
    Ok(Json(app.view_tournament(&id).await?))
}

/// Gives it as FIDE's Tournament Report File.
#[utoipa::path(get, path = "/api/tournaments/{id}/trf", tag = "club",
    responses((status = 200, body = String, content_type = "text/plain")))]
async fn tournament_trf(
    State(app): State<App>,
    Path(id): Path<String>,
) -> Answer<impl IntoResponse> {
    let (name, text) = app.tournament_trf(&id).await?;
    Ok((attachment(&name, "trf"), text))
}

/// Adds latecomers, or changes the number of rounds.
#[utoipa::path(patch, path = "/api/tournaments/{id}", tag = "club",
    responses((status = 200, body = TournamentView)))]
async fn change_tournament(
    State(app): State<App>,
    Who(caller): Who,
    Path(id): Path<String>,
    Json(request): Json<TournamentChange>,
) -> Answer<Json<TournamentView>> {
    Ok(Json(app.change_tournament(&caller, &id, request).await?))
}

/// Deletes it. The games that were played stay their players'.
#[utoipa::path(delete, path = "/api/tournaments/{id}", tag = "club", responses((status = 204)))]
async fn delete_tournament(
    State(app): State<App>,
    Who(caller): Who,
    Path(id): Path<String>,
) -> Answer<StatusCode> {
    app.delete_tournament(&caller, &id).await?;
    Ok(StatusCode::NO_CONTENT)
}

/// Pairs the next round. 409 `no-fair-pairing` when only `leastBad` would give one.
#[utoipa::path(post, path = "/api/tournaments/{id}/rounds", tag = "club",
    responses((status = 201, body = RoundView)))]
async fn pair_round(
    State(app): State<App>,
    Who(caller): Who,
    Path(id): Path<String>,
    Json(request): Json<NewRound>,
) -> Answer<(StatusCode, Json<RoundView>)> {
    Ok((StatusCode::CREATED, Json(app.pair_round(&caller, &id, request).await?)))
}

/// Changes the latest round's pairings by hand, or withdraws the round.
#[utoipa::path(put, path = "/api/tournaments/{id}/rounds/{round}", tag = "club",
    responses((status = 200, body = TournamentView)))]
async fn change_boards(
    State(app): State<App>,
    Who(caller): Who,
    Path((id, round)): Path<(String, usize)>,
    Json(request): Json<BoardsChange>,
) -> Answer<Json<TournamentView>> {
    Ok(Json(app.change_boards(&caller, &id, round, request).await?))
}

/// Records or corrects a result.
#[utoipa::path(put, path = "/api/tournaments/{id}/rounds/{round}/boards/{board}", tag = "club",
    responses((status = 200, body = TournamentView)))]
async fn record_result(
    State(app): State<App>,
    Who(caller): Who,
    Path((id, round, board)): Path<(String, usize, usize)>,
    Json(request): Json<ResultChange>,
) -> Answer<Json<TournamentView>> {
    Ok(Json(app.record_result(&caller, &id, (round, board), request).await?))
}
