//! The application's routes, with those that only a server has.

mod operations;
mod sharing;
mod socket;

use std::sync::LazyLock;
use std::time::Duration;

use axum::http::header;
use axum::response::IntoResponse;
use axum::{Router, middleware};
use tower_http::timeout::RequestBodyTimeoutLayer;
use utoipa_axum::router::OpenApiRouter;
use utoipa_axum::routes;

use crate::site::Site;
use crate::{assets, cookie, guard};

fn own() -> OpenApiRouter<Site> {
    operations::routes()
        .merge(sharing::routes())
        .merge(socket::routes())
        .routes(routes!(describe_api))
}

pub(crate) fn router(site: &Site) -> Router {
    let application = Router::from(anneau_api::routes()).with_state(site.app.clone());
    anneau_api::limited(Router::from(own()).merge(application))
        .layer(middleware::from_fn_with_state(site.clone(), cookie::keep_key))
        .fallback_service(assets::router())
        .layer(RequestBodyTimeoutLayer::new(Duration::from_secs(30)))
        .layer(middleware::from_fn_with_state(site.clone(), guard::admit))
        .layer(middleware::from_fn(anneau_api::in_our_words))
        .layer(middleware::from_fn_with_state(site.clone(), guard::see_out))
        .with_state(site.clone())
}

/// The OpenAPI description, as JSON.
pub fn openapi() -> String {
    anneau_api::describe(anneau_api::routes().into_openapi().merge_from(own().into_openapi()))
}

/// Gives this description.
#[utoipa::path(get, path = "/api/openapi.json", tag = "operations", responses((status = 200)))]
async fn describe_api() -> impl IntoResponse {
    static DESCRIPTION: LazyLock<String> = LazyLock::new(openapi);
    ([(header::CONTENT_TYPE, "application/json")], DESCRIPTION.as_str())
}
