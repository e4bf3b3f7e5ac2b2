//! The application in a browser. `scripts/site` builds this as a WebAssembly module.
//!
//! One worker runs the routes over the application, and others think. Each talks to its script in
//! `web/transport` by [`messages`]: some JSON, and a body of bytes. That is narrow enough to need no
//! generated bindings, so Rust and clang alone build it.

#![cfg(target_family = "wasm")]

mod disk;
mod host;
mod messages;
mod requests;
mod script;
mod tasks;
mod thinker;

use messages::{Incoming, Outgoing};

/// The module's one entrance. It fetches a message of this size, and does all that can be done.
#[unsafe(no_mangle)]
pub extern "C" fn receive(head_length: usize, body_length: usize) {
    static TELL_PANICS: std::sync::Once = std::sync::Once::new();
    TELL_PANICS.call_once(|| {
        std::panic::set_hook(Box::new(|panic| Outgoing::Panic.send(panic.to_string().as_bytes())));
    });
    let (head, body) = script::take_message(head_length, body_length);
    match serde_json::from_slice(&head).expect("the script belongs to the same release") {
        Incoming::Start { thinkers, player } => tasks::spawn(requests::start(thinkers, player)),
        Incoming::Call { id, call } => tasks::spawn_as(id, requests::answer(id, call, body)),
        Incoming::Watch { id, game, player } => {
            tasks::spawn_as(id, requests::watch(id, game, player))
        }
        Incoming::Abort { id } => tasks::abort(id),
        Incoming::Answer { id, failure } => tasks::settle(id, failure.map_or(Ok(body), Err)),
        Incoming::Perform => thinker::perform(&body),
        Incoming::Bench { depth } => thinker::bench(&body, depth),
    }
    tasks::run();
}
