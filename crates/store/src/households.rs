//! The keys that devices hold, and the server's own settings.

use crate::connect::Store;
use crate::error::Result;
use crate::sql::wall_millis;

/// The household of whoever runs the program. Each guest has one of their own.
pub const HOST: &str = "host";

/// What a key opens.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Device {
    pub key_hash: String,
    pub household: String,
    /// The profile last chosen on this device. It may have been erased since.
    pub profile: Option<String>,
}

impl Store {
    /// Records a new key, or the profile now chosen with a known one.
    pub async fn save_device(&self, device: &Device) -> Result<()> {
        let sql = "INSERT INTO device_keys VALUES ($1, $2, $3, $4)
                   ON CONFLICT (hash) DO UPDATE SET profile = excluded.profile";
        sqlx::query(sql)
            .bind(&device.key_hash)
            .bind(&device.household)
            .bind(&device.profile)
            .bind(wall_millis())
            .execute(&self.writers.pool)
            .await?;
        Ok(())
    }

    pub async fn device(&self, key_hash: &str) -> Result<Option<Device>> {
        let query = sqlx::query_as("SELECT household, profile FROM device_keys WHERE hash = $1");
        let row = query.bind(key_hash).fetch_optional(&self.readers).await?;
        Ok(row.map(|(household, profile)| Device { key_hash: key_hash.into(), household, profile }))
    }

    pub async fn revoke_keys(&self, household: &str) -> Result<()> {
        let query = sqlx::query("DELETE FROM device_keys WHERE household = $1");
        query.bind(household).execute(&self.writers.pool).await?;
        Ok(())
    }

    pub async fn setting(&self, name: &str) -> Result<Option<String>> {
        let query = sqlx::query_scalar("SELECT value FROM settings WHERE name = $1");
        Ok(query.bind(name).fetch_optional(&self.readers).await?)
    }

    pub async fn save_setting(&self, name: &str, value: &str) -> Result<()> {
        let sql = "INSERT INTO settings VALUES ($1, $2)
                   ON CONFLICT (name) DO UPDATE SET value = excluded.value";
        sqlx::query(sql).bind(name).bind(value).execute(&self.writers.pool).await?;
        Ok(())
    }

    /// The stored value. The first caller's `value` becomes it.
    pub async fn setting_or_insert(&self, name: &str, value: &str) -> Result<String> {
        if let Some(stored) = self.setting(name).await? {
            return Ok(stored);
        }
        let query = sqlx::query("INSERT INTO settings VALUES ($1, $2) ON CONFLICT DO NOTHING");
        query.bind(name).bind(value).execute(&self.writers.pool).await?;
        Ok(self.setting(name).await?.unwrap_or_else(|| value.into()))
    }
}
