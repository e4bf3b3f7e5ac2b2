//! The search: iterative deepening over a principal-variation search.

mod clock;
mod hunt;
mod memory;
mod node;
mod picker;
mod quiescence;
mod root;
mod selectivity;
mod table;
mod technique;
mod worker;

use std::sync::atomic::{AtomicBool, AtomicU64};

use anneau_rules::{History, Position};

use crate::eval::HandWritten;
use crate::limits::Unattended;
use crate::score::{INFINITE, MATE};
use crate::{Analysis, Evaluator, Limits, Score, Signals};
use clock::Allowance;
use table::Table;
pub use technique::{Technique, Trial};
use worker::{Mind, Shared, Worker};

/// Nodes after which a wild position's quiescence gives way to its static evaluation.
const QUIESCENCE_NODES: u64 = 20_000;

/// An engine, with all that it remembers from one search to the next.
///
/// On one thread and with no time limit, a result depends only on the calls made since
/// [`new`](Searcher::new) or [`clear`](Searcher::clear), and is the same on every machine.
///
/// ```
/// use anneau_engine::{Limits, Score, Searcher};
///
/// let position = "7k/8/8/8/8/8/R7/1R2K3 w - - 0 1".parse().unwrap();
/// let analysis = Searcher::new(1).search_position(&position, &Limits::depth(6));
/// assert_eq!(analysis.score(), Some(Score::Mate(2)));
/// ```
pub struct Searcher {
    table: Table,
    /// The main thread's, then one for each helper.
    minds: Vec<Mind>,
    #[cfg(feature = "threads")]
    new_evaluator: fn() -> Box<dyn Evaluator>,
    trial: Trial,
}

impl Searcher {
    /// With a transposition table of that size. Each thread takes 2 MB more.
    pub fn new(hash_megabytes: usize) -> Searcher {
        Searcher::with_evaluator(hash_megabytes, || Box::new(HandWritten::new()))
    }

    /// With another evaluation, of which each thread gets its own.
    pub fn with_evaluator(
        hash_megabytes: usize,
        new_evaluator: fn() -> Box<dyn Evaluator>,
    ) -> Searcher {
        Searcher {
            table: Table::new(hash_megabytes),
            minds: vec![Mind::new(new_evaluator())],
            #[cfg(feature = "threads")]
            new_evaluator,
            trial: Trial::default(),
        }
    }

    /// Replaces the table with an empty one of that size.
    pub fn set_hash(&mut self, megabytes: usize) {
        // The old table goes first, so that both never stand in memory together.
        self.table = Table::new(0);
        self.table = Table::new(megabytes);
    }

    /// How many threads search, sharing the table.
    #[cfg(feature = "threads")]
    pub fn set_threads(&mut self, threads: usize) {
        self.minds.resize_with(threads.max(1), || Mind::new((self.new_evaluator)()));
    }

    #[doc(hidden)]
    pub fn set_trial(&mut self, trial: Trial) {
        self.trial = trial;
    }

    /// Forgets all earlier searches.
    pub fn clear(&mut self) {
        self.table.clear();
        self.minds.iter_mut().for_each(|mind| mind.memory.clear());
    }

    /// Searches a game's current position, knowing which ones would be repetitions. There is no
    /// clock here: `limits` should hold a depth or a number of nodes.
    pub fn search(&mut self, game: &History, limits: &Limits) -> Analysis {
        self.search_with(game, limits, &Unattended, &mut |_| {})
    }

    /// As [`search`](Searcher::search), for a position with no past.
    pub fn search_position(&mut self, position: &Position, limits: &Limits) -> Analysis {
        self.run(position, &[], limits, &Unattended, &mut |_| {})
    }

    /// As [`search`](Searcher::search), with a clock and a stop signal. `on_depth` hears of each
    /// depth as it is finished.
    pub fn search_with(
        &mut self,
        game: &History,
        limits: &Limits,
        signals: &dyn Signals,
        on_depth: &mut dyn FnMut(&Analysis),
    ) -> Analysis {
        let past: Vec<u64> = game.plies().map(|(before, _)| before.hash()).collect();
        self.run(game.position(), &past, limits, signals, on_depth)
    }

    /// The static evaluation, in centipawns for the army to move. It sees no tactics.
    pub fn evaluate(&mut self, position: &Position) -> i32 {
        self.minds[0].evaluator.evaluate(position)
    }

    /// The score once the captures worth making are played out. Mate and stalemate on the board
    /// are seen.
    pub fn quiesce(&mut self, position: &Position) -> Score {
        if position.legal_moves().is_empty() {
            return Score::from_value(if position.is_check() { -MATE } else { 0 });
        }
        let shared = shared(&self.table, &[], self.trial, &Limits::nodes(QUIESCENCE_NODES));
        let mut worker = Worker::new(&mut self.minds[0], &shared, Some(&Unattended));
        let value = worker.quiesce::<true>(position, -INFINITE, INFINITE, 0);
        Score::from_value(if worker.aborted { worker.raw_eval(position) } else { value })
    }

    fn run(
        &mut self,
        position: &Position,
        past: &[u64],
        limits: &Limits,
        signals: &dyn Signals,
        on_depth: &mut dyn FnMut(&Analysis),
    ) -> Analysis {
        self.table.age();
        let shared = &shared(&self.table, past, self.trial, limits);
        let (main, helpers) = self.minds.split_at_mut(1);
        let lead =
            || Worker::new(&mut main[0], shared, Some(signals)).deepen(position, limits, on_depth);
        with_helpers(helpers, shared, position, limits, lead)
    }
}

fn shared<'a>(table: &'a Table, past: &'a [u64], trial: Trial, limits: &Limits) -> Shared<'a> {
    let flexible = trial.uses(Technique::FlexibleTime);
    Shared {
        table,
        past,
        trial,
        node_limit: limits.nodes.unwrap_or(u64::MAX),
        allowance: limits.time.map(|time| Allowance::new(time, flexible)),
        helper_nodes: AtomicU64::new(0),
        finished: AtomicBool::new(false),
    }
}

/// Runs `lead` while the helpers search the same position: they help by filling the table.
#[cfg(feature = "threads")]
fn with_helpers(
    helpers: &mut [Mind],
    shared: &Shared,
    position: &Position,
    limits: &Limits,
    lead: impl FnOnce() -> Analysis,
) -> Analysis {
    std::thread::scope(|scope| {
        for mind in helpers {
            let help = || Worker::new(mind, shared, None).deepen(position, limits, &mut |_| {});
            // If the system refuses a thread, the search goes on with fewer.
            let _ = std::thread::Builder::new().spawn_scoped(scope, help);
        }
        let analysis = lead();
        shared.finished.store(true, std::sync::atomic::Ordering::Relaxed);
        analysis
    })
}

#[cfg(not(feature = "threads"))]
fn with_helpers(
    _: &mut [Mind],
    _: &Shared,
    _: &Position,
    _: &Limits,
    lead: impl FnOnce() -> Analysis,
) -> Analysis {
    lead()
}
