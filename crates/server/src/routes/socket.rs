//! The WebSocket that brings a game's snapshots down to a page.

use std::sync::Arc;
use std::time::{Duration, Instant};

use anneau_game::Holder;
use axum::Extension;
use axum::extract::ws::{CloseFrame, Message, WebSocket, close_code};
use axum::extract::{Path, State, WebSocketUpgrade};
use axum::http::uri::Authority;
use axum::http::{HeaderMap, header};
use axum::response::Response;
use tokio::time::{MissedTickBehavior, timeout};
use utoipa_axum::routes;

use super::Routes;
use crate::app::App;
use crate::auth::Caller;
use crate::error::{ApiError, ApiResult};
use crate::live::Room;
use crate::rate::Client;
use crate::wire::SocketMessage;

const HEARTBEAT: Duration = Duration::from_secs(5);
/// A sleeping phone leaves its socket open. It counts as gone after this much silence.
const PATIENCE: Duration = Duration::from_secs(12);
/// Nothing is read but pongs, and a large buffer for each socket would be most of our memory.
const READ_BYTES: usize = 256;

pub fn routes() -> Routes {
    Routes::new().routes(routes!(open_socket))
}

/// Opens a WebSocket that sends a `SocketMessage` now and at each change.
#[utoipa::path(get, path = "/api/games/{id}/socket", tag = "games", responses((status = 101)))]
async fn open_socket(
    State(app): State<App>,
    Path(id): Path<String>,
    Extension(client): Extension<Client>,
    caller: Caller,
    headers: HeaderMap,
    upgrade: WebSocketUpgrade,
) -> ApiResult<Response> {
    let (room, holder) = (app.room(&id).await?, caller.holder());
    let is_player = app.game(&id).await?.game.seats_held_by(&holder).0.contains(&true);
    let permit = app.connections.clone().try_acquire_owned().map_err(|_| ApiError::busy())?;
    let admitted = app.sharing.is_on().then(|| app.rates.admit(client).ok_or_else(ApiError::busy));
    let admitted = admitted.transpose()?;
    let host = headers.get(header::HOST).and_then(|host| Authority::try_from(host.as_bytes()).ok());
    let host = host.map(|host| host.host().to_owned()).unwrap_or_default();
    let upgrade = upgrade.read_buffer_size(READ_BYTES).max_frame_size(READ_BYTES);
    Ok(upgrade.max_message_size(READ_BYTES).on_upgrade(move |mut socket| async move {
        let _counted = (permit, admitted);
        let Some(ticket) = room.enter(holder.clone(), is_player) else {
            return close(&mut socket, close_code::AGAIN).await;
        };
        app.metrics.sockets.inc();
        let visit = Visit { app: &app, room: &room, holder, ticket, host };
        if let Some(code) = visit.follow(&mut socket).await {
            close(&mut socket, code).await;
        }
        drop(socket);
        app.metrics.sockets.dec();
        room.leave(ticket);
        let _ = app.recount(&room).await;
    }))
}

struct Visit<'a> {
    app: &'a App,
    room: &'a Arc<Room>,
    holder: Holder,
    ticket: u64,
    /// The name that the page came by. It stops being ours when sharing is turned off.
    host: String,
}

impl Visit<'_> {
    /// Sends snapshots until the socket fails, or must be closed with this code.
    async fn follow(&self, socket: &mut WebSocket) -> Option<u16> {
        let Visit { app, room, .. } = *self;
        let mut feed = room.feed.subscribe();
        room.forgive_computer();
        // Even when resuming its clocks cannot be written, the game can be shown.
        let _ = app.recount(room).await;
        let _ = app.prompt_computer(room).await;
        let mut ticks = tokio::time::interval(HEARTBEAT);
        ticks.set_missed_tick_behavior(MissedTickBehavior::Delay);
        let (mut heard, mut pinged, mut spoke) = (Instant::now(), None, true);
        let stopped = app.stopped();
        tokio::pin!(stopped);
        loop {
            tokio::select! {
                changed = feed.changed() => {
                    changed.ok()?;
                    let Some(frame) = feed.borrow_and_update().clone() else {
                        send(socket, text(&SocketMessage::Deleted)?).await?;
                        return Some(close_code::NORMAL);
                    };
                    let state = frame.text(&self.holder, r#"{"type":"state","game":"#, "}");
                    send(socket, state.into()).await?;
                    spoke = true;
                }
                _ = ticks.tick() => {
                    if heard.elapsed() > PATIENCE || !app.answers_to(&self.host) {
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
                            room.set_lag(self.ticket, pinged.elapsed().as_millis() as u32);
                        }
                    }
                    Message::Ping(_) | Message::Close(_) => {}
                    Message::Text(_) | Message::Binary(_) => return Some(close_code::UNSUPPORTED),
                },
                () = &mut stopped => return Some(close_code::RESTART),
            }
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
