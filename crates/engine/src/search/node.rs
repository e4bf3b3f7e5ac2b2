//! Principal-variation search of one node.

use anneau_rules::{Move, Position};

use super::Technique;
use super::memory::{Context, QuietMove};
use super::picker::{Picker, Threats, is_noisy};
use super::table::{Bound, Entry};
use super::worker::Worker;
use crate::score::{INFINITE, MATE, MATE_BOUND, MAX_PLY, is_mate};

/// What is asked of a node.
#[derive(Clone, Copy)]
pub(super) struct Task {
    pub(super) alpha: i32,
    pub(super) beta: i32,
    pub(super) depth: i32,
    pub(super) ply: usize,
    /// A cutoff is expected here.
    pub(super) cut: bool,
}

impl Task {
    /// Asks a child whether its move beats alpha.
    pub(super) fn scout(&self, depth: i32, cut: bool) -> Task {
        Task { alpha: -self.alpha - 1, beta: -self.alpha, cut, ..self.full(depth) }
    }

    /// Asks a child for its exact value.
    pub(super) fn full(&self, depth: i32) -> Task {
        Task { alpha: -self.beta, beta: -self.alpha, depth, ply: self.ply + 1, cut: false }
    }
}

/// What is known of a node before its moves are tried.
pub(super) struct Node<'p> {
    pub(super) position: &'p Position,
    pub(super) task: Task,
    pub(super) stored: Option<Entry>,
    pub(super) was_pv: bool,
    raw_eval: i32,
    /// None in check.
    pub(super) eval: Option<i32>,
    /// The evaluation has risen since this army's last move.
    pub(super) improving: bool,
}

/// A move about to be searched.
pub(super) struct Candidate {
    pub(super) mv: Move,
    /// 1 for the node's first move.
    pub(super) number: i32,
    /// None for a capture or a promotion.
    pub(super) quiet: Option<QuietMove>,
    pub(super) history: i32,
}

/// The first moves that failed to cause a cutoff.
struct Tried {
    moves: [Option<Move>; 32],
    count: usize,
}

impl Worker<'_> {
    pub(super) fn search<const PV: bool>(&mut self, position: &Position, mut task: Task) -> i32 {
        let ply = task.ply;
        if task.depth <= 0 || ply >= MAX_PLY {
            return self.quiesce::<PV>(position, task.alpha, task.beta, ply);
        }
        if PV {
            self.frames[ply].line.clear();
        }
        if self.aborted || self.is_draw(position, ply) {
            return 0;
        }
        // No line from here beats a mate already found nearer the root.
        task.alpha = task.alpha.max(-MATE + ply as i32);
        task.beta = task.beta.min(MATE - ply as i32 - 1);
        if task.alpha >= task.beta {
            return task.alpha;
        }

        let stored = self.shared.table.probe(position.hash(), ply);
        if let Some(entry) = stored
            && !PV
            && entry.depth >= task.depth
            && entry.settles(task.beta)
            && position.halfmove_clock() < 90
            && self.uses(Technique::TableCutoffs)
        {
            return entry.value;
        }

        let node = self.survey(position, task, stored, PV);
        self.judge_last_move(&node);
        if !PV && let Some(value) = self.prune_node(&node) {
            return value;
        }
        self.search_moves::<PV>(node)
    }

    #[inline]
    pub(super) fn survey<'p>(
        &mut self,
        position: &'p Position,
        task: Task,
        stored: Option<Entry>,
        pv: bool,
    ) -> Node<'p> {
        let ply = task.ply;
        let was_pv = pv || stored.is_some_and(|entry| entry.was_pv);
        let (mut raw_eval, mut eval) = (0, None);
        if !position.is_check() {
            raw_eval = stored.map_or_else(|| self.raw_eval(position), |entry| entry.eval);
            eval = Some(self.adjusted(raw_eval, position, ply));
            if stored.is_none() {
                let bare = Entry {
                    best: None,
                    value: 0,
                    eval: raw_eval,
                    depth: 0,
                    bound: Bound::Unknown,
                    was_pv,
                };
                self.shared.table.store(position.hash(), ply, bare);
            }
        }
        let eval_at = |plies_ago| self.frames[ply.checked_sub(plies_ago)?].eval;
        let improving = eval > eval_at(2).or_else(|| eval_at(4));
        self.frames[ply].eval = eval;
        self.frames[ply + 2].cutoffs = 0;
        Node { position, task, stored, was_pv, raw_eval, eval, improving }
    }

    fn search_moves<const PV: bool>(&mut self, mut node: Node) -> i32 {
        let (position, ply) = (node.position, node.task.ply);
        let threats = Threats::in_position(position);
        let context = self.context(ply, threats.all);
        let stored_move = node.stored.and_then(|entry| entry.best);
        let mut picker = Picker::new(stored_move, threats);
        let mut tried = Tried { moves: [None; 32], count: 0 };
        let (mut best_value, mut best_move, mut number) = (-INFINITE, None, 0);

        while let Some(mv) = picker.next(self, position, ply) {
            number += 1;
            let candidate = self.candidate(position, mv, number, &context);
            if best_value > -MATE_BOUND && self.prune_move(&node, &candidate, &mut picker) {
                continue;
            }
            let value = self.search_move::<PV>(&node, &candidate);
            if self.aborted {
                return 0;
            }
            best_value = best_value.max(value);
            if value > node.task.alpha {
                best_move = Some(mv);
                if PV {
                    self.extend_line(ply, mv);
                }
                if value >= node.task.beta {
                    self.reward_cutoff(&node, &candidate, &tried, &context);
                    break;
                }
                node.task.alpha = value;
            } else if let Some(slot) = tried.moves.get_mut(tried.count) {
                *slot = Some(mv);
                tried.count += 1;
            }
        }

        if number == 0 {
            return if position.is_check() { -MATE + ply as i32 } else { 0 };
        }
        self.record(&node, best_value, best_move);
        best_value
    }

    #[inline]
    pub(super) fn candidate(
        &self,
        position: &Position,
        mv: Move,
        number: i32,
        at: &Context,
    ) -> Candidate {
        let quiet = (!is_noisy(position, mv)).then(|| QuietMove::new(position, mv, at));
        let history = match quiet {
            Some(quiet) => self.memory.quiet(quiet),
            None => self.memory.noisy(position, mv),
        };
        Candidate { mv, number, quiet, history }
    }

    /// Searches a move as cheaply as it deserves, and again in full if it proves good.
    #[inline]
    pub(super) fn search_move<const PV: bool>(
        &mut self,
        node: &Node,
        candidate: &Candidate,
    ) -> i32 {
        let task = &node.task;
        let child = node.position.play(candidate.mv);
        self.enter(node.position, Some(candidate.mv), &child, task.ply);
        self.frames[task.ply].quiet = candidate.quiet;
        let depth = task.depth - 1 + i32::from(self.extends(task, &child));

        let mut value = INFINITE;
        if candidate.number > 1 {
            let reduced = (depth - self.reduction(node, candidate, &child, PV)).max(1).min(depth);
            let cut = reduced < depth || !task.cut;
            value = -self.search::<false>(&child, task.scout(reduced, cut));
            if value > task.alpha && reduced < depth {
                value = -self.search::<false>(&child, task.scout(depth, !task.cut));
            }
        } else if !PV {
            value = -self.search::<false>(&child, task.scout(depth, !task.cut));
        }
        if PV && value > task.alpha {
            value = -self.search::<true>(&child, task.full(depth));
        }
        self.leave();
        value
    }

    /// Favours the move that caused a cutoff over those tried before it.
    fn reward_cutoff(&mut self, node: &Node, best: &Candidate, tried: &Tried, context: &Context) {
        let position = node.position;
        self.frames[node.task.ply].cutoffs += 1;
        if !self.uses(Technique::Histories) {
            return;
        }
        let bonus = (280 * node.task.depth - 120).min(2200);
        let failures = tried.moves[..tried.count].iter().flatten().map(|&mv| (mv, -bonus));
        for (mv, bonus) in failures.chain([(best.mv, bonus)]) {
            if is_noisy(position, mv) {
                self.memory.teach_noisy(position, mv, bonus);
            } else if best.quiet.is_some() {
                self.memory.teach_quiet(QuietMove::new(position, mv, context), bonus);
            }
        }
    }

    /// Favours the enemy's last move by as much as it raised their evaluation.
    fn judge_last_move(&mut self, node: &Node) {
        let parent = &self.frames[node.task.ply - 1];
        if let (Some(last), Some(before), Some(after)) = (parent.quiet, parent.eval, node.eval)
            && self.uses(Technique::EvaluationHistory)
        {
            // Each evaluation includes the worth of having the move.
            let gain = 25 - after - before;
            self.memory.teach_quiet_alone(last, (12 * gain).clamp(-900, 900));
        }
    }

    /// Stores the node's result, and learns from how far the evaluation was from it.
    fn record(&mut self, node: &Node, value: i32, best: Option<Move>) {
        let Node { position, task: Task { beta, depth, ply, .. }, .. } = *node;
        let bound = match best {
            None => Bound::AtMost,
            Some(_) if value >= beta => Bound::AtLeast,
            Some(_) => Bound::Exact,
        };
        let entry = Entry { best, value, eval: node.raw_eval, depth, bound, was_pv: node.was_pv };
        self.shared.table.store(position.hash(), ply, entry);
        if let Some(eval) = node.eval
            && entry.settles(eval)
            && !is_mate(value)
            && best.is_none_or(|mv| !is_noisy(position, mv))
            && self.uses(Technique::Correction)
        {
            let earlier = [self.earlier(ply, 1), self.earlier(ply, 2)];
            self.memory.teach_correction(position, earlier, value - eval, depth);
        }
    }
}
