//! Whether other devices can reach the application, where, and who may then create games.

use std::sync::Mutex;

use anneau_store::{Store, StoreError};
use serde::{Deserialize, Serialize};
use utoipa::ToSchema;

use crate::lock::lock;

const SETTING: &str = "sharing";

/// Who may create games while others can reach the server.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize, ToSchema)]
#[serde(rename_all = "lowercase")]
pub enum Creators {
    #[default]
    Host,
    Anyone,
}

/// What the host chose on the page. It outlasts a restart, as a shared game must.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
struct Choice {
    on: bool,
    creators: Creators,
}

#[derive(Serialize, ToSchema)]
#[serde(rename_all = "camelCase")]
pub struct SharingView {
    on: bool,
    /// Turned on by the command line, so the page cannot turn it off.
    forced: bool,
    creators: Creators,
    /// Chosen on the command line, so the page cannot change it.
    creators_forced: bool,
    /// Where guests reach the server, the likeliest first. Empty when on no network.
    addresses: Vec<String>,
}

#[derive(Deserialize, ToSchema)]
#[serde(deny_unknown_fields)]
pub struct SharingChange {
    on: Option<bool>,
    creators: Option<Creators>,
}

pub struct Sharing {
    forced: bool,
    forced_creators: Option<Creators>,
    choice: Mutex<Choice>,
    addresses: Mutex<Vec<String>>,
}

impl Sharing {
    pub(crate) fn new(forced: bool, forced_creators: Option<Creators>) -> Sharing {
        Sharing { forced, forced_creators, choice: Mutex::default(), addresses: Mutex::default() }
    }

    /// Rate limits, and the choice of who creates games, then apply to everyone.
    pub fn is_on(&self) -> bool {
        self.forced || self.is_chosen()
    }

    /// Turned on from the page.
    pub fn is_chosen(&self) -> bool {
        lock(&self.choice).on
    }

    pub(crate) fn creators(&self) -> Creators {
        self.forced_creators.unwrap_or(lock(&self.choice).creators)
    }

    /// Where a guest can reach the server, the likeliest first.
    pub fn addresses(&self) -> Vec<String> {
        lock(&self.addresses).clone()
    }

    /// For whoever listens to say where.
    pub fn set_addresses(&self, addresses: Vec<String>) {
        *lock(&self.addresses) = addresses;
    }

    pub(crate) async fn reload(&self, store: &Store) -> Result<(), StoreError> {
        let before = *lock(&self.choice);
        let stored =
            store.setting(SETTING).await?.and_then(|json| serde_json::from_str(&json).ok());
        // A choice saved here during the query is newer than what the query read.
        let mut choice = lock(&self.choice);
        if *choice == before {
            *choice = stored.unwrap_or_default();
        }
        Ok(())
    }

    pub(super) fn view(&self) -> SharingView {
        SharingView {
            on: self.is_on(),
            forced: self.forced,
            creators: self.creators(),
            creators_forced: self.forced_creators.is_some(),
            addresses: self.addresses(),
        }
    }

    pub(super) async fn change(
        &self,
        store: &Store,
        change: SharingChange,
    ) -> Result<(), StoreError> {
        let old = *lock(&self.choice);
        // A flag lasts for one run, and the page must not make it last longer by echoing it.
        let on = change.on.filter(|_| !self.forced).unwrap_or(old.on);
        let choice = Choice { on, creators: change.creators.unwrap_or(old.creators) };
        store.save_setting(SETTING, &serde_json::to_string(&choice)?).await?;
        *lock(&self.choice) = choice;
        tracing::info!(on = self.is_on(), creators = ?self.creators(), "sharing changed");
        Ok(())
    }
}
