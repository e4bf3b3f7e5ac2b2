//! What whoever runs the server chooses.

use std::str::FromStr;

use anneau_app::sharing::Creators;
use axum::http::Uri;

use crate::own_engine::EngineProgram;

#[derive(Clone, Debug)]
pub struct Config {
    /// Turns sharing on for this run.
    pub lan: bool,
    pub public_url: Option<PublicUrl>,
    /// More names that the `Host` header may carry.
    pub allowed_hosts: Vec<String>,
    /// Takes the client's address from the last entry of `X-Forwarded-For`.
    pub trust_proxy: bool,
    /// Replaces the choice made on the page.
    pub creators: Option<Creators>,
    /// HTTP connections and WebSockets together.
    pub max_connections: usize,
    /// One more opponent, beside the ladder.
    pub engine: Option<EngineProgram>,
}

impl Default for Config {
    fn default() -> Config {
        Config {
            lan: false,
            public_url: None,
            allowed_hosts: Vec::new(),
            trust_proxy: false,
            creators: None,
            max_connections: 16_384,
            engine: None,
        }
    }
}

/// Where players reach the server through a proxy: `https://chess.example.org`.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct PublicUrl {
    pub(crate) origin: String,
    pub(crate) host: String,
}

impl PublicUrl {
    pub fn origin(&self) -> &str {
        &self.origin
    }
}

impl FromStr for PublicUrl {
    type Err = &'static str;

    fn from_str(text: &str) -> Result<PublicUrl, Self::Err> {
        const EXPECTED: &str =
            "expected an address with no path, such as https://chess.example.org";
        let uri: Uri = text.to_ascii_lowercase().parse().map_err(|_| EXPECTED)?;
        let (Some(scheme @ ("http" | "https")), Some(host), "/", None) =
            (uri.scheme_str(), uri.host(), uri.path(), uri.query())
        else {
            return Err(EXPECTED);
        };
        // A browser leaves the usual port out of `Origin`.
        let port = uri.port_u16().filter(|&port| port != if scheme == "http" { 80 } else { 443 });
        let port = port.map(|port| format!(":{port}")).unwrap_or_default();
        Ok(PublicUrl { origin: format!("{scheme}://{host}{port}"), host: host.into() })
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_public_address_becomes_the_origin_that_browsers_send() {
        let origin = |text: &str| text.parse::<PublicUrl>().ok().map(|url| url.origin);
        assert_eq!(origin("https://Chess.example.org:443/").unwrap(), "https://chess.example.org");
        assert_eq!(origin("http://school:8080").unwrap(), "http://school:8080");
        for refused in ["chess.example.org", "ftp://example.org", "https://example.org/chess"] {
            assert_eq!(origin(refused), None, "{refused}");
        }
    }
}
