//! One `go`, as the reader and the search both hold it.
//!
//! Each has its own stop signal, so that a late `stop` cannot end the next search.

use std::sync::{Condvar, Mutex, MutexGuard, PoisonError};
use std::time::Duration;

use super::Clock;
use super::command::Go;
use crate::Signals;

struct State {
    /// None while pondering, when our clock is not running.
    started: Option<Duration>,
    stopped: bool,
    answered: bool,
}

pub(super) struct Ticket<'a> {
    pub(super) go: Go,
    now: &'a Clock<'a>,
    state: Mutex<State>,
    changed: Condvar,
}

impl<'a> Ticket<'a> {
    pub(super) fn new(go: Go, now: &'a Clock<'a>) -> Ticket<'a> {
        let state = State { started: (!go.ponder).then(now), stopped: false, answered: false };
        Ticket { go, now, state: Mutex::new(state), changed: Condvar::new() }
    }

    fn state(&self) -> MutexGuard<'_, State> {
        self.state.lock().unwrap_or_else(PoisonError::into_inner)
    }

    pub(super) fn stop(&self) {
        self.state().stopped = true;
        self.changed.notify_all();
    }

    pub(super) fn ponder_hit(&self) {
        self.state().started.get_or_insert_with(self.now);
        self.changed.notify_all();
    }

    pub(super) fn is_answered(&self) -> bool {
        self.state().answered
    }

    /// Whether only a further command can bring the answer.
    pub(super) fn is_open_ended(&self) -> bool {
        let endless = !self.go.is_limited() && self.go.faults.is_empty();
        self.go.infinite || endless || self.state().started.is_none()
    }

    /// Waits until the protocol allows the answer, which the caller then gives.
    pub(super) fn wait_to_answer(&self) {
        let held =
            |state: &mut State| !state.stopped && (self.go.infinite || state.started.is_none());
        let state = self.changed.wait_while(self.state(), held);
        state.unwrap_or_else(PoisonError::into_inner).answered = true;
    }
}

impl Signals for Ticket<'_> {
    fn elapsed(&self) -> Duration {
        self.state().started.map_or(Duration::ZERO, |started| (self.now)().saturating_sub(started))
    }

    fn stopped(&self) -> bool {
        self.state().stopped
    }
}
