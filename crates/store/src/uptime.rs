//! The time that chess clocks are read against.
//!
//! It is a counter in the database, which servers push forward. It stands still when none of
//! them can: the program is off, the laptop asleep, the disk full. So an outage is charged to no
//! player, and ending one needs no work for each game.

use std::sync::Mutex;
use std::sync::atomic::{AtomicU64, Ordering};
use std::time::Duration;

use anneau_game::{GameId, Millis};

use crate::error::Result;
use crate::store::Store;

/// The most that time advances past the last beat.
const REACH: Millis = 1500;

pub struct Uptime {
    store: Store,
    /// The time then, and the world's `elapsed` at that moment.
    last_beat: Mutex<(Millis, u64)>,
    /// The time in the database at the last [`Uptime::beat_for`].
    last_shared: AtomicU64,
}

impl Store {
    pub async fn uptime(&self) -> Result<Uptime> {
        let stored: i64 = self.one("SELECT millis FROM uptime", values![]).await?;
        let last_beat = Mutex::new((stored as Millis, self.world.elapsed()));
        Ok(Uptime { store: self.clone(), last_beat, last_shared: AtomicU64::new(stored as Millis) })
    }
}

impl Uptime {
    /// How often a server calls [`Uptime::beat`].
    pub const PERIOD: Duration = Duration::from_millis(500);

    pub fn now(&self) -> Millis {
        self.read().0
    }

    /// The time, and the instant that it corresponds to exactly.
    fn read(&self) -> (Millis, u64) {
        let ((millis, at), now) = (self.last_beat(), self.elapsed());
        (millis + now.saturating_sub(at).min(REACH), now)
    }

    /// The time for an event. A server that has missed its beats first asks the database, since
    /// the others may have gone on without it.
    pub async fn agreed_now(&self) -> Result<Millis> {
        if self.store.is_shared() && self.elapsed() >= self.last_beat().1 + REACH {
            let (shared, _) = self.consult().await?;
            self.adopt((shared.max(self.now()), self.elapsed()));
        }
        Ok(self.now())
    }

    /// Records the time, and adopts that of another server when it is ahead. While no clock runs
    /// nothing is written, so an idle server leaves the disk asleep.
    pub async fn beat(&self) -> Result<()> {
        let (shared, clocks_run) = self.consult().await?;
        let own = self.now();
        if !clocks_run || shared > own {
            self.adopt((shared, self.elapsed()));
        }
        if clocks_run {
            let date = self.store.shared_date();
            let sql =
                format!("UPDATE uptime SET millis = $1, written_at = {date} WHERE millis < $1");
            self.store.execute(&sql, values![shared.max(own) as i64]).await?;
            // A write that was kept waiting past the reach let time stand still meanwhile.
            self.adopt(self.read());
        }
        Ok(())
    }

    /// The beat of a program that answers only for one game, given while its clock runs. It never
    /// pushes time for another game: it follows the server that does, or goes on alone.
    ///
    /// When it went on alone and a server has since begun to count from an earlier time, gives
    /// that time, for [`Uptime::set_back`].
    pub async fn beat_for(&self, running: Option<&GameId>) -> Result<Option<Millis>> {
        let (shared, _) = self.consult().await?;
        let is_pushed = self.last_shared.swap(shared, Ordering::Relaxed) != shared;
        let Some(game) = running else {
            self.set_back(shared);
            return Ok(None);
        };
        let sql = "SELECT id FROM games WHERE flag_at IS NOT NULL AND id <> $1 LIMIT 1";
        if self.store.optional::<GameId>(sql, values![game]).await?.is_none() {
            return self.beat().await.map(|()| None);
        }
        let own = self.now();
        self.adopt((own.max(shared), self.elapsed()));
        Ok((is_pushed && own > shared + REACH).then_some(shared))
    }

    /// Only while no clock of this program runs.
    pub fn set_back(&self, time: Millis) {
        self.adopt((time, self.elapsed()));
    }

    /// The time as the database has it, and whether any clock runs. Adding the age of the last
    /// beat keeps servers within a round trip of each other, where they could be a period apart.
    async fn consult(&self) -> Result<(Millis, bool)> {
        let sql = format!(
            "SELECT millis, {} - written_at, (SELECT MIN(flag_at) FROM games WHERE flag_at IS NOT NULL)
             FROM uptime",
            self.store.shared_date()
        );
        let (millis, age, next_flag): (i64, i64, Option<i64>) =
            self.store.one(&sql, values![]).await?;
        let is_recent = (0..REACH as i64).contains(&age);
        Ok(((millis + if is_recent { age } else { 0 }) as Millis, next_flag.is_some()))
    }

    fn elapsed(&self) -> u64 {
        self.store.world.elapsed()
    }

    fn last_beat(&self) -> (Millis, u64) {
        *self.last_beat.lock().unwrap_or_else(|poison| poison.into_inner())
    }

    fn adopt(&self, beat: (Millis, u64)) {
        *self.last_beat.lock().unwrap_or_else(|poison| poison.into_inner()) = beat;
    }
}
