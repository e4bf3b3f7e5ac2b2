//! What the servers of one database tell each other: that a game changed, and who has it open.
//!
//! Presence is never stored. Each server repeats its own every few seconds, so that of a dead
//! server simply expires.

use std::collections::HashMap;
use std::sync::{Arc, Mutex};

use anneau_game::GameId;
use anneau_store::{Heard, StoredGame};
use serde::{Deserialize, Serialize};
use tokio::sync::mpsc;

use super::view::Attendance;
use crate::host::Host;
use crate::lock::lock;

/// More than twice the period at which a server repeats itself.
const REMEMBERED_MS: u64 = 12_000;

#[derive(Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
enum Note {
    /// Without a number, the game may have been deleted.
    Changed(GameId, Option<u32>),
    Attended(GameId, Attendance),
    /// A server has begun to listen, and knows nothing yet.
    WhoIsThere,
}

/// Who each other server last said was there, and when.
type ByServer = HashMap<String, (Attendance, u64)>;

/// What a note from another server calls for.
pub(super) enum News {
    /// Notes may have been missed until now.
    Listening,
    Newcomer,
    Changed(GameId, Option<u32>),
    Attendance(GameId),
}

pub(super) struct Peers {
    host: Arc<dyn Host>,
    name: String,
    /// Absent with SQLite, where there is one server.
    notes: Option<mpsc::Sender<String>>,
    /// By game.
    elsewhere: Mutex<HashMap<GameId, ByServer>>,
}

impl Peers {
    pub(super) fn new(host: Arc<dyn Host>, notes: Option<mpsc::Sender<String>>) -> Peers {
        Peers { name: format!("{:.8}", host.new_id()), host, notes, elsewhere: Mutex::default() }
    }

    pub(super) fn can_exist(&self) -> bool {
        self.notes.is_some()
    }

    pub(super) fn hear(&self, heard: Heard) -> Option<News> {
        let Heard::Note(line) = heard else {
            self.tell(|| Note::WhoIsThere);
            return Some(News::Listening);
        };
        match serde_json::from_str::<(String, Note)>(&line) {
            Ok((server, _)) if server == self.name => None,
            Ok((_, Note::WhoIsThere)) => Some(News::Newcomer),
            Ok((_, Note::Changed(game, seq))) => Some(News::Changed(game, seq)),
            Ok((server, Note::Attended(game, there))) => {
                self.remember(&game, server, there).then_some(News::Attendance(game))
            }
            Err(error) => {
                tracing::debug!(%error, "a note was not understood");
                None
            }
        }
    }

    fn tell(&self, note: impl FnOnce() -> Note) {
        if let Some(notes) = &self.notes
            && let Ok(line) = serde_json::to_string(&(&self.name, note()))
        {
            // A hint that does not fit is made up for by the next poll.
            let _ = notes.try_send(line);
        }
    }

    pub(super) fn tell_change(&self, stored: &StoredGame) {
        self.tell(|| Note::Changed(stored.id.clone(), Some(stored.seq)));
    }

    pub(super) fn tell_doubt(&self, game: &GameId) {
        self.tell(|| Note::Changed(game.clone(), None));
    }

    pub(super) fn tell_attendance(&self, game: &GameId, here: Attendance) {
        self.tell(|| Note::Attended(game.clone(), here));
    }

    /// Who has the game open on other servers.
    pub(super) fn attendance(&self, game: &GameId) -> Attendance {
        let elsewhere = lock(&self.elsewhere);
        let servers = elsewhere.get(game).into_iter().flat_map(HashMap::values);
        servers.fold(Attendance::default(), |all, (there, _)| all.merge(*there))
    }

    /// True when a page would show the difference.
    fn remember(&self, game: &GameId, server: String, there: Attendance) -> bool {
        let mut elsewhere = lock(&self.elsewhere);
        let servers = elsewhere.entry(game.clone()).or_default();
        let before = servers.insert(server, (there, self.host.elapsed())).map(|(before, _)| before);
        let before = before.unwrap_or_default();
        (before.present, before.watchers) != (there.present, there.watchers)
    }

    /// The games where somebody has thereby left.
    pub(super) fn forget_silent_servers(&self) -> Vec<GameId> {
        let (now, mut left) = (self.host.elapsed(), Vec::new());
        lock(&self.elsewhere).retain(|game, servers| {
            let mut silent =
                servers.extract_if(|_, (_, heard)| now.saturating_sub(*heard) > REMEMBERED_MS);
            if silent.by_ref().filter(|(_, (there, _))| !there.is_empty()).count() > 0 {
                left.push(game.clone());
            }
            drop(silent);
            !servers.is_empty()
        });
        left
    }
}
