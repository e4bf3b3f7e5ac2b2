//! The clocks of `anneau play`: beside a server, and against an engine that thinks for as long as
//! the test wants.

use std::fs;
use std::io::Write;
use std::process::Child;

use anneau_game::{Actor, Command, Event, HOST, Millis, Pause};
use anneau_store::{Database, GameRecord, ListPage, Owner, Store};
use anneau_testkit::{Process, Scratch, eventually};

use crate::anneau;

const HOUR: Millis = 3_600_000;
/// It thinks while the file `$0` exists, and makes `$0.asked` as it begins.
const ENGINE: &str = r#"while read word rest; do case $word in
    uci) echo uciok;;
    isready) echo readyok;;
    go) : > "$0.asked"; while [ -e "$0" ]; do sleep 0.05; done; echo bestmove e7e5;;
esac; done"#;

/// A timed game in which the engine is thinking of its answer to 1. e4.
struct Thinking {
    scratch: Scratch,
    store: Store,
    terminal: Child,
}

impl Thinking {
    async fn start(scratch: Scratch) -> Thinking {
        let store = Store::open(&Database::new(&scratch.place)).await.unwrap();
        fs::write(scratch.file("hold"), "").unwrap();
        let mut command = anneau(&["play", "--clock", "60", "--database", &scratch.place]);
        command.args(["--engine", "sh", "--engine-arg", "-c", "--engine-arg", ENGINE]);
        let mut terminal = command.arg("--engine-arg").arg(scratch.file("hold")).spawn().unwrap();
        terminal.stdin.take().unwrap().write_all(b"e4\n").unwrap();
        eventually("the engine is asked", async || scratch.file("hold.asked").exists()).await;
        Thinking { scratch, store, terminal }
    }

    /// Lets the engine answer, and gives the game as the terminal left it.
    async fn finish(self) -> GameRecord {
        fs::remove_file(self.scratch.file("hold")).unwrap();
        let output = self.terminal.wait_with_output().unwrap();
        let said = String::from_utf8(output.stdout).unwrap();
        assert!(output.status.success() && said.contains("from e7 to e5"), "{said}");
        record(&self.store).await
    }
}

async fn record(store: &Store) -> GameRecord {
    let list_page =
        ListPage { owner: Owner::Household(&HOST), finished: None, after: None, limit: 1 };
    let id = store.list_games(list_page).await.unwrap().remove(0).id;
    store.game_record(&id).await.unwrap().unwrap()
}

/// What a server does when the game's last page closes.
async fn pause(store: &Store) {
    let mut game = store.load_game(&record(store).await.id).await.unwrap().unwrap();
    let now = store.uptime().await.unwrap().now();
    store.submit(&mut game, &Actor::Referee, &Command::Leave, now).await.unwrap().unwrap();
    assert_eq!(game.game.paused(), Some(Pause::Away));
}

/// When each move was played, and the time that its player then had left.
fn moves(record: &GameRecord) -> Vec<(Millis, Millis)> {
    let timed = |event: &Event| match *event {
        Event::Moved { at, left, .. } => Some((at, left?.into())),
        _ => None,
    };
    record.events.iter().flatten().filter_map(timed).collect()
}

#[tokio::test]
async fn thinking_is_charged_to_the_computer_alone() {
    // Longer than time goes on by itself, when no program pushes it.
    const THOUGHT: Millis = 2000;
    let game = Thinking::start(Scratch::sqlite()).await;
    let (asked, _) = moves(&record(&game.store).await)[0];
    let has_thought = async || game.store.uptime().await.unwrap().now() >= asked + 2 * THOUGHT;
    eventually("time passes while the engine thinks", has_thought).await;

    let record = game.finish().await;
    let (answered, left) = moves(&record)[1];
    assert!(answered >= asked + THOUGHT, "{record:?}");
    assert_eq!(left, HOUR - (answered - asked));

    // The person's clock ran only from the answer until the terminal closed.
    let Some(&Event::Paused { at: closed, .. }) = record.events.iter().flatten().last() else {
        panic!("{record:?}");
    };
    let persons = record.replay().unwrap().time_left(anneau_rules::Side::Silver, closed);
    assert_eq!(persons.map(Millis::from), Some(HOUR - (closed - answered)));
}

#[tokio::test]
async fn the_computer_answers_in_a_game_that_another_program_has_paused() {
    let game = Thinking::start(Scratch::sqlite()).await;
    pause(&game.store).await;
    assert_eq!(moves(&game.finish().await).len(), 2);
}

#[tokio::test]
async fn a_server_leaves_the_clocks_running_until_the_terminal_dies() {
    let scratch = Scratch::sqlite();
    let _server = Process::serve(env!("CARGO_BIN_EXE_anneau").as_ref(), &scratch.place, &[]).await;
    let store = Store::open(&Database::new(&scratch.place)).await.unwrap();
    let mut terminal =
        anneau(&["play", "--clock", "60", "--database", &scratch.place]).spawn().unwrap();
    terminal.stdin.as_mut().unwrap().write_all(b"e4\n").unwrap();
    let clock_runs = async || !store.games_to_flag(u32::MAX.into()).await.unwrap().is_empty();
    eventually("the clock starts", clock_runs).await;

    let has_run_unbroken = async || {
        let since = match record(&store).await.events.concat().last() {
            Some(&(Event::Moved { at, .. } | Event::Resumed { at })) => at,
            _ => return false,
        };
        store.uptime().await.unwrap().now() >= since + 2500
    };
    eventually("the clock runs on", has_run_unbroken).await;
    pause(&store).await;
    eventually("the terminal starts the clock again", clock_runs).await;

    terminal.kill().unwrap();
    terminal.wait().unwrap();
    let is_away = async || record(&store).await.replay().unwrap().paused() == Some(Pause::Away);
    eventually("the server pauses the game", is_away).await;
}
