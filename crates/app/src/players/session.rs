//! Who is at a device: the first question of every page and terminal.

use anneau_game::{HOST, HouseholdId, PlayerId};
use anneau_store::{Device, Member, Profile, StoreError};
use anneau_words::Phrase;

use super::names::{free_name, is_taken};
use crate::app::App;
use crate::caller::{Caller, hash, mint_key, new_key};
use crate::error::{Error, Result};
use crate::policy::{Right, player_of_session};
use crate::wire::{Session, SessionRequest};
use crate::{codes, limits};

pub struct OpenedSession {
    pub session: Session,
    /// For the device to keep, when it had none or has joined a household.
    pub new_key: Option<String>,
}

impl App {
    /// With the host's key, the device joins the host's household, and brings the players that it
    /// had as a guest. With a card, it opens that one player. With no key at all, it becomes a guest's.
    pub async fn open_session(
        &self,
        caller: &Caller,
        request: SessionRequest,
    ) -> Result<OpenedSession> {
        if let Some(card) = &request.card {
            return self.open_card(caller, card, &request.device).await;
        }
        let offered = match &request.key {
            Some(key) => self.household_opened_by(caller, key).await?,
            None => None,
        };
        if let (Some(_), Some(device), None) = (&caller.card, &caller.device, &offered) {
            // Its key is never saved as a household's, and it chooses no player.
            if let Some(id) = &request.profile {
                self.player(caller, id).await?;
            }
            // On a full disk she can still come in.
            let _ = self.store.note_card_device(&device.id).await;
            return Ok(OpenedSession { session: self.session_of(caller).await?, new_key: None });
        }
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
        let mut opened = Caller::of(device);
        opened.player = chosen.or(caller.player.clone());
        Ok(OpenedSession { session: self.session_of(&opened).await?, new_key })
    }

    /// Gives the host, if it has no player yet, one whose id a screen is already showing.
    pub async fn add_first_player(&self, id: PlayerId) -> Result<(), StoreError> {
        let add = |members: &mut Vec<Member>| {
            if members.is_empty() {
                members.push(Member::new(Profile::new(id, &HOST, "")));
            }
            Ok(())
        };
        self.store.edit_household(&HOST, add).await
    }

    /// The device leaves whatever player it had. A wrong card changes nothing.
    async fn open_card(&self, caller: &Caller, card: &str, label: &str) -> Result<OpenedSession> {
        let (key, label) = (new_key(&self.store), limits::name(label).unwrap_or_default());
        if !self.store.open_card(&hash(&codes::tidied(card)), &hash(&key).into(), &label).await? {
            return Err(Error::NotFound(Phrase::new("error-no-such-card")));
        }
        self.close_session(caller).await?;
        Ok(OpenedSession {
            session: self.session_of(&self.caller(&key).await?).await?,
            new_key: Some(key),
        })
    }

    /// Signs out a device that a card opened. Any other keeps its key.
    pub async fn close_session(&self, caller: &Caller) -> Result<()> {
        if let (Some(player), Some(device)) = (caller.card_player(), &caller.device) {
            self.store.sign_out(player, &device.id).await?;
        }
        Ok(())
    }

    async fn session_of(&self, caller: &Caller) -> Result<Session> {
        let players = self.players_of(caller).await?;
        // A tab keeps its player, whoever another tab has chosen since.
        let kept = players.iter().find(|player| Some(&player.id) == caller.player.as_ref());
        let profile = kept.map_or_else(|| player_of_session(caller, &players), Ok)?.clone();
        Ok(Session {
            host: caller.is_host(),
            by_card: caller.card.is_some(),
            teaches: self.may(caller, Right::OpenClasses),
            together: caller.teacher().is_none()
                && !self.store.card_holders(&profile.household).await?.is_empty(),
            may_create_games: self.may(caller, Right::CreateGames),
            profile: profile.into(),
            profiles: players.into_iter().map(Into::into).collect(),
        })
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
