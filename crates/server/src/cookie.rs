//! The cookie in which a browser keeps its key.

use anneau_api::{KeptKey, NewKey};
use axum::extract::{Request, State};
use axum::http::{HeaderMap, HeaderValue, header};
use axum::middleware::Next;
use axum::response::Response;

use crate::site::Site;

/// The longest that browsers keep a cookie. Each visit starts it again.
const COOKIE_SECONDS: u32 = 400 * 24 * 60 * 60;

/// A middleware that hands the cookie's key to the routes, and a session's key to the browser.
pub(crate) async fn keep_key(
    State(site): State<Site>,
    mut request: Request,
    next: Next,
) -> Response {
    let kept = cookie(request.headers(), &site.cookie_name).map(str::to_owned);
    let renews = request.uri().path() == "/api/session"
        && !request.headers().contains_key(header::AUTHORIZATION);
    let origin = request.headers().get(header::ORIGIN);
    let secure = origin.is_some_and(|origin| origin.as_bytes().starts_with(b"https:"));
    if let Some(key) = &kept {
        request.extensions_mut().insert(KeptKey(key.clone()));
    }
    let mut response = next.run(request).await;
    let renewed = kept.filter(|_| renews && response.status().is_success());
    if let Some(key) = response.extensions_mut().remove().map(|NewKey(key)| key).or(renewed) {
        let (name, secure) = (&site.cookie_name, if secure { "; Secure" } else { "" });
        let line = format!(
            "{name}={key}; Path=/; Max-Age={COOKIE_SECONDS}; HttpOnly; SameSite=Strict{secure}"
        );
        response
            .headers_mut()
            .extend(HeaderValue::try_from(line).map(|line| (header::SET_COOKIE, line)));
    }
    response
}

fn cookie<'a>(headers: &'a HeaderMap, name: &str) -> Option<&'a str> {
    // Bytes, since a neighbour's cookie on the same host may hold anything.
    let lines = headers.get_all(header::COOKIE).into_iter();
    let pairs = lines.flat_map(|line| line.as_bytes().split(|&byte| byte == b';'));
    pairs
        .filter_map(|pair| str::from_utf8(pair).ok()?.trim().split_once('='))
        .find_map(|(found, value)| (found == name).then_some(value))
}
