//! Making, listing, reading and playing games.

use anneau_app::App;
use anneau_app::games::{GameWishes, Ladder, ListQuery, StartedGame, UsualGame, UsualQuery};
use anneau_app::wire::{
    CommandRequest, CreatedGame, GameCommand, GameList, GameView, MoveRequest, NewGame, Ply,
};
use anneau_game::GameId;
use axum::Json;
use axum::extract::{Path, Query, State};
use axum::http::{StatusCode, header};
use axum::response::IntoResponse;
use utoipa_axum::router::OpenApiRouter;
use utoipa_axum::routes;

use crate::attachment::attachment;
use crate::extract::Who;
use crate::failure::Answer;
use crate::rations::{Budget, Rations, rationed};

pub(super) fn routes() -> OpenApiRouter<App> {
    OpenApiRouter::new()
        .routes(rationed(Budget::Creations, routes!(create_game)))
        .routes(rationed(Budget::Creations, routes!(start_game)))
        .routes(routes!(usual_game))
        .routes(routes!(list_games))
        .routes(routes!(read_game))
        .routes(routes!(delete_game))
        .routes(routes!(read_plies))
        .routes(routes!(download_pgn))
        .routes(routes!(play_move))
        .routes(routes!(send_command))
        .routes(routes!(list_opponents))
}

/// Creates a game. `{}` is an untimed game of two people.
#[utoipa::path(post, path = "/api/games", tag = "games",
    responses((status = 201, body = CreatedGame)))]
async fn create_game(
    State(app): State<App>,
    Who(caller): Who,
    Json(request): Json<NewGame>,
) -> Answer<(StatusCode, Json<CreatedGame>)> {
    Ok((StatusCode::CREATED, Json(app.create_game(&caller, request).await?)))
}

/// Starts a game for the player at this screen, with her usual help unless she chooses.
#[utoipa::path(post, path = "/api/games/start", tag = "games",
    responses((status = 201, body = StartedGame)))]
async fn start_game(
    State(app): State<App>,
    Who(caller): Who,
    Json(wishes): Json<GameWishes>,
) -> Answer<(StatusCode, Json<StartedGame>)> {
    Ok((StatusCode::CREATED, Json(app.start_game(&caller, wishes).await?)))
}

/// Gives the names, help and clocks to propose for a new game.
#[utoipa::path(get, path = "/api/games/usual", tag = "games", params(UsualQuery),
    responses((status = 200, body = UsualGame)))]
async fn usual_game(
    State(app): State<App>,
    Who(caller): Who,
    Query(query): Query<UsualQuery>,
) -> Answer<Json<UsualGame>> {
    Ok(Json(app.usual_game(&caller, query).await?))
}

/// Lists the household's games, most recently played first.
#[utoipa::path(get, path = "/api/games", tag = "games", params(ListQuery),
    responses((status = 200, body = GameList)))]
async fn list_games(
    State(app): State<App>,
    Who(caller): Who,
    Query(query): Query<ListQuery>,
) -> Answer<Json<GameList>> {
    Ok(Json(app.list_games(&caller, query).await?))
}

/// Reads a game. Its id is enough.
#[utoipa::path(get, path = "/api/games/{id}", tag = "games",
    responses((status = 200, body = GameView)))]
async fn read_game(
    State(app): State<App>,
    Who(caller): Who,
    Path(id): Path<GameId>,
) -> Answer<Json<GameView>> {
    Ok(Json(app.view_game(&caller, &id).await?))
}

/// Deletes a game from the household's lists. The other player of a shared game keeps theirs.
#[utoipa::path(delete, path = "/api/games/{id}", tag = "games", responses((status = 204)))]
async fn delete_game(
    State(app): State<App>,
    Who(caller): Who,
    Path(id): Path<GameId>,
) -> Answer<StatusCode> {
    app.delete_game(&caller, id).await?;
    Ok(StatusCode::NO_CONTENT)
}

/// Gives every move of a game with the position after it.
#[utoipa::path(get, path = "/api/games/{id}/plies", tag = "games",
    responses((status = 200, body = Vec<Ply>)))]
async fn read_plies(State(app): State<App>, Path(id): Path<GameId>) -> Answer<Json<Vec<Ply>>> {
    Ok(Json(app.game_plies(&id).await?))
}

/// Gives a game as PGN.
#[utoipa::path(get, path = "/api/games/{id}/pgn", tag = "games",
    responses((status = 200, body = String, content_type = "application/x-chess-pgn")))]
async fn download_pgn(
    State(app): State<App>,
    Who(caller): Who,
    Path(id): Path<GameId>,
) -> Answer<impl IntoResponse> {
    let file = app.game_pgn(&caller, &id).await?;
    let kind = [(header::CONTENT_TYPE, "application/x-chess-pgn; charset=utf-8")];
    Ok((kind, attachment(&file.name, "pgn"), file.text))
}

/// Plays a move, and answers once it is durable.
///
/// The same version and move again has no second effect. Another move on an old version gets 409,
/// and an illegal one 422 with `refused`.
#[utoipa::path(post, path = "/api/games/{id}/moves", tag = "games",
    responses((status = 200, body = GameView)))]
async fn play_move(
    State(app): State<App>,
    Who(caller): Who,
    Path(id): Path<GameId>,
    Json(request): Json<MoveRequest>,
) -> Answer<Json<GameView>> {
    Ok(Json(app.play_move(&caller, &id, request).await?))
}

/// Resigns, offers, claims, takes back, swaps sides, pauses, or asks for a rematch.
#[utoipa::path(post, path = "/api/games/{id}/commands", tag = "games",
    responses((status = 200, body = GameView)))]
async fn send_command(
    State(app): State<App>,
    Who(caller): Who,
    Path(id): Path<GameId>,
    rations: Rations,
    Json(request): Json<CommandRequest>,
) -> Answer<Json<GameView>> {
    if matches!(request.command, GameCommand::Rematch) {
        rations.spend(Budget::Creations)?;
    }
    Ok(Json(app.send_command(&caller, &id, request).await?))
}

/// Lists the computer opponents with the player's results, and suggests one.
#[utoipa::path(get, path = "/api/opponents", tag = "games",
    responses((status = 200, body = Ladder)))]
async fn list_opponents(State(app): State<App>, Who(caller): Who) -> Answer<Json<Ladder>> {
    Ok(Json(app.ladder(&caller).await?))
}
