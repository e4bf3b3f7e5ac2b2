//! What every request passes through: Host, Origin and rate checks on the way in; security
//! headers, a log line and metrics on the way out.

use std::net::SocketAddr;
use std::time::Instant;

use anneau_api::{Answer, Budget, Failure, Meter, Rations};
use anneau_app::Error;
use anneau_words::Phrase;
use axum::extract::{ConnectInfo, MatchedPath, Request, State};
use axum::http::uri::Authority;
use axum::http::{HeaderMap, HeaderName, HeaderValue, StatusCode, header};
use axum::middleware::Next;
use axum::response::Response;

use crate::cookie::claimed_secret;
use crate::rate::{Client, Sender};
use crate::site::Site;

const POLICY: &str = "default-src 'self'; img-src 'self' data: blob:; object-src 'none'; \
                      base-uri 'none'; form-action 'self'; frame-ancestors 'none'";

const HEADERS: [(&str, &str); 6] = [
    ("content-security-policy", POLICY),
    ("x-content-type-options", "nosniff"),
    ("referrer-policy", "same-origin"),
    ("cross-origin-resource-policy", "same-origin"),
    ("x-robots-tag", "noindex"),
    ("cache-control", "no-store"),
];

pub(crate) async fn see_out(State(site): State<Site>, request: Request, next: Next) -> Response {
    let started = Instant::now();
    let (method, route) =
        (request.method().clone(), request.extensions().get::<MatchedPath>().cloned());
    let mut response = next.run(request).await;
    for (name, value) in HEADERS {
        let headers = response.headers_mut();
        headers.entry(HeaderName::from_static(name)).or_insert(HeaderValue::from_static(value));
    }
    // The route's pattern, never its path: a game's id lets its holder watch.
    let route = route.as_ref().map_or("files", MatchedPath::as_str);
    let (status, elapsed) = (response.status().as_u16(), started.elapsed());
    tracing::debug!(%method, route, status, micros = elapsed.as_micros() as u64, "request");
    site.metrics.answered(route, status, elapsed);
    response
}

fn text(headers: &HeaderMap, name: impl header::AsHeaderName) -> Option<&str> {
    headers.get(name)?.to_str().ok()
}

pub(crate) async fn admit(
    State(site): State<Site>,
    mut request: Request,
    next: Next,
) -> Answer<Response> {
    let headers = request.headers();
    let host = text(headers, header::HOST).unwrap_or_default();
    let is_ours = |authority: Authority| !host.contains('@') && site.answers_to(authority.host());
    if !host.parse().is_ok_and(is_ours) {
        let error = Error::Forbidden(Phrase::new("error-foreign-host"));
        return Err(Failure::with_status(StatusCode::MISDIRECTED_REQUEST, error));
    }
    if headers.contains_key(header::ORIGIN) && !is_our_origin(&site, headers, host) {
        return Err(Error::Forbidden(Phrase::new("error-foreign-origin")).into());
    }
    // PostgreSQL keeps no text with a NUL in it, and fails a query that names one.
    if request.uri().path_and_query().is_some_and(|target| target.as_str().contains("%00")) {
        return Err(Error::malformed("%00").into());
    }
    let client = client(&site, &request);
    let is_api = request.uri().path().starts_with("/api/");
    request.extensions_mut().insert(client);
    let sender = Sender::new(client, claimed_secret(request.headers(), &site.cookie_name));
    let rations = Rations::new(SenderMeter(site, sender));
    rations.spend(if is_api { Budget::Api } else { Budget::Files })?;
    request.extensions_mut().insert(rations);
    Ok(next.run(request).await)
}

/// The page that sent the request must be on this very host and port, or at the public address.
fn is_our_origin(site: &Site, headers: &HeaderMap, host: &str) -> bool {
    let origin = text(headers, header::ORIGIN).unwrap_or_default();
    let authority = origin.strip_prefix("http://").or_else(|| origin.strip_prefix("https://"));
    match (&site.config.public_url, authority) {
        (Some(public), _) if public.origin.eq_ignore_ascii_case(origin) => true,
        // The same name over plain HTTP is another site, which anyone on the way can forge.
        (Some(public), Some(authority)) if public.host.eq_ignore_ascii_case(authority) => false,
        (_, authority) => authority.is_some_and(|authority| authority.eq_ignore_ascii_case(host)),
    }
}

/// Earlier entries of `X-Forwarded-For` are the client's own word; the last is the proxy's.
fn client(site: &Site, request: &Request) -> Client {
    let forwarded = || {
        let line = request.headers().get_all("x-forwarded-for").into_iter().next_back()?;
        line.to_str().ok()?.rsplit(',').next()?.trim().parse().ok()
    };
    let peer = request.extensions().get::<ConnectInfo<SocketAddr>>().map(|peer| peer.ip());
    let address = site.config.trust_proxy.then(forwarded).flatten().or(peer);
    address.map_or(Client::UNKNOWN, Client::at)
}

struct SenderMeter(Site, Sender);

impl Meter for SenderMeter {
    /// Codes are rationed always, and the rest only while sharing is on.
    fn spend(&self, budget: Budget) -> bool {
        let SenderMeter(site, sender) = self;
        !matches!(budget, Budget::WrongCodes | Budget::WrongCards) && !site.app.sharing.is_on()
            || site.rates.spend(*sender, budget)
    }

    fn refund(&self, budget: Budget) {
        self.0.rates.refund(self.1, budget);
    }
}
