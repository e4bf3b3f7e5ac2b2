//! Creating, listing, reading and deleting games.

use anneau_game::{BySeat, Denial, Game, Holder, Player, Seat, Setup};
use anneau_store::{HOST, Profile, Shelf, random_id};
use anneau_words::Phrase;
use axum::extract::{Path, Query, State};
use axum::http::StatusCode;
use axum::response::Response;
use axum::{Extension, Json};
use serde::Deserialize;
use utoipa::{IntoParams, ToSchema};
use utoipa_axum::routes;

use super::Routes;
use crate::app::App;
use crate::auth::{self, Caller, Household};
use crate::error::{ApiError, ApiResult};
use crate::rate::{Budget, Client};
use crate::wire::{CreatedGame, GameList, GameView, NewGame, NewPlayer, Ply, Sides};
use crate::{Opponent, limits};

pub fn routes() -> Routes {
    Routes::new()
        .routes(routes!(create_game, list_games))
        .routes(routes!(read_game, delete_game))
        .routes(routes!(read_plies))
}

/// Creates a game. `{}` is an untimed game of two people.
#[utoipa::path(post, path = "/api/games", tag = "games", responses((status = 201, body = CreatedGame)))]
async fn create_game(
    State(app): State<App>,
    Extension(client): Extension<Client>,
    caller: Caller,
    Json(request): Json<NewGame>,
) -> ApiResult<(StatusCode, Json<CreatedGame>)> {
    app.check_creator(&caller)?;
    app.spend(client, Budget::Creations)?;
    limits::check_moves(&request.moves)?;
    // With sharing off, a program with no key runs on the host's own machine.
    let owner = caller.household().or((!app.sharing.is_on()).then_some(HOST)).map(str::to_owned);
    let mut wishes = [request.silver, request.bronze];
    let mut profiles = Vec::new();
    if let Some(household) = caller.device.map(Household) {
        check_room_for_games(&app, &household, 1).await?;
        profiles = app.store.profiles(household.id()).await?;
        if wishes.iter().all(|wish| wish.profile.is_none())
            && let Some(person) = wishes.iter_mut().find(|wish| wish.opponent.is_none())
        {
            person.profile = Some(household.current(&profiles)?.id);
        }
    }
    if request.lot && getrandom::u32().map_err(ApiError::internal)? % 2 == 1 {
        wishes.reverse();
    }
    let tokens = BySeat::from_fn(|_| random_id());
    let holder =
        |seat| Holder { household: owner.clone(), token_hash: Some(auth::hash(&tokens[seat])) };
    let [silver, bronze] = wishes;
    let players = BySeat([
        player(&app, silver, &profiles, holder(Seat::First))?,
        player(&app, bronze, &profiles, holder(Seat::Second))?,
    ]);
    let game = Game::new(Setup { fen: request.fen, moves: request.moves, players, owner })?;
    let stored = app.store.create_game(game.clone()).await?;
    app.metrics.games_created.inc();
    let BySeat([silver, bronze]) = tokens;
    let created = CreatedGame {
        id: stored.id.clone(),
        version: game.version(),
        seats: Sides { silver, bronze },
    };
    app.wake_computer(&app.rooms.insert(stored), &game);
    Ok((StatusCode::CREATED, Json(created)))
}

fn player(app: &App, wish: NewPlayer, profiles: &[Profile], holder: Holder) -> ApiResult<Player> {
    let find = |id| Opponent::find(id, app.config.engine.as_ref()).map_err(ApiError::invalid);
    let opponent = wish.opponent.as_deref().map(find).transpose()?;
    let find = |id: &String| {
        profiles.iter().find(|found| found.id == *id).ok_or_else(auth::no_such_profile)
    };
    let profile =
        wish.profile.as_ref().filter(|_| wish.opponent.is_none()).map(find).transpose()?;
    let name = wish.name.as_deref().or(profile.map(|profile| &*profile.name));
    Ok(Player {
        name: opponent.as_ref().map_or_else(
            || limits::name(name.unwrap_or_default()),
            |opponent| Ok(opponent.name()),
        )?,
        profile: profile.map(|profile| profile.id.clone()),
        opponent: opponent.map(|opponent| opponent.id().into()),
        coach: wish.coach,
        clock: wish.clock,
        odds: wish.odds,
        holder,
    })
}

/// The host keeps as many games as the disk holds; a guest does not.
pub(super) async fn check_room_for_games(
    app: &App,
    household: &Household,
    more: usize,
) -> ApiResult<()> {
    let most = limits::GAMES_PER_GUEST;
    if !household.is_host()
        && app.store.count_games(household.id(), most).await? as usize + more > most as usize
    {
        return Err(ApiError::invalid(Phrase::new("error-too-many-games").number("most", most)));
    }
    Ok(())
}

#[derive(Clone, Copy, PartialEq, Deserialize, ToSchema)]
#[serde(rename_all = "lowercase")]
enum GameState {
    Playing,
    Over,
}

#[derive(Deserialize, IntoParams)]
#[into_params(parameter_in = Query)]
struct ListQuery {
    #[param(inline)]
    state: Option<GameState>,
    /// Only this profile's games.
    profile: Option<String>,
    /// From 1 to 100; 20 by default.
    limit: Option<u32>,
    /// The `next` of the page before.
    after: Option<String>,
}

/// Lists the household's games, most recently played first.
#[utoipa::path(get, path = "/api/games", tag = "games", params(ListQuery), responses((status = 200, body = GameList)))]
async fn list_games(
    State(app): State<App>,
    household: Household,
    Query(query): Query<ListQuery>,
) -> ApiResult<Json<GameList>> {
    let owner = match &query.profile {
        Some(id) => household.profile(&app, id).await?.id,
        None => household.id().into(),
    };
    let limit = query.limit.unwrap_or(20).clamp(1, 100);
    let after = query.after.as_deref().map(read_cursor).transpose()?;
    let finished = query.state.map(|state| state == GameState::Over);
    let mut games =
        app.store.list_games(Shelf { owner: &owner, finished, after, limit: limit + 1 }).await?;
    let more = games.len() > limit as usize;
    games.truncate(limit as usize);
    let next = games.last().filter(|_| more).map(|last| format!("{}_{}", last.rank, last.id));
    let own = app.store.profiles(household.id()).await?;
    for summary in games.iter_mut().map(|game| &mut game.summary) {
        for player in [&mut summary.silver, &mut summary.bronze] {
            player.profile.take_if(|id| own.iter().all(|profile| profile.id != *id));
        }
    }
    Ok(Json(GameList { games: games.into_iter().map(Into::into).collect(), next }))
}

fn read_cursor(text: &str) -> ApiResult<(i64, &str)> {
    let parts = text.split_once('_').filter(|(_, id)| limits::is_id(id));
    parts.and_then(|(rank, id)| Some((rank.parse().ok()?, id))).ok_or_else(|| {
        let phrase = Phrase::new("error-bad-request").text("detail", "after");
        ApiError::new(StatusCode::BAD_REQUEST, phrase)
    })
}

/// Reads a game. Its id is enough.
#[utoipa::path(get, path = "/api/games/{id}", tag = "games", responses((status = 200, body = GameView)))]
async fn read_game(
    State(app): State<App>,
    Path(id): Path<String>,
    caller: Caller,
) -> ApiResult<Response> {
    Ok(app.frame(&id).await?.response(&caller.holder()))
}

/// Gives every move of a game with the position after it.
#[utoipa::path(get, path = "/api/games/{id}/plies", tag = "games", responses((status = 200, body = Vec<Ply>)))]
async fn read_plies(State(app): State<App>, Path(id): Path<String>) -> ApiResult<Json<Vec<Ply>>> {
    Ok(Json(Ply::all_of(app.game(&id).await?.game.line())))
}

/// Deletes a game from the household's lists. The other player of a shared game keeps theirs.
#[utoipa::path(delete, path = "/api/games/{id}", tag = "games", responses((status = 204)))]
async fn delete_game(
    State(app): State<App>,
    Path(id): Path<String>,
    household: Household,
) -> ApiResult<StatusCode> {
    if !limits::is_id(&id) || !app.store.delete_game(&id, household.id()).await? {
        return Err(Denial::Deleted.into());
    }
    app.games_changed([id]).await;
    Ok(StatusCode::NO_CONTENT)
}
