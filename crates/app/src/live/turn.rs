//! A computer opponent's turn: begun once, and called off when the board changes.

use std::sync::Arc;

use anneau_game::{Actor, Command, Game};
use anneau_words::Phrase;

use super::room::Room;
use super::state::Live;
use crate::error::Error;
use crate::opponents::Opponent;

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
        let chosen = opponent.choose(&*self.host, game, &room.id, now).await.map_err(passing)?;
        let Some(mv) = chosen.map_err(lasting)? else { return Ok(()) };
        if let Some(pause) = pause {
            pause.await;
        }
        let command = Command::Move { version: game.version(), text: mv.to_string(), lag: 0 };
        match self.submit(&room.id, Actor::Computer, command).await {
            Err(error @ Error::Store(_)) => Err(passing(error)),
            // Refused, harmlessly, when the board has changed since.
            _ => Ok(()),
        }
    }
}
