//! Homework, questions to the class, and challenges.

use anneau_app::App;
use anneau_app::club::{
    ChallengeWish, ClassAnswer, ClassAnswers, ClassHomework, GameToJoin, HomeworkAnswer, Inbox,
    NewHomework, NewQuestion, OwnHomework,
};
use anneau_game::{HouseholdId, PlayerId};
use axum::Json;
use axum::extract::{Path, State};
use axum::http::StatusCode;
use utoipa_axum::router::OpenApiRouter;
use utoipa_axum::routes;

use crate::extract::Who;
use crate::failure::Answer;
use crate::rations::{Budget, rationed};

pub(super) fn routes() -> OpenApiRouter<App> {
    OpenApiRouter::new()
        .routes(routes!(homework_reports))
        .routes(rationed(Budget::Creations, routes!(set_homework)))
        .routes(routes!(own_homework))
        .routes(routes!(withdraw_homework))
        .routes(rationed(Budget::Tries, routes!(try_homework)))
        .routes(routes!(ask_class))
        .routes(routes!(class_answers))
        .routes(routes!(end_question))
        .routes(routes!(answer_teacher))
        .routes(routes!(inbox))
        .routes(rationed(Budget::Creations, routes!(challenge_player)))
        .routes(rationed(Budget::Creations, routes!(accept_challenge)))
        .routes(routes!(drop_challenge))
}

/// Lists a class's homework, with who did it and what they tried.
#[utoipa::path(get, path = "/api/classes/{id}/homework", tag = "club",
    responses((status = 200, body = ClassHomework)))]
async fn homework_reports(
    State(app): State<App>,
    Who(caller): Who,
    Path(id): Path<HouseholdId>,
) -> Answer<Json<ClassHomework>> {
    Ok(Json(app.homework_reports(&caller, &id).await?))
}

/// Sets homework.
#[utoipa::path(post, path = "/api/classes/{id}/homework", tag = "club", responses((status = 204)))]
async fn set_homework(
    State(app): State<App>,
    Who(caller): Who,
    Path(id): Path<HouseholdId>,
    Json(request): Json<NewHomework>,
) -> Answer<StatusCode> {
    app.set_homework(&caller, &id, request).await?;
    Ok(StatusCode::NO_CONTENT)
}

/// Lists the player's own homework.
#[utoipa::path(get, path = "/api/homework", tag = "club",
    responses((status = 200, body = Vec<OwnHomework>)))]
async fn own_homework(State(app): State<App>, Who(caller): Who) -> Answer<Json<Vec<OwnHomework>>> {
    Ok(Json(app.own_homework(&caller).await?))
}

/// Withdraws homework.
#[utoipa::path(delete, path = "/api/homework/{id}", tag = "club", responses((status = 204)))]
async fn withdraw_homework(
    State(app): State<App>,
    Who(caller): Who,
    Path(id): Path<String>,
) -> Answer<StatusCode> {
    app.withdraw_homework(&caller, &id).await?;
    Ok(StatusCode::NO_CONTENT)
}

/// Answers a position that was set as homework.
#[utoipa::path(post, path = "/api/homework/{id}/tries", tag = "club",
    responses((status = 200, body = HomeworkAnswer)))]
async fn try_homework(
    State(app): State<App>,
    Who(caller): Who,
    Path(id): Path<String>,
    Json(request): Json<ClassAnswer>,
) -> Answer<Json<HomeworkAnswer>> {
    Ok(Json(app.try_homework(&caller, &id, &request).await?))
}

/// Sends one position to every screen of a class.
#[utoipa::path(put, path = "/api/classes/{id}/question", tag = "club", responses((status = 204)))]
async fn ask_class(
    State(app): State<App>,
    Who(caller): Who,
    Path(id): Path<HouseholdId>,
    Json(request): Json<NewQuestion>,
) -> Answer<StatusCode> {
    app.ask_class(&caller, &id, &request).await?;
    Ok(StatusCode::NO_CONTENT)
}

/// Counts the answers so far. Null while no question is open.
#[utoipa::path(get, path = "/api/classes/{id}/question", tag = "club",
    responses((status = 200, body = Option<ClassAnswers>)))]
async fn class_answers(
    State(app): State<App>,
    Who(caller): Who,
    Path(id): Path<HouseholdId>,
) -> Answer<Json<Option<ClassAnswers>>> {
    Ok(Json(app.class_answers(&caller, &id).await?))
}

/// Ends the question.
#[utoipa::path(delete, path = "/api/classes/{id}/question", tag = "club",
    responses((status = 204)))]
async fn end_question(
    State(app): State<App>,
    Who(caller): Who,
    Path(id): Path<HouseholdId>,
) -> Answer<StatusCode> {
    app.end_question(&caller, &id).await?;
    Ok(StatusCode::NO_CONTENT)
}

/// Gives or changes the player's answer.
#[utoipa::path(put, path = "/api/questions/{id}/answer", tag = "club", responses((status = 204)))]
async fn answer_teacher(
    State(app): State<App>,
    Who(caller): Who,
    Path(id): Path<String>,
    Json(request): Json<ClassAnswer>,
) -> Answer<StatusCode> {
    app.answer_teacher(&caller, &id, &request).await?;
    Ok(StatusCode::NO_CONTENT)
}

/// Says that the player is here, and gives what waits for her.
#[utoipa::path(post, path = "/api/inbox", tag = "club", responses((status = 200, body = Inbox)))]
async fn inbox(State(app): State<App>, Who(caller): Who) -> Answer<Json<Inbox>> {
    Ok(Json(app.inbox(&caller).await?))
}

/// Asks someone of the player's household or class for a game.
#[utoipa::path(post, path = "/api/challenges", tag = "club", responses((status = 204)))]
async fn challenge_player(
    State(app): State<App>,
    Who(caller): Who,
    Json(request): Json<ChallengeWish>,
) -> Answer<StatusCode> {
    app.challenge(&caller, request).await?;
    Ok(StatusCode::NO_CONTENT)
}

/// Accepts the challenge of the player who has this id.
#[utoipa::path(post, path = "/api/challenges/{id}/game", tag = "club",
    responses((status = 201, body = GameToJoin)))]
async fn accept_challenge(
    State(app): State<App>,
    Who(caller): Who,
    Path(id): Path<PlayerId>,
) -> Answer<(StatusCode, Json<GameToJoin>)> {
    Ok((StatusCode::CREATED, Json(app.accept_challenge(&caller, &id).await?)))
}

/// Turns down that player's challenge, or withdraws one's own.
#[utoipa::path(delete, path = "/api/challenges/{id}", tag = "club", responses((status = 204)))]
async fn drop_challenge(
    State(app): State<App>,
    Who(caller): Who,
    Path(id): Path<PlayerId>,
) -> Answer<StatusCode> {
    app.drop_challenge(&caller, &id).await?;
    Ok(StatusCode::NO_CONTENT)
}
