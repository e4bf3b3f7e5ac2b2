//! The game on show, as the application last told it.

use anneau_app::wire::{
    CommandRequest, GameCommand, GameState, GameSummary, GameView, MoveRequest, PlayerView,
    SocketMessage,
};
use anneau_app::{App, Caller, Result, Watch};
use anneau_game::{Denial, GameId, Status};
use anneau_rules::{History, Move, Position, Side};
use std::sync::Arc;

/// How many unfinished games are offered.
const LISTED_GAMES: u32 = 20;

/// How a game comes to the table. One that is started here and left untouched is not kept.
pub(super) enum Arrival {
    Started(GameId),
    Resumed(GameId),
}

pub(super) struct Table {
    pub app: App,
    pub caller: Caller,
    arrival: Arrival,
    watch: Watch,
    pub shown: Shown,
}

/// One state of a game, with its moves read back for drawing and typing.
pub(super) struct Shown {
    pub state: Arc<GameState>,
    pub history: History,
}

impl Shown {
    fn of(GameView { state, .. }: GameView) -> Shown {
        let start = Position::from_fen(&state.position.start_fen);
        let mut history = History::new(start.expect("the application wrote it"));
        for text in &state.position.moves {
            history.push(history.position().parse_uci(text).expect("the application played it"));
        }
        Shown { state, history }
    }

    pub(super) fn position(&self) -> &Position {
        self.history.position()
    }

    pub(super) fn player(&self, side: Side) -> &PlayerView {
        side.pick(&self.state.players.silver, &self.state.players.bronze)
    }

    pub(super) fn is_over(&self) -> bool {
        self.state.position.status != Status::Playing
    }

    /// Stopped by a player, and not merely for want of a screen.
    pub(super) fn is_paused(&self) -> bool {
        self.state.clocks.as_ref().is_some_and(|it| it.paused == Some(anneau_game::Pause::Asked))
    }

    pub(super) fn computer_is_to_move(&self) -> bool {
        !self.is_over()
            && !self.is_paused()
            && self.player(self.position().turn()).opponent.is_some()
    }

    pub(super) fn is_untouched(&self) -> bool {
        self.state.version == 0 && !self.is_over()
    }

    /// Whether a player would see a difference, the clocks aside.
    fn differs_from(&self, other: &Shown) -> bool {
        let look = |it: &Shown| {
            let offer = it.state.offer.as_ref().map(|offer| (offer.kind, offer.by));
            (it.state.version, it.is_over(), it.is_paused(), offer, it.state.trouble.clone())
        };
        look(self) != look(other)
    }
}

async fn next_state(watch: &mut Watch) -> Result<Shown> {
    match watch.next().await {
        SocketMessage::State { game } => Ok(Shown::of(game)),
        _ => Err(Denial::Deleted.into()),
    }
}

impl Table {
    pub(super) async fn open(app: App, caller: Caller, arrival: Arrival) -> Result<Table> {
        let (Arrival::Started(id) | Arrival::Resumed(id)) = &arrival;
        let mut watch = app.watch_game(&caller, id).await?;
        Ok(Table { shown: next_state(&mut watch).await?, app, caller, arrival, watch })
    }

    /// Leaves this game for another.
    pub(super) async fn turn_to(&mut self, arrival: Arrival) -> Result<()> {
        let next = Table::open(self.app.clone(), self.caller.clone(), arrival).await?;
        std::mem::replace(self, next).close().await
    }

    /// Stops the clocks until the game is resumed.
    pub(super) async fn close(self) -> Result<()> {
        self.watch.close().await?;
        match &self.arrival {
            Arrival::Started(id) => self.app.drop_if_untouched(&self.caller, id).await,
            Arrival::Resumed(_) => Ok(()),
        }
    }

    /// Waits for the game to go on by itself: the computer moves, a flag falls, or someone plays
    /// in a browser. Cancelling it loses nothing.
    pub(super) async fn changed(&mut self) -> Result<()> {
        loop {
            let next = next_state(&mut self.watch).await?;
            if next.state.seq >= self.shown.state.seq {
                let before = std::mem::replace(&mut self.shown, next);
                if self.shown.differs_from(&before) {
                    return Ok(());
                }
            }
        }
    }

    /// Reads the clocks again, and asks again a computer that could not move.
    pub(super) async fn refresh(&mut self) -> Result<()> {
        self.watch.wake().await;
        self.shown = next_state(&mut self.watch).await?;
        Ok(())
    }

    pub(super) async fn play(&mut self, mv: Move) -> Result<()> {
        let GameState { id, version, .. } = &*self.shown.state;
        let request = MoveRequest { version: *version, text: mv.to_string() };
        self.shown = Shown::of(self.app.play_move(&self.caller, id, request).await?);
        Ok(())
    }

    pub(super) async fn send(&mut self, command: GameCommand) -> Result<()> {
        let GameState { id, version, .. } = &*self.shown.state;
        let request = CommandRequest { version: *version, side: None, command };
        self.shown = Shown::of(self.app.send_command(&self.caller, id, request).await?);
        Ok(())
    }

    pub(super) async fn other_games(&self) -> Result<Vec<GameSummary>> {
        let mut games = self.app.games_to_resume(&self.caller, LISTED_GAMES + 1).await?;
        games.retain(|game| game.id != self.shown.state.id);
        games.truncate(LISTED_GAMES as usize);
        Ok(games)
    }
}
