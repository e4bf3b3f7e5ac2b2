//! One screen that shows a game.

use std::sync::Arc;

use anneau_game::{GameId, Holder};
use tokio::sync::broadcast;

use super::room::Room;
use super::state::{Duty, Live};
use super::view::Frame;
use crate::error::{Error, Result};
use crate::wire::SocketMessage;

/// While it lasts, its player is present and a one-device game's clocks run.
pub struct Watch {
    live: Live,
    room: Arc<Room>,
    holder: Holder,
    ticket: u64,
    feed: broadcast::Receiver<Option<Arc<Frame>>>,
}

impl Live {
    /// `Busy` when the game has too many watchers.
    pub(crate) async fn watch(&self, id: &GameId, mut holder: Holder) -> Result<Watch> {
        // A terminal is the table of whichever players its command line seated.
        holder.player.take_if(|_| self.duty == Duty::WatchedGame);
        let room = self.room(id).await?;
        let is_player = self.game(id).await?.game.seats_held_by(&holder).0.contains(&true);
        let ticket = room.enter(holder.clone(), is_player).ok_or(Error::Busy)?;
        let feed = room.feed.subscribe();
        let watch = Watch { live: self.clone(), room, holder, ticket, feed };
        watch.wake().await;
        Ok(watch)
    }
}

impl Watch {
    /// The state at once, then each change. A slow reader skips to the latest. Cancelling it loses
    /// nothing.
    pub async fn next(&mut self) -> SocketMessage {
        loop {
            match self.feed.recv().await {
                Ok(Some(frame)) => {
                    return SocketMessage::State { game: frame.seen_by(&self.holder) };
                }
                Ok(None) => return SocketMessage::Deleted,
                // It lagged. The sender lives in the room, which this holds.
                Err(_) => {}
            }
        }
    }

    /// Shows the game afresh, starts its clocks, and asks again a computer that could not move.
    pub async fn wake(&self) {
        self.room.forgive_computer();
        // Even when resuming its clocks cannot be written, the game can be shown.
        let _ = self.live.show_attendance(&self.room).await;
        let _ = self.live.prompt_computer(&self.room).await;
    }

    /// The screen's network round trip, in milliseconds, which its moves are forgiven.
    pub fn set_lag(&self, lag: u32) {
        self.room.set_lag(self.ticket, lag);
    }

    /// As dropping it does, but returns once the clocks have stopped.
    pub async fn close(self) -> Result<()> {
        self.room.leave(self.ticket);
        self.live.show_attendance(&self.room).await
    }
}

impl Drop for Watch {
    fn drop(&mut self) {
        if self.room.leave(self.ticket) {
            let (live, room) = (self.live.clone(), self.room.clone());
            self.live.host.detach(async move { live.show_attendance(&room).await });
        }
    }
}
