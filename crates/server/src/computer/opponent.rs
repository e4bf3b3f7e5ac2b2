//! One opponent's move in a game, for the server and the terminal alike.

use std::time::{Duration, Instant};

use anneau_engine::ladder::Rung;
use anneau_engine::{Limits, Signals, Time};
use anneau_game::{Game, Millis};
use anneau_rules::{Move, Side};
use anneau_words::Phrase;
use sha2::{Digest, Sha256};

use super::OwnEngine;

const OWN_ENGINE_ID: &str = "engine";
const SHORTEST_PAUSE_MS: u64 = 600;
const PAUSE_SPREAD_MS: u64 = 700;
/// A pause takes at most this fraction of the clock.
const PAUSES_IN_A_CLOCK: u64 = 80;
/// Storing the move is charged to the mover.
const OVERHEAD: Duration = Duration::from_millis(150);

#[derive(Clone, Debug)]
pub enum Opponent {
    Rung(Rung),
    Own(OwnEngine),
}

impl Opponent {
    /// The ladder from its foot, then the user's engine.
    pub(crate) fn all(engine: Option<&OwnEngine>) -> impl Iterator<Item = Opponent> {
        Rung::all().map(Opponent::Rung).chain(engine.cloned().map(Opponent::Own))
    }

    pub fn find(id: &str, engine: Option<&OwnEngine>) -> Result<Opponent, Phrase> {
        let found = Opponent::all(engine).find(|opponent| opponent.id().eq_ignore_ascii_case(id));
        found.ok_or_else(|| {
            if id == OWN_ENGINE_ID {
                return Phrase::new("opponents-engine-missing");
            }
            let ids: Vec<_> = Opponent::all(engine).map(|opponent| opponent.id()).collect();
            let shown: String = id.chars().take(crate::limits::NAME_CHARS).collect();
            Phrase::new("opponents-unknown").text("id", shown).text("ids", ids.join(", "))
        })
    }

    pub fn id(&self) -> &'static str {
        match self {
            Opponent::Rung(rung) => rung.id(),
            Opponent::Own(_) => OWN_ENGINE_ID,
        }
    }

    /// For files. Pages name a rung in the reader's language.
    pub fn name(&self) -> String {
        match self {
            Opponent::Rung(rung) => rung.id()[..1].to_uppercase() + &rung.id()[1..],
            Opponent::Own(engine) => engine.name(),
        }
    }

    /// The Fluent message that names a rung inside a sentence.
    pub fn name_phrase(id: &str) -> Option<Phrase> {
        Rung::from_id(id).map(|rung| Phrase::new(format!("opponent-{}", rung.id())))
    }

    /// Blocks while it thinks. `None` when it was stopped, or has no move. A rung's move depends
    /// only on the game and its id, unless its clock cuts the search short.
    pub fn choose(
        &self,
        game: &Game,
        game_id: &str,
        now: Millis,
        stopped: &dyn Fn() -> bool,
    ) -> Result<Option<Move>, Phrase> {
        let clock = clock(game, now);
        match self {
            Opponent::Rung(rung) => {
                let time = clock.map(|(remaining, increment)| Time::Clock {
                    remaining,
                    increment,
                    moves_to_go: None,
                    overhead: OVERHEAD,
                });
                let (bounds, seed) = (Limits { time, ..Limits::default() }, seed(game_id));
                let watch = Watch { began: Instant::now(), stopped };
                let chosen = rung.manner().choose_with(game.history(), seed, &bounds, &watch);
                Ok(chosen.filter(|_| !stopped()))
            }
            Opponent::Own(engine) => {
                let clock = clock.map(|(left, added)| (left.saturating_sub(OVERHEAD), added));
                engine.choose(game.history(), clock, stopped)
            }
        }
    }

    /// The least time that a move should seem to take: an instant answer unsettles a child.
    pub fn pause(game: &Game, game_id: &str, now: Millis) -> Duration {
        let wished = SHORTEST_PAUSE_MS + (seed(game_id) ^ game.position().hash()) % PAUSE_SPREAD_MS;
        let left = game.time_left(game.position().turn(), now).map_or(u64::MAX, u64::from);
        Duration::from_millis(wished.min(left / PAUSES_IN_A_CLOCK))
    }
}

/// The mover's time and increment.
fn clock(game: &Game, now: Millis) -> Option<(Duration, Duration)> {
    let side: Side = game.position().turn();
    let duration = |millis: u32| Duration::from_millis(millis.into());
    Some((duration(game.time_left(side, now)?), duration(game.player(side).clock?.increment_ms)))
}

fn seed(game_id: &str) -> u64 {
    Sha256::digest(game_id).iter().take(8).fold(0, |seed, &byte| seed << 8 | u64::from(byte))
}

struct Watch<'a> {
    began: Instant,
    stopped: &'a dyn Fn() -> bool,
}

impl Signals for Watch<'_> {
    fn elapsed(&self) -> Duration {
        self.began.elapsed()
    }

    fn stopped(&self) -> bool {
        (self.stopped)()
    }
}
