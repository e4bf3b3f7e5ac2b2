//! What is stored stays: closed terminals, deleted files, and disks that are full or read-only.

use std::fs;
use std::io::Write;
use std::process::Command;

use anneau_testkit::{Process, Scratch};
use serde_json::json;
use tokio::signal::unix::{SignalKind, signal};

use crate::{Ran, run};

const ANNEAU: &str = env!("CARGO_BIN_EXE_anneau");

/// A running server, and the path of its one game, in which e4 has been played.
async fn server_with_a_game(scratch: &Scratch) -> (Process, String) {
    let server = Process::serve(ANNEAU.as_ref(), &scratch.place, &[]).await;
    let game = server.host().new_game(json!({})).await;
    server.host().play(&game, 0, "e4").await.ok();
    (server, game)
}

/// Runs a shell script with mounts of its own, `$1` being the folder. Nothing where the system
/// allows none.
fn with_own_mounts(scratch: &Scratch, script: &str) -> Option<Ran> {
    let shell = |script: &str| {
        let mut command = Command::new("unshare");
        command.args(["--map-root-user", "--mount", "sh", "-c", script, ANNEAU]);
        let output = command.arg(scratch.file("")).env("LC_ALL", "C.UTF-8").output().ok()?;
        let text = |bytes| String::from_utf8(bytes).unwrap();
        let (out, errors) = (text(output.stdout), text(output.stderr));
        Some(Ran { status: output.status.code()?, out, errors })
    };
    if shell(r#"mount -t tmpfs none "$1""#).is_none_or(|ran| ran.status != 0) {
        // Past the test runner's capture, so that a skipped test is seen.
        let _ = writeln!(std::io::stderr(), "skipped: needs unshare and mount");
        return None;
    }
    shell(script)
}

#[tokio::test]
async fn after_the_terminal_is_closed_the_one_file_holds_every_game() {
    // Under `nohup` the server would inherit an ignored signal. A handled one is not inherited.
    let _handled = signal(SignalKind::hangup()).unwrap();
    let (scratch, copy) = (Scratch::sqlite(), Scratch::sqlite());
    let (server, _) = server_with_a_game(&scratch).await;
    server.signal("HUP").await;
    assert!(server.output().await.status.success());
    fs::copy(&scratch.place, &copy.place).unwrap();
    let restored = copy.file("restored.db");
    run(&["restore", &copy.place, "--database", restored.to_str().unwrap()]).says(&["Games: 1."]);
}

#[tokio::test]
async fn under_nohup_the_server_outlives_its_terminal() {
    let scratch = Scratch::sqlite();
    let mut command = tokio::process::Command::new("nohup");
    command.args([ANNEAU, "serve", "--no-open", "--port", "0", "--database", &scratch.place]);
    let server = Process::start(command.stderr(std::process::Stdio::null())).await;
    let status = fs::read_to_string(format!("/proc/{}/status", server.id())).unwrap();
    let ignored = status.lines().find_map(|line| line.strip_prefix("SigIgn:\t")).unwrap();
    assert_eq!(u64::from_str_radix(ignored, 16).unwrap() & 1, 1, "SIGHUP is still ignored");
}

#[tokio::test]
async fn a_server_whose_database_was_deleted_says_so() {
    let scratch = Scratch::sqlite();
    let (server, game) = server_with_a_game(&scratch).await;
    fs::remove_file(&scratch.place).unwrap();
    server.host().play(&game, 1, "e5").await.refused(503, "store-gone");
    server.anyone().get("/healthz").await.refused(503, "store-gone");
}

#[tokio::test]
async fn a_backup_with_nothing_in_it_replaces_no_game() {
    let (played, empty) = (Scratch::sqlite(), Scratch::sqlite());
    server_with_a_game(&played).await.0.terminate().await;
    Process::serve(ANNEAU.as_ref(), &empty.place, &[]).await.terminate().await;
    let partial = empty.file("backup.db.0123abcd.partial");
    fs::write(&partial, "").unwrap();
    for (file, cause) in [(&*empty.place, "no game"), (partial.to_str().unwrap(), "cut short")] {
        let ran = run(&["restore", file, "--replace", "--database", &played.place]);
        assert!(ran.status == 1 && ran.errors.contains(cause), "{ran:?}");
    }
    assert_eq!(played.column("SELECT id FROM games").await.len(), 1);
}

#[tokio::test]
async fn a_backup_onto_a_full_disk_says_so_and_leaves_nothing() {
    let scratch = Scratch::sqlite();
    server_with_a_game(&scratch).await.0.terminate().await;
    let script = r#"cd "$1" && mkdir stick && mount -t tmpfs -o size=16k none stick &&
        "$0" backup stick/copy.db --database anneau.db; status=$?; ls stick; exit $status"#;
    let Some(ran) = with_own_mounts(&scratch, script) else { return };
    assert!(ran.status == 1 && ran.errors.contains("too full") && ran.out.is_empty(), "{ran:?}");
}

#[tokio::test]
async fn a_database_in_a_read_only_folder_is_backed_up_with_or_without_its_log() {
    for is_killed in [false, true] {
        let scratch = Scratch::sqlite();
        let (server, _) = server_with_a_game(&scratch).await;
        if is_killed {
            server.kill().await
        } else {
            drop(server.terminate().await)
        }
        let script = r#"cd "$1" && mkdir disc && mount -t tmpfs none disc && rm -f anneau.db-shm &&
            cp anneau.db* disc && mount -o remount,ro,bind disc &&
            "$0" backup copy.db --database disc/anneau.db"#;
        let Some(ran) = with_own_mounts(&scratch, script) else { return };
        ran.says(&["Games: 1."]);
    }
}

#[tokio::test]
async fn a_killed_run_leaves_no_key_that_it_printed_or_gave_to_the_opener() {
    let scratch = Scratch::sqlite();
    let (opener, handed) = (scratch.file("xdg-open"), scratch.file("handed"));
    // By another process: a file that this one has written may still be open in a test's child.
    let write = r#"printf '#!/bin/sh\necho "$1" > "%s"' "$1" > "$0" && chmod +x "$0""#;
    assert!(
        Command::new("sh").args(["-c", write]).args([&opener, &handed]).status().unwrap().success()
    );
    let mut command = tokio::process::Command::new(ANNEAU);
    command
        .args(["serve", "--port", "0", "--database", &scratch.place])
        .env("PATH", scratch.file(""));
    let first = Process::start(command.stderr(std::process::Stdio::null())).await;
    let address = || fs::read_to_string(&handed).unwrap_or_default();
    anneau_testkit::eventually("the browser is opened", async || address().ends_with('\n')).await;
    let keys = [first.key.clone(), address().trim().split_once("#key=").unwrap().1.into()];
    assert_ne!(keys[0], keys[1]);
    first.kill().await;
    let next = Process::serve(ANNEAU.as_ref(), &scratch.place, &[]).await;
    for key in keys {
        next.anyone().post("/api/session", json!({"key": key})).await.refused(401, "bad-key");
    }
}
