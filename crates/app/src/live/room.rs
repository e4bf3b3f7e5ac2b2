//! One game in memory, and who has it open.

use std::collections::HashMap;
use std::sync::{Arc, Mutex};

use anneau_game::{Game, GameId, Holder, Seat};
use anneau_store::StoredGame;
use anneau_words::Phrase;
use tokio::sync::{broadcast, oneshot};

use super::view::{Attendance, Frame};
use crate::host::Host;
use crate::limits::{IDLE_GAMES, SCREENS_PER_GAME};
use crate::lock::lock;

const KEPT_IDLE_MS: u64 = 30_000;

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

/// What a room's computer is doing about one version of the board.
#[derive(Default)]
enum Thinking {
    #[default]
    Idle,
    /// Dropping the sender calls the turn off. It reads as closed once the turn has ended.
    Busy { version: u32, wanted: oneshot::Sender<()> },
    /// A `lasting` trouble is not tried again until a screen asks.
    Failed { version: u32, trouble: Phrase, lasting: bool },
}

pub(super) struct Room {
    pub(super) id: GameId,
    /// Held across a write, so that one server's commands on a game never race each other.
    pub(super) stored: tokio::sync::Mutex<StoredGame>,
    /// The latest frame only, and only until every page has it: a slow one skips those in between.
    /// `None` once deleted.
    pub(super) feed: broadcast::Sender<Option<Arc<Frame>>>,
    thinking: Mutex<Thinking>,
    visitors: Mutex<Visitors>,
}

impl Room {
    /// A ticket for [`Room::leave`], unless the room is full. A player always gets in.
    pub(super) fn enter(&self, holder: Holder, is_player: bool) -> Option<u64> {
        let mut visitors = lock(&self.visitors);
        let room_for = if is_player { 2 * SCREENS_PER_GAME } else { SCREENS_PER_GAME };
        if visitors.by_ticket.len() >= room_for {
            return None;
        }
        visitors.tickets += 1;
        let ticket = visitors.tickets;
        visitors.by_ticket.insert(ticket, Visitor { holder, lag: 0 });
        Some(ticket)
    }

    /// False when it had already left.
    pub(super) fn leave(&self, ticket: u64) -> bool {
        lock(&self.visitors).by_ticket.remove(&ticket).is_some()
    }

    pub(super) fn set_lag(&self, ticket: u64, lag: u32) {
        if let Some(visitor) = lock(&self.visitors).by_ticket.get_mut(&ticket) {
            visitor.lag = lag;
        }
    }

    /// Who is here on this server, and whether a page would show that differently than before.
    pub(super) fn take_attendance(&self, game: &Game) -> (Attendance, bool) {
        let mut visitors = lock(&self.visitors);
        let mut now = Attendance::default();
        // A sibling who only looks does not start her clock, nor stand for her.
        let counts = |visitor: &&Visitor| game.players().sibling_of(&visitor.holder).is_none();
        for visitor in visitors.by_ticket.values().filter(counts) {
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

    /// Completes when the turn is called off. Nothing when no turn should begin.
    pub(super) fn begin_thinking(&self, version: u32) -> Option<oneshot::Receiver<()>> {
        let mut thinking = lock(&self.thinking);
        match &*thinking {
            Thinking::Busy { wanted, .. } if !wanted.is_closed() => None,
            Thinking::Failed { lasting: true, .. } => None,
            _ => {
                let (wanted, called_off) = oneshot::channel();
                *thinking = Thinking::Busy { version, wanted };
                Some(called_off)
            }
        }
    }

    pub(super) fn fail_thinking(&self, version: u32, trouble: Phrase, lasting: bool) {
        *lock(&self.thinking) = Thinking::Failed { version, trouble, lasting };
    }

    pub(super) fn trouble(&self) -> Option<Phrase> {
        match &*lock(&self.thinking) {
            Thinking::Failed { trouble, .. } => Some(trouble.clone()),
            _ => None,
        }
    }

    pub(super) fn cancel_thinking(&self) {
        *lock(&self.thinking) = Thinking::Idle;
    }

    pub(super) fn cancel_stale_thinking(&self, game: &Game) {
        let mut thinking = lock(&self.thinking);
        if let Thinking::Busy { version, .. } | Thinking::Failed { version, .. } = *thinking
            && (version != game.version() || game.computer_to_move().is_none())
        {
            *thinking = Thinking::Idle;
        }
    }

    pub(super) fn forgive_computer(&self) {
        let mut thinking = lock(&self.thinking);
        if matches!(*thinking, Thinking::Failed { .. }) {
            *thinking = Thinking::Idle;
        }
    }
}

/// A cache of the database, never the truth: any room can be dropped and loaded again.
pub(crate) struct Rooms {
    host: Arc<dyn Host>,
    /// Each with the time of its last use.
    by_id: Mutex<HashMap<GameId, (Arc<Room>, u64)>>,
}

impl Rooms {
    pub(super) fn new(host: Arc<dyn Host>) -> Rooms {
        Rooms { host, by_id: Mutex::default() }
    }

    /// Counts as a use of the room.
    pub(super) fn get(&self, id: &GameId) -> Option<Arc<Room>> {
        let mut rooms = lock(&self.by_id);
        let (room, used) = rooms.get_mut(id)?;
        *used = self.host.elapsed();
        Some(room.clone())
    }

    /// Keeps the room already there, when two requests loaded the game at once.
    pub(super) fn insert(&self, stored: StoredGame) -> Arc<Room> {
        let mut rooms = lock(&self.by_id);
        let entry = rooms.entry(stored.id.clone()).or_insert_with(|| {
            let room = Room {
                id: stored.id.clone(),
                stored: stored.into(),
                feed: broadcast::Sender::new(1),
                thinking: Mutex::default(),
                visitors: Mutex::default(),
            };
            (room.into(), self.host.elapsed())
        });
        entry.0.clone()
    }

    pub(super) fn remove(&self, id: &GameId) {
        lock(&self.by_id).remove(id);
    }

    pub(crate) fn len(&self) -> usize {
        lock(&self.by_id).len()
    }

    pub(super) fn watched(&self) -> Vec<Arc<Room>> {
        let rooms = lock(&self.by_id);
        rooms.values().map(|(room, _)| room).filter(|room| room.is_watched()).cloned().collect()
    }

    /// A room is idle when only this map refers to it.
    pub(super) fn drop_idle(&self) {
        let mut rooms = lock(&self.by_id);
        let now = self.host.elapsed();
        let is_idle = |room: &Arc<Room>| Arc::strong_count(room) == 1;
        let mut ages: Vec<_> = rooms
            .values()
            .filter(|(room, _)| is_idle(room))
            .map(|(_, used)| now.saturating_sub(*used))
            .collect();
        ages.sort_unstable();
        let oldest_kept = ages.get(IDLE_GAMES).map_or(KEPT_IDLE_MS, |&age| age.min(KEPT_IDLE_MS));
        rooms.retain(|_, (room, used)| !is_idle(room) || now.saturating_sub(*used) < oldest_kept);
    }
}
