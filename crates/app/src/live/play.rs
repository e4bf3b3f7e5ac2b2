//! The way of a command: decided, made durable, then shown on every board.

use std::sync::Arc;
use std::sync::atomic::Ordering;

use anneau_game::{Actor, Command, Denial, Game, GameId, Pause};
use anneau_store::StoredGame;

use super::room::Room;
use super::state::{Duty, Live};
use super::view::{Attendance, Frame};
use crate::error::{Error, Result};
use crate::limits::is_id;

impl Live {
    /// Stores a game, and sets its computer thinking if the first move is its own.
    pub(crate) async fn create(&self, game: Game) -> Result<GameId> {
        let stored = self.store.create_game(game.clone()).await?;
        self.games_created.fetch_add(1, Ordering::Relaxed);
        let room = self.rooms.insert(stored);
        if self.duty == Duty::AllGames {
            self.wake_computer(&room, &game);
        } else {
            self.store.show_in_terminal(&room.id).await?;
        }
        Ok(room.id.clone())
    }

    /// Whether another program may be showing the game, which attendance would not tell.
    pub(crate) async fn may_be_shown_elsewhere(&self, id: &GameId) -> Result<bool> {
        Ok(self.duty == Duty::WatchedGame || self.store.was_in_terminal(id).await?)
    }

    pub(super) async fn room(&self, id: &GameId) -> Result<Arc<Room>> {
        if let Some(room) = self.rooms.get(id) {
            return Ok(room);
        }
        let stored = if is_id(id) { self.store.load_game(id).await? } else { None };
        Ok(self.rooms.insert(stored.ok_or(Denial::Deleted)?))
    }

    /// The game as the database has it now. Knowing its id is the right to read it.
    pub(crate) async fn game(&self, id: &GameId) -> Result<StoredGame> {
        let room = self.room(id).await?;
        let mut stored = room.stored.lock().await;
        self.catch_up(&room, &mut stored).await?;
        Ok(stored.clone())
    }

    pub(crate) async fn frame(&self, id: &GameId) -> Result<Arc<Frame>> {
        let room = self.room(id).await?;
        let mut stored = room.stored.lock().await;
        self.catch_up(&room, &mut stored).await?;
        Ok(self.render(&room, &stored))
    }

    /// Answers once the command is durable, or has been found to be a repeat.
    pub(crate) async fn submit(
        &self,
        id: &GameId,
        actor: Actor,
        command: Command,
    ) -> Result<Arc<Frame>> {
        let (live, room) = (self.clone(), self.room(id).await?);
        let now = self.uptime.agreed_now().await?;
        // A client that hangs up mid-write must not leave the other board untold.
        let command = async move {
            let mut stored = room.stored.lock().await;
            live.carry_out(&room, &mut stored, &actor, command, now).await
        };
        self.host.see_through(command).await
    }

    async fn carry_out(
        &self,
        room: &Arc<Room>,
        stored: &mut StoredGame,
        actor: &Actor,
        mut command: Command,
        now: u64,
    ) -> Result<Arc<Frame>> {
        if let Command::Move { lag, .. } = &mut command {
            *lag = self.attendance(room, &stored.game).lag[stored.game.seat_to_move()];
        }
        if self.duty == Duty::WatchedGame && stored.game.has_clocks() {
            // Before a clock can start, or a server would stop it at once.
            self.store.show_in_terminal(&room.id).await?;
        }
        let (seq, version) = (stored.seq, stored.game.version());
        let outcome = self.store.submit(stored, actor, &command, now).await;
        let published = (stored.seq != seq).then(|| {
            self.peers.tell_change(stored);
            self.publish(room, stored)
        });
        let game = &stored.game;
        match (outcome?, &command) {
            (Ok(()), _) => {
                let moved = matches!(command, Command::Move { .. }) && game.version() != version;
                self.moves.fetch_add(moved.into(), Ordering::Relaxed);
                self.wake_computer(room, game);
                Ok(published.unwrap_or_else(|| self.render(room, stored)))
            }
            (Err(Denial::Illegal(refusal)), Command::Move { text, .. }) => {
                Err(Error::refused(game.position(), text, &refusal))
            }
            (Err(Denial::GameOver), Command::Move { text, .. }) => {
                let ending = game.situation().unwrap_or_default();
                Err(Error::refusal(text, "game-over", Vec::new(), ending))
            }
            (Err(Denial::Deleted), _) => Err(self.close(room)),
            (Err(denial), _) => Err(denial.into()),
        }
    }

    /// Reads what other servers have written, and shows it if there is any.
    async fn catch_up(&self, room: &Arc<Room>, stored: &mut StoredGame) -> Result<()> {
        let seq = stored.seq;
        if !self.store.catch_up(stored).await? {
            return Err(self.close(room));
        }
        if stored.seq != seq {
            self.publish(room, stored);
        }
        Ok(())
    }

    /// Brings a room up to `seq`, on a hint that another server got there. Without one, checks.
    pub(super) async fn resynchronise(&self, room: &Arc<Room>, seq: Option<u32>) -> Result<()> {
        let mut stored = room.stored.lock().await;
        if seq.is_none_or(|seq| seq > stored.seq) {
            self.catch_up(room, &mut stored).await?;
        }
        self.follow_pages(room, &mut stored, false).await
    }

    /// Shows that somebody came or left, here or on another server.
    pub(super) async fn show_attendance(&self, room: &Arc<Room>) -> Result<()> {
        let mut stored = room.stored.lock().await;
        self.publish(room, &stored);
        self.follow_pages(room, &mut stored, true).await
    }

    /// Takes up a stored wake-up for the computer.
    pub(super) async fn prompt_computer(&self, room: &Arc<Room>) -> Result<()> {
        let mut stored = room.stored.lock().await;
        self.catch_up(room, &mut stored).await?;
        self.wake_computer(room, &stored.game);
        Ok(())
    }

    /// A one-device game runs only while a page shows it.
    async fn follow_pages(
        &self,
        room: &Arc<Room>,
        stored: &mut StoredGame,
        may_pause: bool,
    ) -> Result<()> {
        let game = &stored.game;
        let command = match self.attendance(room, game).is_empty() {
            true if may_pause && game.needs_page() => Command::Leave,
            false if game.paused() == Some(Pause::Away) => Command::Return,
            _ => return Ok(()),
        };
        let now = self.uptime.agreed_now().await?;
        self.carry_out(room, stored, &Actor::Referee, command, now).await.map(drop)
    }

    fn attendance(&self, room: &Room, game: &Game) -> Attendance {
        let (here, changed) = room.take_attendance(game);
        if changed {
            self.peers.tell_attendance(&room.id, here);
        }
        here.merge(self.peers.attendance(&room.id))
    }

    fn render(&self, room: &Room, stored: &StoredGame) -> Arc<Frame> {
        let attendance = self.attendance(room, &stored.game);
        Frame::new(stored, attendance, room.trouble(), self.uptime.now()).into()
    }

    fn publish(&self, room: &Room, stored: &StoredGame) -> Arc<Frame> {
        room.cancel_stale_thinking(&stored.game);
        let frame = self.render(room, stored);
        // It fails when nobody watches.
        let _ = room.feed.send(Some(frame.clone()));
        frame
    }

    fn close(&self, room: &Room) -> Error {
        self.rooms.remove(&room.id);
        room.cancel_thinking();
        let _ = room.feed.send(None);
        Denial::Deleted.into()
    }

    /// Tells every server's pages that these games were deleted or rewritten outside `submit`.
    pub(crate) async fn games_changed(&self, ids: impl IntoIterator<Item = GameId>) {
        for id in ids {
            self.peers.tell_doubt(&id);
            if let Some(room) = self.rooms.get(&id) {
                let _ = self.resynchronise(&room, None).await;
            }
        }
    }
}
