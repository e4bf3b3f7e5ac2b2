//! Times programs against each other. Every contender is a process, started the same way.

pub mod perft;
pub mod replay;

use std::io::Write;
use std::path::{Path, PathBuf};
use std::process::{Command, Stdio};
use std::time::Instant;

/// How many times each run is repeated. The quickest counts, since noise only ever adds time.
const ROUNDS: usize = 3;

/// Where the contenders are.
pub struct Programs {
    pub anneau: PathBuf,
    /// The folder of this package's examples.
    pub peers: PathBuf,
    /// cozy-chess built with its `pext` feature, where the processor has that instruction.
    pub pext: Option<PathBuf>,
}

/// A command line, and what to type into it.
struct Run {
    command: Command,
    input: String,
}

impl Run {
    fn new(program: impl AsRef<Path>, args: &[&str]) -> Run {
        let mut command = Command::new(program.as_ref());
        command.args(args).stdin(Stdio::piped()).stdout(Stdio::piped()).stderr(Stdio::piped());
        Run { command, input: String::new() }
    }

    /// The wall time in seconds, and the standard output.
    fn time(&mut self) -> (f64, String) {
        let start = Instant::now();
        let mut child = self.command.spawn().unwrap_or_else(|e| panic!("{:?}: {e}", self.command));
        child.stdin.take().expect("a pipe").write_all(self.input.as_bytes()).expect("input");
        let output = child.wait_with_output().expect("an exit");
        let seconds = start.elapsed().as_secs_f64();
        let errors = String::from_utf8_lossy(&output.stderr);
        assert!(output.status.success(), "{:?}: {errors}", self.command);
        (seconds, String::from_utf8_lossy(&output.stdout).into_owned())
    }
}

/// Each run's best time and its output. They take turns, so that a slow spell hits them all.
fn race(runs: &mut [Run]) -> Vec<(f64, String)> {
    let mut best = vec![(f64::INFINITY, String::new()); runs.len()];
    for _ in 0..ROUNDS {
        for (run, best) in runs.iter_mut().zip(&mut best) {
            let (seconds, output) = run.time();
            *best = (best.0.min(seconds), output);
        }
    }
    best
}

/// How much more work the machine does with two copies of a one-thread run than with one. Two
/// virtual cores may be halves of one real core, and no program's threads can then beat this.
fn two_process_gain(run: impl Fn() -> Run + Sync) -> f64 {
    let best = |copies| {
        let together = || {
            let start = Instant::now();
            std::thread::scope(|scope| {
                (0..copies).for_each(|_| drop(scope.spawn(|| run().time())))
            });
            start.elapsed().as_secs_f64()
        };
        (0..ROUNDS).map(|_| together()).fold(f64::INFINITY, f64::min)
    };
    2.0 * best(1) / best(2)
}

/// Prints a figure beside its target, and returns whether it is met.
fn verdict(figure: &str, target: &str, met: bool) -> bool {
    println!("\n{figure} (target {target}: {})\n", if met { "met" } else { "MISSED" });
    met
}

fn at_least(what: &str, ratio: f64, target: f64) -> bool {
    verdict(&format!("{what}: {ratio:.2} times"), &target.to_string(), ratio >= target)
}
