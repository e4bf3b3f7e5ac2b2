//! Who is at a device: the first question of every page and terminal.

use anneau_game::{HOST, HouseholdId, PlayerId};
use anneau_store::{Device, Member};
use anneau_words::Phrase;

use super::names::{free_name, is_taken};
use crate::app::App;
use crate::caller::{Caller, hash, mint_key};
use crate::error::{Error, Result};
use crate::policy::{Right, player_of_session};
use crate::wire::{Session, SessionRequest};

pub struct OpenedSession {
    pub session: Session,
    /// For the device to keep, when it had none or has joined a household.
    pub new_key: Option<String>,
}

impl App {
    /// With the host's key, the device joins the host's household, and brings the players that it
    /// had as a guest. With no key at all, it becomes a guest's.
    pub async fn open_session(
        &self,
        caller: &Caller,
        request: SessionRequest,
    ) -> Result<OpenedSession> {
        let offered = match &request.key {
            Some(key) => self.household_opened_by(caller, key).await?,
            None => None,
        };
        let mut chosen = request.profile.clone();
        if offered.as_ref() == Some(&HOST) {
            chosen = chosen.or(self.bring_guest_home(caller).await?);
        }
        let (new_key, mut device) = match &caller.device {
            Some(device) if offered.is_none() => (None, device.clone()),
            _ => {
                let household = offered.unwrap_or_else(|| self.host.new_id().into());
                let (key, device) = mint_key(&self.store, household).await?;
                (Some(key), device)
            }
        };
        if let Some(id) = &chosen {
            let profile = Some(self.player(&Caller::of(device.clone()), id).await?.id);
            device = Device { profile, ..device };
            self.store.save_device(&device).await?;
        }
        let (named, caller) = (caller.player.as_ref(), Caller::of(device));
        let players = self.players_of(&caller).await?;
        // A tab keeps its player, whoever another tab has chosen since.
        let kept = players.iter().find(|player| Some(&player.id) == chosen.as_ref().or(named));
        let session = Session {
            host: caller.is_host(),
            may_create_games: self.may(&caller, Right::CreateGames),
            profile: kept.map_or_else(|| player_of_session(&caller, &players), Ok)?.clone().into(),
            profiles: players.into_iter().map(Into::into).collect(),
        };
        Ok(OpenedSession { session, new_key })
    }

    /// Nothing for a device that is the host's already, though a key of one use is still spent.
    async fn household_opened_by(&self, caller: &Caller, key: &str) -> Result<Option<HouseholdId>> {
        let id = hash(key).into();
        match self.store.spend_key(&id).await? {
            _ if caller.is_host() => Ok(None),
            Some(household) => Ok(Some(household)),
            None => match self.store.device(&id).await? {
                Some(device) => Ok(Some(device.household)),
                None => Err(Error::Unidentified(Phrase::new("error-bad-key"))),
            },
        }
    }

    /// Gives the player who was at the device, unless she had done nothing yet.
    async fn bring_guest_home(&self, caller: &Caller) -> Result<Option<PlayerId>> {
        let Ok(guest) = self.household(caller) else { return Ok(None) };
        let players = self.players_of(caller).await?;
        let at_the_device = player_of_session(caller, &players)?.id.clone();
        let games = self.store.join_household(guest, &HOST).await?;
        self.live.games_changed(games).await;
        let tell_apart = |members: &mut Vec<Member>| {
            for place in 0..members.len() {
                let (id, name) = (&members[place].profile.id, &members[place].profile.name);
                let others = members.iter().filter(|other| other.profile.id != *id);
                if players.iter().any(|player| player.id == *id) && is_taken(name, others) {
                    members[place].profile.name = free_name(name, members);
                }
            }
            let came = members.iter().any(|member| member.profile.id == at_the_device);
            Ok(came.then_some(at_the_device))
        };
        self.store.edit_household(&HOST, tell_apart).await
    }
}
