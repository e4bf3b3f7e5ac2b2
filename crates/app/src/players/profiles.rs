//! A household's players, their settings and their progress.

use anneau_game::PlayerId;
use anneau_store as store;
use anneau_words::Phrase;
use serde::Deserialize;
use serde_json::{Map, Value};
use utoipa::IntoParams;

use crate::app::App;
use crate::caller::Caller;
use crate::error::{Error, Result};
use crate::learning::lessons::check_record;
use crate::limits;
use crate::records::KEPT;
use crate::wire::{Profile, ProfileChange, ProgressRow};

#[derive(Deserialize, IntoParams)]
#[into_params(parameter_in = Query)]
pub struct ProgressQuery {
    /// Every kind when left out. Refused moves are counted under `refusal`, by reason.
    kind: Option<String>,
}

impl App {
    /// Oldest first.
    pub async fn list_profiles(&self, caller: &Caller) -> Result<Vec<Profile>> {
        Ok(self.players_of(caller).await?.into_iter().map(Into::into).collect())
    }

    pub async fn create_profile(&self, caller: &Caller, wish: ProfileChange) -> Result<Profile> {
        let profile =
            self.new_profile(caller, &wish.name.unwrap_or_default(), wish.settings).await?;
        self.store.add_profile(&profile, &[], Vec::new()).await?;
        Ok(profile.into())
    }

    /// The player who has this name, whatever its case. If nobody has, it goes to a household's
    /// first player while she has none, or else to a new one.
    pub async fn profile_called(&self, caller: &Caller, name: &str) -> Result<Profile> {
        let (name, players) = (limits::name(name)?, self.list_profiles(caller).await?);
        let bearer =
            players.iter().find(|player| player.name.to_lowercase() == name.to_lowercase());
        let named = ProfileChange { name: Some(name), ..ProfileChange::default() };
        match (bearer, &players[..]) {
            (Some(bearer), _) => Ok(bearer.clone()),
            (None, [only]) if only.name.is_empty() => {
                self.change_profile(caller, &only.id, named).await
            }
            (None, _) => self.create_profile(caller, named).await,
        }
    }

    /// A profile within the limits, not stored yet.
    pub(super) async fn new_profile(
        &self,
        caller: &Caller,
        name: &str,
        settings: Map<String, Value>,
    ) -> Result<store::Profile> {
        let (household, most) = (self.household(caller)?.clone(), limits::PROFILES_PER_HOUSEHOLD);
        if self.store.profiles(&household).await?.len() >= most {
            return Err(Error::Invalid(
                Phrase::new("error-too-many-profiles").number("most", most),
            ));
        }
        let (id, name) = (self.host.new_id().into(), limits::name(name)?);
        let mut profile = store::Profile { id, household, name, settings: Map::new() };
        if merge(&mut profile.settings, settings) {
            Ok(profile)
        } else {
            Err(limits::too_much_to_keep())
        }
    }

    /// Renames a player, or changes some of her settings.
    pub async fn change_profile(
        &self,
        caller: &Caller,
        id: &PlayerId,
        change: ProfileChange,
    ) -> Result<Profile> {
        let household = self.player(caller, id).await?.household;
        let name = change.name.as_deref().map(limits::name).transpose()?;
        let edit = |profile: &mut store::Profile| {
            if let Some(name) = name {
                profile.name = name;
            }
            merge(&mut profile.settings, change.settings)
        };
        let changed = self.store.update_profile(&household, id, edit).await?;
        Ok(changed.ok_or_else(limits::too_much_to_keep)?.into())
    }

    /// Erases a player with her progress and games. A game with another player stays theirs,
    /// without her name.
    pub async fn erase_profile(&self, caller: &Caller, id: &PlayerId) -> Result<()> {
        let games = self.store.erase_profile(&self.player(caller, id).await?).await?;
        self.live.games_changed(games).await;
        Ok(())
    }

    pub async fn list_progress(
        &self,
        caller: &Caller,
        id: &PlayerId,
        query: ProgressQuery,
    ) -> Result<Vec<ProgressRow>> {
        let profile = self.player(caller, id).await?;
        query.kind.as_deref().map(check_key).transpose()?;
        let rows = self.store.list_progress(&profile.id, query.kind.as_deref()).await?;
        Ok(rows.into_iter().map(Into::into).collect())
    }

    pub async fn save_progress(
        &self,
        caller: &Caller,
        id: &PlayerId,
        (kind, key): (&str, &str),
        value: &Value,
    ) -> Result<()> {
        let profile = self.player(caller, id).await?;
        // Kept games have a use case of their own, which bounds their number and size.
        if kind == KEPT {
            return Err(limits::too_much_to_keep());
        }
        check_progress(kind, key, value)?;
        let is_new = self.store.progress::<Value>(&profile.id, kind, key).await?.is_none();
        if is_new && self.store.count_progress(&profile.id).await? >= most_progress_rows(caller) {
            return Err(limits::too_much_to_keep());
        }
        Ok(self.store.save_progress(&profile.id, kind, key, value).await?)
    }
}

pub(super) fn most_progress_rows(caller: &Caller) -> usize {
    if caller.is_host() { limits::PROGRESS_ROWS } else { limits::GUEST_PROGRESS_ROWS }
}

/// False when the result is too large to keep.
fn merge(settings: &mut Map<String, Value>, change: Map<String, Value>) -> bool {
    settings.extend(change);
    settings.retain(|_, value| !value.is_null());
    serde_json::to_string(settings).is_ok_and(|json| json.len() <= limits::VALUE_BYTES)
}

pub(super) fn check_progress(kind: &str, key: &str, value: &Value) -> Result<()> {
    check_key(kind).and(check_key(key))?;
    check_record(kind, key, value)?;
    let most = if kind == KEPT { limits::KEPT_GAME_BYTES } else { limits::VALUE_BYTES };
    if value.to_string().len() > most { Err(limits::too_much_to_keep()) } else { Ok(()) }
}

fn check_key(text: &str) -> Result<()> {
    if text.len() > limits::PROGRESS_KEY_BYTES {
        return Err(limits::too_much_to_keep());
    }
    if text.chars().any(char::is_control) {
        return Err(Error::Invalid(Phrase::new("error-name-unreadable")));
    }
    Ok(())
}
