//! Whether other devices can reach the server, and under which names.

use std::net::{IpAddr, SocketAddr};
use std::sync::Mutex;

use anneau_store::{Store, StoreError};
use axum::http::StatusCode;
use serde::{Deserialize, Serialize};

use crate::app::{App, lock};
use crate::auth::Caller;
use crate::config::{Config, Creators};
use crate::error::{ApiError, ApiResult};
use crate::listen::LanListeners;
use crate::rate::{Budget, Client};

const SETTING: &str = "sharing";

/// What the host chose on the page. It outlasts a restart, as a shared game must.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Choice {
    pub on: bool,
    pub creators: Creators,
}

pub struct Sharing {
    pub bound: SocketAddr,
    /// By a flag. The page cannot turn it off then.
    pub forced: bool,
    choice: Mutex<Choice>,
    pub lan: LanListeners,
}

impl Sharing {
    pub fn new(config: &Config, bound: SocketAddr) -> Sharing {
        let forced = config.lan || config.public_url.is_some() || !bound.ip().is_loopback();
        Sharing { bound, forced, choice: Mutex::default(), lan: LanListeners::default() }
    }

    pub fn choice(&self) -> Choice {
        *lock(&self.choice)
    }

    /// Rate limits, and the choice of who creates games, then apply to everyone.
    pub fn is_on(&self) -> bool {
        self.forced || self.choice().on
    }

    pub async fn reload(&self, store: &Store) -> Result<(), StoreError> {
        let before = self.choice();
        let stored =
            store.setting(SETTING).await?.and_then(|json| serde_json::from_str(&json).ok());
        // A choice saved here during the query is newer than what the query read.
        let mut choice = lock(&self.choice);
        if *choice == before {
            *choice = stored.unwrap_or_default();
        }
        Ok(())
    }

    pub async fn save(&self, store: &Store, choice: Choice) -> Result<(), StoreError> {
        store.save_setting(SETTING, &serde_json::to_string(&choice)?).await?;
        *lock(&self.choice) = choice;
        Ok(())
    }
}

impl App {
    pub fn creators(&self) -> Creators {
        self.config.creators.unwrap_or(self.sharing.choice().creators)
    }

    pub fn may_create_games(&self, caller_is_host: bool) -> bool {
        caller_is_host || !self.sharing.is_on() || self.creators() == Creators::Anyone
    }

    pub fn check_creator(&self, caller: &Caller) -> ApiResult<()> {
        if self.may_create_games(caller.is_host()) {
            return Ok(());
        }
        Err(ApiError::plain(StatusCode::FORBIDDEN, "error-host-creates"))
    }

    /// Counts a request against a rate limit, while sharing is on.
    pub fn spend(&self, client: Client, budget: Budget) -> ApiResult<()> {
        if self.sharing.is_on() && !self.rates.spend(client, budget) {
            return Err(ApiError::plain(StatusCode::TOO_MANY_REQUESTS, "error-too-fast"));
        }
        Ok(())
    }

    /// Where a guest can reach this server, the likeliest first.
    pub fn guest_origins(&self) -> Vec<String> {
        let public = self.config.public_url.iter().map(|url| url.origin.clone());
        let at = |ip| format!("http://{}", SocketAddr::new(ip, self.sharing.bound.port()));
        public.chain(self.sharing.lan.addresses().into_iter().map(at)).collect()
    }

    /// Whether a `Host` header's name is ours. Any other could be DNS rebinding.
    pub fn answers_to(&self, name: &str) -> bool {
        let is = |ours: &str| ours.eq_ignore_ascii_case(name);
        let is_our_address = |ip: IpAddr| {
            ip.is_loopback()
                || ip == self.sharing.bound.ip()
                || self.sharing.lan.addresses().contains(&ip)
        };
        is("localhost")
            || name.trim_matches(['[', ']']).parse().is_ok_and(is_our_address)
            || self.config.public_url.iter().any(|url| is(&url.host))
            || self.config.allowed_hosts.iter().any(|host| is(host))
    }
}
