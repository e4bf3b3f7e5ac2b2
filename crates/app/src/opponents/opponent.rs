//! One opponent's move in a game.

use std::time::Duration;

use anneau_engine::ladder::Rung;
use anneau_engine::{Limits, Signals, Time};
use anneau_game::{Game, Millis};
use anneau_rules::{History, Move};
use anneau_words::Phrase;
use serde::{Deserialize, Serialize};
use sha2::{Digest, Sha256};

use crate::error::Result;
use crate::host::{Host, OwnEngine, Task};
use crate::limits::NAME_CHARS;

const SHORTEST_PAUSE_MS: u64 = 600;
const PAUSE_SPREAD_MS: u64 = 700;
/// A pause takes at most this fraction of the clock.
const PAUSES_IN_A_CLOCK: u64 = 80;
/// Storing the move is charged to the mover.
const OVERHEAD: Duration = Duration::from_millis(150);

#[derive(Clone, Copy)]
pub enum Opponent<'a> {
    Rung(Rung),
    Own(&'a dyn OwnEngine),
}

impl<'a> Opponent<'a> {
    pub const OWN_ENGINE_ID: &'static str = "engine";

    /// The ladder from its foot, then the user's engine.
    pub(crate) fn all(host: &'a dyn Host) -> impl Iterator<Item = Opponent<'a>> {
        Rung::all().map(Opponent::Rung).chain(host.own_engine().map(Opponent::Own))
    }

    pub(crate) fn find(id: &str, host: &'a dyn Host) -> Result<Opponent<'a>, Phrase> {
        let found = Opponent::all(host).find(|opponent| opponent.id().eq_ignore_ascii_case(id));
        found.ok_or_else(|| {
            if id == Opponent::OWN_ENGINE_ID {
                return Phrase::new("opponents-engine-missing");
            }
            let ids: Vec<_> = Opponent::all(host).map(|opponent| opponent.id()).collect();
            let shown: String = id.chars().take(NAME_CHARS).collect();
            Phrase::new("opponents-unknown").text("id", shown).text("ids", ids.join(", "))
        })
    }

    pub(crate) fn id(&self) -> &'static str {
        match self {
            Opponent::Rung(rung) => rung.id(),
            Opponent::Own(_) => Opponent::OWN_ENGINE_ID,
        }
    }

    /// For files. Pages name a rung in the reader's language.
    pub(crate) fn name(&self) -> String {
        match self {
            Opponent::Rung(rung) => rung.id()[..1].to_uppercase() + &rung.id()[1..],
            Opponent::Own(engine) => engine.name(),
        }
    }

    /// The Fluent message that names a rung inside a sentence.
    pub fn name_phrase(id: &str) -> Option<Phrase> {
        Rung::from_id(id).map(|rung| Phrase::new(format!("opponent-{}", rung.id())))
    }

    /// `None` when it has no move; the phrase says why it cannot play. A rung's move depends only
    /// on the game and its seed, unless its clock cuts the search short.
    pub(crate) async fn choose(
        self,
        host: &(dyn Host + 'static),
        game: &Game,
        game_id: &str,
        now: Millis,
    ) -> Result<Result<Option<Move>, Phrase>> {
        let (clock, history) = (clock(game, now), game.history().clone());
        match self {
            Opponent::Rung(rung) => {
                let task = ChooseMove {
                    rung: rung.id().into(),
                    history,
                    seed: seed(game, game_id),
                    clock,
                };
                host.run(&task).await.map(Ok)
            }
            Opponent::Own(engine) => {
                let clock = clock.map(|(left, added)| (left.saturating_sub(OVERHEAD), added));
                engine.choose(history, clock).await
            }
        }
    }

    /// The least time that a move should seem to take: an instant answer unsettles a child.
    pub(crate) fn pause(game: &Game, game_id: &str, now: Millis) -> Duration {
        let wished =
            SHORTEST_PAUSE_MS + (seed(game, game_id) ^ game.position().hash()) % PAUSE_SPREAD_MS;
        let left = game.time_left(game.position().turn(), now).map_or(u64::MAX, u64::from);
        Duration::from_millis(wished.min(left / PAUSES_IN_A_CLOCK))
    }
}

/// The mover's time and increment.
fn clock(game: &Game, now: Millis) -> Option<(Duration, Duration)> {
    let side = game.position().turn();
    let duration = |millis: u32| Duration::from_millis(millis.into());
    Some((duration(game.time_left(side, now)?), duration(game.player(side).clock?.increment_ms)))
}

fn seed(game: &Game, game_id: &str) -> u64 {
    if let Some(given) = game.setup().seed {
        return given.into();
    }
    Sha256::digest(game_id).iter().take(8).fold(0, |seed, &byte| seed << 8 | u64::from(byte))
}

#[derive(Serialize, Deserialize)]
pub(crate) struct ChooseMove {
    rung: String,
    history: History,
    seed: u64,
    clock: Option<(Duration, Duration)>,
}

impl Task for ChooseMove {
    const KIND: &'static str = "choose-move";
    type Output = Option<Move>;

    fn run(self, signals: &dyn Signals) -> Option<Move> {
        let time = self.clock.map(|(remaining, increment)| Time::Clock {
            remaining,
            increment,
            moves_to_go: None,
            overhead: OVERHEAD,
        });
        let bounds = Limits { time, ..Limits::default() };
        Rung::from_id(&self.rung)?.manner().choose_with(&self.history, self.seed, &bounds, signals)
    }
}
