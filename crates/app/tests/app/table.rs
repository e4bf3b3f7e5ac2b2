//! Starting games, and whose they are.

use anneau_app::Duty;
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
        (json!({"opponent": "orc", "other": {"name": "Léa"}}), [Some(&lea), None]),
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

#[tokio::test]
async fn a_program_s_seats_go_by_their_names_too() {
    let home = Home::new(1).await;
    let ((lea, as_lea), (tom, _)) = (home.player("Léa").await, home.player("Tom").await);
    let cases = [
        (json!({"silver": {"name": "Tom"}, "bronze": {"name": "léa"}}), [Some(&tom), Some(&lea)]),
        (json!({"silver": {"opponent": "orc"}}), [None, Some(&lea)]),
    ];
    for (wish, expected) in cases {
        let game = home.app.game(&home.new_game(&as_lea, wish).await).await.unwrap().game;
        assert_eq!(game.players().0.each_ref().map(|seat| seat.profile.as_ref()), expected);
    }
}

#[tokio::test]
async fn only_a_sibling_with_no_seat_is_told_whose_game_it_is() {
    let home = Home::new(1).await;
    let ((lea, as_lea), (_, as_tom)) = (home.player("Léa").await, home.player("Tom").await);
    let owner = async |caller, id| home.app.view_game(caller, id).await.unwrap().belongs_to;
    let hers = home.app.create_game(&as_lea, request(json!({}))).await.unwrap();
    let theirs = home.start(&as_lea, json!({"other": {"name": "Tom"}})).await;
    let nobody_s = home.new_game(&Caller::default(), json!({})).await;
    let program = home.app.caller(&hers.seats.silver).await.unwrap();
    assert_eq!(owner(&as_tom, &hers.id).await, Some(lea));
    for (caller, id) in
        [(&as_lea, &hers.id), (&program, &hers.id), (&as_tom, &theirs), (&as_tom, &nobody_s)]
    {
        assert_eq!(owner(caller, id).await, None);
    }
}

#[tokio::test]
async fn a_state_says_which_actions_would_be_granted() {
    let home = Home::new(1).await;
    let id = home.start(&home.adult, json!({"player": {"clock": {"initialMs": 60_000}}})).await;
    let steps = [
        ("swap", [true, true, false]),
        ("pause", [false, true, false]),
        ("resign", [false, false, true]),
        ("rematch", [false, false, false]),
    ];
    for (command, expected) in steps {
        home.command(&home.adult, &id, command).await.unwrap();
        let seat = &home.seen(&id).await["players"]["silver"];
        assert_eq!([&seat["mayPause"], &seat["maySwap"], &seat["mayRematch"]], expected);
    }
}

#[tokio::test]
async fn her_game_is_resumed_from_under_any_number_of_her_brother_s() {
    let home = Home::new(1).await;
    let ((_, as_lea), (_, as_tom)) = (home.player("Léa").await, home.player("Tom").await);
    let hers = home.start(&as_lea, json!({"moves": ["e4"]})).await;
    home.host.pass(100).await;
    home.start(&as_lea, json!({})).await;
    for _ in 0..101 {
        home.start(&as_tom, json!({"moves": ["d4"]})).await;
    }
    let games = home.app.games_to_resume(&as_lea, 20).await.unwrap();
    assert_eq!(games.into_iter().map(|game| game.id).collect::<Vec<_>>(), [hers]);
}

#[tokio::test]
async fn playing_again_is_the_rematch_once_the_game_is_over() {
    let home = Home::new(1).await;
    let id = home.start(&home.adult, json!({"player": {"name": "Ana"}})).await;
    let early = home.app.play_again(&home.adult, &id).await.unwrap();
    assert_eq!(home.seen(&early).await["players"]["bronze"]["name"], "Ana");
    assert_eq!(home.seen(&id).await["rematch"], Value::Null);
    home.command(&home.adult, &id, "resign").await.unwrap();
    for _ in 0..2 {
        let next = home.app.play_again(&home.adult, &id).await.unwrap();
        assert_eq!(home.seen(&id).await["rematch"], json!(next));
    }
}

#[tokio::test]
async fn a_terminal_and_a_server_leave_each_other_s_blank_games() {
    let home = Home::new(1).await;
    let options = Options { duty: Duty::WatchedGame, ..Options::default() };
    let terminal = App::start(home.store.clone(), home.host.clone(), options).await.unwrap();
    let on_a_page = home.start(&home.adult, json!({})).await;
    let in_terminal = terminal.start_game(&home.adult, request(json!({}))).await.unwrap().id;
    assert!(home.app.game(&on_a_page).await.is_ok());
    home.start(&home.adult, json!({})).await;
    assert!(home.app.game(&in_terminal).await.is_ok());
}

#[tokio::test]
async fn a_brother_who_looks_at_her_game_leaves_her_clock_stopped() {
    let home = Home::new(1).await;
    let ((_, as_lea), (_, as_tom)) = (home.player("Léa").await, home.player("Tom").await);
    let timed = json!({"clock": {"initialMs": 60_000}});
    let id = home.start(&as_lea, json!({"player": timed, "other": timed})).await;
    let hers = home.app.watch_game(&as_lea, &id).await.unwrap();
    home.play(&as_lea, &id, "e4 e5").await;
    hers.close().await.unwrap();
    for (caller, running) in [(&as_tom, Value::Null), (&as_lea, json!("silver"))] {
        let _screen = home.app.watch_game(caller, &id).await.unwrap();
        assert_eq!(home.seen(&id).await["clocks"]["running"], running);
    }
}
