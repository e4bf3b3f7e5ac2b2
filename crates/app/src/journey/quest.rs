//! Reading and writing what a player has done on the journey.

use std::collections::BTreeMap;

use anneau_coach::journey::{ChallengeRecord, Journey, QuestRecord};
use anneau_coach::lessons::LessonRecord;
use anneau_game::{PlayerId, Status};
use anneau_store::{ListPage, Owner, Profile};
use anneau_words::Phrase;

use crate::app::App;
use crate::error::{Error, Result};
use crate::progress::Record;
use crate::wire::{GameSummary, Side};

/// A player has one such record.
const KEY: &str = "journey";
/// A challenge's game is looked for among this many. Once older, it is begun again.
const RECENT_GAMES: u32 = 100;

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

pub(super) fn game_of<'a>(
    challenge: &ChallengeRecord,
    games: &'a [GameSummary],
) -> Option<&'a GameSummary> {
    games.iter().find(|game| challenge.game.as_deref() == Some(game.id.mark()))
}

pub(super) fn is_over(game: &GameSummary) -> bool {
    game.status != Status::Playing
}

/// With the silver army, which she may have swapped for the captain's.
fn is_won(game: &GameSummary) -> bool {
    game.winner == Some(Side::Silver) && game.players.bronze.opponent.is_some()
}

impl App {
    pub(crate) async fn journey_of(&self, player: &Profile) -> Result<Journey> {
        let lessons = self.lesson_records(&player.id).await?;
        let journey = Journey::of(&lessons, &self.quest(&player.id).await?);
        let is_classic =
            player.settings.get("set").is_some_and(|set| set == "classic" || set == "club");
        Ok(if is_classic { journey.without_story() } else { journey })
    }

    pub(super) async fn lesson_records(
        &self,
        player: &PlayerId,
    ) -> Result<BTreeMap<String, LessonRecord>> {
        Ok(self.records(player).await?.into_iter().collect())
    }

    /// Her record, with the keepsake of any challenge's game that she has won since.
    pub(super) async fn quest(&self, player: &PlayerId) -> Result<QuestRecord> {
        let record: QuestRecord = self.record(player, KEY).await?.unwrap_or_default();
        let undecided = || record.challenges.iter().filter(|(_, it)| !it.won && it.game.is_some());
        if undecided().next().is_none() {
            return Ok(record);
        }
        let games = self.recent_games(player).await?;
        let won = undecided().filter(|(_, it)| game_of(it, &games).is_some_and(is_won));
        let won: Vec<&String> = won.map(|(land, _)| land).collect();
        if won.is_empty() {
            return Ok(record);
        }
        self.change_quest(player, |record| {
            won.iter().for_each(|land| record.challenge_mut(land).won = true);
        })
        .await
    }

    pub(super) async fn recent_games(&self, player: &PlayerId) -> Result<Vec<GameSummary>> {
        let page = ListPage {
            owner: Owner::Player(player),
            finished: None,
            after: None,
            limit: RECENT_GAMES,
        };
        Ok(self.store.list_games(page).await?.into_iter().map(Into::into).collect())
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
