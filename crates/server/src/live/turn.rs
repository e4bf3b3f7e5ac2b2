//! Hands each turn of a computer opponent to [`crate::computer`], once, and calls it off when the
//! board changes.

use std::sync::Arc;

use anneau_game::{Actor, Command, Game};
use anneau_rules::Move;
use anneau_words::Phrase;
use tokio::sync::oneshot;

use super::Room;
use crate::app::{App, lock};
use crate::error::ApiResult;

/// What a room's computer is doing about one version of the board.
#[derive(Default)]
pub(super) enum Thinking {
    #[default]
    Idle,
    /// Dropping the sender calls the turn off. It reads as closed once the turn has ended.
    Busy {
        version: u32,
        wanted: oneshot::Sender<()>,
    },
    Failed {
        version: u32,
        trouble: Phrase,
    },
}

/// A computer is to move. If the turn is dropped unplayed, it comes again a few seconds later.
pub struct Turn {
    pub game_id: String,
    pub opponent: String,
    pub game: Game,
    app: App,
    room: Arc<Room>,
}

impl Turn {
    /// Refused, harmlessly, when the board has changed since.
    pub async fn play(self, mv: Move) -> ApiResult<()> {
        let command = Command::Move { version: self.game.version(), text: mv.to_string(), lag: 0 };
        self.app.submit(&self.game_id, Actor::Computer, command).await.map(drop)
    }

    /// Shows why the opponent cannot move. The game is kept, and the turn comes again when a page
    /// next opens it.
    pub fn fail(self, trouble: Phrase) {
        let Turn { app, room, game, .. } = self;
        // In its own task, since changing `thinking` calls off the task that runs this.
        tokio::spawn(async move {
            *lock(&room.thinking) = Thinking::Failed { version: game.version(), trouble };
            app.recount(&room).await
        });
    }
}

impl Room {
    pub(super) fn trouble(&self) -> Option<Phrase> {
        match &*lock(&self.thinking) {
            Thinking::Failed { trouble, .. } => Some(trouble.clone()),
            _ => None,
        }
    }

    pub(super) fn cancel_thinking(&self) {
        *lock(&self.thinking) = Thinking::Idle;
    }

    pub(super) fn cancel_stale_thinking(&self, game: &Game) {
        let mut thinking = lock(&self.thinking);
        if let Thinking::Busy { version, .. } | Thinking::Failed { version, .. } = *thinking
            && (version != game.version() || game.computer_to_move().is_none())
        {
            *thinking = Thinking::Idle;
        }
    }

    pub fn forgive_computer(&self) {
        let mut thinking = lock(&self.thinking);
        if matches!(*thinking, Thinking::Failed { .. }) {
            *thinking = Thinking::Idle;
        }
    }
}

impl App {
    pub fn wake_computer(&self, room: &Arc<Room>, game: &Game) {
        let Some(opponent) = game.computer_to_move() else { return };
        let mut thinking = lock(&room.thinking);
        match &*thinking {
            Thinking::Busy { wanted, .. } if !wanted.is_closed() => return,
            Thinking::Failed { .. } => return,
            _ => {}
        }
        let (wanted, called_off) = oneshot::channel();
        *thinking = Thinking::Busy { version: game.version(), wanted };
        let (app, room) = (self.clone(), room.clone());
        let (game_id, opponent, game) = (room.id.clone(), opponent.into(), game.clone());
        let turn = Turn { game_id, opponent, game, app: app.clone(), room };
        tokio::spawn(async move {
            tokio::select! {
                _ = crate::computer::take_turn(&app, turn) => {}
                _ = called_off => {}
                () = app.stopped() => {}
            }
        });
    }
}
