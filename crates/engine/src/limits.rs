//! What a caller hands to a search, and what it gets back.

use std::time::Duration;

use anneau_rules::Move;

use crate::Score;

/// When a search ends, and what it looks at. The first limit reached ends it.
///
/// The first ply is searched whatever the limits, short of a position so wild that this alone
/// takes many thousand nodes.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Limits {
    /// In plies.
    pub depth: Option<u32>,
    pub nodes: Option<u64>,
    /// Measured by [`Signals::elapsed`].
    pub time: Option<Time>,
    /// How many of the best moves get a line and an exact score (MultiPV).
    pub lines: usize,
    /// The only moves to consider. Illegal ones are ignored; if none is left, all moves are.
    pub root_moves: Vec<Move>,
}

impl Default for Limits {
    fn default() -> Limits {
        Limits { depth: None, nodes: None, time: None, lines: 1, root_moves: Vec::new() }
    }
}

impl Limits {
    pub fn depth(depth: u32) -> Limits {
        Limits { depth: Some(depth), ..Limits::default() }
    }

    pub fn nodes(nodes: u64) -> Limits {
        Limits { nodes: Some(nodes), ..Limits::default() }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Time {
    /// This long for the move.
    Fixed(Duration),
    /// The mover's clock, of which the engine takes a share.
    Clock {
        remaining: Duration,
        increment: Duration,
        /// Moves until the clock is refilled, if it ever is.
        moves_to_go: Option<u32>,
        /// Lost on each move outside the search.
        overhead: Duration,
    },
}

/// The outside world, as a search sees it. Asked every few hundred nodes.
pub trait Signals {
    /// The time since the search was asked for.
    fn elapsed(&self) -> Duration;
    /// Whether the search should end now.
    fn stopped(&self) -> bool;
}

/// No clock and no stop: only depth and nodes end the search.
pub(crate) struct Unattended;

impl Signals for Unattended {
    fn elapsed(&self) -> Duration {
        Duration::ZERO
    }

    fn stopped(&self) -> bool {
        false
    }
}

/// A move and the play that the engine expects after it.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct ScoredLine {
    /// Legal in turn, and never empty.
    pub moves: Vec<Move>,
    /// For the army that plays the first move.
    pub score: Score,
}

/// The result of a search so far.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Analysis {
    /// Best first. Empty only when there is no legal move.
    pub lines: Vec<ScoredLine>,
    /// The last depth searched in full, in plies.
    pub depth: u32,
    /// The longest line followed, in plies.
    pub selective_depth: u32,
    pub nodes: u64,
}

impl Analysis {
    pub fn best_move(&self) -> Option<Move> {
        self.lines.first().map(|line| line.moves[0])
    }

    pub fn score(&self) -> Option<Score> {
        self.lines.first().map(|line| line.score)
    }
}
