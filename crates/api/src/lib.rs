//! The routes over the application. Each extracts, calls one use case, and answers.
//!
//! There is no socket and no runtime here, so a server and a browser's worker serve the very same
//! routes, and the OpenAPI description is generated from them.

mod attachment;
mod description;
mod extract;
mod failure;
mod rations;
mod routes;

use anneau_app::App;
use axum::extract::DefaultBodyLimit;
use axum::{Router, middleware};
pub use description::describe;
pub use extract::{HostsSession, KeptKey, NewKey, Who, bearer};
pub use failure::{Answer, Failure, in_our_words};
pub use rations::{Budget, Meter, Rations};
pub use routes::routes;

/// A request's body, unless it is a file.
const BODY_BYTES: usize = 128 << 10;

/// Every route, for a host that adds none of its own.
pub fn router(app: App) -> Router {
    limited(routes().into()).layer(middleware::from_fn(in_our_words)).with_state(app)
}

pub fn limited<S: Clone + Send + Sync + 'static>(router: Router<S>) -> Router<S> {
    router.layer(DefaultBodyLimit::max(BODY_BYTES))
}
