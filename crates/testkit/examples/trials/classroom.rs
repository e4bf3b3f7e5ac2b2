//! Thirty pupils at one address sign in, then do lessons, puzzles, games and reviews.

use std::cell::RefCell;
use std::collections::BTreeMap;
use std::time::Duration;

use anneau_testkit::{Answer, Client, Scratch};
use futures_util::future::join_all;
use serde_json::{Value, json};
use tokio::time::{Instant, sleep};

use crate::{Finding, Options, percentile};

const FLAGS: [&str; 2] = ["--public-url", "http://localhost"];
const LENGTH: Duration = Duration::from_secs(300);
/// Between two steps: quicker than any child.
const THOUGHT: Duration = Duration::from_secs(1);
/// As the page does.
const INBOX_EVERY: Duration = Duration::from_millis(2500);
const MOVES_A_GAME: usize = 20;

/// How long each kind of request took, and the statuses of those that were refused.
#[derive(Default)]
struct Log {
    times: BTreeMap<&'static str, Vec<Duration>>,
    refusals: Vec<u16>,
}

struct Pupil<'a> {
    number: usize,
    profile: String,
    device: Client,
    log: &'a RefCell<Log>,
}

pub(crate) async fn run(options: &Options) -> Finding {
    let (scratch, log) = (Scratch::sqlite(), RefCell::default());
    let server = options.serve(&scratch, &FLAGS).await;
    let names: Vec<_> = (0..30).map(|number| format!("Pupil {number}")).collect();
    let class = server.host().post("/api/classes", json!({"name": "4B", "pupils": names})).await;
    let end = Instant::now() + LENGTH.mul_f64(options.scale);
    let attend = async |(number, card): (usize, &Value)| {
        let device = server.anyone().sign_in(json!({"card": card["card"]})).await;
        let profile = format!("/api/profiles/{}", card["id"].as_str().unwrap());
        let pupil = Pupil { number, profile, device, log: &log };
        tokio::join!(pupil.work(end), pupil.watch_inbox(end));
    };
    join_all(class.ok()["pupils"].as_array().unwrap().iter().enumerate().map(attend)).await;

    let Log { mut times, refusals } = log.take();
    let requests: usize = times.values().map(Vec::len).sum();
    let mut text = format!("{} of {requests} requests refused {refusals:?}", refusals.len());
    for (kind, times) in &mut times {
        let [median, p99] = [0.5, 0.99].map(|share| percentile(times, share));
        text += &format!("; {} {kind}: {median:.0} ms, p99 {p99:.0} ms", times.len());
    }
    Finding { met: refusals.is_empty(), text }
}

impl Pupil<'_> {
    /// The whole class does the same thing at the same time, which is the worst for the server.
    async fn work(&self, end: Instant) {
        for round in 0.. {
            self.post("other", "/api/today", json!({})).await;
            self.do_lesson(round).await;
            self.try_puzzles().await;
            let game = self.play(round).await;
            self.post("reviews", &format!("{game}/review"), json!({})).await;
            if Instant::now() > end {
                return;
            }
        }
    }

    async fn watch_inbox(&self, end: Instant) {
        while Instant::now() < end {
            self.post("other", "/api/inbox", json!({})).await;
            sleep(INBOX_EVERY).await;
        }
    }

    /// Each pupil has another, so that the whole course is met.
    async fn do_lesson(&self, round: usize) {
        let lessons = self.get("other", &format!("{}/lessons", self.profile)).await;
        let lessons = lessons.as_array().unwrap();
        let lesson = lessons[(30 * round + self.number) % lessons.len()]["id"].as_str().unwrap();
        for exercise in 1..=3 {
            let (path, mut steps) =
                (format!("{}/lessons/{lesson}/{exercise}", self.profile), vec![]);
            while steps.len() < 4 {
                let view = self.post("lesson steps", &path, json!({"steps": steps})).await;
                let Some(step) = view["hint"]["step"].as_str() else { break };
                steps.push(step.to_owned());
                sleep(THOUGHT).await;
            }
        }
    }

    async fn try_puzzles(&self) {
        for _ in 0..5 {
            let turn = self.get("other", "/api/puzzles/next?all=true").await["turn"].take();
            sleep(THOUGHT).await;
            let attempt = json!({"task": turn["task"], "move": turn["legalMoves"][0]["uci"]});
            self.post("puzzle tries", "/api/puzzles/tries", attempt).await;
            self.post("puzzle tries", "/api/puzzles/hints", turn["task"].clone()).await;
        }
    }

    /// Random moves against a captain, with all the coach's help. Gives the game's path.
    async fn play(&self, round: usize) -> String {
        let seed = 30 * round + self.number;
        let coach = json!({"danger": true, "warnings": true, "hints": true});
        let wishes = json!({"opponent": "frodo", "player": {"coach": coach}, "seed": seed});
        let started = self.post("other", "/api/games/start", wishes).await;
        let game = format!("/api/games/{}", started["id"].as_str().unwrap());
        let mut socket = self.device.open(&game).await.unwrap();
        let mut random = fastrand::Rng::with_seed(seed as u64);
        for version in (0..=2 * MOVES_A_GAME).step_by(2) {
            let state =
                socket.state_where(|it| it["version"] == version || it["status"] != "playing");
            let Some(chosen) = random.choice(state.await["legal"].as_array().unwrap()).cloned()
            else {
                break;
            };
            if version == 2 * MOVES_A_GAME {
                let resignation = json!({"version": version, "type": "resign"});
                self.post("other", &format!("{game}/commands"), resignation).await;
                break;
            }
            let chosen = chosen.as_str().unwrap();
            self.get("warnings", &format!("{game}/danger?version={version}")).await;
            sleep(THOUGHT).await;
            self.get("warnings", &format!("{game}/warning?version={version}&move={chosen}")).await;
            let played = json!({"version": version, "move": chosen});
            self.post("moves", &format!("{game}/moves"), played).await;
        }
        game
    }

    async fn get(&self, kind: &'static str, path: &str) -> Value {
        self.note(kind, self.device.get(path)).await
    }

    async fn post(&self, kind: &'static str, path: &str, body: Value) -> Value {
        self.note(kind, self.device.post(path, body)).await
    }

    async fn note(&self, kind: &'static str, request: impl Future<Output = Answer>) -> Value {
        let sent = Instant::now();
        let answer = request.await;
        let mut log = self.log.borrow_mut();
        log.times.entry(kind).or_default().push(sent.elapsed());
        if answer.status >= 400 {
            log.refusals.push(answer.status);
        }
        answer.json()
    }
}
