//! The time that chess clocks are read against.
//!
//! It is a counter in the database, which servers push forward. It stands still when none of
//! them can: the program is off, the laptop asleep, the disk full. So an outage is charged to no
//! player, and ending one needs no work for each game.

use std::sync::Mutex;
use std::time::{Duration, Instant};

use anneau_game::Millis;

use crate::connect::Store;
use crate::error::Result;

/// The most that time advances past the last beat.
const REACH: Duration = Duration::from_millis(1500);

pub struct Uptime {
    store: Store,
    last_beat: Mutex<(Millis, Instant)>,
}

impl Store {
    pub async fn uptime(&self) -> Result<Uptime> {
        let last_beat = Mutex::new((self.stored_uptime().await?, Instant::now()));
        Ok(Uptime { store: self.clone(), last_beat })
    }

    async fn stored_uptime(&self) -> Result<Millis> {
        let query = sqlx::query_scalar::<_, i64>("SELECT millis FROM uptime");
        Ok(query.fetch_one(&self.readers).await? as Millis)
    }
}

impl Uptime {
    /// How often a server calls [`Uptime::beat`].
    pub const PERIOD: Duration = Duration::from_millis(500);

    pub fn now(&self) -> Millis {
        self.read().0
    }

    /// The time, and the instant that it corresponds to exactly.
    fn read(&self) -> (Millis, Instant) {
        let (millis, at) = *self.last_beat.lock().unwrap_or_else(|poison| poison.into_inner());
        let (elapsed, reach) = (at.elapsed().as_millis() as Millis, REACH.as_millis() as Millis);
        if elapsed < reach {
            (millis + elapsed, at + Duration::from_millis(elapsed))
        } else {
            (millis + reach, Instant::now())
        }
    }

    /// Records the time, and adopts that of another server when it is ahead. While no clock runs
    /// nothing is written, so an idle server leaves the disk asleep.
    pub async fn beat(&self) -> Result<()> {
        let sql = "SELECT millis, (SELECT COUNT(*) FROM (
                       SELECT 1 FROM games WHERE flag_at IS NOT NULL LIMIT 1) AS running) FROM uptime";
        let (stored, running): (i64, i64) =
            sqlx::query_as(sql).fetch_one(&self.store.readers).await?;
        let mut beat = self.read();
        if running == 0 || stored as Millis > beat.0 {
            beat = (stored as Millis, Instant::now());
        } else {
            let query = sqlx::query("UPDATE uptime SET millis = $1 WHERE millis < $1");
            query.bind(beat.0 as i64).execute(&self.store.writers.pool).await?;
            // A write that was kept waiting past the reach let time stand still meanwhile.
            beat = self.read();
        }
        *self.last_beat.lock().unwrap_or_else(|poison| poison.into_inner()) = beat;
        Ok(())
    }
}
