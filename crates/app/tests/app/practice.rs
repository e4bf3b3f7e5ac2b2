//! Puzzles and the day's work, as a page would ask for them.

use std::time::Duration;

use anneau_app::practice::{ImportQuery, puzzles_as_csv};
use anneau_app::{Caller, Upload};
use anneau_coach::lessons::{LessonRecord, lesson};
use anneau_coach::puzzle::{find_shipped, shipped};
use anneau_game::PlayerId;
use futures_util::TryStreamExt;
use serde::Serialize;
use serde_json::{Value, json};

use crate::{Home, request};

const DAY: Duration = Duration::from_secs(86_400);
const TWO_MATES: &str = "FEN,Moves,Rating\n5k2/8/8/8/8/8/R7/1R2K3 b - -,f8g8 a2a7 g8h8 b1b8,900\n";

fn sent(answer: anneau_app::Result<impl Serialize>) -> Value {
    serde_json::to_value(answer.unwrap()).unwrap()
}

impl Home {
    async fn teach(&self, player: &PlayerId, id: &str) {
        let mut record = LessonRecord::default();
        lesson(id).unwrap().exercises.iter().for_each(|it| record.note_solution(it, 3, false));
        self.store.save_progress(player, "lesson", id, &record).await.unwrap();
    }

    async fn next(&self, caller: &Caller, wish: Value) -> Value {
        sent(self.app.next_puzzle(caller, request(wish)).await)
    }

    async fn attempt(&self, caller: &Caller, turn: &Value, mv: &str) -> Value {
        sent(self.app.try_puzzle(caller, request(json!({"task": turn["task"], "move": mv}))).await)
    }

    async fn solve(&self, caller: &Caller, turn: &Value) {
        let puzzle = find_shipped(turn["task"]["id"].as_str().unwrap()).unwrap();
        let mut turn = turn.clone();
        for mv in puzzle.moves().iter().skip(1).step_by(2) {
            turn = self.attempt(caller, &turn, &mv.to_string()).await["next"].take();
        }
    }

    async fn give_up(&self, caller: &Caller, turn: &Value) {
        self.app.give_puzzle_hints(caller, request(turn["task"].clone())).await.unwrap();
    }

    async fn import(&self, file: &str, partial: bool) -> anneau_app::Result<Value> {
        let (file, query) =
            (Upload::from(file.as_bytes().to_vec()), ImportQuery { partial: Some(partial) });
        Ok(sent(Ok(self.app.import_puzzles(&self.adult, file, query).await?)))
    }
}

#[tokio::test]
async fn she_is_set_only_what_she_was_taught_unless_she_asks() {
    let home = Home::new(1).await;
    let (id, lea) = home.player("Léa").await;
    assert!(home.next(&lea, json!({})).await["firstLesson"].is_string());
    let asked = home.next(&lea, json!({"theme": "skewer"})).await;
    assert_eq!((&asked["theme"], &asked["firstLesson"]), (&json!("skewer"), &Value::Null));

    home.teach(&id, "fork").await;
    for _ in 0..10 {
        let next = home.next(&lea, json!({})).await;
        assert_eq!((&next["theme"], &next["turn"]["turn"]), (&json!("fork"), &json!("silver")));
        assert_eq!(home.next(&lea, json!({"id": next["id"]})).await["turn"], next["turn"]);
    }
}

#[tokio::test]
async fn a_puzzle_counts_once_for_the_player_who_is_named_and_ticks_her_card() {
    let home = Home::new(2).await;
    let ((id, lea), (_, tom)) = (home.player("Léa").await, home.player("Tom").await);
    home.teach(&id, "mate-in-one").await;
    let puzzles = async || {
        let today = sent(home.app.today(&lea).await);
        let tasks = today["tasks"].as_array().unwrap().iter();
        tasks.into_iter().find(|task| task["work"]["kind"] == "puzzles").unwrap().clone()
    };
    assert_eq!(puzzles().await["work"]["skill"], "mating");

    let turn = home.next(&lea, json!({"skill": "mating"})).await["turn"].take();
    home.solve(&lea, &turn).await;
    home.solve(&lea, &turn).await;
    home.give_up(&lea, &home.next(&lea, json!({})).await["turn"]).await;
    assert_eq!(puzzles().await["done"], 2);
    assert_eq!(sent(home.app.report(&tom, &id).await)["puzzles"], json!({"count": 1, "of": 2}));
    assert_eq!(sent(home.app.puzzle_menu(&tom).await)["standing"]["solved"], 0);

    home.host.leap(DAY).await;
    assert_eq!(puzzles().await["done"], 0);
}

#[tokio::test]
async fn her_home_offers_her_own_begun_game_and_no_other() {
    let home = Home::new(3).await;
    let ((id, lea), (_, tom)) = (home.player("Léa").await, home.player("Tom").await);
    assert!(home.app.today(&lea).await.unwrap().welcome);
    let hers = home.new_game(&lea, json!({"silver": {"profile": id}})).await;
    home.play(&lea, &hers, "e2e4").await;
    home.new_game(&lea, json!({"silver": {"profile": id}})).await;

    let today = home.app.today(&lea).await.unwrap();
    assert_eq!((today.game.unwrap().id, today.welcome), (hers, false));
    assert!(home.app.today(&tom).await.unwrap().game.is_none());
}

#[tokio::test]
async fn a_climb_keeps_its_puzzle_and_its_best_score_and_leaves_her_level_alone() {
    let home = Home::new(4).await;
    let (_, lea) = home.player("Léa").await;
    let climb = async |body| sent(home.app.climb(&lea, request(body)).await);
    assert!(climb(json!({"begin": true})).await["turn"].is_null(), "no theme is taught");
    let mut view = climb(json!({"begin": true, "all": true})).await;
    assert_eq!(climb(json!({})).await, view);
    for solves in [true, false, true, false, false] {
        match solves {
            true => home.solve(&lea, &view["turn"]).await,
            false => home.give_up(&lea, &view["turn"]).await,
        }
        home.host.leap(DAY).await;
        view = climb(json!({})).await;
    }
    assert_eq!(
        [&view["turn"], &view["best"], &view["record"]],
        [&Value::Null, &json!(2), &json!(true)]
    );

    let timed = climb(json!({"begin": true, "all": true, "timed": true})).await;
    home.host.leap(Duration::from_secs(180)).await;
    home.solve(&lea, &timed["turn"]).await;
    let late = climb(json!({})).await;
    assert_eq!(
        [&late["turn"], &late["bestTimed"], &late["best"]],
        [&Value::Null, &json!(0), &json!(2)]
    );

    home.solve(&lea, &climb(json!({"begin": true, "all": true})).await["turn"]).await;
    let stopped = climb(json!({"stop": true})).await;
    assert_eq!([&stopped["turn"], &stopped["score"]], [&Value::Null, &json!(1)]);
    assert_eq!(climb(json!({})).await, stopped);
    assert_eq!(sent(home.app.puzzle_menu(&lea).await)["standing"]["solved"], 0);
}

#[tokio::test]
async fn an_imported_mate_takes_another_way_as_quick_and_is_exported() {
    let home = Home::new(5).await;
    let report = home.import(&format!("{TWO_MATES}nonsense,e2e4,900\n"), false).await.unwrap();
    assert_eq!([&report["taken"], &report["broken"], &report["faults"][0]["line"]], [1, 1, 3]);
    assert_eq!(home.import(TWO_MATES, false).await.unwrap()["known"], 1);
    assert!(home.import("a shopping list", true).await.is_err());

    let file: String = puzzles_as_csv(&home.store).try_collect().await.unwrap();
    assert_eq!(file.lines().count(), 1 + shipped().count() + 1);
    let (id, row) = file.lines().last().unwrap().split_once(',').unwrap();
    assert_eq!(row, "5k2/8/8/8/8/8/R7/1R2K3 b - - 0 1,f8g8 a2a7 g8h8 b1b8,900,,,,mate mateIn2,,");

    let turn = home.next(&home.adult, json!({"id": id})).await["turn"].take();
    let other = home.attempt(&home.adult, &turn, "b1b7").await;
    assert_eq!(other["outcome"], "right");
    let end = home.attempt(&home.adult, &other["next"], "a2a8").await;
    assert_eq!((&end["outcome"], &end["standing"]["solved"]), (&json!("solved"), &json!(1)));
}

#[tokio::test]
async fn a_worksheet_has_twelve_puzzles_and_its_seed_brings_it_back() {
    let home = Home::new(6).await;
    let sheet = async |query| home.app.worksheet(&home.adult, request(query)).await.unwrap();
    let first = sheet(json!({"theme": "mateIn2", "level": 4})).await;
    assert_eq!(first.puzzles.len(), 12);
    assert!(first.puzzles.iter().all(|it| it.solution.len() == 3 && it.solution[2].ends_with('#')));
    assert_eq!(sheet(json!({"theme": "mateIn2", "level": 4, "seed": first.seed})).await, first);
    assert_ne!(sheet(json!({"theme": "mateIn2", "level": 4})).await.puzzles, first.puzzles);
}
