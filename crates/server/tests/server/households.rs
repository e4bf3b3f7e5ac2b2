//! Random households on two devices: games, puzzles, files, erasures and restarts. After each step,
//! nothing is lost, doubled or credited to the wrong player.

use std::collections::{BTreeMap, BTreeSet};

use fastrand::Rng;

use crate::carrying::{add_player, export};
use crate::*;

const NAMES: [&str; 3] = ["Léa", "Tom", "Zoé"];
const SIDES: [&str; 2] = ["silver", "bronze"];

/// All that a player has done, wherever she did it. Two of these merge by union.
#[derive(Clone, Default)]
struct Deeds {
    /// A game's mark, her side in it, and moves that it must begin with.
    games: BTreeSet<(String, &'static str, Vec<String>)>,
    puzzles: BTreeSet<String>,
    /// The step of each refused move.
    refusals: BTreeSet<usize>,
}

type Household = BTreeMap<&'static str, Deeds>;

struct Device {
    scratch: Scratch,
    site: Site,
    expected: Household,
}

fn text(value: &Value) -> String {
    value.as_str().unwrap().into()
}

fn texts(value: &Value) -> Vec<String> {
    value.as_array().unwrap().iter().map(text).collect()
}

impl Device {
    async fn new() -> Device {
        let (scratch, site) = Site::at_home().await;
        Device { scratch, site, expected: Household::new() }
    }

    async fn ids(&self) -> BTreeMap<String, String> {
        let players = self.site.host.get("/api/profiles").await.ok();
        let all = players.as_array().unwrap().iter().map(|it| (text(&it["name"]), text(&it["id"])));
        let named: Vec<_> = all.filter(|(name, _)| !name.is_empty()).collect();
        assert_eq!(named.len(), self.expected.len(), "{named:?}");
        named.into_iter().collect()
    }

    async fn id(&mut self, name: &'static str) -> String {
        if !self.expected.contains_key(name) {
            add_player(&self.site.host, name).await;
            self.expected.insert(name, Deeds::default());
        }
        self.ids().await.remove(name).unwrap()
    }

    async fn games(&self, query: &str) -> Vec<Value> {
        let list = self.site.host.get(&format!("/api/games?limit=100{query}")).await.ok();
        let mut games = Vec::new();
        for listed in list["games"].as_array().unwrap() {
            let mut game =
                self.site.host.get(&format!("/api/games/{}", text(&listed["id"]))).await.ok();
            game["players"] = listed["players"].clone();
            games.push(game);
        }
        // Ids and dates differ from run to run, and the steps must not.
        games.sort_by_key(|game| texts(&game["moves"]));
        games
    }

    /// A wrong move or a legal one, in a game as [`Device::games`] gives it.
    async fn play(&mut self, game: &Value, rng: &mut Rng, step: usize) {
        let (path, ids) = (format!("/api/games/{}", text(&game["id"])), self.ids().await);
        let sitter = |side: &str| {
            NAMES.into_iter().find(|name| {
                ids.get(*name).is_some_and(|id| game["players"][side]["profile"] == **id)
            })
        };
        let (mut moves, mut legal) = (texts(&game["moves"]), texts(&game["legal"]));
        legal.sort();
        let Some(chosen) = rng.choice(legal) else { return };
        if rng.u8(..4) == 0 {
            self.site.host.play(&path, moves.len(), "a1h7").await.refused(422, "illegal-move");
            if let Some(name) = sitter(SIDES[moves.len() % 2]) {
                self.expected.get_mut(name).unwrap().refusals.insert(step);
            }
        } else {
            self.site.host.play(&path, moves.len(), &chosen).await.ok();
            moves.push(chosen);
        }
        for side in SIDES {
            if let Some(name) = sitter(side) {
                let played = (text(&game["id"])[..12].into(), side, moves.clone());
                self.expected.get_mut(name).unwrap().games.insert(played);
            }
        }
    }

    async fn check(&self) {
        let all = self.games("").await;
        let line = |game: &Value| (text(&game["id"])[..12].to_owned(), texts(&game["moves"]));
        for (place, (mark, moves)) in all.iter().map(line).enumerate() {
            let mut others =
                all.iter().enumerate().filter(|(at, _)| *at != place).map(|(_, it)| line(it));
            assert!(
                !others.any(|it| it.0 == mark && it.1.starts_with(&moves)),
                "doubled: {moves:?}"
            );
        }
        for (name, id) in self.ids().await {
            let (deeds, hers) =
                (&self.expected[&*name], self.games(&format!("&profile={id}")).await);
            let side = |game: &Value| {
                SIDES.into_iter().find(|side| game["players"][side]["profile"] == id)
            };
            for (mark, her_side, moves) in &deeds.games {
                let holds = |game| {
                    line(game).0 == *mark
                        && line(game).1.starts_with(moves)
                        && side(game) == Some(her_side)
                };
                assert!(hers.iter().any(holds), "{name} lost {moves:?}");
            }
            for game in &hers {
                let played = |it: &(String, _, _)| it.0 == line(game).0 && Some(it.1) == side(game);
                assert!(deeds.games.iter().any(played), "{name} never played {:?}", line(game));
            }
            let rows = self.site.host.get(&format!("/api/profiles/{id}/progress")).await.ok();
            let of = |kind| rows.as_array().unwrap().iter().filter(move |row| row["kind"] == kind);
            let refused: u64 =
                of("refusal").map(|row| row["value"]["count"].as_u64().unwrap()).sum();
            assert_eq!(refused as usize, deeds.refusals.len(), "{name}'s refusals");
            assert_eq!(
                of("puzzle").map(|row| text(&row["key"])).collect::<BTreeSet<_>>(),
                deeds.puzzles
            );
        }
    }
}

async fn live(seed: u64, steps: usize) {
    let mut rng = Rng::with_seed(seed);
    let mut devices = vec![Device::new().await, Device::new().await];
    let mut files: Vec<(Value, Household)> = Vec::new();
    for step in 0..steps {
        let mut device = devices.swap_remove(rng.usize(..2));
        let name = NAMES[rng.usize(..3)];
        let (id, host) = (device.id(name).await, device.site.host.at(device.site.address));
        match rng.u8(..20) {
            0..2 => {
                let other = NAMES[rng.usize(..3)];
                let bronze = if other == name {
                    json!({})
                } else {
                    json!({"profile": device.id(other).await})
                };
                let path =
                    host.new_game(json!({"silver": {"profile": id}, "bronze": bronze})).await;
                let games = device.games("").await;
                let game = games.iter().find(|game| path.ends_with(&text(&game["id"]))).unwrap();
                device.play(game, &mut rng, step).await;
            }
            2..8 => {
                if let Some(game) = rng.choice(device.games(&format!("&profile={id}")).await) {
                    device.play(&game, &mut rng, step).await;
                }
            }
            8 => {
                let her = host.with("anneau-player", &id);
                let task = her.get("/api/puzzles/next").await.ok()["turn"]["task"].take();
                her.post("/api/puzzles/hints", task.clone()).await.ok();
                device.expected.get_mut(name).unwrap().puzzles.insert(text(&task["id"]));
            }
            9..11 => files
                .push((export(&host, &id).await, [(name, device.expected[name].clone())].into())),
            11 => {
                files.push((host.get("/api/household/export").await.ok(), device.expected.clone()))
            }
            12..18 if !files.is_empty() => {
                let (file, household) = &files[rng.usize(..files.len())];
                host.post("/api/profiles/import?known=merge", file.clone()).await.ok();
                for (name, deeds) in household.clone() {
                    let known = device.expected.entry(name).or_default();
                    known.games.extend(deeds.games);
                    known.puzzles.extend(deeds.puzzles);
                    known.refusals.extend(deeds.refusals);
                }
            }
            18 => {
                host.delete(&format!("/api/profiles/{id}")).await.ok();
                device.expected.remove(name);
                assert!(!host.get("/api/household/export").await.body.contains(name));
            }
            _ => {
                device.site.server.shut_down().await;
                device.site = Site::start(&device.scratch, Config::default()).await;
            }
        }
        device.check().await;
        devices.push(device);
    }
}

/// `ANNEAU_HOUSEHOLDS=200` tries more of them.
#[tokio::test]
async fn nothing_is_lost_doubled_or_credited_to_another() {
    let households = std::env::var("ANNEAU_HOUSEHOLDS").map_or(4, |count| count.parse().unwrap());
    for seed in 0..households {
        println!("seed {seed}");
        live(seed, 80).await;
    }
}

#[tokio::test]
async fn a_guest_who_may_not_create_games_gets_none_by_a_challenge() {
    let (_scratch, site) = Site::at_home().await;
    let guest = site.guest().await;
    let ana = guest.post("/api/session", json!({})).await.ok()["profile"]["id"].take();
    let bob = guest.post("/api/profiles", json!({"name": "Bob"})).await.ok()["id"].take();
    let as_bob = guest.with("anneau-player", bob.as_str().unwrap());
    assert_eq!(as_bob.post("/api/challenges", json!({"to": ana})).await.status, 204);
    site.host.send_json("PATCH", "/api/sharing", json!({"on": true})).await.unwrap().ok();
    let accept = format!("/api/challenges/{}/game", bob.as_str().unwrap());
    guest.post(&accept, json!({})).await.refused(403, "host-creates");
    as_bob.post("/api/challenges", json!({"to": ana})).await.refused(403, "host-creates");
}
