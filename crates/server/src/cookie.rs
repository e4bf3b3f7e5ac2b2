//! Where a browser keeps its key.
//!
//! A cookie is sent to every port of its host. So a page served over plain HTTP asks for its key,
//! keeps it in its own storage, and sends it as a bearer token. A program gets a cookie.

use anneau_api::{HostsSession, KeptKey, NewKey, bearer};
use axum::extract::{Request, State};
use axum::http::{HeaderMap, HeaderValue, StatusCode, header};
use axum::middleware::Next;
use axum::response::Response;

use crate::site::Site;

/// The longest that browsers keep a cookie. Each visit starts it again.
const COOKIE_SECONDS: u32 = 400 * 24 * 60 * 60;
const SESSION: &str = "/api/session";
/// A page asks with this header, and is answered in it.
const KEY_HEADER: &str = "anneau-key";
/// A page cannot give a WebSocket a header, so it lists its key after this protocol.
const PROTOCOL: &str = "anneau";

/// A middleware that hands the browser's key to the routes, and a session's key to the browser.
pub(crate) async fn keep_key(
    State(site): State<Site>,
    mut request: Request,
    next: Next,
) -> Response {
    let in_protocol = key_in_protocol(request.headers()).map(str::to_owned);
    let in_cookie = cookie(request.headers(), &site.cookie_name).map(str::to_owned);
    if let Some(key) = in_protocol.as_ref().or(in_cookie.as_ref()) {
        request.extensions_mut().insert(KeptKey(key.clone()));
    }
    if request.uri().path() == SESSION {
        return open_session(&site, in_cookie, request, next).await;
    }
    let mut response = next.run(request).await;
    if in_protocol.is_some() && response.status() == StatusCode::SWITCHING_PROTOCOLS {
        let protocol = HeaderValue::from_static(PROTOCOL);
        response.headers_mut().insert(header::SEC_WEBSOCKET_PROTOCOL, protocol);
    }
    response
}

async fn open_session(
    site: &Site,
    in_cookie: Option<String>,
    mut request: Request,
    next: Next,
) -> Response {
    let is_page = request.headers().contains_key(KEY_HEADER);
    let origin = request.headers().get(header::ORIGIN);
    let secure = origin.is_some_and(|origin| origin.as_bytes().starts_with(b"https:"));
    let mut borne = bearer(request.headers()).map(str::to_owned);
    // The page may hold the key of another database, which once had this port.
    if let Some(key) = borne.as_ref().filter(|_| is_page)
        && site.app.caller(key).await.is_ok_and(|caller| !caller.has_key())
    {
        request.headers_mut().remove(header::AUTHORIZATION);
        borne = None;
    }
    let mut response = next.run(request).await;
    let held = if borne.is_some() { borne.filter(|_| is_page) } else { in_cookie };
    let key = response.extensions_mut().remove().map(|NewKey(key)| key).or(held);
    let Some(key) = key.filter(|_| response.status().is_success()) else { return response };
    let cookie = |path: &str, value: &str| {
        let (name, seconds) =
            (&site.cookie_name, if value.is_empty() { 0 } else { COOKIE_SECONDS });
        let secure = if secure { "; Secure" } else { "" };
        let line = format!(
            "{name}={value}; Path={path}; Max-Age={seconds}; HttpOnly; SameSite=Strict{secure}"
        );
        ("set-cookie", line)
    };
    // Safari erases a page's storage after a week away, and only the host can get another key. So a
    // guest keeps a spare, which is sent to this one path.
    let spare = if response.extensions().get::<HostsSession>().is_some() { "" } else { &key };
    let lines = match is_page {
        true => vec![(KEY_HEADER, key.clone()), cookie("/", ""), cookie(SESSION, spare)],
        false => vec![cookie("/", &key)],
    };
    for (name, line) in lines {
        if let Ok(line) = HeaderValue::try_from(line) {
            response.headers_mut().append(name, line);
        }
    }
    response
}

/// What tells one device from the others at its address, whether or not it opens anything.
pub(crate) fn claimed_secret<'a>(headers: &'a HeaderMap, cookie_name: &str) -> Option<&'a str> {
    bearer(headers).or_else(|| key_in_protocol(headers)).or_else(|| cookie(headers, cookie_name))
}

fn key_in_protocol(headers: &HeaderMap) -> Option<&str> {
    let (first, key) =
        headers.get(header::SEC_WEBSOCKET_PROTOCOL)?.to_str().ok()?.split_once(',')?;
    (first == PROTOCOL).then_some(key.trim())
}

fn cookie<'a>(headers: &'a HeaderMap, name: &str) -> Option<&'a str> {
    // Bytes, since a neighbour's cookie on the same host may hold anything.
    let lines = headers.get_all(header::COOKIE).into_iter();
    let pairs = lines.flat_map(|line| line.as_bytes().split(|&byte| byte == b';'));
    pairs
        .filter_map(|pair| str::from_utf8(pair).ok()?.trim().split_once('='))
        .find_map(|(found, value)| (found == name).then_some(value))
}
