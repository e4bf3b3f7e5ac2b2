//! Saving a copy.

use anneau_game::{GameId, HouseholdId, PlayerId};
use anneau_store::{Member, StoreError};
use serde_json::value::RawValue;

use super::format::{self, HouseholdFile, ProfileFile, SavedPlayer, VERSION};
use super::games::{Chairs, for_a_file};
use crate::app::App;
use crate::caller::Caller;
use crate::error::{Error, Result};
use crate::progress::is_damaged;

impl App {
    /// A player with her settings, progress and games.
    pub async fn export_profile(&self, caller: &Caller, id: &PlayerId) -> Result<ProfileFile> {
        let household = self.player_or_ward(caller, id).await?.household;
        let members = self.store.members(&household).await?;
        let member = members.into_iter().find(|member| member.profile.id == *id);
        let player = self.saved(member.ok_or_else(Error::not_found)?, format::me()).await?;
        let chairs = Chairs::from([(id.clone(), (format::me(), None))]);
        let games = self.saved_games(self.store.games_of_profile(id).await?, &chairs).await?;
        Ok(ProfileFile { format: format::PLAYER_FORMAT, version: VERSION, player, games })
    }

    /// Every player of the household, and every game in its list.
    pub async fn export_household(&self, caller: &Caller) -> Result<HouseholdFile> {
        let household = self.household(caller)?;
        // A household gets its first player when it is first asked for them.
        self.players_of(caller).await?;
        self.household_file(household).await
    }

    pub(crate) async fn household_file(&self, household: &HouseholdId) -> Result<HouseholdFile> {
        let (mut players, mut chairs) = (Vec::new(), Chairs::new());
        for (place, member) in (1..).zip(self.store.members(household).await?) {
            let chair = PlayerId::from(format!("player-{place}"));
            chairs.insert(member.profile.id.clone(), (chair.clone(), None));
            players.push(self.saved(member, chair).await?);
        }
        let club = self.saved_club(household, &chairs).await?;
        let mut games = self.store.games_of_household(household).await?;
        games.retain(|id| !club.unplayed.contains(id));
        let games = self.saved_games(games, &chairs).await?;
        Ok(HouseholdFile {
            format: format::HOUSEHOLD_FORMAT,
            version: VERSION,
            players,
            games,
            club,
        })
    }

    async fn saved(&self, member: Member, chair: PlayerId) -> Result<SavedPlayer> {
        let Member { profile, identities, .. } = member;
        let mut rows = self.store.list_progress(&profile.id, None).await?;
        // The first release let a program store these, and no import would take them.
        rows.retain(|row| !is_damaged(&row.kind, &row.value));
        let (progress, kept) =
            (rows.into_iter().map(Into::into).collect(), self.store.kept_games(&profile.id).await?);
        Ok(SavedPlayer {
            name: profile.name,
            chair,
            identities,
            settings: profile.settings,
            progress,
            kept,
        })
    }

    /// Also notes the date of this copy, for each player in `chairs`.
    async fn saved_games(&self, ids: Vec<GameId>, chairs: &Chairs) -> Result<Vec<Box<RawValue>>> {
        let mut games = Vec::new();
        for id in ids {
            // A damaged game would keep the whole file from being imported.
            let record = match self.store.game_record(&id).await {
                Err(StoreError::Damaged(_)) => None,
                read => read?.filter(|record| record.replay().is_ok()),
            };
            if let Some(record) = record {
                games.push(for_a_file(record, chairs).map_err(Error::internal)?);
            }
        }
        for player in chairs.keys() {
            // A full disk is the very time to save a copy.
            let _ = self.store.note_saved_copy(player).await;
        }
        Ok(games)
    }
}
