//! The page's calls and watches, served by the very routes that a server has.

use std::sync::{Arc, OnceLock};

use anneau_app::{App, Caller, Error, Options};
use anneau_store::{Store, StoreError};
use axum::Router;
use axum::body::Body;
use axum::http::Request;
use futures_util::StreamExt;
use tower_service::Service;

use crate::disk::BrowserDisk;
use crate::host::Browser;
use crate::messages::{Call, Outgoing};

const DEVICE: &str = "browser";

struct Running {
    app: App,
    router: Router,
}

/// The script sends nothing else before it has heard that this is set.
static RUNNING: OnceLock<Running> = OnceLock::new();

pub(crate) async fn start(thinkers: usize, first_player: Option<String>) {
    let failure = open(Arc::new(Browser { thinkers }), first_player).await.err();
    Outgoing::Started { failure: failure.as_ref().map(StoreError::code) }.send(&[]);
}

async fn open(host: Arc<Browser>, first_player: Option<String>) -> Result<(), StoreError> {
    let store = Store::on_disk(Arc::new(BrowserDisk::install()?), host.clone()).await?;
    let app = App::start(store, host, Options::default()).await?;
    if let Some(id) = first_player {
        app.add_first_player(id.into()).await?;
    }
    let _ = RUNNING.set(Running { router: anneau_api::router(app.clone()), app });
    Ok(())
}

async fn enter() -> Result<(&'static Running, Caller), Error> {
    let running = RUNNING.get().ok_or(Error::Busy)?;
    Ok((running, running.app.local_caller(DEVICE).await?))
}

/// An end with no head before it tells the page that no answer came.
pub(crate) async fn answer(id: u32, call: Call, body: Vec<u8>) {
    let Ok((running, caller)) = enter().await else { return };
    let mut request = Request::builder().method(&*call.method).uri(format!("/{}", call.address));
    for (name, value) in call.headers {
        request = request.header(name, value);
    }
    let Ok(request) = request.extension(caller).body(Body::from(body)) else { return };
    let Ok(response) = running.router.clone().call(request).await;
    let (head, body) = response.into_parts();
    let headers = head.headers.iter();
    let headers = headers.filter_map(|(name, value)| Some((name.as_str(), value.to_str().ok()?)));
    Outgoing::Head { id, status: head.status.as_u16(), headers: headers.collect() }.send(&[]);
    let mut chunks = body.into_data_stream();
    while let Some(Ok(chunk)) = chunks.next().await {
        Outgoing::Chunk { id }.send(&chunk);
    }
}

pub(crate) async fn watch(id: u32, game: String, player: Option<String>) {
    let Ok((running, mut caller)) = enter().await else { return };
    if let Some(player) = player {
        caller = caller.speaking_for(player.into());
    }
    let Ok(mut watch) = running.app.watch_game(&caller, &game.into()).await else { return };
    while let Ok(message) = serde_json::to_vec(&watch.next().await) {
        Outgoing::Chunk { id }.send(&message);
    }
}
