//! What the servers of one database tell each other: that a game changed, and who has it open.
//!
//! Presence is never stored. Each server repeats its own every few seconds, so that of a dead
//! server simply expires.

use std::collections::HashMap;
use std::sync::Mutex;
use std::time::{Duration, Instant};

use anneau_store::{Heard, StoredGame, random_id};
use serde::{Deserialize, Serialize};
use tokio::sync::mpsc;

use super::Attendance;
use crate::app::{App, lock};

/// More than twice the period at which a server repeats itself.
const REMEMBERED: Duration = Duration::from_secs(12);

#[derive(Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
enum Note {
    /// Without a number, the game may have been deleted.
    Changed(String, Option<u32>),
    Attended(String, Attendance),
    /// A server has begun to listen, and knows nothing yet.
    WhoIsThere,
}

/// Who each other server last said was there, and when.
type ByServer = HashMap<String, (Attendance, Instant)>;

pub struct Peers {
    name: String,
    /// Absent with SQLite, where there is one server.
    notes: Option<mpsc::Sender<String>>,
    /// By game.
    elsewhere: Mutex<HashMap<String, ByServer>>,
}

impl Peers {
    pub fn new(notes: Option<mpsc::Sender<String>>) -> Peers {
        Peers { name: format!("{:.8}", random_id()), notes, elsewhere: Mutex::default() }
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

    pub(super) fn tell_doubt(&self, game: &str) {
        self.tell(|| Note::Changed(game.into(), None));
    }

    pub(super) fn tell_attendance(&self, game: &str, here: Attendance) {
        self.tell(|| Note::Attended(game.into(), here));
    }

    /// Who has the game open on other servers.
    pub(super) fn attendance(&self, game: &str) -> Attendance {
        let elsewhere = lock(&self.elsewhere);
        let servers = elsewhere.get(game).into_iter().flat_map(HashMap::values);
        servers.fold(Attendance::default(), |all, (there, _)| all.merge(*there))
    }

    /// True when a page would show the difference.
    fn remember(&self, game: &str, server: String, there: Attendance) -> bool {
        let mut elsewhere = lock(&self.elsewhere);
        let servers = elsewhere.entry(game.into()).or_default();
        let before = servers.insert(server, (there, Instant::now())).map(|(before, _)| before);
        let before = before.unwrap_or_default();
        (before.present, before.watchers) != (there.present, there.watchers)
    }

    /// The games where somebody has thereby left.
    fn forget_silent_servers(&self) -> Vec<String> {
        let mut left = Vec::new();
        lock(&self.elsewhere).retain(|game, servers| {
            let mut silent = servers.extract_if(|_, (_, heard)| heard.elapsed() > REMEMBERED);
            if silent.by_ref().filter(|(_, (there, _))| !there.is_empty()).count() > 0 {
                left.push(game.clone());
            }
            drop(silent);
            !servers.is_empty()
        });
        left
    }
}

impl App {
    pub(super) fn hear(&self, heard: Heard) {
        let Heard::Note(line) = heard else {
            self.peers.tell(|| Note::WhoIsThere);
            self.repeat_attendance();
            let app = self.clone();
            tokio::spawn(async move { app.poll_watched_games().await });
            return;
        };
        match serde_json::from_str::<(String, Note)>(&line) {
            Ok((server, _)) if server == self.peers.name => {}
            Ok((_, Note::WhoIsThere)) => self.repeat_attendance(),
            Ok((_, Note::Changed(game, seq))) => {
                if let Some(room) = self.rooms.get(&game) {
                    let app = self.clone();
                    tokio::spawn(async move { app.resynchronise(&room, seq).await });
                }
            }
            Ok((server, Note::Attended(game, there))) => {
                if self.peers.remember(&game, server, there) {
                    self.show_attendance(&game);
                }
            }
            Err(error) => tracing::debug!(%error, "a hint was not understood"),
        }
    }

    pub(super) fn repeat_attendance(&self) {
        if self.peers.notes.is_some() {
            for room in self.rooms.watched() {
                self.peers.tell_attendance(&room.id, room.last_attendance());
            }
            self.peers.forget_silent_servers().iter().for_each(|game| self.show_attendance(game));
        }
    }

    fn show_attendance(&self, game: &str) {
        if let Some(room) = self.rooms.get(game).filter(|room| room.is_watched()) {
            let app = self.clone();
            tokio::spawn(async move { app.recount(&room).await });
        }
    }
}
