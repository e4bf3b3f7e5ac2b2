//! The two clocks. They belong to the chairs, so each player keeps theirs in a swap of sides.

use serde::{Deserialize, Serialize};
use utoipa::ToSchema;

use crate::{BySeat, Seat};

/// A moment, on any timeline that the caller keeps to for the whole game.
pub type Millis = u64;

/// The most network delay forgiven for one move of a shared game, in milliseconds.
pub const MOST_LAG: u32 = 1000;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, ToSchema)]
#[serde(rename_all = "kebab-case")]
pub enum Pause {
    /// By the players, until one of them resumes.
    Asked,
    /// No page shows this one-device game. It resumes when one does.
    Away,
}

type Times = BySeat<Option<u32>>;

#[derive(Clone, Debug)]
pub(crate) struct Clocks {
    /// As of the moment when the running clock started.
    left: Times,
    running: Option<(Seat, Millis)>,
    pub paused: Option<Pause>,
    /// The times when this turn and each earlier one began, for take-backs.
    turns: Vec<Times>,
    /// What its mover had left after each move made at this table.
    pub after_moves: Vec<Option<u32>>,
}

impl Clocks {
    pub(crate) fn new(left: Times) -> Clocks {
        Clocks { left, running: None, paused: None, turns: vec![left], after_moves: Vec::new() }
    }

    pub(crate) fn exist(&self) -> bool {
        self.left.0.iter().any(Option::is_some)
    }

    pub(crate) fn running(&self) -> Option<Seat> {
        self.running.map(|(seat, _)| seat)
    }

    pub(crate) fn left(&self, seat: Seat, now: Millis) -> Option<u32> {
        let since = self.running.filter(|&(running, _)| running == seat).map_or(now, |(_, at)| at);
        let spent = u32::try_from(now.saturating_sub(since)).unwrap_or(u32::MAX);
        self.left[seat].map(|left| left.saturating_sub(spent))
    }

    /// When the running clock reaches zero.
    pub(crate) fn zero_at(&self) -> Option<Millis> {
        let (seat, since) = self.running?;
        Some(since.saturating_add(self.left[seat]?.into()))
    }

    pub(crate) fn stop(&mut self, now: Millis) {
        self.left = BySeat::from_fn(|seat| self.left(seat, now));
        self.running = None;
    }

    /// Nothing runs before the first move, so that nobody is hurried to sit down.
    pub(crate) fn start(&mut self, seat: Seat, now: Millis) {
        let may_run = self.turns.len() > 1 && self.paused.is_none() && self.left[seat].is_some();
        self.running = may_run.then_some((seat, now));
    }

    pub(crate) fn end_turn(&mut self, seat: Seat, left: Option<u32>) {
        self.left[seat] = self.left[seat].and(left);
        self.turns.push(self.left);
        self.after_moves.push(self.left[seat]);
    }

    pub(crate) fn take_back(&mut self, plies: usize) {
        self.turns.truncate(self.turns.len().saturating_sub(plies).max(1));
        self.after_moves.truncate(self.turns.len() - 1);
        self.left = self.turns[self.turns.len() - 1];
    }
}
