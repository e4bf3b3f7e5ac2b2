//! Playing again, with the armies swapped.

use anneau_game::{Action, Actor, Command, Denial, Game, GameId};

use crate::app::App;
use crate::caller::Caller;
use crate::error::{Error, Result};
use crate::wire::{CommandRequest, GameCommand};

impl App {
    /// The rematch of a one-device game. One that is not over is left to be resumed, and stays
    /// free to have a rematch of its own.
    pub async fn play_again(&self, caller: &Caller, id: &GameId) -> Result<GameId> {
        let game = self.game(id).await?.game;
        if game.is_shared() {
            return Err(Denial::NoSeat.into());
        }
        let request =
            CommandRequest { version: game.version(), side: None, command: GameCommand::Rematch };
        match self.send_command(caller, id, request).await {
            // The last of the game's objections, so it has no other.
            Err(Error::Denied(Denial::NotOver)) => {
                self.add_game(caller, Game::new(game.rematch_setup())?).await
            }
            sent => sent?.state.rematch.clone().ok_or(Denial::NobodyThere.into()),
        }
    }

    pub(super) async fn rematch(&self, caller: &Caller, id: &GameId) -> Result<Action> {
        let game = self.game(id).await?.game;
        if let Some(next) = game.rematch() {
            let is_seated = game.seats_held_by(&caller.holder()).0.contains(&true);
            match self.game(next).await {
                Err(Error::Denied(Denial::Deleted)) if is_seated => {
                    self.live
                        .submit(id, Actor::Referee, Command::DropRematch(next.clone()))
                        .await?;
                }
                _ => return Ok(Action::Rematch { next_game: next.clone() }),
            }
        }
        // In a shared game the other player must agree; alone, a rematch is a creation like any.
        if game.is_shared() {
            self.check_room_for_game(caller).await?;
        } else {
            self.check_may_add_game(caller).await?;
        }
        Ok(Action::Rematch { next_game: self.host.new_id().into() })
    }
}
