//! A computer opponent's turn: begun once, and called off when the board changes.

use std::sync::Arc;

use anneau_game::{Action, Actor, Command, Game};
use anneau_words::Phrase;

use super::room::Room;
use super::state::Live;
use crate::error::Error;
use crate::opponents::{Opponent, resigns};

impl Live {
    pub(super) fn wake_computer(&self, room: &Arc<Room>, game: &Game) {
        let Some(opponent) = game.computer_to_move() else { return };
        let Some(called_off) = room.begin_thinking(game.version()) else { return };
        let (live, room, opponent, game) =
            (self.clone(), room.clone(), opponent.to_owned(), game.clone());
        self.until_stopped(async move {
            let outcome = tokio::select! {
                outcome = live.take_turn(&room, &opponent, &game) => outcome,
                _ = called_off => return,
            };
            if let Err((trouble, lasting)) = outcome {
                room.fail_thinking(game.version(), trouble, lasting);
                let _ = live.show_attendance(&room).await;
            }
        });
    }

    /// Says why the opponent cannot move, and whether that lasts until a screen asks again. A turn
    /// that ends unplayed for a passing cause comes again with the next stored wake-up.
    async fn take_turn(&self, room: &Room, id: &str, game: &Game) -> Result<(), (Phrase, bool)> {
        let lasting = |trouble| (trouble, true);
        let passing = |error: Error| (error.phrase(), false);
        let opponent = Opponent::find(id, &*self.host).map_err(lasting)?;
        let now = self.uptime.now();
        let pause = (!self.hurried).then(|| self.host.sleep(Opponent::pause(game, &room.id, now)));
        let version = game.version();
        let command = if resigns(&*self.host, game).await.map_err(passing)? {
            Command::Act { version, action: Action::Resign }
        } else {
            let thought = opponent.choose(&*self.host, game, &room.id, self.uptime.now());
            let Some(mv) = thought.await.map_err(passing)?.map_err(lasting)? else { return Ok(()) };
            Command::Move { version, text: mv.to_string(), lag: 0 }
        };
        if let Some(pause) = pause {
            pause.await;
        }
        match self.submit(&room.id, Actor::Computer, command).await {
            Err(error @ Error::Store(_)) => Err(passing(error)),
            // Refused, harmlessly, when the board has changed since.
            _ => Ok(()),
        }
    }
}
