//! The captains of the journey's lands.

use serde_json::json;

use crate::*;

impl Home {
    async fn dare(&self, player: &PlayerId, land: &str, seed: u32) -> GameId {
        let wish = request(json!({"seed": seed}));
        self.app.play_challenge(&self.adult, player, land, wish).await.unwrap().id
    }
}

#[tokio::test]
async fn a_win_outlives_its_game_though_no_page_saw_it() {
    let home = Home::new(1).await;
    let ((lea, as_lea), (tom, _)) = (home.player("Léa").await, home.player("Tom").await);
    let id = home.dare(&lea, "moria", 2).await;
    assert_eq!(home.play_on(&as_lea, &id, "e4 Bc4 Qf3 Qxf7").await["status"], "checkmate");
    home.app.delete_game(&as_lea, id).await.unwrap();
    for (player, won) in [(&lea, true), (&tom, false)] {
        assert_eq!(home.app.read_challenge(&home.adult, player, "moria").await.unwrap().won, won);
    }
}

#[tokio::test]
async fn a_challenge_waits_under_any_number_of_games_and_a_loss_counts_until_reopened() {
    let home = Home::new(1).await;
    let (lea, as_lea) = home.player("Léa").await;
    let id = home.dare(&lea, "moria", 1).await;
    home.play_on(&as_lea, &id, "e4").await;
    for _ in 0..101 {
        home.start(&as_lea, json!({"moves": ["d4"]})).await;
    }
    assert_eq!(home.dare(&lea, "moria", 1).await, id);
    for (command, given) in [("resign", 1), ("take-back", 0), ("resign", 1)] {
        home.command(&as_lea, &id, command).await.unwrap();
        let challenge = home.app.read_challenge(&as_lea, &lea, "moria").await.unwrap();
        assert_eq!(challenge.without.len(), given);
    }
}

#[tokio::test]
async fn no_way_leads_to_the_captain_s_army() {
    let home = Home::new(1).await;
    let (lea, as_lea) = home.player("Léa").await;
    let id = home.dare(&lea, "moria", 1).await;
    assert_eq!(home.seen(&id).await["players"]["silver"]["maySwap"], false);
    assert_eq!(home.command(&as_lea, &id, "swap").await.unwrap_err(), "challenge-rules");
    let again = home.app.play_again(&as_lea, &id).await.unwrap_err();
    assert_eq!(again.phrase().id, "error-challenge-rules");
}

#[tokio::test]
async fn a_club_player_has_no_scene_no_help_and_no_captain_who_resigns_for_his_odds() {
    let home = Home::new(1).await;
    let (as_papa, (papa, _)) = (home.club_player().await, home.player("Papa").await);
    let next = json!(home.app.start_journey(&as_papa, &papa).await.unwrap());
    assert_eq!(next["stop"]["kind"], "lesson");
    for (land, concedes) in [("moria", true), ("trollshaws", false)] {
        let game = home.app.game(&home.dare(&papa, land, 1).await).await.unwrap().game;
        assert_eq!(game.setup().concedes, concedes);
        assert_eq!(game.players().0[0].coach, Default::default());
    }
    let odds = home.start(&as_papa, json!({"opponent": "orc", "other": {"odds": "queen"}})).await;
    assert!(!home.app.game(&odds).await.unwrap().game.setup().concedes);
}
