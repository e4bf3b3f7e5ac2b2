//! A household's players and their settings.

use anneau_game::PlayerId;
use anneau_store::{self as store, Member, same_name};
use anneau_words::Phrase;

use super::names::{check_room, is_taken, merge_settings};
use crate::app::App;
use crate::caller::Caller;
use crate::error::{Error, Result};
use crate::limits;
use crate::wire::{Profile, ProfileChange};

impl App {
    /// Oldest first.
    pub async fn list_profiles(&self, caller: &Caller) -> Result<Vec<Profile>> {
        Ok(self.players_of(caller).await?.into_iter().map(Into::into).collect())
    }

    pub async fn create_profile(&self, caller: &Caller, wish: ProfileChange) -> Result<Profile> {
        let household = self.household(caller)?;
        // The household's first player, who may not have been asked for yet, stays the oldest.
        self.players_of(caller).await?;
        let add = |members: &mut Vec<Member>| {
            check_room(members)?;
            members.push(Member::new(store::Profile::new(
                self.host.new_id().into(),
                household,
                "",
            )));
            let last = members.len() - 1;
            apply(members, last, wish)
        };
        self.store.edit_household(household, add).await
    }

    /// The player who has this name, whatever its case. If nobody has, it goes to a household's
    /// first player while she has none, or else to a new one.
    pub async fn profile_called(&self, caller: &Caller, name: &str) -> Result<Profile> {
        let (name, players) = (limits::name(name)?, self.list_profiles(caller).await?);
        let bearer = players.iter().find(|player| same_name(&player.name, &name));
        let named = ProfileChange { name: Some(name), ..ProfileChange::default() };
        match (bearer, &players[..]) {
            (Some(bearer), _) => Ok(bearer.clone()),
            (None, [only]) if only.name.is_empty() => {
                self.change_profile(caller, &only.id, named).await
            }
            (None, _) => self.create_profile(caller, named).await,
        }
    }

    /// Renames a player, or changes some of her settings.
    pub async fn change_profile(
        &self,
        caller: &Caller,
        id: &PlayerId,
        change: ProfileChange,
    ) -> Result<Profile> {
        let player = if change.name.is_some() {
            self.ward(caller, id).await?
        } else {
            self.player(caller, id).await?
        };
        let household = player.household;
        let edit = |members: &mut Vec<Member>| {
            let place = members.iter().position(|member| member.profile.id == *id);
            apply(members, place.ok_or_else(Error::not_found)?, change)
        };
        self.store.edit_household(&household, edit).await
    }

    /// Erases a player with her progress and games. A game with another player stays theirs,
    /// without her name.
    pub async fn erase_profile(&self, caller: &Caller, id: &PlayerId) -> Result<()> {
        let (app, player) = (self.clone(), self.ward(caller, id).await?);
        let whole = async move {
            app.leave_shared_games(&player).await?;
            let games = app.store.erase_profile(&player).await?;
            app.live.games_changed(games).await;
            Ok(())
        };
        self.host.see_through(whole).await
    }
}

fn apply(members: &mut [Member], place: usize, change: ProfileChange) -> Result<Profile> {
    if let Some(name) = change.name.as_deref().map(limits::name).transpose()? {
        let others = members[..place].iter().chain(&members[place + 1..]);
        if change.distinct_name && name.is_empty() {
            return Err(Error::Invalid(Phrase::new("error-name-missing")));
        } else if change.distinct_name && is_taken(&name, others) {
            return Err(Error::Conflict(Phrase::new("error-name-taken")));
        }
        members[place].profile.name = name;
    }
    merge_settings(&mut members[place].profile.settings, change.settings)?;
    Ok(members[place].profile.clone().into())
}
