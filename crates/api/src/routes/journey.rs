//! The journey: its map, scenes, captains and tests.

use anneau_app::App;
use anneau_app::journey::{
    ChallengeGame, ChallengeRequest, ChallengeView, DiplomaView, JourneyView, NextStop, TestView,
};
use anneau_app::wire::{ExerciseRequest, ExerciseView};
use anneau_game::PlayerId;
use axum::Json;
use axum::extract::{Path, State};
use utoipa_axum::router::OpenApiRouter;
use utoipa_axum::routes;

use crate::extract::Who;
use crate::failure::Answer;
use crate::rations::{Budget, rationed};

pub(super) fn routes() -> OpenApiRouter<App> {
    OpenApiRouter::new()
        .routes(routes!(read_journey))
        .routes(routes!(next_stop))
        .routes(routes!(start_journey))
        .routes(routes!(see_scene))
        .routes(routes!(put_off))
        .routes(routes!(read_challenge))
        .routes(rationed(Budget::Creations, routes!(play_challenge)))
        .routes(rationed(Budget::Tries, routes!(try_mini_game)))
        .routes(routes!(read_test, sit_test))
        .routes(rationed(Budget::Tries, routes!(answer_question)))
        .routes(routes!(pass_question))
        .routes(routes!(read_diploma))
}

/// Gives the three roads, with what a player has done and what comes next.
#[utoipa::path(get, path = "/api/profiles/{id}/journey", tag = "journey",
    responses((status = 200, body = JourneyView)))]
async fn read_journey(
    State(app): State<App>,
    Who(caller): Who,
    Path(id): Path<PlayerId>,
) -> Answer<Json<JourneyView>> {
    Ok(Json(app.read_journey(&caller, &id).await?))
}

/// Gives the stop that comes next.
#[utoipa::path(get, path = "/api/profiles/{id}/journey/next", tag = "journey",
    responses((status = 200, body = NextStop)))]
async fn next_stop(
    State(app): State<App>,
    Who(caller): Who,
    Path(id): Path<PlayerId>,
) -> Answer<Json<NextStop>> {
    Ok(Json(app.next_stop(&caller, &id).await?))
}

/// Starts a beginner in the first land.
#[utoipa::path(post, path = "/api/profiles/{id}/journey/start", tag = "journey",
    responses((status = 200, body = NextStop)))]
async fn start_journey(
    State(app): State<App>,
    Who(caller): Who,
    Path(id): Path<PlayerId>,
) -> Answer<Json<NextStop>> {
    Ok(Json(app.start_journey(&caller, &id).await?))
}

/// Notes that a land's scene, or a road's finale, has been told.
#[utoipa::path(post, path = "/api/profiles/{id}/journey/scenes/{place}", tag = "journey",
    responses((status = 200, body = NextStop)))]
async fn see_scene(
    State(app): State<App>,
    Who(caller): Who,
    Path((id, place)): Path<(PlayerId, String)>,
) -> Answer<Json<NextStop>> {
    Ok(Json(app.see_scene(&caller, &id, &place).await?))
}

/// Leaves a land's challenge, or a road's test, until all else is done.
#[utoipa::path(post, path = "/api/profiles/{id}/journey/later/{place}", tag = "journey",
    responses((status = 200, body = NextStop)))]
async fn put_off(
    State(app): State<App>,
    Who(caller): Who,
    Path((id, place)): Path<(PlayerId, String)>,
) -> Answer<Json<NextStop>> {
    Ok(Json(app.put_off(&caller, &id, &place).await?))
}

/// Gives a land's captain, and the odds that he offers.
#[utoipa::path(get, path = "/api/profiles/{id}/journey/challenges/{land}", tag = "journey",
    responses((status = 200, body = ChallengeView)))]
async fn read_challenge(
    State(app): State<App>,
    Who(caller): Who,
    Path((id, land)): Path<(PlayerId, String)>,
) -> Answer<Json<ChallengeView>> {
    Ok(Json(app.read_challenge(&caller, &id, &land).await?))
}

/// Gives the unfinished game against a land's captain, or else starts one.
#[utoipa::path(post, path = "/api/profiles/{id}/journey/challenges/{land}/game", tag = "journey",
    responses((status = 200, body = ChallengeGame)))]
async fn play_challenge(
    State(app): State<App>,
    Who(caller): Who,
    Path((id, land)): Path<(PlayerId, String)>,
    Json(request): Json<ChallengeRequest>,
) -> Answer<Json<ChallengeGame>> {
    Ok(Json(app.play_challenge(&caller, &id, &land, request).await?))
}

/// Judges the last of the steps in a captain's mini-game. With no step, begins it.
#[utoipa::path(post, path = "/api/profiles/{id}/journey/challenges/{land}/steps", tag = "journey",
    responses((status = 200, body = ExerciseView)))]
async fn try_mini_game(
    State(app): State<App>,
    Who(caller): Who,
    Path((id, land)): Path<(PlayerId, String)>,
    Json(request): Json<ExerciseRequest>,
) -> Answer<Json<ExerciseView>> {
    Ok(Json(app.try_mini_game(&caller, &id, &land, request).await?))
}

/// Gives the latest sitting of a road's test, or of the `placement` test.
#[utoipa::path(get, path = "/api/profiles/{id}/journey/tests/{test}", tag = "journey",
    responses((status = 200, body = TestView)))]
async fn read_test(
    State(app): State<App>,
    Who(caller): Who,
    Path((id, test)): Path<(PlayerId, String)>,
) -> Answer<Json<TestView>> {
    Ok(Json(app.read_test(&caller, &id, &test).await?))
}

/// Goes on with an unfinished sitting, or else begins one.
#[utoipa::path(post, path = "/api/profiles/{id}/journey/tests/{test}", tag = "journey",
    responses((status = 200, body = TestView)))]
async fn sit_test(
    State(app): State<App>,
    Who(caller): Who,
    Path((id, test)): Path<(PlayerId, String)>,
) -> Answer<Json<TestView>> {
    Ok(Json(app.sit_test(&caller, &id, &test).await?))
}

/// Judges the last of the steps in a question, counted from 1. Only the first try is marked.
#[utoipa::path(post, path = "/api/profiles/{id}/journey/tests/{test}/{number}", tag = "journey",
    responses((status = 200, body = ExerciseView)))]
async fn answer_question(
    State(app): State<App>,
    Who(caller): Who,
    Path((id, test, number)): Path<(PlayerId, String, usize)>,
    Json(request): Json<ExerciseRequest>,
) -> Answer<Json<ExerciseView>> {
    Ok(Json(app.answer_question(&caller, &id, (&test, number), request).await?))
}

/// Gives up on a question, which counts as missed.
#[utoipa::path(post, path = "/api/profiles/{id}/journey/tests/{test}/{number}/pass", tag = "journey",
    responses((status = 200, body = TestView)))]
async fn pass_question(
    State(app): State<App>,
    Who(caller): Who,
    Path((id, test, number)): Path<(PlayerId, String, usize)>,
) -> Answer<Json<TestView>> {
    Ok(Json(app.pass_question(&caller, &id, (&test, number)).await?))
}

/// Gives what a road's diploma says.
#[utoipa::path(get, path = "/api/profiles/{id}/journey/diplomas/{road}", tag = "journey",
    responses((status = 200, body = DiplomaView)))]
async fn read_diploma(
    State(app): State<App>,
    Who(caller): Who,
    Path((id, road)): Path<(PlayerId, String)>,
) -> Answer<Json<DiplomaView>> {
    Ok(Json(app.read_diploma(&caller, &id, &road).await?))
}
