//! One thread's share of a search, and the bookkeeping of every node.

use std::sync::atomic::{AtomicBool, AtomicU64, Ordering::Relaxed};
use std::time::Duration;

use anneau_rules::{Bitboard, Move, Position};

use super::clock::Allowance;
use super::memory::{Arrival, Context, Memory, QuietMove};
use super::picker::Lists;
use super::table::Table;
use super::technique::{Technique, Trial};
use crate::score::{MATE_BOUND, MAX_PLY};
use crate::{Evaluator, Signals};

/// Nodes between two looks at the clock: about a quarter of a millisecond.
const POLL_INTERVAL: u64 = 512;
/// The nodes that the first depth may take before the limits apply to it.
const FIRST_DEPTH_GRACE: u64 = 8192;

/// What a thread keeps from one search to the next.
pub(super) struct Mind {
    pub(super) evaluator: Box<dyn Evaluator>,
    pub(super) memory: Memory,
    frames: Vec<Frame>,
}

impl Mind {
    pub(super) fn new(evaluator: Box<dyn Evaluator>) -> Mind {
        Mind { evaluator, memory: Memory::new(), frames: vec![Frame::default(); MAX_PLY + 2] }
    }
}

/// What the threads of one search have in common.
pub(super) struct Shared<'a> {
    pub(super) table: &'a Table,
    /// The hashes of the positions before the root, oldest first.
    pub(super) past: &'a [u64],
    pub(super) trial: Trial,
    pub(super) node_limit: u64,
    pub(super) allowance: Option<Allowance>,
    pub(super) helper_nodes: AtomicU64,
    pub(super) finished: AtomicBool,
}

impl Shared<'_> {
    #[inline(always)]
    pub(super) fn uses(&self, technique: Technique) -> bool {
        self.trial.uses(technique)
    }
}

/// One ply of the line being searched.
#[derive(Clone, Default)]
pub(super) struct Frame {
    /// None in check.
    pub(super) eval: Option<i32>,
    /// None for a null move.
    pub(super) played: Option<Arrival>,
    /// The move played, if it is a quiet one of the main search.
    pub(super) quiet: Option<QuietMove>,
    /// Cutoffs at this ply since the grandparent began.
    pub(super) cutoffs: u32,
    /// The best line from here.
    pub(super) line: Vec<Move>,
    pub(super) lists: Lists,
}

pub(super) struct Worker<'a> {
    pub(super) shared: &'a Shared<'a>,
    /// Only the main thread has them; it ends the search for all.
    pub(super) signals: Option<&'a dyn Signals>,
    evaluator: &'a mut dyn Evaluator,
    pub(super) memory: &'a mut Memory,
    pub(super) frames: &'a mut [Frame],
    /// The hashes of the game and of the line, up to the current node's parent.
    path: Vec<u64>,
    /// The part of `path` before this index lies behind a null move, so cannot be repeated.
    pub(super) repetition_floor: usize,
    pub(super) nodes: u64,
    next_poll: u64,
    pub(super) root_depth: i32,
    pub(super) selective_depth: usize,
    /// No null move is tried before this ply, while one is being verified.
    pub(super) null_move_from: usize,
    /// The search was cut short: values returned since then mean nothing.
    pub(super) aborted: bool,
}

impl<'a> Worker<'a> {
    pub(super) fn new(
        mind: &'a mut Mind,
        shared: &'a Shared<'a>,
        signals: Option<&'a dyn Signals>,
    ) -> Worker<'a> {
        mind.frames.iter_mut().for_each(|frame| frame.cutoffs = 0);
        Worker {
            shared,
            signals,
            evaluator: &mut *mind.evaluator,
            memory: &mut mind.memory,
            frames: &mut mind.frames,
            path: shared.past.to_vec(),
            repetition_floor: 0,
            nodes: 0,
            next_poll: 0,
            root_depth: 0,
            selective_depth: 0,
            null_move_from: 0,
            aborted: false,
        }
    }

    #[inline]
    pub(super) fn uses(&self, technique: Technique) -> bool {
        self.shared.uses(technique)
    }

    pub(super) fn elapsed(&self, signals: &dyn Signals) -> Duration {
        if self.shared.trial.node_clock {
            Duration::from_micros(self.nodes)
        } else {
            signals.elapsed()
        }
    }

    pub(super) fn all_nodes(&self) -> u64 {
        self.nodes + self.shared.helper_nodes.load(Relaxed)
    }

    /// Steps from `position` into `child`, reached by `mv` or by a null move.
    #[inline]
    pub(super) fn enter(
        &mut self,
        position: &Position,
        mv: Option<Move>,
        child: &Position,
        ply: usize,
    ) {
        self.shared.table.prefetch(child.hash());
        self.frames[ply].played = mv.map(|mv| Arrival::of(position, mv));
        self.frames[ply].quiet = None;
        self.path.push(position.hash());
        self.nodes += 1;
        if self.nodes >= self.next_poll {
            self.poll();
        }
    }

    #[inline]
    pub(super) fn leave(&mut self) {
        self.path.pop();
    }

    /// Called after a null move. Returns the floor to restore.
    pub(super) fn forbid_repetitions_of_the_past(&mut self) -> usize {
        std::mem::replace(&mut self.repetition_floor, self.path.len())
    }

    #[cold]
    fn poll(&mut self) {
        let Some(signals) = self.signals else {
            self.shared.helper_nodes.fetch_add(POLL_INTERVAL, Relaxed);
            self.next_poll = self.nodes + POLL_INTERVAL;
            self.aborted = self.shared.finished.load(Relaxed);
            return;
        };
        let nodes_left = self.shared.node_limit.saturating_sub(self.all_nodes());
        self.next_poll = self.nodes + nodes_left.min(POLL_INTERVAL);
        if self.root_depth > 1 || self.nodes >= FIRST_DEPTH_GRACE {
            let late = self.shared.allowance.is_some_and(|time| self.elapsed(signals) >= time.most);
            self.aborted |= nodes_left == 0 || late || signals.stopped();
        }
    }

    /// A draw by the fifty moves or by repetition. Inside the search one repetition is enough,
    /// since whoever chose it once would choose it again.
    #[inline]
    pub(super) fn is_draw(&self, position: &Position, ply: usize) -> bool {
        let reversible = position.halfmove_clock() as usize;
        if reversible >= 100 {
            return !position.is_checkmate();
        }
        let mut seen = false;
        for distance in (4..reversible.min(self.path.len() - self.repetition_floor) + 1).step_by(2)
        {
            if self.path[self.path.len() - distance] == position.hash() {
                if seen || distance < ply {
                    return true;
                }
                seen = true;
            }
        }
        false
    }

    #[inline]
    pub(super) fn raw_eval(&mut self, position: &Position) -> i32 {
        self.evaluator.evaluate(position).clamp(-MATE_BOUND / 2, MATE_BOUND / 2)
    }

    /// The evaluation, corrected by experience and fading as the fifty moves run out.
    #[inline]
    pub(super) fn adjusted(&self, raw_eval: i32, position: &Position, ply: usize) -> i32 {
        let faded = raw_eval * (250 - position.halfmove_clock().min(100) as i32) / 250;
        faded + self.memory.correction(position, [self.earlier(ply, 1), self.earlier(ply, 2)])
    }

    #[inline]
    pub(super) fn earlier(&self, ply: usize, plies_ago: usize) -> Arrival {
        let played = ply.checked_sub(plies_ago).and_then(|ply| self.frames[ply].played);
        played.unwrap_or(Arrival::NONE)
    }

    #[inline]
    pub(super) fn context(&self, ply: usize, attacked: Bitboard) -> Context {
        let earlier = [self.earlier(ply, 1), self.earlier(ply, 2), self.earlier(ply, 4)];
        Context { earlier, attacked }
    }

    /// Makes `mv`, then the child's line, the best line of this ply.
    pub(super) fn extend_line(&mut self, ply: usize, mv: Move) {
        let (parents, children) = self.frames.split_at_mut(ply + 1);
        let line = &mut parents[ply].line;
        line.clear();
        line.push(mv);
        line.extend_from_slice(&children[0].line);
    }
}
