//! The WebSocket that brings a game's states down to a page.

use std::time::{Duration, Instant};

use anneau_api::{Answer, Who};
use anneau_app::wire::SocketMessage;
use anneau_app::{Caller, Error, Watch};
use anneau_game::{GameId, PlayerId};
use axum::Extension;
use axum::extract::ws::{CloseFrame, Message, WebSocket, close_code};
use axum::extract::{Path, Query, State, WebSocketUpgrade};
use axum::http::uri::Authority;
use axum::http::{HeaderMap, header};
use axum::response::Response;
use serde::Deserialize;
use tokio::time::{MissedTickBehavior, timeout};
use utoipa::IntoParams;
use utoipa_axum::router::OpenApiRouter;
use utoipa_axum::routes;

use crate::rate::Client;
use crate::site::Site;

const HEARTBEAT: Duration = Duration::from_secs(5);
/// A sleeping phone leaves its socket open. It counts as gone after this much silence.
const PATIENCE: Duration = Duration::from_secs(12);
/// Nothing is read but pongs, and a large buffer for each socket would be most of our memory.
const READ_BYTES: usize = 256;

pub(super) fn routes() -> OpenApiRouter<Site> {
    OpenApiRouter::new().routes(routes!(open_socket))
}

#[derive(Deserialize, IntoParams)]
#[into_params(parameter_in = Query)]
struct SocketQuery {
    /// In place of `Anneau-Player`, since a page cannot give a WebSocket a header.
    player: Option<PlayerId>,
}

/// Opens a WebSocket that sends a `SocketMessage` now and at each change.
#[utoipa::path(get, path = "/api/games/{id}/socket", tag = "games", params(SocketQuery),
    responses((status = 101)))]
async fn open_socket(
    State(site): State<Site>,
    Path(id): Path<GameId>,
    Extension(client): Extension<Client>,
    Who(caller): Who,
    Query(query): Query<SocketQuery>,
    headers: HeaderMap,
    upgrade: WebSocketUpgrade,
) -> Answer<Response> {
    let caller = query.player.into_iter().fold(caller, Caller::speaking_for);
    site.app.game(&id).await?;
    let permit = site.connections.clone().try_acquire_owned().map_err(|_| Error::Busy)?;
    let admitted = site.app.sharing.is_on().then(|| site.rates.admit(client).ok_or(Error::Busy));
    let admitted = admitted.transpose()?;
    let host = headers.get(header::HOST).and_then(|host| Authority::try_from(host.as_bytes()).ok());
    let host = host.map(|host| host.host().to_owned()).unwrap_or_default();
    let upgrade = upgrade.read_buffer_size(READ_BYTES).max_frame_size(READ_BYTES);
    Ok(upgrade.max_message_size(READ_BYTES).on_upgrade(move |mut socket| async move {
        let _counted = (permit, admitted);
        // Boxed, or each socket would keep room for what it does once.
        let Ok(mut watch) = Box::pin(site.app.watch_game(&caller, &id)).await else {
            return close(&mut socket, close_code::AGAIN).await;
        };
        site.metrics.sockets.inc();
        if let Some(code) = follow(&site, &host, &mut watch, &mut socket).await {
            close(&mut socket, code).await;
        }
        drop(socket);
        site.metrics.sockets.dec();
        let _ = Box::pin(watch.close()).await;
    }))
}

/// Sends states until the socket fails, or must be closed with this code. `host` is the name that
/// the page came by, which stops being ours when sharing is turned off.
async fn follow(site: &Site, host: &str, watch: &mut Watch, socket: &mut WebSocket) -> Option<u16> {
    let mut ticks = tokio::time::interval(HEARTBEAT);
    ticks.set_missed_tick_behavior(MissedTickBehavior::Delay);
    let (mut heard, mut pinged, mut spoke) = (Instant::now(), None, true);
    let stopped = site.app.stopped();
    tokio::pin!(stopped);
    loop {
        tokio::select! {
            message = watch.next() => {
                send(socket, text(&message)?).await?;
                if matches!(message, SocketMessage::Deleted) {
                    return Some(close_code::NORMAL);
                }
                spoke = true;
            }
            _ = ticks.tick() => {
                if heard.elapsed() > PATIENCE || !site.answers_to(host) {
                    return Some(close_code::AWAY);
                }
                // A page cannot see pings, so it gets a message of its own.
                if !std::mem::take(&mut spoke) {
                    send(socket, text(&SocketMessage::Heartbeat)?).await?;
                }
                pinged.get_or_insert_with(Instant::now);
                send(socket, Message::Ping(Default::default())).await?;
            }
            received = socket.recv() => match received?.ok()? {
                Message::Pong(_) => {
                    heard = Instant::now();
                    if let Some(pinged) = pinged.take() {
                        watch.set_lag(pinged.elapsed().as_millis() as u32);
                    }
                }
                Message::Ping(_) | Message::Close(_) => {}
                Message::Text(_) | Message::Binary(_) => return Some(close_code::UNSUPPORTED),
            },
            () = &mut stopped => return Some(close_code::RESTART),
        }
    }
}

fn text(message: &SocketMessage) -> Option<Message> {
    serde_json::to_string(message).ok().map(Message::from)
}

async fn send(socket: &mut WebSocket, message: Message) -> Option<()> {
    timeout(PATIENCE, socket.send(message)).await.ok()?.ok()
}

async fn close(socket: &mut WebSocket, code: u16) {
    let frame = CloseFrame { code, reason: Default::default() };
    let _ = timeout(Duration::from_secs(1), socket.send(Message::Close(Some(frame)))).await;
}
