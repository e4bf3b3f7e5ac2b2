//! Games against the ladder.

use anneau_game::{Game, GameSetup, Player};
use anneau_testkit::eventually;

use crate::*;

/// No server is running when the game is stored, so only its wake-up can set the captain thinking.
#[tokio::test]
async fn the_computer_s_turn_is_taken_up_after_a_restart() {
    let scratch = Scratch::sqlite();
    let store = Store::open(&Database::new(&scratch.place)).await.unwrap();
    let hobbit = Player { opponent: Some("hobbit".into()), ..Player::named("Hobbit") };
    let game = Game::new(GameSetup::between(hobbit, Player::default())).unwrap();
    let game = format!("/api/games/{}", store.create_game(game).await.unwrap().id);

    let site = Site::start(&scratch, Config::default()).await;
    eventually("it moves", async || site.host.get(&game).await.ok()["turn"] == "bronze").await;
    assert!(site.host.get(&format!("{game}/pgn")).await.body.contains(r#"[White "Hobbit"]"#));
}
