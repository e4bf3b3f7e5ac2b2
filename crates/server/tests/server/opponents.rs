//! Games against the ladder.

use anneau_testkit::eventually;

use crate::*;

#[tokio::test]
async fn a_take_back_calls_off_the_computer_s_thought() {
    let (_scratch, site) = Site::at_home().await;
    let fen = "r1bq1rk1/pp2bppp/2n1pn2/3p4/3P4/2NB1N2/PP3PPP/R1BQ1RK1 w - - 0 12";
    let game = site.host.new_game(json!({"fen": fen, "bronze": {"opponent": "gandalf"}})).await;
    site.host.play(&game, 0, "a3").await.ok();
    let order = json!({"type": "take-back", "version": 1});
    assert_eq!(site.host.post(&format!("{game}/commands"), order).await.ok()["moves"], json!([]));
    let idle = async || site.host.get("/metrics").await.body.contains("engine_jobs 0");
    eventually("the search stops", idle).await;
    assert_eq!(site.host.get(&game).await.ok()["version"], 2);
}

#[tokio::test]
async fn the_computer_s_turn_is_taken_up_after_a_restart() {
    let (scratch, site) = Site::at_home().await;
    let game = site.host.new_game(json!({"silver": {"opponent": "hobbit"}})).await;
    site.server.shut_down().await;
    let site = Site::start(&scratch, Config::default()).await;
    eventually("it moves", async || site.host.get(&game).await.ok()["turn"] == "bronze").await;
    assert!(site.host.get(&format!("{game}/pgn")).await.body.contains(r#"[White "Hobbit"]"#));
}
