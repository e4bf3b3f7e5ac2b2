//! What each profile has learned: one JSON value for each kind and key.

use std::cmp::Ordering;

use anneau_game::PlayerId;
use serde::Serialize;
use serde::de::DeserializeOwned;
use serde_json::Value;

use crate::driver::Session;
use crate::error::Result;
use crate::outcomes::{CHALLENGE, ChallengeResult, GameResult, RESULT};
use crate::store::Store;

/// Rows that one transaction merges, since every move waits for it.
const ROWS_PER_BATCH: usize = 100;

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Progress {
    /// `lesson`, `puzzle`, `refusal`…
    pub kind: String,
    pub key: String,
    pub value: Value,
    /// Milliseconds since 1970.
    pub updated_at: i64,
}

impl Progress {
    fn new(kind: &str, key: &str, value: &impl Serialize, updated_at: i64) -> Result<Progress> {
        let value = serde_json::to_value(value)?;
        Ok(Progress { kind: kind.into(), key: key.into(), value, updated_at })
    }

    fn from_columns(
        (kind, key, value, updated_at): (String, String, String, i64),
    ) -> Result<Progress> {
        Ok(Progress { kind, key, value: serde_json::from_str(&value)?, updated_at })
    }

    /// Does nothing when the profile has been erased.
    pub(crate) async fn write(&self, to: &mut Session, profile: &PlayerId) -> Result<()> {
        let sql = "INSERT INTO progress SELECT id, $2, $3, $4, $5 FROM profiles WHERE id = $1
                   ON CONFLICT (profile, kind, key)
                   DO UPDATE SET value = excluded.value, updated_at = excluded.updated_at";
        let Progress { kind, key, value, updated_at } = self;
        to.execute(sql, values![profile, kind, key, value.to_string(), *updated_at]).await?;
        Ok(())
    }
}

/// A value of another shape, as an imported file may hold, counts as absent.
async fn read<T: DeserializeOwned>(
    from: &mut Session,
    (profile, kind, key): (&PlayerId, &str, &str),
) -> Result<Option<T>> {
    let sql = "SELECT value FROM progress WHERE profile = $1 AND kind = $2 AND key = $3";
    let value: Option<String> = from.optional(sql, values![profile, kind, key]).await?;
    Ok(value.and_then(|value| serde_json::from_str(&value).ok()))
}

impl Store {
    /// The rows of one kind, or all of them.
    pub async fn list_progress(
        &self,
        profile: &PlayerId,
        kind: Option<&str>,
    ) -> Result<Vec<Progress>> {
        let sql = "SELECT kind, key, value, updated_at FROM progress
                   WHERE profile = $1 AND kind = COALESCE($2, kind) ORDER BY kind, key";
        let rows = self.all(sql, values![profile, kind]).await?;
        rows.into_iter().map(Progress::from_columns).collect()
    }

    pub async fn count_progress(&self, profile: &PlayerId) -> Result<usize> {
        let sql = "SELECT COUNT(*) FROM progress WHERE profile = $1";
        Ok(self.one::<i64>(sql, values![profile]).await? as usize)
    }

    pub async fn progress<T: DeserializeOwned>(
        &self,
        profile: &PlayerId,
        kind: &str,
        key: &str,
    ) -> Result<Option<T>> {
        read(&mut self.reader().await?, (profile, kind, key)).await
    }

    pub async fn save_progress(
        &self,
        profile: &PlayerId,
        kind: &str,
        key: &str,
        value: &impl Serialize,
    ) -> Result<()> {
        let row = Progress::new(kind, key, value, self.date())?;
        let mut transaction = self.begin().await?;
        row.write(&mut transaction, profile).await?;
        transaction.commit().await
    }

    /// Replaces a value by a function of it, with no other update in between.
    pub async fn update_progress<T: Serialize + DeserializeOwned>(
        &self,
        profile: &PlayerId,
        kind: &str,
        key: &str,
        update: impl FnOnce(Option<T>) -> T,
    ) -> Result<T> {
        let mut transaction = self.begin().await?;
        transaction.lock(profile).await?;
        let value = update(read(&mut transaction, (profile, kind, key)).await?);
        Progress::new(kind, key, &value, self.date())?.write(&mut transaction, profile).await?;
        transaction.commit().await?;
        Ok(value)
    }

    /// Adds rows, a few to a transaction. `merge` is given the row that is here, then the new one.
    /// No two rows may have the same kind and key.
    pub async fn merge_progress(
        &self,
        profile: &PlayerId,
        rows: &[Progress],
        merge: impl Fn(Progress, Progress) -> Progress,
    ) -> Result<()> {
        for batch in rows.chunks(ROWS_PER_BATCH) {
            let mut transaction = self.begin().await?;
            transaction.lock(profile).await?;
            for new in batch {
                let sql = "SELECT kind, key, value, updated_at FROM progress
                           WHERE profile = $1 AND kind = $2 AND key = $3";
                let old = transaction.optional(sql, values![profile, &new.kind, &new.key]).await?;
                let old = old.and_then(|row| Progress::from_columns(row).ok());
                let merged = old.clone().map_or_else(|| new.clone(), |old| merge(old, new.clone()));
                if old.as_ref() != Some(&merged) {
                    merged.write(&mut transaction, profile).await?;
                }
            }
            transaction.commit().await?;
        }
        Ok(())
    }

    /// Each computer opponent that she has finished a game against, oldest first, with `Greater`
    /// for her win. Practice and reopened games are left out, and deleted ones are not.
    pub async fn results(&self, player: &PlayerId) -> Result<Vec<(String, Ordering)>> {
        let sql =
            "SELECT value FROM progress WHERE profile = $1 AND kind = $2 ORDER BY updated_at, key";
        let rows: Vec<String> = self.all(sql, values![player, RESULT]).await?;
        let results = rows.iter().filter_map(|row| serde_json::from_str::<GameResult>(row).ok());
        Ok(results.filter_map(|it| Some((it.opponent, it.score?.cmp(&0)))).collect())
    }

    pub async fn challenge_results(&self, player: &PlayerId) -> Result<Vec<ChallengeResult>> {
        let rows = self.list_progress(player, Some(CHALLENGE)).await?.into_iter();
        Ok(rows.filter_map(|row| serde_json::from_value(row.value).ok()).collect())
    }
}
