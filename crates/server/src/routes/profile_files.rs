//! A profile as one file, to keep or to carry to another computer.

use std::time::Duration;

use anneau_game::{Event, Holder, Pause, Player, Seat, rewrite_players};
use anneau_store::{self as store, GameRecord, Progress, random_id, wall_millis};
use anneau_words::Phrase;
use axum::body::Bytes;
use axum::extract::{DefaultBodyLimit, FromRequest, Path, Request, State};
use axum::http::{StatusCode, header};
use axum::response::{IntoResponse, Response};
use axum::{Extension, Json};
use encoding_rs::{UTF_8, WINDOWS_1252};
use serde::{Deserialize, Serialize};
use serde_json::{Map, Value};
use tokio::time::timeout;
use utoipa::ToSchema;
use utoipa_axum::routes;

use super::{Routes, games, profiles};
use crate::app::App;
use crate::auth::Household;
use crate::error::{ApiError, ApiResult};
use crate::limits;
use crate::rate::{Budget, Client};
use crate::wire::{Profile, ProgressRow};

const FORMAT: &str = "anneau-profile";
const VERSION: u32 = 1;
/// Marks the exported player's own chair in a game.
const ME: &str = "me";
/// More events than a game can reach by playing.
const LONGEST_GAME: usize = 40_000;
const LONGEST_UPLOAD: Duration = Duration::from_secs(120);

pub fn routes() -> Routes {
    let import = Routes::new().routes(routes!(import_profile));
    import.layer(DefaultBodyLimit::max(limits::PROFILE_FILE_BYTES)).routes(routes!(export_profile))
}

/// Holds no key and no token.
#[derive(Serialize, Deserialize, ToSchema)]
struct ProfileFile {
    /// Always `anneau-profile`.
    format: String,
    version: u32,
    name: String,
    #[schema(value_type = HashMap<String, Value>)]
    settings: Map<String, Value>,
    progress: Vec<ProgressRow>,
    /// Each game's set-up and events.
    #[schema(value_type = Vec<Value>)]
    games: Vec<GameRecord>,
}

/// Gives a profile with its settings, progress and games.
#[utoipa::path(get, path = "/api/profiles/{id}/export", tag = "players", responses((status = 200, body = ProfileFile)))]
async fn export_profile(
    State(app): State<App>,
    Path(id): Path<String>,
    household: Household,
) -> ApiResult<impl IntoResponse> {
    let store::Profile { id, name, settings, .. } = household.profile(&app, &id).await?;
    let mut games = Vec::new();
    for game in app.store.games_of_profile(&id).await? {
        let Some(mut record) = app.store.game_record(&game).await? else { continue };
        hand_over(&mut record, &id, ME, None);
        games.push(record);
    }
    let progress = app.store.list_progress(&id, None).await?.into_iter().map(Into::into).collect();
    let plain_name: String = name.chars().filter(char::is_ascii_alphanumeric).collect();
    let escaped_name: String = (name.chars().filter(|c| c.is_alphanumeric()).collect::<String>())
        .bytes()
        .map(|byte| format!("%{byte:02X}"))
        .collect();
    let attachment = format!(
        "attachment; filename=\"anneau-{plain_name}.json\"; filename*=UTF-8''anneau-{escaped_name}.json"
    );
    let file =
        ProfileFile { format: FORMAT.into(), version: VERSION, name, settings, progress, games };
    Ok(([(header::CONTENT_DISPOSITION, attachment.replace("-.json", ".json"))], Json(file)))
}

/// Gives both chairs to one household, or to none, and renames the one profile that stays.
fn hand_over(record: &mut GameRecord, from: &str, to: &str, household: Option<&str>) {
    let household = household.map(str::to_owned);
    rewrite_players(&mut record.setup, &mut record.events, |player| {
        player.profile = (player.profile.as_deref() == Some(from)).then(|| to.into());
        player.holder = Holder { household: household.clone(), token_hash: None };
    });
    record.setup.owner = household;
    // These name games and profiles that do not travel with the file.
    for events in &mut record.events {
        events.retain(|event| !matches!(event, Event::Forgotten { .. }));
        for event in events {
            match event {
                Event::Offered(offer) => {
                    offer.next_game = offer.next_game.as_ref().map(|_| random_id())
                }
                // Its offer is then closed too.
                Event::Rematched { .. } => *event = Event::Declined,
                _ => {}
            }
        }
    }
}

/// Adds the profile of an exported file, beside those already there. All of it, or nothing.
#[utoipa::path(post, path = "/api/profiles/import", tag = "players",
    request_body = ProfileFile, responses((status = 201, body = Profile)))]
async fn import_profile(
    State(app): State<App>,
    Extension(client): Extension<Client>,
    household: Household,
    request: Request,
) -> ApiResult<Response> {
    app.spend(client, Budget::Creations)?;
    let length = request.headers().get(header::CONTENT_LENGTH);
    let announced = length.and_then(|text| text.to_str().ok()?.parse().ok()).unwrap_or(u64::MAX);
    if !household.is_host() && announced > limits::GUEST_PROFILE_FILE_BYTES {
        return Err(limits::too_much_to_keep());
    }
    // Before the body is read, so that large files cannot fill the memory together.
    let _turn = app.imports.acquire().await.map_err(ApiError::internal)?;
    let body = match timeout(LONGEST_UPLOAD, Bytes::from_request(request, &app)).await {
        Ok(Ok(body)) => body,
        Ok(Err(rejection)) => return Ok(rejection.into_response()),
        Err(_) => return Ok(StatusCode::REQUEST_TIMEOUT.into_response()),
    };
    let file =
        tokio::task::spawn_blocking(move || read(&body)).await.map_err(ApiError::internal)??;
    let profile = profiles::new_profile(&app, &household, &file.name, file.settings).await?;
    if !file.games.is_empty() && !app.may_create_games(household.is_host()) {
        return Err(ApiError::plain(StatusCode::FORBIDDEN, "error-host-imports"));
    }
    games::check_room_for_games(&app, &household, file.games.len()).await?;
    if file.progress.len() > household.most_progress_rows() {
        return Err(limits::too_much_to_keep());
    }
    let mut progress = Vec::new();
    for ProgressRow { kind, key, value, updated_at } in file.progress {
        profiles::check_progress(&kind, &key, &value)?;
        progress.push(Progress { kind, key, value, updated_at });
    }
    let owner = profile.clone();
    let adopt_all = move || {
        let broken = |number| {
            ApiError::invalid(Phrase::new("error-broken-profile-game").number("number", number))
        };
        let games = (1_usize..).zip(file.games);
        games.map(|(number, record)| adopt(record, &owner).ok_or_else(|| broken(number))).collect()
    };
    let games: ApiResult<_> =
        tokio::task::spawn_blocking(adopt_all).await.map_err(ApiError::internal)?;
    app.store.add_profile(&profile, &progress, games?).await?;
    Ok((StatusCode::CREATED, Json(Profile::from(profile))).into_response())
}

fn read(body: &[u8]) -> ApiResult<ProfileFile> {
    #[derive(Deserialize)]
    struct Heading {
        format: String,
        version: u32,
    }
    let not_ours = |detail: &dyn std::fmt::Display| {
        // A long cause is cut, but not the line and column that end it.
        let detail = detail.to_string();
        let (cause, place) = detail.split_at(detail.rfind(" at line ").unwrap_or(detail.len()));
        let detail = format!("{cause:.200}{place:.40}");
        ApiError::invalid(Phrase::new("error-not-a-profile").text("detail", detail))
    };
    // An editor on Windows may have saved it again, with a byte order mark or in its own encoding.
    let unmarked = if str::from_utf8(body).is_ok() { UTF_8 } else { WINDOWS_1252 };
    let text = unmarked.decode(body).0;
    let body = text.as_bytes();
    match serde_json::from_slice(body).map_err(|error| not_ours(&error))? {
        Heading { format, .. } if format != FORMAT => Err(not_ours(&format)),
        Heading { version, .. } if version > VERSION => {
            Err(ApiError::invalid(Phrase::new("error-newer-profile")))
        }
        _ => serde_json::from_slice(body).map_err(|error| not_ours(&error)),
    }
}

/// Checks a game against the rules, and makes it a one-device game of this profile.
fn adopt(mut record: GameRecord, profile: &store::Profile) -> Option<GameRecord> {
    hand_over(&mut record, ME, &profile.id, Some(&profile.household));
    // A date in the future would hold the game at the top of its list.
    record.played_at = record.played_at.clamp(0, wall_millis());
    record.created_at = record.created_at.clamp(0, record.played_at);
    let mut sound = limits::is_id(&record.id)
        && record.setup.moves.len() <= limits::MOVES
        && record.events.iter().map(|events| events.len().max(1)).sum::<usize>() <= LONGEST_GAME;
    rewrite_players(&mut record.setup, &mut record.events, |player| {
        sound &= [&player.name]
            .into_iter()
            .chain(&player.opponent)
            .all(|name| limits::name(name).is_ok());
    });
    let game = sound.then(|| record.replay().ok()).flatten()?;
    let holder = Holder { household: Some(profile.household.clone()), token_hash: None };
    let mut last = Vec::new();
    for seat in Seat::BOTH.into_iter().filter(|&seat| game.is_vacant(seat)) {
        let player = Player { holder: holder.clone(), ..Player::default() }.into();
        last.push(Event::Seated { seat, player, at: 0 });
    }
    // Its clocks were read against another server's time. A pause at time zero charges nothing.
    if game.has_clocks() && game.outcome().is_none() && game.paused().is_none() {
        last.push(Event::Paused { why: Pause::Away, at: 0 });
    }
    record.events.extend((!last.is_empty()).then_some(last));
    Some(record)
}
