//! Reading and changing a player's typed records.

use anneau_game::PlayerId;
use serde::Serialize;
use serde::de::DeserializeOwned;

use crate::app::App;
use crate::error::Result;

/// One kind of progress, of which a player has a value for each key. List it in `KINDS`.
///
/// A value holds no game's id, which lets its holder watch and changes on import, but its mark.
pub(crate) trait Record: Serialize + DeserializeOwned {
    const KIND: &'static str;

    /// What is true of a player who did both, on two devices. Files bring the same value again and
    /// again, so this takes the better, the later or the union, and never a sum.
    fn merge(self, other: Self) -> Self;
}

impl App {
    pub(crate) async fn record<T: Record>(
        &self,
        player: &PlayerId,
        key: &str,
    ) -> Result<Option<T>> {
        Ok(self.store.progress(player, T::KIND, key).await?)
    }

    /// With their keys, in the order of these.
    pub(crate) async fn records<T: Record>(&self, player: &PlayerId) -> Result<Vec<(String, T)>> {
        let rows = self.store.list_progress(player, Some(T::KIND)).await?.into_iter();
        Ok(rows
            .filter_map(|row| Some((row.key, serde_json::from_value(row.value).ok()?)))
            .collect())
    }

    /// Replaces a record by a function of it, with no other change in between.
    pub(crate) async fn update_record<T: Record>(
        &self,
        player: &PlayerId,
        key: &str,
        update: impl FnOnce(Option<T>) -> T,
    ) -> Result<T> {
        Ok(self.store.update_progress(player, T::KIND, key, update).await?)
    }
}
