//! Test positions with known best moves, such as Win at Chess.

use std::cell::Cell;
use std::time::{Duration, Instant};

use anneau_engine::workshop::Trial;
use anneau_engine::{Analysis, Limits, Searcher, Signals, Time};
use anneau_rules::{History, Move, Notation, Position};
use pico_args::Arguments;

use crate::ablate::technique;
use crate::{Fallible, operands, read_epd, read_lines};

/// With `--stop-when-solved`, a position is left once the right move has led for this many depths,
/// the last of them `SOLVED_FROM_DEPTH` or more.
const SOLVED_DEPTHS: u32 = 4;
const SOLVED_FROM_DEPTH: u32 = 9;

struct Stopwatch {
    start: Instant,
    stopped: Cell<bool>,
}

impl Signals for Stopwatch {
    fn elapsed(&self) -> Duration {
        self.start.elapsed()
    }

    fn stopped(&self) -> bool {
        self.stopped.get()
    }
}

pub(crate) fn run(mut arguments: Arguments) -> Fallible {
    let limits = match arguments.opt_value_from_str("--nodes")? {
        Some(nodes) => Limits::nodes(nodes),
        None => {
            let time = Duration::from_millis(arguments.value_from_str("--milliseconds")?);
            Limits { time: Some(Time::Fixed(time)), ..Limits::default() }
        }
    };
    let left_out = arguments.opt_value_from_fn("--without", technique)?;
    let stop_when_solved = arguments.contains("--stop-when-solved");
    let [path] = &operands(arguments)?[..] else { return Err("expected one EPD file".into()) };
    let problems = read_lines(path, read_problem)?;

    let mut searcher = Searcher::new(16);
    if let Some(technique) = left_out {
        searcher.set_trial(Trial::without([technique].into_iter()));
    }
    let (mut solved, mut nodes, mut spent) = (0, 0, Duration::ZERO);
    for (number, (position, answers)) in (1..).zip(&problems) {
        searcher.clear();
        let is_right =
            |analysis: &Analysis| analysis.best_move().is_some_and(|mv| answers.contains(&mv));
        let watch = Stopwatch { start: Instant::now(), stopped: Cell::new(false) };
        let mut streak = 0;
        let analysis =
            searcher.search_with(&History::new(*position), &limits, &watch, &mut |so_far| {
                streak = if is_right(so_far) { streak + 1 } else { 0 };
                watch.stopped.set(
                    stop_when_solved
                        && streak >= SOLVED_DEPTHS
                        && so_far.depth >= SOLVED_FROM_DEPTH,
                );
            });
        nodes += analysis.nodes;
        spent += watch.elapsed();
        if is_right(&analysis) {
            solved += 1;
        } else {
            eprintln!("missed {number} at depth {}: {position}", analysis.depth);
        }
    }
    let speed = nodes as f64 / spent.as_secs_f64();
    println!("{solved} of {} solved; {nodes} nodes, {speed:.0} a second", problems.len());
    Ok(())
}

/// A position, and the moves of its `bm` operation.
fn read_problem(line: &str) -> Fallible<(Position, Vec<Move>)> {
    let (position, operations) = read_epd(line)?;
    let best = operations.split(';').find_map(|operation| operation.trim().strip_prefix("bm "));
    let read = |text| position.read_move(text, &[Notation::English]);
    let moves =
        best.ok_or("no bm operation")?.split_whitespace().map(read).collect::<Result<_, _>>()?;
    Ok((position, moves))
}
