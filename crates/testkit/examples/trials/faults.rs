//! A database that cannot be written for a while.

use std::fs::{self, File};
use std::io::{ErrorKind, Write};
use std::path::Path;

use anneau_testkit::{Answer, Process, Scratch};
use serde_json::json;

use crate::script::random_moves;
use crate::{Finding, Options, postgres};

struct Game {
    server: Process,
    path: String,
    script: Vec<String>,
    played: usize,
}

impl Game {
    async fn begin(options: &Options, scratch: &Scratch) -> Game {
        let server = options.serve(scratch, &[]).await;
        let path = server.host().new_game(json!({})).await;
        Game { server, path, script: random_moves(1, 100), played: 0 }
    }

    async fn next_move(&mut self) -> Answer {
        let answer =
            self.server.host().play(&self.path, self.played, &self.script[self.played]).await;
        self.played += usize::from(answer.status == 200);
        answer
    }

    /// Also checks that the game can still be read, and is as it was.
    async fn play_until_refused(&mut self) -> Answer {
        loop {
            let answer = self.next_move().await;
            if answer.status != 200 {
                assert_eq!(self.server.host().get(&self.path).await.ok()["version"], self.played);
                return answer;
            }
        }
    }

    async fn resume(mut self, options: &Options, scratch: &Scratch) {
        for _ in 0..10 {
            self.next_move().await.ok();
        }
        self.server.kill().await;
        let state = options.serve(scratch, &[]).await.anyone().get(&self.path).await.ok();
        assert_eq!(state["moves"], json!(self.script[..self.played]));
    }
}

pub(crate) async fn locked(options: &Options) -> Finding {
    let mut message = String::new();
    for scratch in [Scratch::sqlite(), postgres().await] {
        let mut game = Game::begin(options, &scratch).await;
        message = scratch.locked(game.play_until_refused()).await.refused(503, "store-locked");
        game.resume(options, &scratch).await;
    }
    Finding {
        met: true, text: format!("on both databases, 503 “{message}”, then play resumed")
    }
}

pub(crate) async fn full_disk(options: &Options) -> Finding {
    let scratch = Scratch::sqlite_in(options.small_disk.as_ref().expect("it needs --small-disk"));
    let (mut game, ballast) = (Game::begin(options, &scratch).await, scratch.file("ballast"));
    fill(&ballast);
    let message = game.play_until_refused().await.refused(507, "store-full");
    for _ in 0..10 {
        game.next_move().await.refused(507, "store-full");
    }
    fs::remove_file(ballast).unwrap();
    game.resume(options, &scratch).await;
    Finding { met: true, text: format!("507 “{message}”, then play resumed") }
}

/// Gives up at 64 MB, so that a real disk is never filled by mistake.
fn fill(ballast: &Path) {
    let mut file = File::create(ballast).unwrap();
    let failure = (0..16_384).find_map(|_| file.write_all(&[0; 4096]).err());
    assert_eq!(failure.expect("the disk is not a small one").kind(), ErrorKind::StorageFull);
}
