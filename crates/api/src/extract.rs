//! What a request carries besides its JSON.

use anneau_app::{App, Caller, Error, Upload};
use axum::body::{Body, HttpBody};
use axum::extract::{FromRef, FromRequestParts};
use axum::http::request::Parts;
use axum::http::{HeaderMap, header};
use futures_util::{StreamExt, TryStreamExt};

use crate::failure::{Answer, Failure};

/// In a request's extensions: the key that its device keeps, as a server finds it in a cookie.
#[derive(Clone)]
pub struct KeptKey(pub String);

/// In an answer's extensions: the key that its device should keep from now on.
#[derive(Clone)]
pub struct NewKey(pub String);

/// In an answer's extensions: the session is the host's.
#[derive(Clone)]
pub struct HostsSession;

/// The holder of the bearer secret, or of the [`KeptKey`]. A host with no keys puts its own
/// [`Caller`] in the request's extensions.
pub struct Who(pub Caller);

impl<S: Sync> FromRequestParts<S> for Who
where
    App: FromRef<S>,
{
    type Rejection = Failure;

    async fn from_request_parts(parts: &mut Parts, state: &S) -> Answer<Who> {
        let kept = parts.extensions.get::<KeptKey>().map(|key| &*key.0);
        let mut caller = match bearer(&parts.headers).or(kept) {
            Some(secret) => App::from_ref(state).caller(secret).await?,
            None => parts.extensions.get().cloned().unwrap_or_default(),
        };
        if let Some(player) = text(&parts.headers, "anneau-player") {
            caller = caller.speaking_for(player.into());
        }
        if let Some(zone) = text(&parts.headers, "anneau-time-zone") {
            caller = caller.in_time_zone(zone);
        }
        Ok(Who(caller))
    }
}

fn text(headers: &HeaderMap, name: impl header::AsHeaderName) -> Option<&str> {
    headers.get(name)?.to_str().ok()
}

pub fn bearer(headers: &HeaderMap) -> Option<&str> {
    let (scheme, secret) = text(headers, header::AUTHORIZATION)?.split_once(' ')?;
    scheme.eq_ignore_ascii_case("bearer").then_some(secret.trim())
}

pub(crate) fn upload(body: Body) -> Upload {
    Upload {
        announced: body.size_hint().upper(),
        chunks: body.into_data_stream().map_ok(Vec::from).map_err(|_| Error::CutShort).boxed(),
    }
}
