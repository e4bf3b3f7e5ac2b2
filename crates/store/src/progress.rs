//! What each profile has learned: one JSON value for each kind and key.

use serde::Serialize;
use serde::de::DeserializeOwned;
use serde_json::Value;
use sqlx::AnyExecutor;

use crate::connect::Store;
use crate::error::Result;
use crate::sql::wall_millis;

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
    fn now(kind: &str, key: &str, value: &impl Serialize) -> Result<Progress> {
        let value = serde_json::to_value(value)?;
        Ok(Progress { kind: kind.into(), key: key.into(), value, updated_at: wall_millis() })
    }

    /// Does nothing when the profile has been erased.
    pub(crate) async fn write(&self, to: impl AnyExecutor<'_>, profile: &str) -> Result<()> {
        let sql = "INSERT INTO progress SELECT id, $2, $3, $4, $5 FROM profiles WHERE id = $1
                   ON CONFLICT (profile, kind, key)
                   DO UPDATE SET value = excluded.value, updated_at = excluded.updated_at";
        let query = sqlx::query(sql).bind(profile).bind(&self.kind).bind(&self.key);
        query.bind(self.value.to_string()).bind(self.updated_at).execute(to).await?;
        Ok(())
    }
}

/// A value of another shape, as an imported file may hold, counts as absent.
async fn read<T: DeserializeOwned>(
    from: impl AnyExecutor<'_>,
    (profile, kind, key): (&str, &str, &str),
) -> Result<Option<T>> {
    let sql = "SELECT value FROM progress WHERE profile = $1 AND kind = $2 AND key = $3";
    let query = sqlx::query_scalar::<_, String>(sql).bind(profile).bind(kind).bind(key);
    Ok(query.fetch_optional(from).await?.and_then(|value| serde_json::from_str(&value).ok()))
}

impl Store {
    /// The rows of one kind, or all of them.
    pub async fn list_progress(&self, profile: &str, kind: Option<&str>) -> Result<Vec<Progress>> {
        let sql = "SELECT kind, key, value, updated_at FROM progress
                   WHERE profile = $1 AND kind = COALESCE($2, kind) ORDER BY kind, key";
        let rows: Vec<(String, String, String, i64)> =
            sqlx::query_as(sql).bind(profile).bind(kind).fetch_all(&self.readers).await?;
        let row = |(kind, key, value, updated_at): (_, _, String, _)| {
            Ok(Progress { kind, key, value: serde_json::from_str(&value)?, updated_at })
        };
        rows.into_iter().map(row).collect()
    }

    pub async fn count_progress(&self, profile: &str) -> Result<usize> {
        let query =
            sqlx::query_scalar::<_, i64>("SELECT COUNT(*) FROM progress WHERE profile = $1");
        Ok(query.bind(profile).fetch_one(&self.readers).await? as usize)
    }

    pub async fn progress<T: DeserializeOwned>(
        &self,
        profile: &str,
        kind: &str,
        key: &str,
    ) -> Result<Option<T>> {
        read(&self.readers, (profile, kind, key)).await
    }

    pub async fn save_progress(
        &self,
        profile: &str,
        kind: &str,
        key: &str,
        value: &impl Serialize,
    ) -> Result<()> {
        Progress::now(kind, key, value)?.write(&self.writers.pool, profile).await
    }

    /// Replaces a value by a function of it, with no other update in between.
    pub async fn update_progress<T: Serialize + DeserializeOwned>(
        &self,
        profile: &str,
        kind: &str,
        key: &str,
        update: impl FnOnce(Option<T>) -> T,
    ) -> Result<T> {
        let mut transaction = self.writers.begin().await?;
        crate::profiles::lock(&mut transaction, profile).await?;
        let value = update(read(&mut *transaction, (profile, kind, key)).await?);
        Progress::now(kind, key, &value)?.write(&mut *transaction, profile).await?;
        transaction.commit().await?;
        Ok(value)
    }

    pub async fn delete_progress(&self, profile: &str, kind: &str, key: &str) -> Result<()> {
        let query =
            sqlx::query("DELETE FROM progress WHERE profile = $1 AND kind = $2 AND key = $3");
        query.bind(profile).bind(kind).bind(key).execute(&self.writers.pool).await?;
        Ok(())
    }
}
