//! The web client: `web/` at the root, `themes/`, and each language's Fluent files joined.

use std::borrow::Cow;

use anneau_api::{Answer, Failure};
use anneau_app::Error;
use anneau_words::{Lang, messages};
use axum::Router;
use axum::http::{HeaderMap, HeaderValue, StatusCode, Uri, header};
use axum::response::{IntoResponse, Response};
use axum::routing::get;
use rust_embed::Embed;
use sha2::{Digest, Sha256};
use tower_http::compression::CompressionLayer;
use tower_http::compression::predicate::{DefaultPredicate, NotForContentType, Predicate};

#[derive(Embed)]
#[folder = "../../web"]
struct Web;

#[derive(Embed)]
#[folder = "../../themes"]
struct Themes;

/// A picture opened on its own may style itself, and do nothing else.
const PICTURE_POLICY: &str = "default-src 'none'; style-src 'unsafe-inline'; img-src 'self' data:";

pub(crate) fn router() -> Router {
    let worth_it = DefaultPredicate::new().and(NotForContentType::const_new("font/"));
    Router::new()
        .fallback(get(serve).fallback(async || Failure::from(Error::not_found())))
        .layer(CompressionLayer::new().compress_when(worth_it))
}

struct Asset {
    bytes: Cow<'static, [u8]>,
    kind: String,
    digest: [u8; 32],
}

fn find(path: &str) -> Option<Asset> {
    if let Some(code) = path.strip_prefix("locales/").and_then(|name| name.strip_suffix(".ftl")) {
        let bytes = messages(Lang::ALL.into_iter().find(|lang| lang.code() == code)?).into_bytes();
        let digest = Sha256::digest(&bytes).into();
        return Some(Asset { bytes: bytes.into(), kind: "text/plain".into(), digest });
    }
    // A development build reads these files from the disk.
    if path.split(['/', '\\']).any(|part| part.is_empty() || part.starts_with('.')) {
        return None;
    }
    let file = path.strip_prefix("themes/").map_or_else(|| Web::get(path), Themes::get)?;
    let kind = if path.ends_with(".ftl") { "text/plain" } else { file.metadata.mimetype() };
    Some(Asset { kind: kind.into(), digest: file.metadata.sha256_hash(), bytes: file.data })
}

async fn serve(uri: Uri, request: HeaderMap) -> Answer<Response> {
    let path = uri.path().strip_prefix('/').filter(|path| !path.is_empty()).unwrap_or("index.html");
    let Asset { bytes, mut kind, digest } = find(path).ok_or_else(Error::not_found)?;
    if kind.starts_with("text/") {
        kind.push_str("; charset=utf-8");
    }
    // Weak, since the compressed and plain forms share it.
    let digest: String = digest[..12].iter().map(|byte| format!("{byte:02x}")).collect();
    let known = request.get(header::IF_NONE_MATCH).and_then(|tags| tags.to_str().ok());
    let is_picture = kind.starts_with("image/");
    let mut response = if known.is_some_and(|tags| tags.contains(&digest)) {
        StatusCode::NOT_MODIFIED.into_response()
    } else {
        ([(header::CONTENT_TYPE, kind)], bytes).into_response()
    };
    if is_picture {
        let policy = HeaderValue::from_static(PICTURE_POLICY);
        response.headers_mut().insert(header::CONTENT_SECURITY_POLICY, policy);
    }
    let validation =
        [(header::ETAG, format!("W/\"{digest}\"")), (header::CACHE_CONTROL, "no-cache".into())];
    Ok((validation, response).into_response())
}
