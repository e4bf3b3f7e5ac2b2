//! Watching a game, moving, and everything else that a player does in it. All are safe to repeat.

use anneau_game::{Action, Actor, Command, Denial, GameId, OfferKind, PlayerId, Seat};
use anneau_store::StoredGame;

use crate::app::App;
use crate::caller::Caller;
use crate::error::{Error, Result};
use crate::live::Watch;
use crate::opponents::agrees_to_draw;
use crate::policy::Right;
use crate::progress::Refusals;
use crate::wire::{CommandRequest, GameCommand, GameView, MoveRequest, Ply};

impl App {
    /// Knowing a game's id is the right to read it.
    pub async fn game(&self, id: &GameId) -> Result<StoredGame> {
        self.live.game(id).await
    }

    pub async fn view_game(&self, caller: &Caller, id: &GameId) -> Result<GameView> {
        Ok(self.live.frame(id).await?.seen_by(&caller.holder()))
    }

    pub async fn watch_game(&self, caller: &Caller, id: &GameId) -> Result<Watch> {
        self.live.watch(id, caller.holder()).await
    }

    pub async fn game_plies(&self, id: &GameId) -> Result<Vec<Ply>> {
        Ok(Ply::all_of(self.game(id).await?.game.line()))
    }

    /// Answers once the move is durable.
    pub async fn play_move(
        &self,
        caller: &Caller,
        id: &GameId,
        request: MoveRequest,
    ) -> Result<GameView> {
        self.allow(caller, Right::Play)?;
        let MoveRequest { version, text } = request;
        let actor = Actor::Holder { holder: caller.holder(), side: None };
        let played = self.live.submit(id, actor, Command::Move { version, text, lag: 0 }).await;
        if let Err(Error::Refused(refused)) = &played {
            // The refusal matters more to the player than its count.
            let _ = self.count_refusal(caller, id, refused.reason).await;
        }
        Ok(played?.seen_by(&caller.holder()))
    }

    async fn count_refusal(&self, caller: &Caller, id: &GameId, reason: &str) -> Result<()> {
        if ["game-over", "unreadable", "ambiguous", "no-such-piece"].contains(&reason) {
            return Ok(());
        }
        let game = self.game(id).await?.game;
        // A sibling who tries a move in this game is not its player.
        let is_seated = |id: &PlayerId| {
            Seat::BOTH.iter().any(|&seat| game.player_in(seat).profile.as_ref() == Some(id))
        };
        let profile = game.player_in(game.seat_to_move()).profile.as_ref();
        if let Some(profile) = profile.filter(|_| caller.player.as_ref().is_none_or(is_seated)) {
            let one_more =
                |old: Option<Refusals>| Refusals(old.unwrap_or_default().0.one_more(profile));
            self.update_record(profile, reason, one_more).await?;
        }
        Ok(())
    }

    pub async fn send_command(
        &self,
        caller: &Caller,
        id: &GameId,
        request: CommandRequest,
    ) -> Result<GameView> {
        self.allow(caller, Right::Play)?;
        let action = match request.command {
            GameCommand::Resign => Action::Resign,
            GameCommand::OfferDraw => Action::OfferDraw,
            GameCommand::ClaimDraw => Action::ClaimDraw,
            GameCommand::TakeBack => Action::TakeBack,
            GameCommand::Swap => Action::Swap,
            GameCommand::Pause => Action::Pause,
            GameCommand::Resume => Action::Resume,
            GameCommand::Rematch => self.rematch(caller, id).await?,
            GameCommand::Accept { kind } => Action::Accept(kind),
            GameCommand::Decline => Action::Decline,
            GameCommand::SetCoach { coach } => Action::SetCoach(coach),
        };
        let actor = Actor::Holder { holder: caller.holder(), side: request.side.map(Into::into) };
        let command = Command::Act { version: request.version, action };
        if matches!(request.command, GameCommand::OfferDraw) {
            return self.offer_draw(caller, id, actor, command).await;
        }
        Ok(self.live.submit(id, actor, command).await?.seen_by(&caller.holder()))
    }

    /// A computer answers at once, and an offer that it turns down leaves no trace.
    async fn offer_draw(
        &self,
        caller: &Caller,
        id: &GameId,
        actor: Actor,
        offer: Command,
    ) -> Result<GameView> {
        let game = self.game(id).await?.game;
        let asked = game.decide(&actor, &offer, 0).is_ok() && game.outcome().is_none();
        let computer =
            Seat::BOTH.into_iter().find(|&seat| asked && game.player_in(seat).is_computer());
        if let Some(seat) = computer
            && !agrees_to_draw(&*self.host, &game, game.side_of(seat)).await?
        {
            return Err(Denial::ComputerPlaysOn.into());
        }
        let mut frame = self.live.submit(id, actor, offer).await?;
        if computer.is_some() {
            let yes =
                Command::Act { version: game.version(), action: Action::Accept(OfferKind::Draw) };
            frame = self.live.submit(id, Actor::Computer, yes).await?;
        }
        Ok(frame.seen_by(&caller.holder()))
    }
}
