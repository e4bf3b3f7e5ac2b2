//! The keys that devices hold. Only their hashes are kept.

use anneau_game::{DeviceId, HouseholdId, PlayerId};

use crate::error::Result;
use crate::store::Store;

/// How long after its last word a server counts as running, to the others on its database.
const RUN_LEASE_MS: i64 = 15_000;

/// What a key opens.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Device {
    pub id: DeviceId,
    pub household: HouseholdId,
    /// The profile last chosen on this device. It may have been erased since.
    pub profile: Option<PlayerId>,
}

/// How a run hands out a key that no device holds yet.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Handed {
    /// It lasts once it is used, and otherwise ends with the run.
    Printed,
    /// Where other users can read it. It is exchanged for a key of the device's own, once.
    ToTheBrowser,
}

impl Store {
    /// Records a new key, or the profile now chosen with a known one.
    pub async fn save_device(&self, device: &Device) -> Result<()> {
        let sql = "INSERT INTO device_keys (hash, household, profile, created_at)
                   VALUES ($1, $2, $3, $4)
                   ON CONFLICT (hash) DO UPDATE SET profile = excluded.profile";
        let Device { id, household, profile } = device;
        self.execute(sql, values![id, household, profile.as_ref(), self.date()]).await?;
        Ok(())
    }

    pub async fn hand_out_key(&self, id: &DeviceId, to: &HouseholdId, how: Handed) -> Result<()> {
        let sql = format!(
            "INSERT INTO device_keys (hash, household, created_at, run, works_once, run_ends_at)
             VALUES ($1, $2, $3, $4, $5, {} + {RUN_LEASE_MS})",
            self.shared_date()
        );
        let values = values![id, to, self.date(), &*self.run, how == Handed::ToTheBrowser];
        self.execute(&sql, values).await.map(drop)
    }

    /// The holder of a key that may be used again and again.
    pub async fn device(&self, id: &DeviceId) -> Result<Option<Device>> {
        let sql = format!(
            "SELECT household, profile, run FROM device_keys
             WHERE hash = $1 AND works_once = 0 AND (run IS NULL OR run_ends_at > {})",
            self.shared_date()
        );
        let row: Option<(_, _, Option<String>)> = self.optional(&sql, values![id]).await?;
        let Some((household, profile, run)) = row else { return Ok(None) };
        if run.is_some() {
            // On a full disk it still opens the door, and the next use tries again.
            let _ = self
                .execute("UPDATE device_keys SET run = NULL WHERE hash = $1", values![id])
                .await;
        }
        Ok(Some(Device { id: id.clone(), household, profile }))
    }

    /// The household that a key of one use opened, until now.
    pub async fn spend_key(&self, id: &DeviceId) -> Result<Option<HouseholdId>> {
        let sql = format!(
            "SELECT household FROM device_keys WHERE hash = $1 AND works_once = 1 AND run_ends_at > {}",
            self.shared_date()
        );
        let Some(household) = self.optional(&sql, values![id]).await? else { return Ok(None) };
        let spent = self.execute("DELETE FROM device_keys WHERE hash = $1", values![id]).await?;
        Ok((spent == 1).then_some(household))
    }

    /// Tells the other servers that this run goes on. A SQLite file has no other.
    pub async fn prolong_run(&self) -> Result<()> {
        if self.is_shared() {
            let date = self.shared_date();
            let sql = format!(
                "UPDATE device_keys SET run_ends_at = {date} + {RUN_LEASE_MS} WHERE run = $1"
            );
            self.execute(&sql, values![&*self.run]).await?;
        }
        Ok(())
    }

    /// Voids the unused keys of this run and of those that are over. A server calls it as it
    /// starts, since the last one may have been killed, and as it stops.
    pub async fn end_runs(&self) -> Result<()> {
        let sql = format!(
            "DELETE FROM device_keys
             WHERE run IS NOT NULL AND ($1 = 0 OR run = $2 OR run_ends_at <= {})",
            self.shared_date()
        );
        self.execute(&sql, values![self.is_shared(), &*self.run]).await.map(drop)
    }

    pub async fn revoke_keys(&self, household: &HouseholdId) -> Result<()> {
        self.execute("DELETE FROM device_keys WHERE household = $1", values![household]).await?;
        Ok(())
    }
}
