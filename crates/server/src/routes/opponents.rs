//! The ladder, with the current player's results against it.

use std::cmp::Ordering;

use anneau_engine::ladder::Rung;
use axum::Json;
use axum::extract::State;
use serde::Serialize;
use utoipa::ToSchema;
use utoipa_axum::routes;

use super::Routes;
use crate::app::App;
use crate::auth::CurrentProfile;
use crate::computer::{Opponent, Results};
use crate::error::ApiResult;

pub fn routes() -> Routes {
    Routes::new().routes(routes!(list_opponents))
}

#[derive(Serialize, ToSchema)]
struct Ladder {
    /// Weakest first, then the host's own engine if there is one.
    opponents: Vec<OpponentView>,
    /// The id of the rung to play next.
    suggested: &'static str,
}

#[derive(Serialize, ToSchema)]
struct OpponentView {
    id: &'static str,
    name: String,
    /// Its place on the ladder, from 1.
    step: Option<usize>,
    /// Its figurine, such as `silver-pawn`.
    character: Option<String>,
    /// The player's results against it.
    wins: usize,
    draws: usize,
    losses: usize,
}

/// Lists the computer opponents, and suggests one.
#[utoipa::path(get, path = "/api/opponents", tag = "games", responses((status = 200, body = Ladder)))]
async fn list_opponents(
    State(app): State<App>,
    CurrentProfile(profile): CurrentProfile,
) -> ApiResult<Json<Ladder>> {
    let results = Results::load(&app.store, Some(&profile.id)).await?;
    let view = |(index, opponent): (usize, Opponent)| {
        let count = |outcome| results.count(&opponent, outcome);
        let rung = Rung::from_id(opponent.id());
        OpponentView {
            id: opponent.id(),
            name: opponent.name(),
            step: rung.map(|_| index + 1),
            character: rung.map(|rung| rung.character().to_string()),
            wins: count(Ordering::Greater),
            draws: count(Ordering::Equal),
            losses: count(Ordering::Less),
        }
    };
    Ok(Json(Ladder {
        opponents: Opponent::all(app.config.engine.as_ref()).enumerate().map(view).collect(),
        suggested: results.suggested().id(),
    }))
}
