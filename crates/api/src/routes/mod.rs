//! Every route, in groups.

mod club;
mod coach;
mod files;
mod games;
mod invitations;
mod journey;
mod lessons;
mod players;
mod position;
mod practice;
mod puzzles;
mod study;

use anneau_app::App;
use utoipa_axum::router::OpenApiRouter;

pub fn routes() -> OpenApiRouter<App> {
    OpenApiRouter::new()
        .merge(club::routes())
        .merge(coach::routes())
        .merge(files::routes())
        .merge(games::routes())
        .merge(invitations::routes())
        .merge(journey::routes())
        .merge(lessons::routes())
        .merge(players::routes())
        .merge(position::routes())
        .merge(practice::routes())
        .merge(puzzles::routes())
        .merge(study::routes())
}
