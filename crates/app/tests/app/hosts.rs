//! What a host hands in: time, chance, and the player that a request names.

use anneau_app::games::ListQuery;
use anneau_app::{App, Duty, Options};
use anneau_game::{GameId, Status};
use serde_json::{Value, json};

use crate::{Home, request};

const TERMINAL: Options =
    Options { duty: Duty::WatchedGame, hurried: false, always_shared: false, creators: None };

fn minute_each() -> Value {
    let player = json!({"clock": {"initialMs": 60_000}});
    json!({"silver": player, "bronze": player})
}

async fn bronze_time(home: &Home, app: &App, id: &GameId) -> u32 {
    let view = app.view_game(&home.adult, id).await.unwrap();
    view.state.clocks.as_ref().unwrap().bronze.unwrap()
}

#[tokio::test]
async fn a_score_sheet_bears_the_date_of_the_player_s_evening() {
    let home = Home::new(1).await;
    let id = home.new_game(&home.adult, json!({})).await;
    for (zone, date) in [("America/Toronto", "2026.12.24"), ("Europe/Paris", "2026.12.25")] {
        let file = home.app.game_pgn(&home.adult.clone().in_time_zone(zone), &id).await.unwrap();
        assert!(file.text.contains(&format!("[Date \"{date}\"]")), "{}", file.text);
        assert!(file.name.contains(&date.replace('.', "-")));
    }
}

#[tokio::test]
async fn a_game_goes_to_the_player_named_whoever_the_device_chose_last() {
    let home = Home::new(1).await;
    let ((lea, _), (tom, _)) = (home.player("Léa").await, home.player("Tom").await);
    home.app.open_session(&home.adult, request(json!({"profile": tom}))).await.unwrap();
    let first_tab = home.app.local_caller("test").await.unwrap().speaking_for(lea.clone());
    let id = home.new_game(&first_tab, json!({"bronze": {"name": "Léa"}})).await;
    home.play(&first_tab, &id, "e4").await;

    let of = |player| ListQuery { profile: Some(player), ..ListQuery::default() };
    let hers = home.app.list_games(&home.adult, of(lea.clone())).await.unwrap().games;
    assert_eq!((&hers[0].id, &hers[0].players.bronze.profile), (&id, &Some(lea.clone())));
    assert!(home.app.list_games(&home.adult, of(tom)).await.unwrap().games.is_empty());
    let reopened = home.app.open_session(&first_tab, request(json!({}))).await.unwrap();
    assert_eq!(reopened.session.profile.id, lea);
}

#[tokio::test]
async fn the_computer_pauses_then_plays_the_same_for_the_same_seed() {
    let mut games = Vec::new();
    for _ in 0..2 {
        let home = Home::new(7).await;
        let id = home.new_game(&home.adult, json!({"bronze": {"opponent": "hobbit"}})).await;
        home.play(&home.adult, &id, "e4").await;
        home.host.pass(500).await;
        assert_eq!(home.play(&home.adult, &id, "").await.state.version, 1);
        home.host.pass(1000).await;
        games.push(home.app.game(&id).await.unwrap().game.moves().to_vec());
    }
    assert_eq!((games[0].len(), &games[0]), (2, &games[1]));
}

#[tokio::test]
async fn downtime_is_charged_to_no_one() {
    let home = Home::new(1).await;
    let id = home.new_game(&home.adult, minute_each()).await;
    let _page = home.app.watch_game(&home.adult, &id).await.unwrap();
    home.play(&home.adult, &id, "e4").await;
    home.host.pass(10_000).await;
    home.app.stop();
    home.host.pass(600_000).await;

    let restarted =
        App::start(home.store.clone(), home.host.clone(), Options::default()).await.unwrap();
    let _page = restarted.watch_game(&home.adult, &id).await.unwrap();
    assert_eq!(bronze_time(&home, &restarted, &id).await, 50_000);
    home.host.pass(5000).await;
    assert_eq!(bronze_time(&home, &restarted, &id).await, 45_000);
}

#[tokio::test]
async fn a_terminal_s_clock_runs_no_other_game_s() {
    let home = Home::with(1, TERMINAL).await;
    let waiting = home.new_game(&home.adult, minute_each()).await;
    home.play(&home.adult, &waiting, "d4").await;
    let shown = home.new_game(&home.adult, minute_each()).await;
    let _screen = home.app.watch_game(&home.adult, &shown).await.unwrap();
    home.play(&home.adult, &shown, "e4").await;
    home.host.pass(61_000).await;
    assert_eq!(home.app.game(&shown).await.unwrap().game.status(), Status::OutOfTime);

    let later = App::start(home.store.clone(), home.host.clone(), TERMINAL).await.unwrap();
    assert_eq!(bronze_time(&home, &later, &waiting).await, 60_000);
}

#[tokio::test]
async fn a_terminal_that_went_on_alone_agrees_with_a_server_that_starts() {
    let home = Home::with(1, TERMINAL).await;
    let other = home.new_game(&home.adult, minute_each()).await;
    home.play(&home.adult, &other, "d4").await;
    let shown = home.new_game(&home.adult, minute_each()).await;
    let _screen = home.app.watch_game(&home.adult, &shown).await.unwrap();
    home.play(&home.adult, &shown, "e4").await;
    home.host.pass(20_000).await;

    let server =
        App::start(home.store.clone(), home.host.clone(), Options::default()).await.unwrap();
    let _page = server.watch_game(&home.adult, &other).await.unwrap();
    home.host.pass(10_000).await;
    for app in [&home.app, &server] {
        let left = bronze_time(&home, app, &shown).await;
        assert!((29_000..=31_000).contains(&left), "{left}");
    }
}
