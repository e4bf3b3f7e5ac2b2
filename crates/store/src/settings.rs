//! The server's own settings.

use crate::error::Result;
use crate::store::Store;

impl Store {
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
