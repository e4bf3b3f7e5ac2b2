//! Games against the captains.

use serde_json::json;

use crate::*;

/// Longer than any captain's pause.
const TURN_MS: u64 = 1400;
const LEVEL_ENDING: &str = "r5k1/5ppp/8/8/8/8/5PPP/1R4K1 w - - 0 1";

impl Home {
    pub(crate) async fn play_on(&self, caller: &Caller, id: &GameId, moves: &str) -> Value {
        for text in moves.split(' ') {
            self.play(caller, id, text).await;
            self.host.pass(TURN_MS).await;
        }
        self.seen(id).await
    }

    pub(crate) async fn club_player(&self) -> Caller {
        let (id, caller) = self.player("Papa").await;
        let change = request(json!({"settings": {"club": true}}));
        self.app.change_profile(&caller, &id, change).await.unwrap();
        caller
    }
}

#[tokio::test]
async fn a_take_back_calls_off_the_captain_s_thought() {
    let home = Home::new(1).await;
    let id = home.start(&home.adult, json!({"opponent": "gandalf"})).await;
    home.host.hold_thoughts();
    home.play_on(&home.adult, &id, "e4").await;
    assert_eq!(home.host.thoughts_held(), 1);
    home.command(&home.adult, &id, "take-back").await.unwrap();
    home.host.pass(100).await;
    assert_eq!(home.host.thoughts_held(), 0);
}

#[tokio::test]
async fn a_seed_fixes_a_captain_s_answers() {
    let home = Home::new(1).await;
    let mut games = Vec::new();
    for seed in [1, 1, 2] {
        let id = home.start(&home.adult, json!({"opponent": "hobbit", "seed": seed})).await;
        games.push(home.play_on(&home.adult, &id, "a3 h3 Ra2").await["sans"].take());
    }
    assert_eq!(games[0].as_array().unwrap().len(), 6);
    assert!(games[0] == games[1] && games[0] != games[2], "{games:?}");
}

#[tokio::test]
async fn only_a_whole_game_moves_the_record_and_the_suggestion() {
    let home = Home::new(1).await;
    let ((_, lea), (_, tom)) = (home.player("Léa").await, home.player("Tom").await);
    let standing = async |caller| {
        let ladder = json!(home.app.ladder(caller).await.unwrap());
        let [hobbit, gandalf] = [0, 11].map(|step| &ladder["opponents"][step]);
        json!([ladder["suggested"], hobbit["wins"], gandalf["wins"], gandalf["losses"]])
    };
    let mate_in_one = json!({"opponent": "gandalf", "fen": "6k1/5ppp/8/8/8/8/8/R3K3 w - - 0 1"});
    home.play(&lea, &home.start(&lea, mate_in_one).await, "Ra8").await;
    for opponent in ["gandalf", "hobbit"] {
        let id = home.start(&lea, json!({"opponent": opponent})).await;
        home.command(&lea, &id, "resign").await.unwrap();
        home.host.pass(100).await;
    }
    assert_eq!(standing(&lea).await, json!(["hobbit", 0, 0, 1]));

    let id = home.start(&lea, json!({"opponent": "hobbit", "seed": 1})).await;
    assert_eq!(home.play_on(&lea, &id, "e4 Bc4 Qf3 Qxf7").await["status"], "checkmate");
    assert_eq!(standing(&lea).await, json!(["goblin", 1, 0, 1]));
    assert_eq!(standing(&tom).await, json!(["hobbit", 0, 0, 0]));
}

#[tokio::test]
async fn a_lost_captain_resigns_to_a_club_player_and_never_to_a_child() {
    let home = Home::new(1).await;
    let cases =
        [(home.club_player().await, "resignation"), (home.player("Léa").await.1, "playing")];
    for (caller, status) in cases {
        let fen = "4k3/4p3/8/8/8/8/P7/RQ2K3 w - - 0 1";
        let id = home.start(&caller, json!({"opponent": "goblin", "fen": fen, "seed": 1})).await;
        assert_eq!(home.play_on(&caller, &id, "a3").await["status"], "playing");
        assert_eq!(home.play_on(&caller, &id, "a4").await["status"], status);
    }
}

#[tokio::test]
async fn a_captain_agrees_only_to_a_fair_draw_and_only_at_a_club_s_table() {
    let home = Home::new(1).await;
    let (papa, lea) = (home.club_player().await, home.player("Léa").await.1);
    let rook_down = "r5k1/5ppp/8/8/8/8/5PPP/6K1 w - - 0 1";
    let cases = [
        (&papa, Some(LEVEL_ENDING), "h3 h6", true),
        (&lea, Some(LEVEL_ENDING), "h3 h6", false),
        (&papa, Some(rook_down), "h3 h6", false),
        (&papa, None, "e4 e5", false),
        (&papa, None, "e4 e5 Nf3 Qh4 Nxh4 d6", true),
    ];
    for (caller, fen, moves, agrees) in cases {
        let moves: Vec<_> = moves.split(' ').collect();
        let id = home.start(caller, json!({"opponent": "orc", "fen": fen, "moves": moves})).await;
        let answer = home.command(caller, &id, "offer-draw").await;
        assert_eq!(
            answer,
            if agrees { Ok(()) } else { Err("computer-plays-on".into()) },
            "{moves:?}"
        );
        let game = home.seen(&id).await;
        assert_eq!(json!([game["status"] == "agreement", game["offer"]]), json!([agrees, null]));
    }
}
