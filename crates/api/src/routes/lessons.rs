//! Lessons and the rulebook.

use anneau_app::App;
use anneau_app::wire::{
    DiagramRequest, DiagramView, ExerciseRequest, ExerciseView, LessonSummary, LessonView, RuleView,
};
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
        .routes(routes!(list_lessons))
        .routes(routes!(read_lesson))
        .routes(rationed(Budget::Tries, routes!(try_exercise)))
        .routes(routes!(list_rules))
        .routes(rationed(Budget::Tries, routes!(try_rule)))
}

/// Lists the lessons in the road's order, with a player's stars.
#[utoipa::path(get, path = "/api/profiles/{id}/lessons", tag = "lessons",
    responses((status = 200, body = Vec<LessonSummary>)))]
async fn list_lessons(
    State(app): State<App>,
    Who(caller): Who,
    Path(id): Path<PlayerId>,
) -> Answer<Json<Vec<LessonSummary>>> {
    Ok(Json(app.list_lessons(&caller, &id).await?))
}

/// Gives a lesson's introduction, with a player's stars.
#[utoipa::path(get, path = "/api/profiles/{id}/lessons/{lesson}", tag = "lessons",
    responses((status = 200, body = LessonView)))]
async fn read_lesson(
    State(app): State<App>,
    Who(caller): Who,
    Path((id, lesson)): Path<(PlayerId, String)>,
) -> Answer<Json<LessonView>> {
    Ok(Json(app.read_lesson(&caller, &id, &lesson).await?))
}

/// Judges the last of the steps in an exercise, counted from 1. With no step, begins it.
///
/// Stars and wrong tries are saved before the answer.
#[utoipa::path(post, path = "/api/profiles/{id}/lessons/{lesson}/{number}", tag = "lessons",
    responses((status = 200, body = ExerciseView)))]
async fn try_exercise(
    State(app): State<App>,
    Who(caller): Who,
    Path((id, lesson, number)): Path<(PlayerId, String, usize)>,
    Json(request): Json<ExerciseRequest>,
) -> Answer<Json<ExerciseView>> {
    Ok(Json(app.try_exercise(&caller, &id, (&lesson, number), request).await?))
}

/// Lists the rules, each with a board to try.
#[utoipa::path(get, path = "/api/rulebook", tag = "lessons",
    responses((status = 200, body = Vec<RuleView>)))]
async fn list_rules(State(app): State<App>) -> Answer<Json<Vec<RuleView>>> {
    Ok(Json(app.list_rules()))
}

/// Plays moves on a rule's board, up to the first that is refused.
#[utoipa::path(post, path = "/api/rulebook/{id}", tag = "lessons",
    responses((status = 200, body = DiagramView)))]
async fn try_rule(
    State(app): State<App>,
    Path(id): Path<String>,
    Json(request): Json<DiagramRequest>,
) -> Answer<Json<DiagramView>> {
    Ok(Json(app.try_rule(&id, request).await?))
}
