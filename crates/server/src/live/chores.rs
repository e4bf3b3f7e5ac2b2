//! What a server does unasked: keeps time, takes up stored wake-ups, and polls as a backstop.

use std::collections::HashMap;
use std::time::Duration;

use anneau_game::{Actor, Command};
use anneau_store::{Heard, StoreError, Uptime, wall_millis};
use futures_util::{StreamExt, stream};
use tokio::sync::mpsc;
use tokio::time::MissedTickBehavior;

use crate::app::App;

/// Games handled at once, so that their writes share commits.
const AT_ONCE: usize = 64;
/// A computer that has not moved for this long may have lost its server.
const COMPUTER_PATIENCE_MS: i64 = 5000;

type Chore = Result<(), StoreError>;

pub fn start_chores(app: &App, heard: Option<mpsc::Receiver<Heard>>) {
    repeat(app, "keep time", Uptime::PERIOD, |app| async move { app.uptime.beat().await });
    repeat(app, "watch clocks", Duration::from_millis(250), App::watch_clocks);
    repeat(app, "wake computers", Duration::from_secs(1), App::wake_computers);
    repeat(app, "poll games", Duration::from_secs(3), |app| async move {
        app.poll_watched_games().await
    });
    repeat(app, "tidy", Duration::from_secs(5), App::tidy);
    if let Some(mut heard) = heard {
        until_stopped(app, |app| async move {
            while let Some(note) = heard.recv().await {
                app.hear(note);
            }
        });
    }
}

fn until_stopped<F>(app: &App, task: impl FnOnce(App) -> F)
where
    F: Future<Output = ()> + Send + 'static,
{
    let (app, task) = (app.clone(), task(app.clone()));
    tokio::spawn(async move {
        tokio::select! {
            () = task => {}
            () = app.stopped() => {}
        }
    });
}

/// Logs a chore's first failure, and not the hundreds that follow during one outage.
fn repeat<F>(app: &App, name: &'static str, period: Duration, chore: fn(App) -> F)
where
    F: Future<Output = Chore> + Send + 'static,
{
    until_stopped(app, |app| async move {
        let mut ticks = tokio::time::interval(period);
        ticks.set_missed_tick_behavior(MissedTickBehavior::Delay);
        let mut failing = false;
        loop {
            ticks.tick().await;
            let outcome = chore(app.clone()).await;
            match &outcome {
                Err(error) if !failing => tracing::warn!(chore = name, %error, "a chore fails"),
                Ok(()) if failing => tracing::info!(chore = name, "a chore works again"),
                _ => {}
            }
            failing = outcome.is_err();
        }
    });
}

async fn for_each<F: Future>(games: Vec<String>, act: impl FnMut(String) -> F) {
    stream::iter(games).map(act).buffer_unordered(AT_ONCE).count().await;
}

impl App {
    async fn watch_clocks(self) -> Chore {
        let app = &self;
        let mut unattended = self.store.games_needing_a_screen(wall_millis()).await?;
        unattended.retain(|id| {
            self.rooms.get(id).is_none_or(|room| !room.is_watched())
                && self.peers.attendance(id).is_empty()
        });
        for_each(unattended, |id| async move {
            let room = app.room(&id).await?;
            app.resynchronise(&room, None).await?;
            app.recount(&room).await
        })
        .await;
        let fallen = self.store.games_to_flag(self.uptime.now()).await?;
        for_each(fallen, |id| async move { app.submit(&id, Actor::Referee, Command::Flag).await })
            .await;
        Ok(())
    }

    async fn wake_computers(self) -> Chore {
        let app = &self;
        let waiting =
            self.store.games_for_the_computer(wall_millis() - COMPUTER_PATIENCE_MS).await?;
        for_each(waiting, |id| async move { app.prompt_computer(&app.room(&id).await?).await })
            .await;
        Ok(())
    }

    /// Finds what no hint announced: a lost notification, or a move made in the terminal.
    pub(super) async fn poll_watched_games(&self) -> Chore {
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
        self.rates.forget_idle_clients();
        self.files.forget_idle();
        self.repeat_attendance();
        let reloaded = self.sharing.reload(&self.store).await;
        self.follow_networks();
        reloaded
    }
}
