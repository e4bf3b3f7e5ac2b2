//! A player's latest answers, for whoever teaches her.

use anneau_game::PlayerId;
use serde::{Deserialize, Serialize};

use crate::error::Result;
use crate::store::Store;

const KEPT_PER_PLAYER: i64 = 3000;
/// In one transaction, since every move waits for it.
const TRIES_PER_BATCH: usize = 200;

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "camelCase")]
pub struct Try {
    /// Milliseconds since 1970.
    pub at: i64,
    /// Words that say what was asked.
    pub topic: String,
    pub fen: String,
    pub played: String,
    pub is_right: bool,
}

impl Store {
    /// The latest first. One that she already has is not added again.
    pub async fn add_tries(&self, player: &PlayerId, tries: &[Try]) -> Result<()> {
        let add = "INSERT INTO tries SELECT id, $2, $3, $4, $5, $6 FROM profiles
                   WHERE id = $1 AND NOT EXISTS (SELECT 1 FROM tries WHERE profile = $1
                       AND tried_at = $2 AND topic = $3 AND fen = $4 AND played = $5 AND is_right = $6)";
        let prune = "DELETE FROM tries WHERE profile = $1 AND tried_at < (
                         SELECT tried_at FROM tries WHERE profile = $1 ORDER BY tried_at DESC LIMIT 1 OFFSET $2)";
        for batch in tries.chunks(TRIES_PER_BATCH).take(KEPT_PER_PLAYER as usize / TRIES_PER_BATCH)
        {
            let mut transaction = self.begin().await?;
            transaction.lock(player).await?;
            for it in batch {
                let row = values![player, it.at, &it.topic, &it.fen, &it.played, it.is_right];
                transaction.execute(add, row).await?;
            }
            transaction.execute(prune, values![player, KEPT_PER_PLAYER - 1]).await?;
            transaction.commit().await?;
        }
        Ok(())
    }

    /// The latest first.
    pub async fn tries_since(&self, player: &PlayerId, date: i64) -> Result<Vec<Try>> {
        let sql = "SELECT tried_at, topic, fen, played, is_right FROM tries
                   WHERE profile = $1 AND tried_at >= $2 ORDER BY tried_at DESC";
        let rows = self.all(sql, values![player, date]).await?.into_iter();
        Ok(rows
            .map(|(at, topic, fen, played, is_right)| Try { at, topic, fen, played, is_right })
            .collect())
    }
}
