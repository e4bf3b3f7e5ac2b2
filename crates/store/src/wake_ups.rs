//! Games that need the server to act. Any server may take them up, also after a restart.

use anneau_game::{GameId, Millis};

use crate::error::Result;
use crate::store::Store;

/// A terminal that has not spoken for this long was killed.
const TERMINAL_PATIENCE_MS: i64 = 2000;

impl Store {
    /// Games whose running clock is at zero by `now`.
    pub async fn games_to_flag(&self, now: Millis) -> Result<Vec<GameId>> {
        let sql = "SELECT id FROM games WHERE flag_at <= $1 ORDER BY flag_at LIMIT 1000";
        self.all(sql, values![now as i64]).await
    }

    /// One-device games with a running clock that no terminal shows at this date. They must pause
    /// unless a page does.
    pub async fn games_needing_a_screen(&self, date: i64) -> Result<Vec<GameId>> {
        // In both directions, since the date may have been set back.
        let sql = "SELECT id FROM games WHERE needs_page = 1 AND ABS(in_terminal_at - $1) > $2";
        self.all(sql, values![date, TERMINAL_PATIENCE_MS]).await
    }

    /// Asks servers to leave this game's clocks running. A terminal repeats it with each beat.
    pub async fn show_in_terminal(&self, id: &GameId) -> Result<()> {
        let sql = "UPDATE games SET in_terminal_at = $1 WHERE id = $2";
        self.execute(sql, values![self.date(), id]).await?;
        Ok(())
    }

    pub async fn was_in_terminal(&self, id: &GameId) -> Result<bool> {
        let sql = "SELECT COUNT(*) FROM games WHERE id = $1 AND in_terminal_at <> 0";
        Ok(self.one::<u32>(sql, values![id]).await? > 0)
    }

    /// Games where a computer has been to move since before this date, longest wait first.
    pub async fn games_for_the_computer(&self, before: i64) -> Result<Vec<GameId>> {
        let sql = "SELECT id FROM games WHERE computer_turn = 1 AND played_at <= $1
                   ORDER BY played_at LIMIT 1000";
        self.all(sql, values![before]).await
    }
}
