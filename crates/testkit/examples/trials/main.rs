//! The trials of `docs/figures.md`, against servers that this program starts on loopback.
//! `scripts/trials` runs it.

mod archive;
mod classroom;
mod faults;
mod fleet;
mod live;
mod outages;
mod race;
mod script;

use std::path::PathBuf;
use std::process::ExitCode;
use std::time::Duration;

use anneau_testkit::{Process, Scratch};
use clap::{Parser, ValueEnum};

#[derive(Parser)]
pub struct Options {
    #[arg(required = true)]
    trials: Vec<Trial>,

    #[arg(long, default_value = "target/release/anneau")]
    binary: PathBuf,

    /// A share of the full size, for a quick look
    #[arg(long, default_value_t = 1.0)]
    scale: f64,

    /// How long the live games last
    #[arg(long, default_value_t = 60)]
    seconds: usize,

    /// How long each live game is at its end. Otherwise they begin from 0 to 78 plies in
    #[arg(long)]
    plies: Option<usize>,

    /// An empty file system of at most 64 MB, for `full-disk` to fill
    #[arg(long)]
    small_disk: Option<PathBuf>,
}

#[derive(Clone, Copy, ValueEnum)]
enum Trial {
    Live,
    LivePostgres,
    Kills,
    Failover,
    Race,
    Locked,
    FullDisk,
    Archive,
    Classroom,
}

impl Options {
    fn sized(&self, full: usize) -> usize {
        ((full as f64 * self.scale) as usize).max(1)
    }

    async fn serve(&self, scratch: &Scratch, flags: &[&str]) -> Process {
        Process::serve(&self.binary, &scratch.place, flags).await
    }
}

/// A figure, and whether it meets its target. A lost or doubled move panics instead.
pub struct Finding {
    met: bool,
    text: String,
}

async fn postgres() -> Scratch {
    Scratch::postgres().await.expect("this trial runs under scripts/with-postgres")
}

/// In milliseconds. `share` is 0.5 for the median.
fn percentile(times: &mut [Duration], share: f64) -> f64 {
    times.sort_unstable();
    times[((times.len() - 1) as f64 * share).round() as usize].as_secs_f64() * 1000.0
}

/// One thread, which leaves the server as much of the machine as can be.
#[tokio::main(flavor = "current_thread")]
async fn main() -> ExitCode {
    let (options, mut all_met) = (&Options::parse(), true);
    rlimit::increase_nofile_limit(16_384).unwrap();
    for trial in &options.trials {
        let Finding { met, text } = match trial {
            Trial::Live => live::run(options, Scratch::sqlite()).await,
            Trial::LivePostgres => live::run(options, postgres().await).await,
            Trial::Kills => outages::kills(options).await,
            Trial::Failover => outages::failover(options).await,
            Trial::Race => race::run(options).await,
            Trial::Locked => faults::locked(options).await,
            Trial::FullDisk => faults::full_disk(options).await,
            Trial::Archive => archive::run(options).await,
            Trial::Classroom => classroom::run(options).await,
        };
        let name = trial.to_possible_value().unwrap();
        println!("{}: {}: {text}", name.get_name(), if met { "met" } else { "MISSED" });
        all_met &= met;
    }
    ExitCode::from(u8::from(!all_met))
}
