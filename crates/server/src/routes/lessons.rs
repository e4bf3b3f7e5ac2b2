//! The journey. An exercise is replayed from its steps at each request, and only its result is kept.

use anneau_coach::lessons::{Exercise, Input, Lesson, LessonRecord, StepVerdict, journey};
use anneau_words::Phrase;
use axum::Json;
use axum::extract::{Path, State};
use axum::http::StatusCode;
use serde::Deserialize;
use serde_json::Value;
use utoipa_axum::routes;

use super::Routes;
use crate::app::App;
use crate::auth::Household;
use crate::error::{ApiError, ApiResult};
use crate::pool::Priority;
use crate::wire::{
    ExerciseRequest, ExerciseView, JudgedStep, LessonSummary, LessonView, SceneMove, StepKind,
};

/// The kind of progress, keyed by a lesson's id.
const KIND: &str = "lesson";

pub fn routes() -> Routes {
    Routes::new()
        .routes(routes!(list_lessons))
        .routes(routes!(read_lesson))
        .routes(routes!(try_exercise))
}

/// Refuses a lesson's row that would be read as no stars at all.
pub(super) fn check_record(kind: &str, key: &str, value: &Value) -> ApiResult<()> {
    if kind == KIND && LessonRecord::deserialize(value).is_err() {
        return Err(ApiError::invalid(Phrase::new("error-broken-lesson").text("lesson", key)));
    }
    Ok(())
}

fn summary(lesson: &'static Lesson, stored: Option<LessonRecord>) -> LessonSummary {
    let record = stored.unwrap_or_default();
    LessonSummary {
        id: &lesson.id,
        land: &lesson.land,
        piece: lesson.piece().to_string(),
        game: lesson.id == "setup" || following(lesson).is_none(),
        stars: lesson.exercises.iter().map(|exercise| record.stars(exercise)).collect(),
        slips: record.slips(),
    }
}

fn unknown() -> ApiError {
    ApiError::plain(StatusCode::NOT_FOUND, "error-no-such-lesson")
}

fn find(id: &str) -> ApiResult<&'static Lesson> {
    anneau_coach::lessons::lesson(id).ok_or_else(unknown)
}

fn following(lesson: &Lesson) -> Option<&'static str> {
    journey().skip_while(|other| other.id != lesson.id).nth(1).map(|next| &*next.id)
}

/// Lists the lessons in the road's order, with a profile's stars.
#[utoipa::path(get, path = "/api/profiles/{id}/lessons", tag = "lessons",
    responses((status = 200, body = Vec<LessonSummary>)))]
async fn list_lessons(
    State(app): State<App>,
    Path(id): Path<String>,
    household: Household,
) -> ApiResult<Json<Vec<LessonSummary>>> {
    let profile = household.profile(&app, &id).await?;
    let rows = app.store.list_progress(&profile.id, Some(KIND)).await?;
    let stored = |lesson: &Lesson| {
        LessonRecord::deserialize(&rows.iter().find(|row| row.key == lesson.id)?.value).ok()
    };
    Ok(Json(journey().map(|lesson| summary(lesson, stored(lesson))).collect()))
}

/// Gives a lesson's introduction, with a profile's stars.
#[utoipa::path(get, path = "/api/profiles/{id}/lessons/{lesson}", tag = "lessons",
    responses((status = 200, body = LessonView)))]
async fn read_lesson(
    State(app): State<App>,
    Path((id, lesson)): Path<(String, String)>,
    household: Household,
) -> ApiResult<Json<LessonView>> {
    let profile = household.profile(&app, &id).await?;
    let lesson = find(&lesson)?;
    let (stage, introduction) = lesson.example().swap_remove(0);
    Ok(Json(LessonView {
        summary: summary(lesson, app.store.progress(&profile.id, KIND, &lesson.id).await?),
        introduction,
        scene: stage.into(),
        following: following(lesson),
    }))
}

/// Judges the last of the steps in an exercise, counted from 1. With no step, begins it.
///
/// Stars and wrong tries are saved before the answer.
#[utoipa::path(post, path = "/api/profiles/{id}/lessons/{lesson}/{number}", tag = "lessons",
    responses((status = 200, body = ExerciseView)))]
async fn try_exercise(
    State(app): State<App>,
    Path((id, lesson, number)): Path<(String, String, usize)>,
    household: Household,
    Json(request): Json<ExerciseRequest>,
) -> ApiResult<Json<ExerciseView>> {
    let profile = household.profile(&app, &id).await?;
    let lesson = find(&lesson)?;
    let index = number.checked_sub(1).ok_or_else(unknown)?;
    let exercise = lesson.exercises.get(index).ok_or_else(unknown)?;
    let helped = request.helped;
    // The first look at an endgame solves it, which is too long for a runtime thread.
    let view = app.pool.run(Priority::Play, move |_| replay(exercise, &request)).await??;

    let is_wrong = view.judged.as_ref().is_some_and(|judged| judged.verdict == StepVerdict::Wrong);
    if is_wrong || view.stars.is_some() {
        let update = |stored: Option<LessonRecord>| {
            let mut record = stored.unwrap_or_default();
            match view.stars {
                Some(stars) => record.note_solution(exercise, stars, helped),
                None => record.note_wrong_try(exercise),
            }
            record
        };
        app.store.update_progress(&profile.id, KIND, &lesson.id, update).await?;
    }
    Ok(Json(view))
}

fn replay(exercise: &Exercise, request: &ExerciseRequest) -> ApiResult<ExerciseView> {
    let mut attempt = exercise.begin();
    let mut judged = None;
    for (number, step) in (1..).zip(&request.steps) {
        let is_last = number == request.steps.len();
        let judgement = attempt.step(step).filter(|it| is_last || it.verdict.stands());
        let foreign = || ApiError::invalid(Phrase::new("error-bad-step").number("number", number));
        judged = Some(judgement.ok_or_else(foreign)?);
    }
    let (input, choices) = match attempt.input() {
        Input::Move => (StepKind::Move, &[][..]),
        Input::Tap => (StepKind::Tap, &[][..]),
        Input::Choice(choices) => (StepKind::Choice, choices),
    };
    let stars = attempt.stars(request.helped);
    Ok(ExerciseView {
        side: attempt.side().into(),
        prelude: exercise.prelude().pop().map(Into::into),
        scene: attempt.stage().into(),
        introduces: exercise.introduces().map(|role| role.name()),
        input,
        legal: SceneMove::all(&attempt.stage().setup, attempt.moves()),
        choices: choices.to_vec(),
        best: exercise.best,
        question: stars.is_none().then(|| attempt.question()),
        hint: attempt.hint().map(Into::into),
        judged: judged.map(JudgedStep::from),
        stars,
    })
}
