//! The game on the table, and the database that keeps it.

use std::pin::pin;

use anneau_game::{Actor, Command, Denial, Game, Millis, Pause, Setup, SetupError};
use anneau_server::{Opponent, Results};
use anneau_store::{HOST, ListedGame, Shelf, Store, StoreError, StoredGame, Uptime, random_id};
use anneau_words::{Phrase, explain};

use crate::failure::{Failure, Outcome};

/// How many unfinished games are offered.
const LISTED_GAMES: u32 = 20;

type Stored<T = ()> = Result<T, StoreError>;

pub struct Table {
    store: Store,
    uptime: Uptime,
    /// Its id is empty until something happens in it: an untouched game is not worth keeping.
    current: StoredGame,
}

pub fn new_game(setup: Setup) -> Outcome<Game> {
    Game::new(setup).map_err(|error| match error {
        SetupError::Fen(cause) => Failure::from(explain::fen_error(&cause)),
        SetupError::Move { line, refusal, .. } => {
            explain::refusal(&line.history().position().setup(), &refusal).into()
        }
        SetupError::OddsNeedUsualStart => Phrase::new("error-odds-need-usual-start").into(),
        SetupError::ClockOutOfRange => Phrase::new("error-clock-out-of-range").into(),
        SetupError::TwoComputers => Phrase::new("error-two-computers").into(),
    })
}

fn unsaved(game: Game) -> StoredGame {
    StoredGame { id: String::new(), seq: 0, created_at: 0, game }
}

impl Table {
    pub async fn open(store: Store, game: Game) -> Stored<Table> {
        Ok(Table { uptime: store.uptime().await?, store, current: unsaved(game) })
    }

    pub fn game(&self) -> &Game {
        &self.current.game
    }

    pub fn now(&self) -> Millis {
        self.uptime.now()
    }

    pub fn is_saved(&self) -> bool {
        !self.current.id.is_empty()
    }

    /// What the computer's choices are drawn from: the game's id, once it has one.
    pub fn seed(&self) -> String {
        if self.is_saved() { self.current.id.clone() } else { random_id() }
    }

    pub async fn suggested_opponent(&self) -> Stored<Opponent> {
        Ok(Results::load(&self.store, None).await?.suggested())
    }

    /// Grows with every event of the game, wherever it was played.
    pub fn seq(&self) -> u32 {
        self.current.seq
    }

    /// Returns once the command's effect is durable.
    pub async fn submit(&mut self, actor: &Actor, command: &Command) -> Stored<Result<(), Denial>> {
        if !self.is_saved() {
            match self.game().decide(actor, command, self.now()) {
                Ok(events) if !events.is_empty() => {}
                idle => return Ok(idle.map(drop)),
            }
            self.current = self.store.create_game(self.game().clone()).await?;
        }
        self.keep_time(!matches!(command, Command::Flag)).await?;
        loop {
            let now = self.now();
            let decided = self.store.submit(&mut self.current, actor, command, now).await?;
            // Another program may pause the game at any moment, even just after it was resumed.
            let is_away = self.game().paused() == Some(Pause::Away);
            if !(is_away && matches!((actor, &decided), (Actor::Computer, Err(Denial::Paused)))) {
                return Ok(decided);
            }
            let resumed =
                self.store.submit(&mut self.current, &Actor::Referee, &Command::Return, now);
            if let Err(denial) = resumed.await? {
                return Ok(Err(denial));
            }
        }
    }

    /// Keeps time, ends the game on a fallen flag, and takes in what a browser has played.
    pub async fn tick(&mut self) -> Stored {
        self.referee(Command::Flag).await?;
        self.unpause().await
    }

    /// A page that closes, or another terminal that starts, pauses the game that is still on show
    /// here.
    pub async fn unpause(&mut self) -> Stored {
        if self.game().paused() == Some(Pause::Away) {
            self.referee(Command::Return).await?;
        }
        Ok(())
    }

    /// While the clocks stand and nothing `may_start` them, the disk is left asleep.
    async fn keep_time(&self, may_start: bool) -> Stored {
        if self.game().has_clocks() {
            if may_start || self.game().needs_page() {
                self.store.show_in_terminal(&self.current.id).await?;
            }
            self.uptime.beat().await?;
        }
        Ok(())
    }

    /// Keeps time until `work` is done.
    pub async fn keep_time_during<T>(&self, work: impl Future<Output = T>) -> T {
        let mut work = pin!(work);
        loop {
            if let Ok(done) = tokio::time::timeout(Uptime::PERIOD, &mut work).await {
                return done;
            }
            // If the database fails, the move says so.
            let _: Stored = self.keep_time(false).await;
        }
    }

    /// Stops the clocks that a killed program left running, before this game makes time pass.
    pub async fn pause_abandoned_games(&self) -> Stored {
        for id in self.store.games_needing_a_page().await? {
            if let Some(mut game) = self.store.load_game(&id).await? {
                let _ = self
                    .store
                    .submit(&mut game, &Actor::Referee, &Command::Leave, self.now())
                    .await?;
            }
        }
        Ok(())
    }

    async fn referee(&mut self, command: Command) -> Stored {
        self.submit(&Actor::Referee, &command).await.map(drop)
    }

    /// The other unfinished games that can go on here, the latest first.
    pub async fn unfinished(&self) -> Stored<Vec<ListedGame>> {
        let shelf = Shelf { owner: HOST, finished: Some(false), after: None, limit: LISTED_GAMES };
        let mut games = self.store.list_games(shelf).await?;
        games.retain(|game| game.id != self.current.id && !game.summary.shared);
        Ok(games)
    }

    /// False if that game has just been deleted.
    pub async fn resume(&mut self, id: &str) -> Stored<bool> {
        let Some(stored) = self.store.load_game(id).await? else { return Ok(false) };
        self.referee(Command::Leave).await?;
        self.current = stored;
        self.referee(Command::Return).await?;
        Ok(true)
    }

    pub async fn start(&mut self, game: Game) -> Stored {
        self.referee(Command::Leave).await?;
        self.current = unsaved(game);
        Ok(())
    }

    /// Stops the clocks until the game is resumed.
    pub async fn close(&mut self) -> Stored {
        let left = self.referee(Command::Leave).await;
        self.store.close().await;
        left
    }
}
