//! Every route, in groups. The OpenAPI description is generated from the same list.

mod coach;
mod editor;
mod files;
mod games;
mod invitations;
mod kept;
mod lessons;
mod operations;
mod opponents;
mod pgn;
mod play;
mod position;
mod profile_files;
mod profiles;
mod rulebook;
mod session;
mod sharing;
mod socket;

use std::time::Duration;

use axum::extract::DefaultBodyLimit;
use axum::{Router, middleware};
use tower_http::timeout::RequestBodyTimeoutLayer;
use utoipa::OpenApi;
use utoipa::openapi::security::{Http, HttpAuthScheme, SecurityScheme};
use utoipa::openapi::{Content, Ref, ResponseBuilder, SecurityRequirement};
use utoipa_axum::router::OpenApiRouter;

use crate::app::App;
use crate::{assets, guard, limits, wire};

pub type Routes = OpenApiRouter<App>;

#[derive(OpenApi)]
#[openapi(
    info(title = "Anneau", description = "Games of chess, their players and their coach."),
    components(schemas(
        wire::ErrorBody,
        wire::SocketMessage,
        anneau_words::Lang,
        anneau_words::PieceSet
    ))
)]
struct Description;

fn all() -> Routes {
    Routes::with_openapi(Description::openapi())
        .merge(editor::routes())
        .merge(files::routes())
        .merge(coach::routes())
        .merge(games::routes())
        .merge(invitations::routes())
        .merge(kept::routes())
        .merge(lessons::routes())
        .merge(operations::routes())
        .merge(opponents::routes())
        .merge(pgn::routes())
        .merge(play::routes())
        .merge(position::routes())
        .merge(profile_files::routes())
        .merge(profiles::routes())
        .merge(rulebook::routes())
        .merge(session::routes())
        .merge(sharing::routes())
        .merge(socket::routes())
}

pub(crate) fn router(app: App) -> Router {
    Router::from(all())
        .fallback_service(assets::router())
        .layer(DefaultBodyLimit::max(limits::BODY_BYTES))
        .layer(RequestBodyTimeoutLayer::new(Duration::from_secs(30)))
        .layer(middleware::from_fn_with_state(app.clone(), guard::guard))
        .with_state(app)
}

/// The OpenAPI description, as JSON.
pub fn openapi() -> String {
    let mut description = all().into_openapi();
    let bearer = SecurityScheme::Http(Http::new(HttpAuthScheme::Bearer));
    description.components.get_or_insert_default().add_security_scheme("keyOrToken", bearer);
    description.security =
        Some(vec![SecurityRequirement::default(), SecurityRequirement::new("keyOrToken", [""; 0])]);
    let failure = ResponseBuilder::new()
        .description("Refused, with the cause")
        .content("application/json", Content::new(Some(Ref::from_schema_name("ErrorBody"))))
        .build();
    for path in description.paths.paths.values_mut() {
        let operations =
            [&mut path.get, &mut path.post, &mut path.put, &mut path.patch, &mut path.delete];
        for operation in operations.into_iter().flatten() {
            operation.responses.responses.insert("default".into(), failure.clone().into());
        }
    }
    description.to_pretty_json().expect("the description has only text keys")
}
