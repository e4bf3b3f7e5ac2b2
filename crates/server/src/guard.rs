//! What every request passes through: Host, Origin and rate checks on the way in; security
//! headers, a log line and metrics on the way out.

use std::net::SocketAddr;
use std::time::Instant;

use anneau_words::{Lang, Phrase};
use axum::extract::{ConnectInfo, MatchedPath, Request, State};
use axum::http::uri::Authority;
use axum::http::{HeaderMap, HeaderName, HeaderValue, StatusCode, header};
use axum::middleware::Next;
use axum::response::{IntoResponse, Response};

use crate::app::App;
use crate::error::{ApiError, ApiResult, LANG};
use crate::rate::{Budget, Client};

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

pub async fn guard(State(app): State<App>, mut request: Request, next: Next) -> Response {
    let started = Instant::now();
    let lang = text(request.headers(), header::ACCEPT_LANGUAGE).and_then(Lang::from_tags);
    let (method, route) =
        (request.method().clone(), request.extensions().get::<MatchedPath>().cloned());
    let answer = async {
        match admit(&app, &mut request) {
            Ok(()) => in_our_words(next.run(request).await).await,
            Err(error) => error.into_response(),
        }
    };
    let mut response = LANG.scope(lang.unwrap_or_default(), answer).await;
    for (name, value) in HEADERS {
        let headers = response.headers_mut();
        headers.entry(HeaderName::from_static(name)).or_insert(HeaderValue::from_static(value));
    }
    // The route's pattern, never its path: a game's id lets its holder watch.
    let route = route.as_ref().map_or("files", MatchedPath::as_str);
    let (status, elapsed) = (response.status().as_u16(), started.elapsed());
    tracing::debug!(%method, route, status, micros = elapsed.as_micros() as u64, "request");
    app.metrics.answered(route, status, elapsed);
    response
}

fn text(headers: &HeaderMap, name: impl header::AsHeaderName) -> Option<&str> {
    headers.get(name)?.to_str().ok()
}

fn admit(app: &App, request: &mut Request) -> ApiResult<()> {
    let headers = request.headers();
    let host = text(headers, header::HOST).unwrap_or_default();
    let is_ours = |authority: Authority| !host.contains('@') && app.answers_to(authority.host());
    if !host.parse().is_ok_and(is_ours) {
        return Err(ApiError::plain(StatusCode::MISDIRECTED_REQUEST, "error-foreign-host"));
    }
    if headers.contains_key(header::ORIGIN) && !is_our_origin(app, headers, host) {
        return Err(ApiError::plain(StatusCode::FORBIDDEN, "error-foreign-origin"));
    }
    // PostgreSQL keeps no text with a NUL in it, and fails a query that names one.
    if request.uri().path_and_query().is_some_and(|target| target.as_str().contains("%00")) {
        let phrase = Phrase::new("error-bad-request").text("detail", "%00");
        return Err(ApiError::new(StatusCode::BAD_REQUEST, phrase));
    }
    let client = client(app, request);
    let is_api = request.uri().path().starts_with("/api/");
    request.extensions_mut().insert(client);
    app.spend(client, if is_api { Budget::Api } else { Budget::Files })
}

/// The page that sent the request must be on this very host and port, or at the public address.
fn is_our_origin(app: &App, headers: &HeaderMap, host: &str) -> bool {
    let origin = text(headers, header::ORIGIN).unwrap_or_default();
    let authority = origin.strip_prefix("http://").or_else(|| origin.strip_prefix("https://"));
    match (&app.config.public_url, authority) {
        (Some(public), _) if public.origin.eq_ignore_ascii_case(origin) => true,
        // The same name over plain HTTP is another site, which anyone on the way can forge.
        (Some(public), Some(authority)) if public.host.eq_ignore_ascii_case(authority) => false,
        (_, authority) => authority.is_some_and(|authority| authority.eq_ignore_ascii_case(host)),
    }
}

/// Earlier entries of `X-Forwarded-For` are the client's own word; the last is the proxy's.
fn client(app: &App, request: &Request) -> Client {
    let forwarded = || {
        let line = request.headers().get_all("x-forwarded-for").into_iter().next_back()?;
        line.to_str().ok()?.rsplit(',').next()?.trim().parse().ok()
    };
    let peer = request.extensions().get::<ConnectInfo<SocketAddr>>().map(|peer| peer.ip());
    let address = app.config.trust_proxy.then(forwarded).flatten().or(peer);
    address.map_or(Client::EVERYONE, Client::at)
}

/// Gives the framework's own rejections the shape of every other error.
async fn in_our_words(response: Response) -> Response {
    let status = response.status();
    let kind = text(response.headers(), header::CONTENT_TYPE);
    if !status.is_client_error() || kind == Some("application/json") {
        return response;
    }
    let allowed = response.headers().get(header::ALLOW).cloned();
    let phrase = match status {
        StatusCode::PAYLOAD_TOO_LARGE => Phrase::new("error-too-large"),
        StatusCode::NOT_FOUND | StatusCode::METHOD_NOT_ALLOWED => Phrase::new("error-not-found"),
        _ => {
            let body = axum::body::to_bytes(response.into_body(), 1024).await.unwrap_or_default();
            Phrase::new("error-bad-request").text("detail", String::from_utf8_lossy(&body))
        }
    };
    let mut response = ApiError::new(status, phrase).into_response();
    response.headers_mut().extend(allowed.map(|methods| (header::ALLOW, methods)));
    response
}
