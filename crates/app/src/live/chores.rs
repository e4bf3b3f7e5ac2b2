//! What is done unasked: keeping time, taking up stored wake-ups, and polling as a backstop.

use std::collections::HashMap;
use std::sync::Arc;
use std::time::Duration;

use anneau_game::{Actor, Command, GameId};
use anneau_store::{Heard, Store, StoreError, Uptime};
use futures_util::{StreamExt, stream};
use tokio::sync::watch;

use super::peers::{News, Peers};
use super::room::Rooms;
use super::state::{Duty, Live, Shared};
use crate::host::Host;

/// Games handled at once, so that their writes share commits.
const AT_ONCE: usize = 64;
/// A computer that has not moved for this long may have lost its server.
const COMPUTER_PATIENCE_MS: i64 = 5000;

type Chore = Result<(), StoreError>;

async fn for_each<F: Future>(games: Vec<GameId>, act: impl FnMut(GameId) -> F) {
    stream::iter(games).map(act).buffer_unordered(AT_ONCE).count().await;
}

impl Live {
    pub(crate) async fn start(
        store: Store,
        host: Arc<dyn Host>,
        duty: Duty,
        hurried: bool,
    ) -> Result<Live, StoreError> {
        let (notes, heard) = store.notes().unzip();
        let live = Live(Arc::new(Shared {
            uptime: store.uptime().await?,
            rooms: Rooms::new(host.clone()),
            peers: Peers::new(host.clone(), notes),
            moves: 0.into(),
            games_created: 0.into(),
            stopping: watch::Sender::new(false),
            host,
            store,
            duty,
            hurried,
        }));
        live.repeat("keep time", Uptime::PERIOD, async |live| live.keep_time().await);
        live.repeat("tidy games", Duration::from_secs(5), Live::tidy);
        if duty == Duty::AllGames {
            live.repeat("watch clocks", Duration::from_millis(250), Live::watch_clocks);
            live.repeat("wake computers", Duration::from_secs(1), Live::wake_computers);
            live.repeat("poll games", Duration::from_secs(3), Live::poll_watched_games);
        } else {
            live.repeat("watch own clocks", Duration::from_millis(250), Live::watch_own_clocks);
            live.repeat("poll games", Uptime::PERIOD, Live::poll_watched_games);
        }
        if let Some(mut heard) = heard {
            let listener = live.clone();
            live.until_stopped(async move {
                while let Some(note) = heard.recv().await {
                    listener.hear(note);
                }
            });
        }
        Ok(live)
    }

    /// Logs a chore's first failure, and not the hundreds that follow during one outage.
    pub(crate) fn repeat<F>(
        &self,
        name: &'static str,
        period: Duration,
        chore: impl Fn(Live) -> F + Send + 'static,
    ) where
        F: Future<Output = Chore> + Send + 'static,
    {
        let live = self.clone();
        self.until_stopped(async move {
            let mut failing = false;
            loop {
                let next = live.host.sleep(period);
                let outcome = chore(live.clone()).await;
                match &outcome {
                    Err(error) if !failing => tracing::warn!(chore = name, %error, "a chore fails"),
                    Ok(()) if failing => tracing::info!(chore = name, "a chore works again"),
                    _ => {}
                }
                failing = outcome.is_err();
                next.await;
            }
        });
    }

    pub(crate) async fn keep_time(&self) -> Chore {
        if self.duty == Duty::AllGames {
            return self.uptime.beat().await;
        }
        let mut running = None;
        for room in self.rooms.watched() {
            if room.stored.lock().await.game.needs_page() {
                self.store.show_in_terminal(&room.id).await?;
                running = Some(room.id.clone());
            }
        }
        if let (Some(earlier), Some(id)) = (self.uptime.beat_for(running.as_ref()).await?, running)
            && self.submit(&id, Actor::Referee, Command::Leave).await.is_ok()
        {
            self.uptime.set_back(earlier);
            let _ = self.submit(&id, Actor::Referee, Command::Return).await;
        }
        Ok(())
    }

    async fn watch_clocks(self) -> Chore {
        let live = &self;
        let mut unattended = self.store.games_needing_a_screen(self.host.date()).await?;
        unattended.retain(|id| {
            self.rooms.get(id).is_none_or(|room| !room.is_watched())
                && self.peers.attendance(id).is_empty()
        });
        for_each(unattended, |id| async move {
            let room = live.room(&id).await?;
            live.resynchronise(&room, None).await?;
            live.show_attendance(&room).await
        })
        .await;
        let fallen = self.store.games_to_flag(self.uptime.now()).await?;
        for_each(fallen, |id| async move { live.submit(&id, Actor::Referee, Command::Flag).await })
            .await;
        Ok(())
    }

    async fn watch_own_clocks(self) -> Chore {
        for room in self.rooms.watched() {
            let flag_at = room.stored.lock().await.game.flag_at();
            if flag_at.is_some_and(|at| at <= self.uptime.now()) {
                let _ = self.submit(&room.id, Actor::Referee, Command::Flag).await;
            }
        }
        Ok(())
    }

    async fn wake_computers(self) -> Chore {
        let live = &self;
        let waiting =
            self.store.games_for_the_computer(self.host.date() - COMPUTER_PATIENCE_MS).await?;
        for_each(waiting, |id| async move { live.prompt_computer(&live.room(&id).await?).await })
            .await;
        Ok(())
    }

    /// Finds what no note announced: a lost notification, or a move made by another program.
    async fn poll_watched_games(self) -> Chore {
        let rooms = self.rooms.watched();
        let ids: Vec<_> = rooms.iter().map(|room| room.id.clone()).collect();
        let latest: HashMap<_, _> = self.store.latest_seqs(&ids).await?.into_iter().collect();
        for room in &rooms {
            let _ = self.resynchronise(room, latest.get(&room.id).copied()).await;
        }
        Ok(())
    }

    async fn tidy(self) -> Chore {
        self.rooms.drop_idle();
        self.repeat_attendance();
        Ok(())
    }

    fn hear(&self, heard: Heard) {
        let live = self.clone();
        match self.peers.hear(heard) {
            Some(News::Listening) => {
                self.repeat_attendance();
                self.host.detach(live.poll_watched_games());
            }
            Some(News::Newcomer) => self.repeat_attendance(),
            Some(News::Changed(game, seq)) => {
                if let Some(room) = self.rooms.get(&game) {
                    self.host.detach(async move { live.resynchronise(&room, seq).await });
                }
            }
            Some(News::Attendance(game)) => self.show_attendance_soon(&game),
            None => {}
        }
    }

    fn repeat_attendance(&self) {
        if self.peers.can_exist() {
            for room in self.rooms.watched() {
                self.peers.tell_attendance(&room.id, room.last_attendance());
            }
            for game in self.peers.forget_silent_servers() {
                self.show_attendance_soon(&game);
            }
        }
    }

    fn show_attendance_soon(&self, game: &GameId) {
        if let Some(room) = self.rooms.get(game).filter(|room| room.is_watched()) {
            let live = self.clone();
            self.host.detach(async move { live.show_attendance(&room).await });
        }
    }
}
