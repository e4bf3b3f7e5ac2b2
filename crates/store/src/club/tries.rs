//! A player's latest answers, for whoever teaches her.

use anneau_game::PlayerId;

use crate::error::Result;
use crate::store::Store;

const KEPT_PER_PLAYER: i64 = 3000;

#[derive(Clone, Debug, PartialEq, Eq)]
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
    pub async fn add_try(&self, player: &PlayerId, it: &Try) -> Result<()> {
        let mut transaction = self.begin().await?;
        let add = "INSERT INTO tries SELECT id, $2, $3, $4, $5, $6 FROM profiles WHERE id = $1";
        transaction
            .execute(add, values![player, it.at, &it.topic, &it.fen, &it.played, it.is_right])
            .await?;
        let prune = "DELETE FROM tries WHERE profile = $1 AND tried_at < (
                         SELECT tried_at FROM tries WHERE profile = $1 ORDER BY tried_at DESC LIMIT 1 OFFSET $2)";
        transaction.execute(prune, values![player, KEPT_PER_PLAYER]).await?;
        transaction.commit().await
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
