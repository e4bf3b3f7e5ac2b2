//! Who is at a device: the first question of every page and terminal.

use anneau_store::Device;
use anneau_words::Phrase;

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
    /// With the host's key, the device joins the host's household. With no key at all, it becomes
    /// a guest's.
    pub async fn open_session(
        &self,
        caller: &Caller,
        request: SessionRequest,
    ) -> Result<OpenedSession> {
        let offered = match &request.key {
            Some(key) if !caller.is_host() => {
                let bad_key = || Error::Unidentified(Phrase::new("error-bad-key"));
                Some(self.store.device(&hash(key).into()).await?.ok_or_else(bad_key)?.household)
            }
            _ => None,
        };
        let (new_key, mut device) = match &caller.device {
            Some(device) if offered.is_none() => (None, device.clone()),
            _ => {
                let household = offered.unwrap_or_else(|| self.host.new_id().into());
                let (key, device) = mint_key(&self.store, household).await?;
                (Some(key), device)
            }
        };
        if let Some(id) = &request.profile {
            let profile = Some(self.player(&Caller::of(device.clone()), id).await?.id);
            device = Device { profile, ..device };
            self.store.save_device(&device).await?;
        }
        let (named, caller) = (caller.player.as_ref(), Caller::of(device));
        let players = self.players_of(&caller).await?;
        // A tab keeps its player, whoever another tab has chosen since.
        let kept =
            players.iter().find(|player| Some(&player.id) == request.profile.as_ref().or(named));
        let session = Session {
            host: caller.is_host(),
            may_create_games: self.may(&caller, Right::CreateGames),
            profile: kept.map_or_else(|| player_of_session(&caller, &players), Ok)?.clone().into(),
            profiles: players.into_iter().map(Into::into).collect(),
        };
        Ok(OpenedSession { session, new_key })
    }
}
