//! `anneau perft`

use std::io::{self, Write};
use std::num::NonZeroUsize;
use std::sync::atomic::{AtomicU64, AtomicUsize, Ordering::Relaxed};
use std::thread;

use anneau_rules::{Position, perft, perft_playing_leaves};
use clap::value_parser;
use indicatif::ProgressBar;

use super::show::starting_position;
use crate::failure::Fallible;

/// A count at least this deep takes long enough to show its progress.
const SLOW_DEPTH: u32 = 6;

#[derive(clap::Args)]
pub(crate) struct Args {
    /// How many half-moves deep, up to 255
    #[arg(value_parser = value_parser!(u32).range(..=255))]
    depth: u32,

    /// The position to start from; the usual one by default
    #[arg(long)]
    fen: Option<String>,

    /// How many threads count; one for each core by default
    #[arg(long, value_name = "N", value_parser = value_parser!(u16).range(1..=1024))]
    threads: Option<u16>,

    /// Plays the last move of each sequence too, instead of only counting it
    #[arg(long)]
    play_leaves: bool,
}

type Perft = fn(&Position, u32) -> u64;

pub(super) fn run(args: &Args) -> Fallible {
    let root = starting_position(args.fen.as_deref())?;
    let mut out = io::stdout().lock();
    if args.depth == 0 {
        return Ok(writeln!(out, "{}", perft(&root, 0))?);
    }
    let cores = || thread::available_parallelism().map_or(1, NonZeroUsize::get);
    let moves = root.legal_moves();
    let branches: Vec<Position> = moves.iter().map(|&mv| root.play(mv)).collect();
    let perft = if args.play_leaves { perft_playing_leaves } else { perft };
    let threads = args.threads.map_or_else(cores, usize::from);
    let counts = count_each(&branches, args.depth - 1, threads, perft);
    for (mv, count) in moves.iter().zip(&counts) {
        writeln!(out, "{mv}: {count}")?;
    }
    Ok(writeln!(out, "\n{}", counts.iter().sum::<u64>())?)
}

/// Threads take one reply at a time: whole branches are too few and too unequal to share well.
fn count_each(branches: &[Position], depth: u32, threads: usize, perft: Perft) -> Vec<u64> {
    if depth < 2 {
        return branches.iter().map(|branch| perft(branch, depth)).collect();
    }
    let counts: Vec<AtomicU64> = branches.iter().map(|_| AtomicU64::new(0)).collect();
    let mut tasks = Vec::new();
    for (branch, count) in branches.iter().zip(&counts) {
        tasks.extend(branch.legal_moves().iter().map(|&reply| (branch.play(reply), count)));
    }
    let progress = match depth + 1 {
        SLOW_DEPTH.. => ProgressBar::new(tasks.len() as u64),
        _ => ProgressBar::hidden(),
    };
    let next = AtomicUsize::new(0);
    let work = || {
        while let Some((position, count)) = tasks.get(next.fetch_add(1, Relaxed)) {
            count.fetch_add(perft(position, depth - 1), Relaxed);
            progress.inc(1);
        }
    };
    thread::scope(|scope| {
        for _ in 1..threads.min(tasks.len()) {
            // A thread that the system refuses only leaves more work to the others.
            let _ = thread::Builder::new().spawn_scoped(scope, work);
        }
        work();
    });
    progress.finish_and_clear();
    counts.into_iter().map(AtomicU64::into_inner).collect()
}
