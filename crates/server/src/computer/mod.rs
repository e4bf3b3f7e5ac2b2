//! Computer opponents: the ladder's rungs, and the user's own engine.

mod opponent;
mod own_engine;
mod results;

use std::time::Instant;

pub use opponent::Opponent;
pub use own_engine::OwnEngine;
pub use results::Results;

use crate::app::App;
use crate::live::Turn;
use crate::pool::Priority;

/// Thinks on the pool, then plays. Dropping the future stops the search.
pub(crate) async fn take_turn(app: &App, turn: Turn) {
    let opponent = match Opponent::find(&turn.opponent, app.config.engine.as_ref()) {
        Ok(opponent) => opponent,
        Err(trouble) => return turn.fail(trouble),
    };
    let (began, game, id) = (Instant::now(), turn.game.clone(), turn.game_id.clone());
    let pause = Opponent::pause(&game, &id, app.uptime.now());
    let clock = app.clone();
    let thinking = app.pool.run(Priority::Play, move |stop| {
        opponent.choose(&game, &id, clock.uptime.now(), &|| stop.is_set())
    });
    match thinking.await {
        Ok(Ok(Some(mv))) => {
            tokio::time::sleep_until((began + pause).into()).await;
            // A move that could not be stored is thought of again at the next wake-up.
            let _ = turn.play(mv).await;
        }
        Ok(Err(trouble)) => turn.fail(trouble),
        // Called off, or the pool is full and the turn will come again.
        Ok(Ok(None)) | Err(_) => {}
    }
}
