//! A worker that thinks. It hears nothing meanwhile, so the page stops it by ending it.

use std::time::Duration;

use anneau_engine::{Limits, Searcher, Signals};
use anneau_rules::Position;

use crate::messages::Outgoing;
use crate::script;

struct Since(f64);

impl Signals for Since {
    fn elapsed(&self) -> Duration {
        Duration::from_millis((script::elapsed() - self.0) as u64)
    }

    fn stopped(&self) -> bool {
        false
    }
}

pub(crate) fn perform(job: &[u8]) {
    let job = serde_json::from_slice(job).ok();
    let output = job.and_then(|job| anneau_app::perform(&job, &Since(script::elapsed())));
    Outgoing::Thought.send(output.unwrap_or_default().as_bytes());
}

/// Counts nodes as `anneau bench` does, so that the two can be compared.
pub(crate) fn bench(positions: &[u8], depth: u32) {
    let mut searcher = Searcher::new(16);
    let mut nodes = 0;
    for position in String::from_utf8_lossy(positions).lines().flat_map(Position::from_fen) {
        searcher.clear();
        nodes += searcher.search_position(&position, &Limits::depth(depth)).nodes;
    }
    Outgoing::Thought.send(nodes.to_string().as_bytes());
}
