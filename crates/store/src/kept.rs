//! Games from PGN files that a player keeps. They are not games that she played.

use anneau_game::PlayerId;
use serde::{Deserialize, Serialize};

use crate::error::Result;
use crate::store::Store;

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "camelCase")]
pub struct KeptRow {
    pub id: String,
    pub pgn: String,
    /// Milliseconds since 1970.
    pub kept_at: i64,
}

impl Store {
    /// The latest first.
    pub async fn kept_games(&self, player: &PlayerId) -> Result<Vec<KeptRow>> {
        let sql =
            "SELECT id, pgn, kept_at FROM kept_games WHERE profile = $1 ORDER BY kept_at DESC, id";
        let rows = self.all(sql, values![player]).await?;
        Ok(rows.into_iter().map(|(id, pgn, kept_at)| KeptRow { id, pgn, kept_at }).collect())
    }

    pub async fn kept_game(&self, player: &PlayerId, id: &str) -> Result<Option<KeptRow>> {
        let sql = "SELECT pgn, kept_at FROM kept_games WHERE profile = $1 AND id = $2";
        let row = self.optional(sql, values![player, id]).await?;
        Ok(row.map(|(pgn, kept_at)| KeptRow { id: id.into(), pgn, kept_at }))
    }

    /// How many games she keeps, and their length in all.
    pub async fn kept_size(&self, player: &PlayerId) -> Result<(usize, usize)> {
        let sql =
            "SELECT COUNT(*), COALESCE(SUM(length(pgn)), 0) FROM kept_games WHERE profile = $1";
        let (count, length): (i64, i64) = self.one(sql, values![player]).await?;
        Ok((count as usize, length as usize))
    }

    /// Of two games with one id, the later stays. Does nothing once the player is erased.
    pub async fn keep_games(&self, player: &PlayerId, games: &[KeptRow]) -> Result<()> {
        let sql = "INSERT INTO kept_games (profile, id, pgn, kept_at)
                   SELECT id, $2, $3, $4 FROM profiles WHERE id = $1 ON CONFLICT (profile, id)
                   DO UPDATE SET pgn = excluded.pgn, kept_at = excluded.kept_at
                   WHERE kept_games.kept_at < excluded.kept_at";
        for batch in games.chunks(20) {
            let mut transaction = self.begin().await?;
            for KeptRow { id, pgn, kept_at } in batch {
                // PostgreSQL keeps no text with a NUL in it.
                let values = values![player, id, pgn.replace('\0', ""), *kept_at];
                transaction.execute(sql, values).await?;
            }
            transaction.commit().await?;
        }
        Ok(())
    }

    pub async fn delete_kept_game(&self, player: &PlayerId, id: &str) -> Result<()> {
        let sql = "DELETE FROM kept_games WHERE profile = $1 AND id = $2";
        self.execute(sql, values![player, id]).await?;
        Ok(())
    }
}
