//! Starting games, and whose they are.

use anneau_app::games::{ListQuery, UsualQuery};
use serde_json::json;

use crate::*;

impl Home {
    pub(crate) async fn start(&self, caller: &Caller, wishes: Value) -> GameId {
        self.app.start_game(caller, request(wishes)).await.unwrap().id
    }

    pub(crate) async fn seen(&self, id: &GameId) -> Value {
        json!(self.app.view_game(&self.adult, id).await.unwrap())
    }

    /// Gives the code of a refusal.
    pub(crate) async fn command(
        &self,
        caller: &Caller,
        id: &GameId,
        kind: &str,
    ) -> Result<(), String> {
        let order = request(json!({"type": kind, "version": self.seen(id).await["version"]}));
        let sent = self.app.send_command(caller, id, order).await;
        sent.map(drop).map_err(|error| error.phrase().id.replace("error-", ""))
    }

    async fn listed(&self, player: &PlayerId, begun: bool) -> Vec<GameId> {
        let (profile, begun) = (Some(player.clone()), Some(begun));
        let query = ListQuery { profile, begun, limit: Some(2), ..ListQuery::default() };
        let list = self.app.list_games(&self.adult, query).await.unwrap();
        list.games.into_iter().map(|game| game.id).collect()
    }
}

#[tokio::test]
async fn a_seat_belongs_to_the_player_whose_name_it_bears() {
    let home = Home::new(1).await;
    let ((lea, as_lea), (tom, _)) = (home.player("Léa").await, home.player("Tom").await);
    let cases = [
        (json!({}), [Some(&lea), None]),
        (json!({"army": "bronze"}), [None, Some(&lea)]),
        (json!({"player": {"name": "Lélé"}, "other": {"name": "Papa"}}), [Some(&lea), None]),
        (json!({"player": {"name": "Papa"}, "other": {"name": " LÉA"}}), [None, Some(&lea)]),
        (json!({"player": {"name": "Papa"}, "other": {"name": "tom"}}), [None, Some(&tom)]),
        (json!({"other": {"name": "Tom"}}), [Some(&lea), Some(&tom)]),
        (json!({"player": {"name": "Léa"}, "other": {"name": "Léa"}}), [Some(&lea), None]),
        (json!({"opponent": "orc", "moves": ["e4"]}), [None, Some(&lea)]),
    ];
    for (wishes, expected) in cases {
        let game = home.app.game(&home.start(&as_lea, wishes.clone()).await).await.unwrap().game;
        let seated = game.setup().players.0.each_ref().map(|seat| seat.profile.as_ref());
        assert_eq!(seated, expected, "{wishes}");
        assert_eq!(
            game.near_side().name() == "silver",
            wishes["army"].is_null() && wishes["moves"].is_null()
        );
    }
}

#[tokio::test]
async fn a_beginner_has_all_the_help_against_two_captains_with_either_army() {
    let home = Home::new(1).await;
    for (opponent, guided) in [("hobbit", true), ("goblin", true), ("troll", false)] {
        for army in ["silver", "bronze"] {
            let id = home.start(&home.adult, json!({"opponent": opponent, "army": army})).await;
            let expected = json!({"danger": guided, "warnings": guided, "hints": true});
            assert_eq!(home.seen(&id).await["players"][army]["coach"], expected);
        }
    }
}

#[tokio::test]
async fn both_names_are_offered_again_until_their_player_is_erased() {
    let home = Home::new(1).await;
    let ((_, as_lea), (tom, _)) = (home.player("Léa").await, home.player("Tom").await);
    let wishes = json!({"player": {"name": "Lélé"}, "other": {"name": "Papa"}, "army": "bronze"});
    home.start(&as_lea, wishes).await;
    home.start(&as_lea, json!({"opponent": "hobbit"})).await;
    let names = async || {
        let usual = json!(home.app.usual_game(&as_lea, UsualQuery::default()).await.unwrap());
        json!([usual["player"]["name"], usual["other"]["name"]])
    };
    assert_eq!(names().await, json!(["Lélé", "Papa"]));
    home.host.pass(100).await;
    home.start(&as_lea, json!({"other": {"name": "Tom"}})).await;
    assert_eq!(names().await, json!(["Léa", "Tom"]));
    home.app.erase_profile(&home.adult, &tom).await.unwrap();
    assert!(!names().await.to_string().contains("Tom"));
}

#[tokio::test]
async fn a_blank_game_is_not_listed_and_goes_unless_somebody_may_still_use_it() {
    let home = Home::new(1).await;
    let (lea, as_lea) = home.player("Léa").await;
    let mut ids = Vec::new();
    for step in 0..5 {
        home.host.pass(100).await;
        let by_program = step == 1;
        ids.push(match by_program {
            true => home.new_game(&as_lea, json!({})).await,
            false => home.start(&as_lea, json!({})).await,
        });
        match step {
            0 => drop(home.play(&as_lea, &ids[0], "e4").await),
            2 => std::mem::forget(home.app.watch_game(&as_lea, &ids[2]).await.unwrap()),
            _ => {}
        }
    }
    let mut kept = Vec::new();
    for id in &ids {
        kept.push(home.app.game(id).await.is_ok());
    }
    assert_eq!(kept, [true, true, true, false, true]);
    assert_eq!(home.listed(&lea, true).await, ids[..1]);
    assert_eq!(home.listed(&lea, false).await, [ids[4].clone(), ids[2].clone()]);
}

#[tokio::test]
async fn a_sibling_s_slip_in_her_game_is_not_counted_against_her() {
    let home = Home::new(1).await;
    let ((lea, as_lea), (tom, as_tom)) = (home.player("Léa").await, home.player("Tom").await);
    let id = home.start(&as_lea, json!({})).await;
    let slips = async |player| {
        let rows = home.store.list_progress(player, Some("refusal")).await.unwrap();
        rows.len()
    };
    for (caller, expected) in [(&as_tom, 0), (&as_lea, 1)] {
        let slip = MoveRequest { version: 0, text: "a1a5".into() };
        assert!(home.app.play_move(caller, &id, slip).await.is_err());
        assert_eq!((slips(&lea).await, slips(&tom).await), (expected, 0));
    }
}
