//! The keys that devices hold, and the server's own settings.

use anneau_game::{DeviceId, HouseholdId, PlayerId};

use crate::error::Result;
use crate::store::Store;

/// What a key opens.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Device {
    pub id: DeviceId,
    pub household: HouseholdId,
    /// The profile last chosen on this device. It may have been erased since.
    pub profile: Option<PlayerId>,
}

impl Store {
    /// Records a new key, or the profile now chosen with a known one.
    pub async fn save_device(&self, device: &Device) -> Result<()> {
        let sql = "INSERT INTO device_keys VALUES ($1, $2, $3, $4)
                   ON CONFLICT (hash) DO UPDATE SET profile = excluded.profile";
        let Device { id, household, profile } = device;
        self.execute(sql, values![id, household, profile.as_ref(), self.date()]).await?;
        Ok(())
    }

    pub async fn device(&self, id: &DeviceId) -> Result<Option<Device>> {
        let sql = "SELECT household, profile FROM device_keys WHERE hash = $1";
        let row = self.optional(sql, values![id]).await?;
        Ok(row.map(|(household, profile)| Device { id: id.clone(), household, profile }))
    }

    pub async fn revoke_keys(&self, household: &HouseholdId) -> Result<()> {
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
