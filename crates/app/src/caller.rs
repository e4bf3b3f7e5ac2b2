//! Who is asking. Only a secret counts: coming from loopback proves nothing, as a proxy does too.

use anneau_game::{HOST, Holder, HouseholdId, PlayerId};
use anneau_store::{CardHolder, Device, Handed, Store, StoreError};
use jiff::tz::TimeZone;
use sha2::{Digest, Sha256};

use crate::app::App;
use crate::error::Result;

/// Tells a device's key from a seat's token, so that a token costs no query.
const KEY_PREFIX: &str = "k-";

/// Secrets are 128 random bits, so a plain hash is as hard to reverse as they are to guess.
pub(crate) fn hash(secret: &str) -> String {
    format!("{:x}", Sha256::digest(secret))
}

/// Whatever credentials a request carries, possibly none, and for whom it speaks.
#[derive(Clone, Debug, Default)]
pub struct Caller {
    pub(crate) device: Option<Device>,
    /// When its key opens one player only.
    pub(crate) card: Option<CardHolder>,
    token_hash: Option<String>,
    pub(crate) player: Option<PlayerId>,
    time_zone: Option<TimeZone>,
}

impl Caller {
    /// What the caller does is credited to this player, if the policy lets it speak for her.
    pub fn speaking_for(self, player: PlayerId) -> Caller {
        Caller { player: Some(player), ..self }
    }

    /// By its IANA name. One that is not known is the host's.
    pub fn in_time_zone(self, name: &str) -> Caller {
        Caller { time_zone: TimeZone::get(name).ok(), ..self }
    }

    /// Whether it holds a key that works.
    pub fn has_key(&self) -> bool {
        self.device.is_some()
    }

    pub(crate) fn of(device: Device) -> Caller {
        Caller { device: Some(device), ..Caller::default() }
    }

    pub(crate) fn holder(&self) -> Holder {
        Holder {
            household: self.household().cloned(),
            token_hash: self.token_hash.clone(),
            player: self.card_player().or(self.player.as_ref()).cloned(),
            confined: self.card.is_some(),
        }
    }

    /// What holds the chairs of a game that it makes.
    pub(crate) fn chair(&self) -> Holder {
        Holder {
            household: self.household().cloned(),
            player: self.card_player().cloned(),
            ..Holder::default()
        }
    }

    pub(crate) fn card_player(&self) -> Option<&PlayerId> {
        self.card.as_ref().map(|card| &card.player)
    }

    pub(crate) fn teacher(&self) -> Option<&PlayerId> {
        self.card.as_ref().filter(|card| card.is_teacher).map(|card| &card.player)
    }

    pub(crate) fn household(&self) -> Option<&HouseholdId> {
        self.device.as_ref().map(|device| &device.household)
    }

    pub(crate) fn is_host(&self) -> bool {
        self.household() == Some(&HOST) && self.card.is_none()
    }

    pub(crate) fn has_credential(&self) -> bool {
        self.has_key() || self.token_hash.is_some()
    }
}

impl App {
    /// The holder of a device's key or of a seat's token.
    pub async fn caller(&self, secret: &str) -> Result<Caller> {
        if !secret.starts_with(KEY_PREFIX) {
            return Ok(Caller { token_hash: Some(hash(secret)), ..Caller::default() });
        }
        let id = hash(secret).into();
        if let Some(device) = self.store.device(&id).await? {
            return Ok(Caller::of(device));
        }
        let Some(card) = self.store.card_holder(&id).await? else { return Ok(Caller::default()) };
        let device =
            Device { id, household: card.household.clone(), profile: Some(card.player.clone()) };
        Ok(Caller { card: Some(card), ..Caller::of(device) })
    }

    /// Whoever is at this very screen, as in a terminal or the offline app: the host, with no key.
    /// Each name is a device, which no key can hash to.
    pub async fn local_caller(&self, name: &str) -> Result<Caller> {
        let id = format!("local:{name}").into();
        let stored = self.store.device(&id).await?;
        Ok(Caller::of(stored.unwrap_or(Device { id, household: HOST.clone(), profile: None })))
    }

    pub(crate) fn time_zone(&self, caller: &Caller) -> TimeZone {
        caller.time_zone.clone().unwrap_or_else(|| self.host.time_zone())
    }
}

pub(crate) fn new_key(store: &Store) -> String {
    format!("{KEY_PREFIX}{}", store.new_id())
}

/// A new key to a household, and the device that will hold it.
pub(crate) async fn mint_key(
    store: &Store,
    household: HouseholdId,
) -> Result<(String, Device), StoreError> {
    let key = new_key(store);
    let device = Device { id: hash(&key).into(), household, profile: None };
    store.save_device(&device).await?;
    Ok((key, device))
}

/// An address that hands a new key to the host's browser. The key is in the fragment, which is
/// sent to no server and so reaches no log. Unless it is used, it ends with this run.
pub async fn host_address(store: &Store, origin: &str) -> Result<String, StoreError> {
    address(store, origin, Handed::Printed).await
}

/// The same for the browser's opener, whose arguments any user can read. It works once.
pub async fn opener_address(store: &Store, origin: &str) -> Result<String, StoreError> {
    address(store, origin, Handed::ToTheBrowser).await
}

async fn address(store: &Store, origin: &str, how: Handed) -> Result<String, StoreError> {
    let key = new_key(store);
    store.hand_out_key(&hash(&key).into(), &HOST, how).await?;
    Ok(format!("{origin}/#key={key}"))
}
