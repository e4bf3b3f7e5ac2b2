//! One game in memory, and who has it open.

use std::collections::HashMap;
use std::sync::{Arc, Mutex};
use std::time::{Duration, Instant};

use anneau_game::{BySeat, Game, Holder, Seat};
use anneau_rules::Side;
use anneau_store::StoredGame;
use axum::http::header;
use axum::response::{IntoResponse, Response};
use serde::{Deserialize, Serialize};
use tokio::sync::watch;

use super::turn::Thinking;
use crate::app::lock;
use crate::limits::{IDLE_GAMES, SOCKETS_PER_GAME};

const KEPT_IDLE: Duration = Duration::from_secs(30);

/// Who has a game open.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Attendance {
    pub present: BySeat<bool>,
    pub watchers: u32,
    /// Each player's network round trip, in milliseconds.
    pub lag: BySeat<u32>,
}

impl Attendance {
    pub fn is_empty(&self) -> bool {
        self.watchers == 0 && !self.present.0.contains(&true)
    }

    pub fn merge(self, other: Attendance) -> Attendance {
        Attendance {
            present: BySeat::from_fn(|seat| self.present[seat] || other.present[seat]),
            watchers: self.watchers + other.watchers,
            lag: BySeat::from_fn(|seat| self.lag[seat].max(other.lag[seat])),
        }
    }
}

/// A snapshot, written as JSON once for all who will read it.
pub struct Frame {
    json: String,
    /// For silver, then bronze. A computer's chair has none.
    holders: [Option<Holder>; 2],
}

impl Frame {
    pub fn new(json: String, game: &Game) -> Frame {
        let holder = |side| Some(game.player(side)).filter(|player| !player.is_computer());
        Frame {
            json,
            holders: Side::ALL.map(|side| holder(side).map(|player| player.holder.clone())),
        }
    }

    pub fn sides_of(&self, caller: &Holder) -> impl Iterator<Item = Side> {
        let holds =
            |side: &Side| self.holders[side.index()].as_ref().is_some_and(|h| h.admits(caller));
        Side::ALL.into_iter().filter(holds)
    }

    /// A `GameView` between `before` and `after`.
    pub fn text(&self, caller: &Holder, before: &str, after: &str) -> String {
        let you: Vec<_> =
            self.sides_of(caller).map(|side| format!("\"{}\"", side.name())).collect();
        [before, "{\"you\":[", &you.join(","), "],", &self.json[1..], after].concat()
    }

    pub fn response(&self, caller: &Holder) -> Response {
        ([(header::CONTENT_TYPE, "application/json")], self.text(caller, "", "")).into_response()
    }
}

struct Visitor {
    holder: Holder,
    lag: u32,
}

#[derive(Default)]
struct Visitors {
    by_ticket: HashMap<u64, Visitor>,
    tickets: u64,
    /// As last worked out, which takes the game's lock.
    attendance: Attendance,
}

pub struct Room {
    pub id: String,
    /// Held across a write, so that one server's commands on a game never race each other.
    pub(super) stored: tokio::sync::Mutex<StoredGame>,
    /// The latest frame only: a slow page skips those in between. `None` once deleted.
    pub feed: watch::Sender<Option<Arc<Frame>>>,
    pub(super) thinking: Mutex<Thinking>,
    visitors: Mutex<Visitors>,
}

impl Room {
    /// A ticket for [`Room::leave`], unless the room is full. A player always gets in.
    pub fn enter(&self, holder: Holder, is_player: bool) -> Option<u64> {
        let mut visitors = lock(&self.visitors);
        let room_for = if is_player { 2 * SOCKETS_PER_GAME } else { SOCKETS_PER_GAME };
        if visitors.by_ticket.len() >= room_for {
            return None;
        }
        visitors.tickets += 1;
        let ticket = visitors.tickets;
        visitors.by_ticket.insert(ticket, Visitor { holder, lag: 0 });
        Some(ticket)
    }

    pub fn leave(&self, ticket: u64) {
        lock(&self.visitors).by_ticket.remove(&ticket);
    }

    pub fn set_lag(&self, ticket: u64, lag: u32) {
        if let Some(visitor) = lock(&self.visitors).by_ticket.get_mut(&ticket) {
            visitor.lag = lag;
        }
    }

    /// Who is here on this server, and whether a page would show that differently than before.
    pub(super) fn take_attendance(&self, game: &Game) -> (Attendance, bool) {
        let mut visitors = lock(&self.visitors);
        let mut now = Attendance::default();
        for visitor in visitors.by_ticket.values() {
            let seats = game.seats_held_by(&visitor.holder);
            now.watchers += u32::from(!seats.0.contains(&true));
            for seat in Seat::BOTH.into_iter().filter(|&seat| seats[seat]) {
                (now.present[seat], now.lag[seat]) = (true, now.lag[seat].max(visitor.lag));
            }
        }
        let before = std::mem::replace(&mut visitors.attendance, now);
        (now, (before.present, before.watchers) != (now.present, now.watchers))
    }

    pub(super) fn last_attendance(&self) -> Attendance {
        lock(&self.visitors).attendance
    }

    pub(super) fn is_watched(&self) -> bool {
        !lock(&self.visitors).by_ticket.is_empty()
    }
}

/// A cache of the database, never the truth: any room can be dropped and loaded again.
#[derive(Default)]
pub struct Rooms(Mutex<HashMap<String, (Arc<Room>, Instant)>>);

impl Rooms {
    /// Counts as a use of the room.
    pub(super) fn get(&self, id: &str) -> Option<Arc<Room>> {
        let mut rooms = lock(&self.0);
        let (room, used) = rooms.get_mut(id)?;
        *used = Instant::now();
        Some(room.clone())
    }

    /// Keeps the room already there, when two requests loaded the game at once.
    pub fn insert(&self, stored: StoredGame) -> Arc<Room> {
        let mut rooms = lock(&self.0);
        let entry = rooms.entry(stored.id.clone()).or_insert_with(|| {
            let room = Room {
                id: stored.id.clone(),
                stored: stored.into(),
                feed: watch::Sender::new(None),
                thinking: Mutex::default(),
                visitors: Mutex::default(),
            };
            (room.into(), Instant::now())
        });
        entry.0.clone()
    }

    pub(super) fn remove(&self, id: &str) {
        lock(&self.0).remove(id);
    }

    pub fn len(&self) -> usize {
        lock(&self.0).len()
    }

    pub(super) fn watched(&self) -> Vec<Arc<Room>> {
        let rooms = lock(&self.0);
        rooms.values().map(|(room, _)| room).filter(|room| room.is_watched()).cloned().collect()
    }

    /// A room is idle when only this map refers to it.
    pub(super) fn drop_idle(&self) {
        let mut rooms = lock(&self.0);
        let is_idle = |room: &Arc<Room>| Arc::strong_count(room) == 1;
        let mut ages: Vec<_> = rooms
            .values()
            .filter(|(room, _)| is_idle(room))
            .map(|(_, used)| used.elapsed())
            .collect();
        ages.sort_unstable();
        let oldest_kept = ages.get(IDLE_GAMES).map_or(KEPT_IDLE, |&age| age.min(KEPT_IDLE));
        rooms.retain(|_, (room, used)| !is_idle(room) || used.elapsed() < oldest_kept);
    }
}
