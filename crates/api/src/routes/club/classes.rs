//! Classes, their pupils and teachers, and cards.

use anneau_app::App;
use anneau_app::club::{
    Card, CardSecrets, ClassChange, ClassProgress, ClubView, Enrolled, NameList, NewClass,
    NewTeacher, Placement, PupilReport,
};
use anneau_app::players::HouseholdFile;
use anneau_game::{DeviceId, HouseholdId, PlayerId};
use anneau_words::Lang;
use axum::Json;
use axum::extract::{Path, State};
use axum::http::{HeaderMap, StatusCode, header};
use axum::response::{IntoResponse, Response};
use utoipa_axum::router::OpenApiRouter;
use utoipa_axum::routes;

use crate::attachment::attachment;
use crate::extract::Who;
use crate::failure::Answer;
use crate::rations::{Budget, rationed};

pub(super) fn routes() -> OpenApiRouter<App> {
    OpenApiRouter::new()
        .routes(routes!(view_club))
        .routes(rationed(Budget::Creations, routes!(create_class)))
        .routes(routes!(read_names))
        .routes(routes!(change_class))
        .routes(routes!(erase_class))
        .routes(routes!(class_progress))
        .routes(routes!(class_sheet))
        .routes(routes!(export_class))
        .routes(rationed(Budget::Creations, routes!(replace_cards)))
        .routes(rationed(Budget::Creations, routes!(name_teacher)))
        .routes(routes!(redraw_cards))
        .routes(routes!(pupil_report))
        .routes(rationed(Budget::Creations, routes!(replace_card)))
        .routes(routes!(move_player))
        .routes(routes!(sign_out))
}

/// Lists the classes that the caller teaches. The host also gets her family, teachers and guests.
#[utoipa::path(get, path = "/api/classes", tag = "club",
    responses((status = 200, body = ClubView)))]
async fn view_club(State(app): State<App>, Who(caller): Who) -> Answer<Json<ClubView>> {
    Ok(Json(app.view_club(&caller).await?))
}

/// Makes a class, and a card for each pupil. For the host or a teacher.
#[utoipa::path(post, path = "/api/classes", tag = "club",
    responses((status = 201, body = Enrolled)))]
async fn create_class(
    State(app): State<App>,
    Who(caller): Who,
    Json(request): Json<NewClass>,
) -> Answer<(StatusCode, Json<Enrolled>)> {
    Ok((StatusCode::CREATED, Json(app.create_class(&caller, request).await?)))
}

/// Reads names from a pasted list. Nothing is stored.
#[utoipa::path(post, path = "/api/names", tag = "club",
    responses((status = 200, body = Vec<String>)))]
async fn read_names(
    State(app): State<App>,
    Who(caller): Who,
    Json(request): Json<NameList>,
) -> Answer<Json<Vec<String>>> {
    Ok(Json(app.read_names(&caller, &request)?))
}

/// Renames a class, gives it to a teacher, or adds pupils.
#[utoipa::path(patch, path = "/api/classes/{id}", tag = "club",
    responses((status = 200, body = Enrolled)))]
async fn change_class(
    State(app): State<App>,
    Who(caller): Who,
    Path(id): Path<HouseholdId>,
    Json(request): Json<ClassChange>,
) -> Answer<Json<Enrolled>> {
    Ok(Json(app.change_class(&caller, &id, request).await?))
}

/// Erases a class, with its pupils and all that they did.
#[utoipa::path(delete, path = "/api/classes/{id}", tag = "club", responses((status = 204)))]
async fn erase_class(
    State(app): State<App>,
    Who(caller): Who,
    Path(id): Path<HouseholdId>,
) -> Answer<StatusCode> {
    app.erase_class(&caller, &id).await?;
    Ok(StatusCode::NO_CONTENT)
}

/// Gives a row for each pupil, and the commonest troubles. `Accept: text/csv` gives the same sheet
/// as `progress.csv`.
#[utoipa::path(get, path = "/api/classes/{id}/progress", tag = "club",
    responses((status = 200, body = ClassProgress)))]
async fn class_progress(
    State(app): State<App>,
    Who(caller): Who,
    Path(id): Path<HouseholdId>,
    headers: HeaderMap,
) -> Answer<Response> {
    let accepted = headers.get(header::ACCEPT).and_then(|kinds| kinds.to_str().ok());
    if accepted.is_some_and(|kinds| kinds.contains("text/csv")) {
        return class_sheet(State(app), Who(caller), Path(id), headers).await;
    }
    Ok(Json(app.class_progress(&caller, &id).await?).into_response())
}

/// Gives those rows as a spreadsheet: a French one, unless `Accept-Language` asks for English.
#[utoipa::path(get, path = "/api/classes/{id}/progress.csv", tag = "club",
    responses((status = 200, body = String, content_type = "text/csv")))]
async fn class_sheet(
    State(app): State<App>,
    Who(caller): Who,
    Path(id): Path<HouseholdId>,
    headers: HeaderMap,
) -> Answer<Response> {
    let tags = headers.get(header::ACCEPT_LANGUAGE).and_then(|tags| tags.to_str().ok());
    let class = app.class_progress(&caller, &id).await?;
    let sheet =
        app.class_csv(&caller, &class, tags.and_then(Lang::from_tags).unwrap_or(Lang::Fr))?;
    let kind = [(header::CONTENT_TYPE, "text/csv; charset=utf-8")];
    Ok((kind, attachment(&class.name, "csv"), sheet).into_response())
}

/// Gives a class as one household's file, which any Anneau imports.
#[utoipa::path(get, path = "/api/classes/{id}/export", tag = "club",
    responses((status = 200, body = HouseholdFile)))]
async fn export_class(
    State(app): State<App>,
    Who(caller): Who,
    Path(id): Path<HouseholdId>,
) -> Answer<impl IntoResponse> {
    let (name, file) = app.export_class(&caller, &id).await?;
    Ok((attachment(&name, "json"), Json(file)))
}

/// Replaces every card of a class, and signs their devices out.
#[utoipa::path(post, path = "/api/classes/{id}/cards", tag = "club",
    responses((status = 201, body = Vec<Card>)))]
async fn replace_cards(
    State(app): State<App>,
    Who(caller): Who,
    Path(id): Path<HouseholdId>,
) -> Answer<(StatusCode, Json<Vec<Card>>)> {
    Ok((StatusCode::CREATED, Json(app.replace_cards(&caller, &id).await?)))
}

/// Gives again those of these cards that still work, with today's names and address.
#[utoipa::path(post, path = "/api/cards", tag = "club", responses((status = 200, body = Vec<Card>)))]
async fn redraw_cards(
    State(app): State<App>,
    Who(caller): Who,
    Json(held): Json<Vec<CardSecrets>>,
) -> Answer<Json<Vec<Card>>> {
    Ok(Json(app.redraw_cards(&caller, held).await?))
}

/// Names a teacher, and gives her card. For the host.
#[utoipa::path(post, path = "/api/teachers", tag = "club", responses((status = 201, body = Card)))]
async fn name_teacher(
    State(app): State<App>,
    Who(caller): Who,
    Json(request): Json<NewTeacher>,
) -> Answer<(StatusCode, Json<Card>)> {
    Ok((StatusCode::CREATED, Json(app.name_teacher(&caller, &request).await?)))
}

/// Gives a pupil's wrong answers and devices.
#[utoipa::path(get, path = "/api/pupils/{id}", tag = "club",
    responses((status = 200, body = PupilReport)))]
async fn pupil_report(
    State(app): State<App>,
    Who(caller): Who,
    Path(id): Path<PlayerId>,
) -> Answer<Json<PupilReport>> {
    Ok(Json(app.pupil_report(&caller, &id).await?))
}

/// Makes a player's card. Her earlier one stops working, and its devices are signed out.
#[utoipa::path(post, path = "/api/pupils/{id}/card", tag = "club",
    responses((status = 201, body = Card)))]
async fn replace_card(
    State(app): State<App>,
    Who(caller): Who,
    Path(id): Path<PlayerId>,
) -> Answer<(StatusCode, Json<Card>)> {
    Ok((StatusCode::CREATED, Json(app.replace_card(&caller, &id).await?)))
}

/// Moves a pupil or a guest to a class or the family, with all that she did.
#[utoipa::path(put, path = "/api/pupils/{id}/class", tag = "club", responses((status = 204)))]
async fn move_player(
    State(app): State<App>,
    Who(caller): Who,
    Path(id): Path<PlayerId>,
    Json(request): Json<Placement>,
) -> Answer<StatusCode> {
    app.move_player(&caller, &id, &request).await?;
    Ok(StatusCode::NO_CONTENT)
}

/// Signs out one device that a card opened.
#[utoipa::path(delete, path = "/api/pupils/{id}/devices/{device}", tag = "club",
    responses((status = 204)))]
async fn sign_out(
    State(app): State<App>,
    Who(caller): Who,
    Path((id, device)): Path<(PlayerId, DeviceId)>,
) -> Answer<StatusCode> {
    app.sign_out(&caller, &id, &device).await?;
    Ok(StatusCode::NO_CONTENT)
}
