//! Notes between servers, through PostgreSQL's `NOTIFY`.

use std::time::Duration;

use sqlx_core::error::Error;
use sqlx_core::executor::Executor;
use sqlx_postgres::PgListener;
use tokio::sync::mpsc;

use crate::notes::Heard;
use crate::store::Store;

/// PostgreSQL refuses a payload of 8,000 bytes.
const LARGEST_PAYLOAD: usize = 7000;
const CHANNEL: &str = "anneau";
/// Every server holds a share of this lock while it listens, which keeps a restore out.
pub(super) const SERVERS_LOCK: &str = "hashtext('anneau_servers')";

impl Store {
    pub(crate) fn postgres_notes(&self) -> Option<(mpsc::Sender<String>, mpsc::Receiver<Heard>)> {
        let url = self.driver.postgres_url()?.to_owned();
        let (notes, outbox) = mpsc::channel(16_384);
        let (inbox, heard) = mpsc::channel(16_384);
        tokio::spawn(self.clone().send_notes(outbox));
        tokio::spawn(async move {
            while !inbox.is_closed() {
                tokio::select! {
                    Err(error) = listen(&url, &inbox) => tracing::debug!(%error, "not listening"),
                    () = inbox.closed() => {}
                }
                tokio::time::sleep(Duration::from_millis(250)).await;
            }
        });
        Some((notes, heard))
    }

    async fn send_notes(self, mut outbox: mpsc::Receiver<String>) {
        while let Some(mut payload) = outbox.recv().await {
            while payload.len() < LARGEST_PAYLOAD
                && let Ok(note) = outbox.try_recv()
            {
                payload.push('\n');
                payload.push_str(&note);
            }
            // The cast is for the driver, which has no type for the function's `void`.
            let sent =
                self.one::<String>("SELECT pg_notify($1, $2)::TEXT", values![CHANNEL, payload]);
            if let Err(error) = sent.await {
                tracing::debug!(%error, "a note was not sent");
            }
        }
    }
}

async fn listen(url: &str, inbox: &mpsc::Sender<Heard>) -> Result<(), Error> {
    let mut listener = PgListener::connect(url).await?;
    listener.eager_reconnect(false);
    listener.execute(&*format!("SELECT pg_advisory_lock_shared({SERVERS_LOCK})")).await?;
    listener.listen(CHANNEL).await?;
    let _ = inbox.send(Heard::Connected).await;
    while let Some(notification) = listener.try_recv().await? {
        for note in notification.payload().lines() {
            let _ = inbox.send(Heard::Note(note.into())).await;
        }
    }
    Err(Error::Io(std::io::ErrorKind::ConnectionReset.into()))
}
