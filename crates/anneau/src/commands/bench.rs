//! `anneau bench`

use std::io::{self, Write};
use std::time::Instant;

use anneau_engine::{Limits, Searcher};
use anneau_rules::Position;
use anneau_words::Phrase;
use clap::value_parser;

use crate::audience::Audience;
use crate::failure::{Fallible, warn};

/// Openings, middlegames and endings from the engine's own games, one FEN a line.
const POSITIONS: &str = include_str!("bench.fen");
const HASH_MEGABYTES: usize = 16;

#[derive(clap::Args)]
pub(crate) struct Args {
    /// How many half-moves deep to search each position
    #[arg(default_value_t = 12, value_parser = value_parser!(u32).range(1..=100))]
    depth: u32,
}

/// The counts go to standard output, which is the same on every run and machine.
pub(super) fn run(args: &Args, audience: Audience) -> Fallible {
    let mut searcher = Searcher::new(HASH_MEGABYTES);
    let mut out = io::stdout().lock();
    let (mut nodes, start) = (0, Instant::now());
    for position in POSITIONS.lines().flat_map(Position::from_fen) {
        searcher.clear();
        let analysis = searcher.search_position(&position, &Limits::depth(args.depth));
        nodes += analysis.nodes;
        writeln!(out, "{position}: {}", analysis.nodes)?;
    }
    let speed = (nodes as f64 / start.elapsed().as_secs_f64()) as u64;
    warn(&audience.words.say(&Phrase::new("bench-speed").number("nodes", speed)));
    Ok(writeln!(out, "{nodes}")?)
}
