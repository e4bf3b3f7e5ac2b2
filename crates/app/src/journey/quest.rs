//! Reading and writing what a player has done on the journey.

use std::collections::BTreeMap;

use anneau_coach::journey::{Journey, QuestRecord};
use anneau_coach::lessons::LessonRecord;
use anneau_game::PlayerId;
use anneau_store::Profile;
use anneau_words::Phrase;

use crate::app::App;
use crate::error::{Error, Result};
use crate::progress::Record;
use crate::settings::Settings;

/// A player has one such record.
const KEY: &str = "journey";

impl Record for QuestRecord {
    const KIND: &str = "quest";

    fn merge(mut self, other: QuestRecord) -> QuestRecord {
        QuestRecord::merge(&mut self, other);
        self
    }
}

pub(super) fn off_the_map() -> Error {
    Error::NotFound(Phrase::new("journey-unknown"))
}

impl App {
    pub(crate) async fn journey_of(&self, player: &Profile) -> Result<Journey> {
        let lessons = self.lesson_records(&player.id).await?;
        let journey = Journey::of(&lessons, &self.quest(&player.id).await?);
        Ok(if Settings::of(player).story { journey } else { journey.without_story() })
    }

    pub(super) async fn lesson_records(
        &self,
        player: &PlayerId,
    ) -> Result<BTreeMap<String, LessonRecord>> {
        Ok(self.records(player).await?.into_iter().collect())
    }

    /// Her record, with the keepsake of any challenge's game that she has won since. Once shown, it
    /// stays hers even if she reopens that game.
    pub(super) async fn quest(&self, player: &PlayerId) -> Result<QuestRecord> {
        let record: QuestRecord = self.record(player, KEY).await?.unwrap_or_default();
        let mut wins = self.store.challenge_results(player).await?;
        wins.retain(|result| result.won == Some(true) && !record.challenge(&result.land).won);
        if wins.is_empty() {
            return Ok(record);
        }
        self.change_quest(player, |record| {
            wins.iter().for_each(|win| record.challenge_mut(&win.land).won = true);
        })
        .await
    }

    pub(super) async fn change_quest(
        &self,
        player: &PlayerId,
        change: impl Fn(&mut QuestRecord) + Send + Sync,
    ) -> Result<QuestRecord> {
        self.update_record(player, KEY, |stored: Option<QuestRecord>| {
            let mut record = stored.unwrap_or_default();
            change(&mut record);
            record
        })
        .await
    }
}
