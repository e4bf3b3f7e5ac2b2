//! Games that need the server to act. Any server may take them up, also after a restart.

use anneau_game::Millis;

use crate::connect::Store;
use crate::error::Result;

impl Store {
    /// Games whose running clock is at zero by `now`.
    pub async fn games_to_flag(&self, now: Millis) -> Result<Vec<String>> {
        let sql = "SELECT id FROM games WHERE flag_at <= $1 ORDER BY flag_at LIMIT 1000";
        Ok(sqlx::query_scalar(sql).bind(now as i64).fetch_all(&self.readers).await?)
    }

    /// One-device games with a running clock, which must pause when no page shows them.
    pub async fn games_needing_a_page(&self) -> Result<Vec<String>> {
        let sql = "SELECT id FROM games WHERE needs_page = 1";
        Ok(sqlx::query_scalar(sql).fetch_all(&self.readers).await?)
    }

    /// Games where a computer has been to move since before this date, longest wait first.
    pub async fn games_for_the_computer(&self, before: i64) -> Result<Vec<String>> {
        let sql = "SELECT id FROM games WHERE computer_turn = 1 AND played_at <= $1
                   ORDER BY played_at LIMIT 1000";
        Ok(sqlx::query_scalar(sql).bind(before).fetch_all(&self.readers).await?)
    }
}
