//! Links and short codes that lead to a game. Only their hashes are kept.

use anneau_game::GameId;

use crate::error::Result;
use crate::store::Store;

/// A game's older invitations stop working beyond this many.
const KEPT_PER_GAME: i64 = 20;

impl Store {
    /// False when that short code is in use for another invitation.
    pub async fn add_invitation(
        &self,
        game: &GameId,
        hash: &str,
        code_hash: &str,
        code_expires_at: i64,
    ) -> Result<bool> {
        let mut transaction = self.begin().await?;
        let insert = "INSERT INTO invitations SELECT $1, $2, $3, $4 WHERE NOT EXISTS (
                          SELECT 1 FROM invitations WHERE code_hash = $3 AND code_expires_at > $5)";
        let values = values![hash, game, code_hash, code_expires_at, self.date()];
        let added = transaction.execute(insert, values).await?;
        let prune = "DELETE FROM invitations WHERE game = $1 AND hash NOT IN (
                         SELECT hash FROM invitations WHERE game = $1
                         ORDER BY code_expires_at DESC LIMIT $2)";
        transaction.execute(prune, values![game, KEPT_PER_GAME]).await?;
        transaction.commit().await?;
        Ok(added == 1)
    }

    pub async fn delete_invitations(&self, game: &GameId) -> Result<()> {
        self.execute("DELETE FROM invitations WHERE game = $1", values![game]).await?;
        Ok(())
    }

    pub async fn game_of_invitation(&self, hash: &str) -> Result<Option<GameId>> {
        self.optional("SELECT game FROM invitations WHERE hash = $1", values![hash]).await
    }

    /// Nothing once the code has expired.
    pub async fn game_of_code(&self, code_hash: &str) -> Result<Option<GameId>> {
        let sql = "SELECT game FROM invitations WHERE code_hash = $1 AND code_expires_at > $2";
        self.optional(sql, values![code_hash, self.date()]).await
    }
}
