//! Help during a game, for the player to move, and only the kinds set for that player.

use anneau_engine::Signals;
use anneau_game::{CoachSettings, Denial, GameId, Status};
use anneau_rules::{History, Move};
use anneau_words::{Explanation, Phrase};
use serde::{Deserialize, Serialize};
use utoipa::{IntoParams, ToSchema};

use super::moves::legal_move;
use crate::app::App;
use crate::caller::Caller;
use crate::error::{Error, Result};
use crate::host::Task;
use crate::policy::Right;
use crate::wire::CoachHints;

#[derive(Deserialize, IntoParams)]
#[into_params(parameter_in = Query)]
pub struct VersionQuery {
    pub version: u32,
}

#[derive(Deserialize, IntoParams)]
#[into_params(parameter_in = Query)]
pub struct Intention {
    version: u32,
    /// In UCI.
    #[serde(rename = "move")]
    text: String,
}

#[derive(Serialize, ToSchema)]
pub struct CoachAdvice {
    /// Null when there is nothing to say.
    #[schema(required)]
    explanation: Option<Explanation>,
}

impl App {
    /// The mover's pieces that the other army threatens to win.
    pub async fn show_danger(
        &self,
        caller: &Caller,
        id: &GameId,
        turn: VersionQuery,
    ) -> Result<CoachAdvice> {
        let history = self.helped_turn(caller, id, turn.version, |help| help.danger).await?;
        Ok(CoachAdvice { explanation: anneau_coach::danger(history.position()) })
    }

    /// Why to think again before a move, without playing it.
    pub async fn warn(
        &self,
        caller: &Caller,
        id: &GameId,
        meant: Intention,
    ) -> Result<CoachAdvice> {
        let history = self.helped_turn(caller, id, meant.version, |help| help.warnings).await?;
        let mv = legal_move(history.position(), &meant.text)?;
        Ok(CoachAdvice { explanation: self.host.run(&Warn(history, mv)).await? })
    }

    pub async fn give_hints(
        &self,
        caller: &Caller,
        id: &GameId,
        turn: VersionQuery,
    ) -> Result<CoachHints> {
        let history = self.helped_turn(caller, id, turn.version, |help| help.hints).await?;
        Ok(self.host.run(&FindHints(history)).await?.into())
    }

    /// What the other army's last move did, and what it threatens. Any kind of help allows it.
    pub async fn explain_last_move(
        &self,
        caller: &Caller,
        id: &GameId,
        turn: VersionQuery,
    ) -> Result<CoachAdvice> {
        let has_help = |help: CoachSettings| help.hints || help.danger || help.warnings;
        let history = self.helped_turn(caller, id, turn.version, has_help).await?;
        Ok(CoachAdvice { explanation: self.host.run(&ExplainLastMove(history)).await? })
    }

    /// The game so far, if the caller is to move in this version of it and has the help.
    async fn helped_turn(
        &self,
        caller: &Caller,
        id: &GameId,
        version: u32,
        has_help: impl Fn(CoachSettings) -> bool,
    ) -> Result<History> {
        self.allow(caller, Right::Play)?;
        let game = self.game(id).await?.game;
        let seat = game.seat_to_move();
        if version != game.version() {
            return Err(Denial::StaleVersion.into());
        }
        let is_to_move =
            game.status() == Status::Playing && game.seats_held_by(&caller.holder())[seat];
        if !is_to_move || !has_help(game.player_in(seat).coach) {
            return Err(Error::Forbidden(Phrase::new("error-no-such-help")));
        }
        Ok(game.history().clone())
    }
}

#[derive(Serialize, Deserialize)]
pub(crate) struct Warn(History, Move);

impl Task for Warn {
    const KIND: &'static str = "warn";
    type Output = Option<Explanation>;

    fn run(self, _: &dyn Signals) -> Self::Output {
        anneau_coach::warning(&self.0, self.1)
    }
}

#[derive(Serialize, Deserialize)]
pub(crate) struct ExplainLastMove(History);

impl Task for ExplainLastMove {
    const KIND: &'static str = "last-move";
    type Output = Option<Explanation>;

    fn run(self, _: &dyn Signals) -> Self::Output {
        anneau_coach::last_move_did(&self.0)
    }
}

#[derive(Serialize, Deserialize)]
pub(crate) struct FindHints(History);

impl Task for FindHints {
    const KIND: &'static str = "hints";
    type Output = Option<[Explanation; 3]>;

    fn run(self, _: &dyn Signals) -> Self::Output {
        anneau_coach::hint_steps(&self.0)
    }
}
