//! Inviting a guest, and sitting down.

use anneau_app::App;
use anneau_app::Result;
use anneau_app::games::{Invitation, InvitationRequest, JoinRequest};
use anneau_app::wire::GameView;
use anneau_game::GameId;
use axum::Json;
use axum::extract::{Path, State};
use axum::http::StatusCode;
use utoipa_axum::router::OpenApiRouter;
use utoipa_axum::routes;

use crate::extract::Who;
use crate::failure::Answer;
use crate::rations::{Budget, Rations, rationed};

pub(super) fn routes() -> OpenApiRouter<App> {
    OpenApiRouter::new()
        .routes(rationed(Budget::Creations, routes!(invite)))
        .routes(routes!(withdraw_invitation))
        .routes(routes!(look_at_invitation))
        .routes(routes!(accept_invitation))
}

/// Frees a seat for a guest, and makes an invitation. Sharing must be on.
#[utoipa::path(post, path = "/api/games/{id}/invitation", tag = "sharing",
    responses((status = 201, body = Invitation)))]
async fn invite(
    State(app): State<App>,
    Who(caller): Who,
    Path(id): Path<GameId>,
    Json(request): Json<InvitationRequest>,
) -> Answer<(StatusCode, Json<Invitation>)> {
    Ok((StatusCode::CREATED, Json(app.invite(&caller, &id, request).await?)))
}

/// Takes back the seats that no guest has taken.
#[utoipa::path(delete, path = "/api/games/{id}/invitation", tag = "sharing",
    responses((status = 200, body = GameView)))]
async fn withdraw_invitation(
    State(app): State<App>,
    Who(caller): Who,
    Path(id): Path<GameId>,
) -> Answer<Json<GameView>> {
    Ok(Json(app.withdraw_invitation(&caller, &id).await?))
}

/// Shows the game that an invitation leads to, and takes no seat. This is also how to watch.
#[utoipa::path(post, path = "/api/invitations/look", tag = "sharing",
    responses((status = 200, body = GameView)))]
async fn look_at_invitation(
    State(app): State<App>,
    Who(caller): Who,
    rations: Rations,
    Json(request): Json<JoinRequest>,
) -> Answer<Json<GameView>> {
    joining(&rations, &request, app.look_at_invitation(&caller, &request)).await
}

/// Sits the player in the free seat. 409 when somebody else was first.
#[utoipa::path(post, path = "/api/invitations/accept", tag = "sharing",
    responses((status = 200, body = GameView)))]
async fn accept_invitation(
    State(app): State<App>,
    Who(caller): Who,
    rations: Rations,
    Json(request): Json<JoinRequest>,
) -> Answer<Json<GameView>> {
    joining(&rations, &request, app.accept_invitation(&caller, &request)).await
}

async fn joining(
    rations: &Rations,
    request: &JoinRequest,
    attempt: impl Future<Output = Result<GameView>>,
) -> Answer<Json<GameView>> {
    Ok(Json(if request.is_short_code() {
        rations.guess(Budget::WrongCodes, attempt).await?
    } else {
        attempt.await?
    }))
}
