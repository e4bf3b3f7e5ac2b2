//! Inviting a guest by link, QR code or short code, and sitting down.
//!
//! The secret travels in a link's fragment and comes back in a POST, so neither a log nor a link
//! preview ever sees it.

use std::fmt::Write;

use anneau_game::{Actor, Command, Holder};
use anneau_store::{StoredGame, random_id, wall_millis};
use axum::extract::{Path, State};
use axum::http::StatusCode;
use axum::response::Response;
use axum::{Extension, Json};
use qrcode::{Color, QrCode};
use serde::{Deserialize, Serialize};
use utoipa::ToSchema;
use utoipa_axum::routes;

use super::Routes;
use crate::app::App;
use crate::auth::{self, Caller, CurrentProfile, Household};
use crate::error::{ApiError, ApiResult};
use crate::limits;
use crate::rate::{Budget, Client};
use crate::wire::{GameView, Side};

/// No vowels, so that a code never spells a word, and nothing that looks like a digit.
const CODE_LETTERS: &[u8; 20] = b"BCDFGHJKLMNPQRSTVWXZ";
const CODE_LENGTH: u32 = 6;
const CODE_LIFE_MS: i64 = 15 * 60 * 1000;
/// The blank border that a QR code needs, in modules.
const QUIET_ZONE: usize = 4;

pub fn routes() -> Routes {
    Routes::new()
        .routes(routes!(invite, withdraw_invitation))
        .routes(routes!(look_at_invitation))
        .routes(routes!(accept_invitation))
}

#[derive(Deserialize, ToSchema)]
#[serde(deny_unknown_fields)]
struct InvitationRequest {
    /// The army to free for the guest. Left out, no seat is freed: the invitation leads to one
    /// that is already free, or else to watching.
    side: Option<Side>,
}

#[derive(Serialize, ToSchema)]
#[serde(rename_all = "camelCase")]
struct Invitation {
    /// One for each address of the server, the likeliest first. They do not expire.
    links: Vec<InvitationLink>,
    /// Six letters.
    code: String,
    code_expires_in_ms: i64,
}

#[derive(Serialize, ToSchema)]
struct InvitationLink {
    /// Where to type the code: `http://192.168.1.20:3018`.
    address: String,
    /// The address, then `/#/join/SECRET`.
    link: String,
    qr: QrPicture,
}

/// The link as an SVG path, dark on light, in a square of `size` that includes the border.
#[derive(Serialize, ToSchema)]
struct QrPicture {
    size: usize,
    path: String,
}

/// Frees a seat for a guest, and makes an invitation. Sharing must be on.
#[utoipa::path(post, path = "/api/games/{id}/invitation", tag = "sharing", responses((status = 201, body = Invitation)))]
async fn invite(
    State(app): State<App>,
    Path(id): Path<String>,
    Extension(client): Extension<Client>,
    household: Household,
    Json(request): Json<InvitationRequest>,
) -> ApiResult<(StatusCode, Json<Invitation>)> {
    let stored = app.game(&id).await?;
    let holder = check_owner(&stored, &household)?;
    let addresses = app.guest_origins();
    if addresses.is_empty() {
        let id = if app.sharing.is_on() { "error-no-network" } else { "error-sharing-off" };
        return Err(ApiError::plain(StatusCode::CONFLICT, id));
    }
    app.spend(client, Budget::Creations)?;
    if let Some(side) = request.side {
        let seat = stored.game.seat_of(side.into());
        // A link that was given only to watch must not reach the seat that is freed now.
        if stored.game.seats_held_by(&holder)[seat] && !stored.game.is_shared() {
            app.store.delete_invitations(&id).await?;
        }
        app.submit(&id, Actor::Holder { holder, side: None }, Command::Open { side: side.into() })
            .await?;
    }
    let (secret, expiry) = (random_id(), wall_millis() + CODE_LIFE_MS);
    let mut code = random_code()?;
    while !app.store.add_invitation(&id, &auth::hash(&secret), &auth::hash(&code), expiry).await? {
        code = random_code()?;
    }
    let link_at = |address| {
        let link = format!("{address}/#/join/{secret}");
        Ok(InvitationLink { address, qr: qr_picture(&link)?, link })
    };
    let links = addresses.into_iter().map(link_at).collect::<ApiResult<_>>()?;
    Ok((StatusCode::CREATED, Json(Invitation { links, code, code_expires_in_ms: CODE_LIFE_MS })))
}

/// Takes back the seats that no guest has taken.
#[utoipa::path(delete, path = "/api/games/{id}/invitation", tag = "sharing", responses((status = 200, body = GameView)))]
async fn withdraw_invitation(
    State(app): State<App>,
    Path(id): Path<String>,
    household: Household,
) -> ApiResult<Response> {
    let holder = check_owner(&app.game(&id).await?, &household)?;
    let frame = app.submit(&id, Actor::Referee, Command::Reclaim).await?;
    app.store.delete_invitations(&id).await?;
    Ok(frame.response(&holder))
}

/// Only whoever made a game brings people to it, so a guest cannot bring in a stranger.
fn check_owner(stored: &StoredGame, household: &Household) -> ApiResult<Holder> {
    let household = Some(household.id().to_owned());
    if stored.game.setup().owner != household {
        return Err(auth::host_only());
    }
    Ok(Holder { household, token_hash: None })
}

fn random_code() -> ApiResult<String> {
    let (bits, base) = (getrandom::u64().map_err(ApiError::internal)?, CODE_LETTERS.len() as u64);
    Ok((0..CODE_LENGTH)
        .map(|place| char::from(CODE_LETTERS[(bits / base.pow(place) % base) as usize]))
        .collect())
}

fn qr_picture(link: &str) -> ApiResult<QrPicture> {
    let code = QrCode::new(link).map_err(ApiError::internal)?;
    let mut path = String::new();
    for (row, modules) in code.to_colors().chunks(code.width()).enumerate() {
        let mut column = 0;
        for run in modules.chunk_by(|a, b| a == b) {
            if run[0] == Color::Dark {
                let (x, y, length) = (column + QUIET_ZONE, row + QUIET_ZONE, run.len());
                let _ = write!(path, "M{x} {y}h{length}v1h-{length}z");
            }
            column += run.len();
        }
    }
    Ok(QrPicture { size: code.width() + 2 * QUIET_ZONE, path })
}

#[derive(Deserialize, ToSchema)]
struct JoinRequest {
    /// The secret at the end of a link, or a short code in any case and spacing.
    invitation: String,
    /// The guest's name; their profile's when left out.
    name: Option<String>,
}

/// Shows the game that an invitation leads to, and takes no seat. This is also how to watch.
#[utoipa::path(post, path = "/api/invitations/look", tag = "sharing", responses((status = 200, body = GameView)))]
async fn look_at_invitation(
    State(app): State<App>,
    Extension(client): Extension<Client>,
    caller: Caller,
    Json(request): Json<JoinRequest>,
) -> ApiResult<Response> {
    let id = redeem(&app, client, &request.invitation).await?;
    Ok(app.frame(&id).await?.response(&caller.holder()))
}

/// Sits the caller's household in the free seat. 409 when somebody else was first.
#[utoipa::path(post, path = "/api/invitations/accept", tag = "sharing", responses((status = 200, body = GameView)))]
async fn accept_invitation(
    State(app): State<App>,
    Extension(client): Extension<Client>,
    CurrentProfile(profile): CurrentProfile,
    Json(request): Json<JoinRequest>,
) -> ApiResult<Response> {
    let name = limits::name(request.name.as_deref().unwrap_or(&profile.name))?;
    let id = redeem(&app, client, &request.invitation).await?;
    if profile.name.is_empty() && !name.is_empty() {
        let rename = |profile: &mut anneau_store::Profile| {
            profile.name.clone_from(&name);
            true
        };
        app.store.update_profile(&profile.household, &profile.id, rename).await?;
    }
    let holder = Holder { household: Some(profile.household), token_hash: None };
    let sit = Command::Sit { name, profile: Some(profile.id), holder: holder.clone() };
    Ok(app.submit(&id, Actor::Referee, sit).await?.response(&holder))
}

/// The id of the game. Links cannot be guessed, so only codes are rationed.
async fn redeem(app: &App, client: Client, invitation: &str) -> ApiResult<String> {
    let unknown = |id| ApiError::plain(StatusCode::NOT_FOUND, id);
    let code: String = invitation.chars().filter(char::is_ascii_alphanumeric).collect();
    if code.len() > 2 * CODE_LENGTH as usize {
        let game = app.store.game_of_invitation(&auth::hash(&code.to_ascii_lowercase())).await?;
        return game.ok_or_else(|| unknown("error-no-such-invitation"));
    }
    // Paid before the look-up, so that many guesses at once are all counted.
    let budgets = [(client, Budget::WrongCodes), (Client::EVERYONE, Budget::AllWrongCodes)];
    if !budgets.iter().all(|&(who, budget)| app.rates.spend(who, budget)) {
        return Err(ApiError::plain(StatusCode::TOO_MANY_REQUESTS, "error-too-many-guesses"));
    }
    let game = app.store.game_of_code(&auth::hash(&code.to_ascii_uppercase())).await?;
    let game = game.ok_or_else(|| unknown("error-no-such-code"))?;
    budgets.iter().for_each(|&(who, budget)| app.rates.refund(who, budget));
    Ok(game)
}
