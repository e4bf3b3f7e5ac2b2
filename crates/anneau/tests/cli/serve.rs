//! `anneau serve`, `backup` and `restore`, as processes.

use std::fs;
use std::net::TcpListener;

use anneau_testkit::{Process, Scratch, on_both_databases};
use serde_json::{Value, json};

use crate::{Ran, anneau, run};

on_both_databases!(a_killed_server_loses_no_move, a_backup_of_a_running_server_is_restored);

async fn serve(database: &str, flags: &[&str]) -> Process {
    Process::serve(env!("CARGO_BIN_EXE_anneau").as_ref(), database, flags).await
}

async fn game_with_a_move(server: &Process) -> String {
    let game = server.host().new_game(json!({})).await;
    server.host().play(&game, 0, "e4").await.ok();
    game
}

#[track_caller]
fn assert_refused(ran: &Ran, cause: &str) {
    assert!(ran.status == 1 && ran.errors.contains(cause), "{ran:?}");
}

async fn a_killed_server_loses_no_move(scratch: Scratch) {
    let server = serve(&scratch.place, &[]).await;
    let (game, host) = (game_with_a_move(&server).await, server.host());
    server.kill().await;
    let server = serve(&scratch.place, &[]).await;
    let state = host.at(server.address).play(&game, 1, "e5").await.ok();
    assert_eq!(state["sans"], json!(["e4", "e5"]));
}

async fn a_backup_of_a_running_server_is_restored(target: Scratch) {
    let source = Scratch::sqlite();
    let (server, backup) = (serve(&source.place, &[]).await, source.file("backup.db"));
    let (game, backup) = (game_with_a_move(&server).await, backup.to_str().unwrap());
    let back_up = ["backup", backup, "--database", &source.place];
    run(&back_up).says(&["Games: 1."]);
    assert_refused(&run(&back_up), "already exists");
    assert_refused(&run(&["restore", backup, "--replace", "--database", &source.place]), "Stop it");

    let restore = ["restore", backup, "--database", &target.place];
    run(&restore).says(&["Restored", "Games: 1."]);
    assert_refused(&run(&restore), "--replace");
    let moved = serve(&target.place, &[]).await;
    server.host().at(moved.address).play(&game, 1, "e5").await.ok();
}

#[tokio::test]
async fn a_damaged_database_is_kept_and_a_backup_takes_its_place() {
    let (sound, damaged) = (Scratch::sqlite(), Scratch::sqlite());
    serve(&sound.place, &[]).await.terminate().await;
    let scribble = "This was once a database. ".repeat(100);
    fs::write(&damaged.place, &scribble).unwrap();
    let start = |lang| {
        run(&["serve", "--no-open", "--port", "0", "--database", &damaged.place, "--lang", lang])
    };
    assert_refused(&start("en"), "damaged");
    assert_refused(&start("fr"), "abîmées");
    let restore = |file| run(&["restore", file, "--replace", "--database", &sound.place]);
    assert_refused(&restore(&damaged.place), "or not a backup. Nothing was restored.");
    let folder = damaged.file("");
    assert_refused(&restore(folder.to_str().unwrap()), "is a folder");

    let restored = run(&["restore", &sound.place, "--replace", "--database", &damaged.place]);
    restored.says(&["Restored"]);
    let aside = restored.errors.split_once("called ").unwrap().1.trim_end_matches(['.', '\n']);
    assert_eq!(fs::read_to_string(aside).unwrap(), scribble);
}

#[tokio::test]
async fn a_second_launch_leads_to_the_first() {
    let scratch = Scratch::sqlite();
    let first = serve(&scratch.place, &[]).await;
    let second = serve(&scratch.place, &["--new-key"]).await;
    assert_eq!(second.address, first.address);
    second.host().get("/api/profiles").await.ok();
    first.host().get("/api/profiles").await.refused(401, "no-key");
    assert!(second.output().await.status.success());
}

/// Elsewhere, the browser is found without the `PATH`.
#[cfg(target_os = "linux")]
#[tokio::test]
async fn a_busy_default_port_and_a_missing_browser_still_end_with_an_address() {
    let launch = async |scratch: &Scratch| {
        let mut command = anneau(&[]);
        command.env("ANNEAU_DATABASE", &scratch.place).env("PATH", "/nowhere");
        Process::start(&mut command.into()).await
    };
    let (ours, theirs) = (Scratch::sqlite(), Scratch::sqlite());
    let (first, second) = (launch(&theirs).await, launch(&ours).await);
    assert_ne!(first.address, second.address);
    second.anyone().get("/").await.ok();
    let errors = String::from_utf8(second.terminate().await.stderr).unwrap();
    assert!(errors.contains("No browser"), "{errors}");
}

#[test]
fn a_busy_port_that_was_asked_for_is_reported() {
    let (scratch, taken) = (Scratch::sqlite(), TcpListener::bind("127.0.0.1:0").unwrap());
    let port = taken.local_addr().unwrap().port().to_string();
    assert_refused(
        &run(&["serve", "--port", &port, "--database", &scratch.place]),
        "Another program",
    );
}

#[tokio::test]
async fn the_log_is_json_that_holds_no_secret_and_a_signal_stops_the_server_cleanly() {
    let scratch = Scratch::sqlite();
    let mut command = anneau(&["serve", "--no-open", "--port", "0", "--log-format", "json"]);
    let log = scratch.file("log");
    command.env("ANNEAU_DATABASE", &scratch.place).env("ANNEAU_LOG", "debug");
    command.stderr(fs::File::create(&log).unwrap());
    let server = Process::start(&mut command.into()).await;
    let (created, key) =
        (server.host().post("/api/games", json!({})).await.ok(), server.key.clone());
    let [id, token] =
        [&created["id"], &created["seats"]["silver"]].map(|text| text.as_str().unwrap());
    server.anyone().bearing(token).play(&format!("/api/games/{id}"), 0, "e4").await.ok();
    assert!(server.terminate().await.status.success());

    let log = fs::read_to_string(log).unwrap();
    let lines: Vec<Value> = log.lines().map(|line| serde_json::from_str(line).unwrap()).collect();
    assert!(
        lines.iter().any(|line| line["route"] == "/api/games/{id}/moves" && line["status"] == 200)
    );
    assert!(lines.iter().any(|line| line["message"] == "stopped"));
    assert!([id, token, &key].iter().all(|secret| !log.contains(secret)));
    assert!(!scratch.file("anneau.db-wal").exists(), "the database is one file again");
}
