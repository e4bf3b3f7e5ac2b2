//! The keys that devices hold, and the server's own settings.

use crate::error::Result;
use crate::store::Store;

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
        let Device { key_hash, household, profile } = device;
        self.execute(sql, values![key_hash, household, profile.as_ref(), self.date()]).await?;
        Ok(())
    }

    pub async fn device(&self, key_hash: &str) -> Result<Option<Device>> {
        let sql = "SELECT household, profile FROM device_keys WHERE hash = $1";
        let row = self.optional(sql, values![key_hash]).await?;
        Ok(row.map(|(household, profile)| Device { key_hash: key_hash.into(), household, profile }))
    }

    pub async fn revoke_keys(&self, household: &str) -> Result<()> {
        self.execute("DELETE FROM device_keys WHERE household = $1", values![household]).await?;
        Ok(())
    }

    pub async fn setting(&self, name: &str) -> Result<Option<String>> {
        self.optional("SELECT value FROM settings WHERE name = $1", values![name]).await
    }

    pub async fn save_setting(&self, name: &str, value: &str) -> Result<()> {
        let sql = "INSERT INTO settings VALUES ($1, $2)
                   ON CONFLICT (name) DO UPDATE SET value = excluded.value";
        self.execute(sql, values![name, value]).await?;
        Ok(())
    }

    /// The stored value. The first caller's `value` becomes it.
    pub async fn setting_or_insert(&self, name: &str, value: &str) -> Result<String> {
        if let Some(stored) = self.setting(name).await? {
            return Ok(stored);
        }
        let sql = "INSERT INTO settings VALUES ($1, $2) ON CONFLICT DO NOTHING";
        self.execute(sql, values![name, value]).await?;
        Ok(self.setting(name).await?.unwrap_or_else(|| value.into()))
    }
}
