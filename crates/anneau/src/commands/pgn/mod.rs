//! `anneau pgn check` and `anneau pgn convert`

pub(super) mod in_order;
mod json;
mod report;

use std::io::{self, IsTerminal, Write};
use std::num::NonZeroUsize;
use std::path::{Path, PathBuf};
use std::thread;

use anneau_rules::Notation;
use anneau_rules::pgn::{self, Batch, Batches, Game, Parser};
use anneau_words::Words;
use clap::{Subcommand, ValueEnum, value_parser};

use self::report::{Findings, Report};
use crate::audience::{Audience, printable};
use crate::failure::{Failure, Fallible};
use crate::input::Input;

/// One thread decodes at a time, so more than this would only use memory.
const MOST_USEFUL_THREADS: usize = 16;

#[derive(clap::Args)]
pub(crate) struct Args {
    #[command(subcommand)]
    job: Job,
}

#[derive(Subcommand)]
enum Job {
    /// Replays every game, and reports faults by file, line and cause
    Check(Sources),
    /// Writes the games to standard output
    Convert {
        #[command(flatten)]
        sources: Sources,

        /// Standard PGN, or one line of JSON for each game
        #[arg(long, value_enum, ignore_case = true, default_value = "pgn")]
        to: Format,

        /// The letters of the PGN that is written
        #[arg(long, value_enum, ignore_case = true, default_value = "en")]
        notation: Letters,
    },
}

#[derive(clap::Args)]
struct Sources {
    /// Game files, plain or compressed; - is standard input
    #[arg(required = true, value_name = "FILE")]
    files: Vec<PathBuf>,

    /// The letters of the games that are read; detected for each game by default
    #[arg(long, value_enum, ignore_case = true, value_name = "NOTATION")]
    input_notation: Option<Letters>,

    /// How many threads read; one for each core by default
    #[arg(long, value_name = "N", value_parser = value_parser!(u16).range(1..=1024))]
    threads: Option<u16>,
}

#[derive(Clone, Copy, ValueEnum)]
enum Format {
    Pgn,
    Json,
}

#[derive(Clone, Copy, ValueEnum)]
pub enum Letters {
    En,
    Fr,
    De,
    Es,
    It,
    Pt,
    Nl,
    Figurine,
}

impl From<Letters> for Notation {
    fn from(letters: Letters) -> Notation {
        match letters {
            Letters::En => Notation::English,
            Letters::Fr => Notation::French,
            Letters::De => Notation::German,
            Letters::Es | Letters::It => Notation::Spanish,
            Letters::Pt => Notation::Portuguese,
            Letters::Nl => Notation::Dutch,
            Letters::Figurine => Notation::Figurine,
        }
    }
}

pub(super) fn run(args: &Args, audience: Audience) -> Fallible {
    let (Job::Check(sources) | Job::Convert { sources, .. }) = &args.job;
    let mut outcome = Ok(());
    for path in &sources.files {
        match run_on_file(&args.job, sources, path, audience.words) {
            Ok(()) => {}
            Err(Failure::Stream(error)) => return Err(Failure::Stream(error)),
            Err(failure) => {
                failure.report(audience.words);
                outcome = Err(Failure::Reported);
            }
        }
    }
    outcome
}

/// Hands each sound game of a file to `take`, reports the others, and then fails if there was one.
pub(super) fn read_games(
    path: &Path,
    letters: Option<Letters>,
    audience: Audience,
    mut take: impl FnMut(Game) -> Fallible,
) -> Fallible {
    let input = Input::open(path)?;
    let progress = input.progress();
    let mut report = Report::new(path, audience.words, input.progress());
    for game in pgn::Reader::with_letters(report.unpack(input)?, letters.map(Notation::from)) {
        let mut findings = Findings::default();
        let game = game.map_err(|error| findings.refused(error));
        game.iter().for_each(|game| findings.read(game.moves.len(), &game.warnings));
        report.add(findings);
        game.map_or(Ok(()), |game| progress.suspend(|| take(game)))?;
    }
    report.outcome()
}

fn run_on_file(job: &Job, sources: &Sources, path: &Path, words: Words) -> Fallible {
    let mut input = Input::open(path)?;
    let writes_to_terminal = matches!(job, Job::Convert { .. }) && io::stdout().is_terminal();
    if writes_to_terminal {
        input.hide_progress();
    }
    let mut report = Report::new(path, words, input.progress());
    let cores = || thread::available_parallelism().map_or(1, NonZeroUsize::get);
    let threads = sources.threads.map_or_else(cores, usize::from).min(MOST_USEFUL_THREADS);
    let new_worker = || {
        let mut parser = Parser::new(sources.input_notation.map(Notation::from));
        move |batch: Result<Batch, pgn::Error>| {
            let (mut findings, mut output) = (Findings::default(), Vec::new());
            match batch {
                Ok(batch) => job.work(&mut parser, &batch, &mut findings, &mut output),
                Err(error) => findings.refused(error),
            }
            (findings, output)
        }
    };
    in_order::map(
        Batches::new(report.unpack(input)?),
        threads,
        new_worker,
        |(findings, mut output)| {
            if writes_to_terminal {
                output = printable(&String::from_utf8_lossy(&output)).into_bytes();
            }
            report.add(findings);
            io::stdout().write_all(&output)
        },
    )?;

    if let Job::Convert { .. } = job {
        report.warn_if_empty();
    }
    let (summary, outcome) = (report.summary(), report.outcome());
    drop(report);
    if let (Job::Check(_), Some(summary)) = (job, summary) {
        writeln!(io::stdout(), "{}", printable(&summary))?;
    }
    outcome
}

impl Job {
    fn work(&self, parser: &mut Parser, batch: &Batch, found: &mut Findings, output: &mut Vec<u8>) {
        let Job::Convert { to, notation, .. } = *self else {
            return parser.check(batch).for_each(|checked| match checked {
                Ok(checked) => found.read(checked.plies, &checked.warnings),
                Err(error) => found.refused(error),
            });
        };
        let mut text = String::new();
        for game in parser.games(batch) {
            let Ok(game) = game.map_err(|error| found.refused(error)) else { continue };
            found.read(game.moves.len(), &game.warnings);
            match to {
                Format::Json => json::write(&game, output),
                Format::Pgn => {
                    game.write(notation.into(), &mut text);
                    text.push('\n');
                }
            }
        }
        output.extend_from_slice(text.as_bytes());
    }
}
