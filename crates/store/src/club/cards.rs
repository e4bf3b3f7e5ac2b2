//! Cards, and the devices that they have opened. Only hashes are kept.

use anneau_game::{DeviceId, HouseholdId, PlayerId};

use crate::error::Result;
use crate::store::Store;

/// A player's least recent devices are signed out beyond this many.
const DEVICES_PER_CARD: i64 = 20;

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct CardHolder {
    pub player: PlayerId,
    pub household: HouseholdId,
    pub is_teacher: bool,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct CardDevice {
    pub id: DeviceId,
    pub label: String,
    pub seen_at: i64,
}

impl Store {
    /// Voids her earlier card, and signs its devices out. False when the code is another's.
    pub async fn replace_card(
        &self,
        player: &PlayerId,
        code_hash: &str,
        link_hash: &str,
    ) -> Result<bool> {
        let mut transaction = self.begin().await?;
        transaction.lock(player).await?;
        for sql in
            ["DELETE FROM cards WHERE profile = $1", "DELETE FROM card_devices WHERE profile = $1"]
        {
            transaction.execute(sql, values![player]).await?;
        }
        let sql = "INSERT INTO cards VALUES ($1, $2, $3) ON CONFLICT DO NOTHING";
        if transaction.execute(sql, values![player, code_hash, link_hash]).await? == 0 {
            return Ok(false);
        }
        transaction.commit().await.map(|()| true)
    }

    /// Whose card has this code or link.
    pub async fn card_owner(&self, secret_hash: &str) -> Result<Option<PlayerId>> {
        let sql = "SELECT profile FROM cards WHERE code_hash = $1 OR link_hash = $1";
        self.optional(sql, values![secret_hash]).await
    }

    /// Exchanges a card's code or link for this device's key. False when no card has it.
    pub async fn open_card(
        &self,
        secret_hash: &str,
        device: &DeviceId,
        label: &str,
    ) -> Result<bool> {
        // A wrong guess takes no turn among the writers.
        let Some(player) = self.card_owner(secret_hash).await? else { return Ok(false) };
        let mut transaction = self.begin().await?;
        transaction.lock(&player).await?;
        let add = "INSERT INTO card_devices SELECT $2, profile, $3, $4 FROM cards
                   WHERE code_hash = $1 OR link_hash = $1";
        let added =
            transaction.execute(add, values![secret_hash, device, label, self.date()]).await?;
        let prune = "DELETE FROM card_devices WHERE profile = $1 AND hash <> $3 AND hash NOT IN (
                         SELECT hash FROM card_devices WHERE profile = $1 ORDER BY seen_at DESC LIMIT $2)";
        transaction.execute(prune, values![&player, DEVICES_PER_CARD, device]).await?;
        transaction.commit().await.map(|()| added == 1)
    }

    pub async fn card_holder(&self, device: &DeviceId) -> Result<Option<CardHolder>> {
        let sql =
            "SELECT id, household, (SELECT COUNT(*) FROM teachers WHERE teachers.profile = id)
                   FROM card_devices JOIN profiles ON id = card_devices.profile WHERE hash = $1";
        let row = self.optional(sql, values![device]).await?;
        Ok(row.map(|(player, household, is_teacher)| CardHolder { player, household, is_teacher }))
    }

    /// The latest first.
    pub async fn card_devices(&self, player: &PlayerId) -> Result<Vec<CardDevice>> {
        let sql = "SELECT hash, label, seen_at FROM card_devices WHERE profile = $1 ORDER BY seen_at DESC, hash";
        let rows = self.all(sql, values![player]).await?.into_iter();
        Ok(rows.map(|(id, label, seen_at)| CardDevice { id, label, seen_at }).collect())
    }

    pub async fn note_card_device(&self, device: &DeviceId) -> Result<()> {
        let sql = "UPDATE card_devices SET seen_at = $2 WHERE hash = $1";
        self.execute(sql, values![device, self.date()]).await.map(drop)
    }

    pub async fn sign_out(&self, player: &PlayerId, device: &DeviceId) -> Result<()> {
        let sql = "DELETE FROM card_devices WHERE profile = $1 AND hash = $2";
        self.execute(sql, values![player, device]).await.map(drop)
    }

    /// The household's players who have a card, or a device that opens only them.
    pub async fn card_holders(&self, household: &HouseholdId) -> Result<Vec<PlayerId>> {
        let sql = "SELECT id FROM profiles WHERE household = $1 AND (
                       EXISTS (SELECT 1 FROM cards WHERE profile = profiles.id)
                       OR EXISTS (SELECT 1 FROM card_devices WHERE profile = profiles.id))";
        self.all(sql, values![household]).await
    }

    pub async fn note_presence(&self, player: &PlayerId) -> Result<()> {
        let sql = "INSERT INTO presence SELECT id, $2 FROM profiles WHERE id = $1
                   ON CONFLICT (profile) DO UPDATE SET seen_at = excluded.seen_at";
        self.execute(sql, values![player, self.date()]).await.map(drop)
    }

    /// Who has had a page open since that date, and when last.
    pub async fn present_since(
        &self,
        household: &HouseholdId,
        date: i64,
    ) -> Result<Vec<(PlayerId, i64)>> {
        let sql = "SELECT id, seen_at FROM presence JOIN profiles ON id = profile
                   WHERE household = $1 AND seen_at > $2";
        self.all(sql, values![household, date]).await
    }
}
