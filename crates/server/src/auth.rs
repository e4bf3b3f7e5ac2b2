//! Who is asking. Only a secret counts: coming from loopback proves nothing, as a proxy does too.

use anneau_game::Holder;
use anneau_store::{Device, HOST, Profile, Store, StoreError, random_id};
use axum::extract::FromRequestParts;
use axum::http::request::Parts;
use axum::http::{HeaderMap, StatusCode, header};
use sha2::{Digest, Sha256};

use crate::app::App;
use crate::error::{ApiError, ApiResult};
use crate::limits;

/// Tells a device's key from a seat's token, so that a token costs no query.
const KEY_PREFIX: &str = "k-";

/// Secrets are 128 random bits, so a plain hash is as hard to reverse as they are to guess.
pub fn hash(secret: &str) -> String {
    format!("{:x}", Sha256::digest(secret))
}

/// A new key to a household, and the device that will hold it.
pub async fn mint_key(store: &Store, household: &str) -> Result<(String, Device), StoreError> {
    let key = format!("{KEY_PREFIX}{}", random_id());
    let device = Device { key_hash: hash(&key), household: household.into(), profile: None };
    store.save_device(&device).await?;
    Ok((key, device))
}

/// An address that hands a new key to the host's browser. The key is in the fragment, which is
/// sent to no server and so reaches no log.
pub async fn host_address(store: &Store, origin: &str) -> Result<String, StoreError> {
    Ok(format!("{origin}/#key={}", mint_key(store, HOST).await?.0))
}

/// Whatever credentials a request carries, possibly none.
#[derive(Clone, Debug, Default)]
pub struct Caller {
    pub device: Option<Device>,
    token_hash: Option<String>,
}

impl Caller {
    pub fn holder(&self) -> Holder {
        Holder {
            household: self.household().map(str::to_owned),
            token_hash: self.token_hash.clone(),
        }
    }

    pub fn household(&self) -> Option<&str> {
        self.device.as_ref().map(|device| &*device.household)
    }

    pub fn is_host(&self) -> bool {
        self.household() == Some(HOST)
    }

    pub fn require_credential(&self) -> ApiResult<()> {
        if self.device.is_none() && self.token_hash.is_none() { Err(no_key()) } else { Ok(()) }
    }
}

fn no_key() -> ApiError {
    ApiError::plain(StatusCode::UNAUTHORIZED, "error-no-key")
}

fn bearer(headers: &HeaderMap) -> Option<&str> {
    let (scheme, secret) = headers.get(header::AUTHORIZATION)?.to_str().ok()?.split_once(' ')?;
    scheme.eq_ignore_ascii_case("bearer").then_some(secret.trim())
}

pub fn cookie<'a>(headers: &'a HeaderMap, name: &str) -> Option<&'a str> {
    // Bytes, since a neighbour's cookie on the same host may hold anything.
    let lines = headers.get_all(header::COOKIE).into_iter();
    let pairs = lines.flat_map(|line| line.as_bytes().split(|&byte| byte == b';'));
    pairs
        .filter_map(|pair| str::from_utf8(pair).ok()?.trim().split_once('='))
        .find_map(|(found, value)| (found == name).then_some(value))
}

impl FromRequestParts<App> for Caller {
    type Rejection = ApiError;

    async fn from_request_parts(parts: &mut Parts, app: &App) -> ApiResult<Caller> {
        let secret = bearer(&parts.headers).or_else(|| cookie(&parts.headers, &app.cookie_name));
        Ok(match secret {
            None => Caller::default(),
            Some(key) if key.starts_with(KEY_PREFIX) => {
                Caller { device: app.store.device(&hash(key)).await?, token_hash: None }
            }
            Some(token) => Caller { device: None, token_hash: Some(hash(token)) },
        })
    }
}

/// The host's household or a guest's. Without a key, the request gets 401.
#[derive(Clone, Debug)]
pub struct Household(pub Device);

impl Household {
    pub fn id(&self) -> &str {
        &self.0.household
    }

    pub fn is_host(&self) -> bool {
        self.id() == HOST
    }

    pub fn most_progress_rows(&self) -> usize {
        if self.is_host() { limits::PROGRESS_ROWS } else { limits::GUEST_PROGRESS_ROWS }
    }

    /// One of its profiles. Another household's is answered like one that does not exist.
    pub async fn profile(&self, app: &App, id: &str) -> ApiResult<Profile> {
        let profiles = app.store.profiles(self.id()).await?;
        profiles.into_iter().find(|profile| profile.id == id).ok_or_else(no_such_profile)
    }

    /// The profile chosen on this device, or else the oldest.
    pub fn current(&self, profiles: &[Profile]) -> ApiResult<Profile> {
        let chosen = profiles.iter().find(|profile| Some(&profile.id) == self.0.profile.as_ref());
        chosen.or(profiles.first()).cloned().ok_or_else(no_such_profile)
    }
}

pub fn no_such_profile() -> ApiError {
    ApiError::plain(StatusCode::NOT_FOUND, "error-no-such-profile")
}

impl FromRequestParts<App> for Household {
    type Rejection = ApiError;

    async fn from_request_parts(parts: &mut Parts, app: &App) -> ApiResult<Household> {
        Caller::from_request_parts(parts, app).await?.device.map(Household).ok_or_else(no_key)
    }
}

/// The profile in use on the caller's device. One always exists.
#[derive(Clone, Debug)]
pub struct CurrentProfile(pub Profile);

impl FromRequestParts<App> for CurrentProfile {
    type Rejection = ApiError;

    async fn from_request_parts(parts: &mut Parts, app: &App) -> ApiResult<CurrentProfile> {
        let household = Household::from_request_parts(parts, app).await?;
        household.current(&app.store.profiles(household.id()).await?).map(CurrentProfile)
    }
}

/// Admits the host only.
pub struct Host;

impl FromRequestParts<App> for Host {
    type Rejection = ApiError;

    async fn from_request_parts(parts: &mut Parts, app: &App) -> ApiResult<Host> {
        let is_host = Household::from_request_parts(parts, app).await?.is_host();
        if is_host { Ok(Host) } else { Err(host_only()) }
    }
}

pub fn host_only() -> ApiError {
    ApiError::plain(StatusCode::FORBIDDEN, "error-host-only")
}
