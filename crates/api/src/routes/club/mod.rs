//! A class or a family.

mod classes;
mod tournaments;
mod work;

use anneau_app::App;
use utoipa_axum::router::OpenApiRouter;

pub(super) fn routes() -> OpenApiRouter<App> {
    classes::routes().merge(tournaments::routes()).merge(work::routes())
}
