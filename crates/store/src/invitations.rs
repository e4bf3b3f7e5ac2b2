//! Links and short codes that lead to a game. Only their hashes are kept.

use crate::connect::Store;
use crate::error::Result;
use crate::sql::wall_millis;

/// A game's older invitations stop working beyond this many.
const KEPT_PER_GAME: i64 = 20;

impl Store {
    /// False when that short code is in use for another invitation.
    pub async fn add_invitation(
        &self,
        game: &str,
        hash: &str,
        code_hash: &str,
        code_expires_at: i64,
    ) -> Result<bool> {
        let mut transaction = self.writers.begin().await?;
        let insert = "INSERT INTO invitations SELECT $1, $2, $3, $4 WHERE NOT EXISTS (
                          SELECT 1 FROM invitations WHERE code_hash = $3 AND code_expires_at > $5)";
        let query = sqlx::query(insert).bind(hash).bind(game).bind(code_hash).bind(code_expires_at);
        let added = query.bind(wall_millis()).execute(&mut *transaction).await?.rows_affected();
        let prune = "DELETE FROM invitations WHERE game = $1 AND hash NOT IN (
                         SELECT hash FROM invitations WHERE game = $1
                         ORDER BY code_expires_at DESC LIMIT $2)";
        sqlx::query(prune).bind(game).bind(KEPT_PER_GAME).execute(&mut *transaction).await?;
        transaction.commit().await?;
        Ok(added == 1)
    }

    pub async fn delete_invitations(&self, game: &str) -> Result<()> {
        let query = sqlx::query("DELETE FROM invitations WHERE game = $1");
        query.bind(game).execute(&self.writers.pool).await?;
        Ok(())
    }

    pub async fn game_of_invitation(&self, hash: &str) -> Result<Option<String>> {
        let query = sqlx::query_scalar("SELECT game FROM invitations WHERE hash = $1");
        Ok(query.bind(hash).fetch_optional(&self.readers).await?)
    }

    /// Nothing once the code has expired.
    pub async fn game_of_code(&self, code_hash: &str) -> Result<Option<String>> {
        let sql = "SELECT game FROM invitations WHERE code_hash = $1 AND code_expires_at > $2";
        let query = sqlx::query_scalar(sql).bind(code_hash).bind(wall_millis());
        Ok(query.fetch_optional(&self.readers).await?)
    }
}
