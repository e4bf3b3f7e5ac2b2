//! `anneau puzzles import` and `export`

use std::io::{self, Write};
use std::path::{Path, PathBuf};
use std::pin::pin;

use anneau_app::practice::{PuzzleIntake, puzzles_as_csv};
use anneau_coach::puzzle::SheetError;
use anneau_words::{Phrase, Words};
use clap::Subcommand;
use futures_util::StreamExt;
use tokio::runtime::Runtime;

use crate::audience::Audience;
use crate::database::{DatabaseArg, failure_in};
use crate::failure::{Failure, Fallible, warn};
use crate::input::Input;

#[derive(clap::Args)]
pub(crate) struct Args {
    #[command(subcommand)]
    job: Job,
}

#[derive(Subcommand)]
enum Job {
    /// Adds the puzzles of a Lichess puzzle CSV, plain or compressed
    Import {
        /// The puzzle file; - is standard input
        file: PathBuf,

        #[command(flatten)]
        database: DatabaseArg,
    },
    /// Writes every puzzle, shipped or imported, as a Lichess CSV
    Export {
        #[command(flatten)]
        database: DatabaseArg,
    },
}

pub(super) fn run(args: &Args, audience: Audience) -> Fallible {
    match &args.job {
        Job::Import { file, database } => import(file, database, audience.words),
        Job::Export { database } => Runtime::new()?.block_on(export(database)),
    }
}

fn import(file: &Path, database: &DatabaseArg, words: Words) -> Fallible {
    let input = Input::open(file)?;
    let progress = input.progress();
    let describe = |error| describe(error, file, words);
    let mut intake = PuzzleIntake::open(input, u64::MAX).map_err(describe)?;
    let mut batch = intake.next_batch();
    // A file with nothing to take leaves no database behind.
    if !batch.is_empty() {
        let (runtime, place) = (Runtime::new()?, database.locate()?);
        let store = runtime.block_on(database.open())?;
        while !batch.is_empty() {
            let stored = runtime.block_on(intake.store(&store, batch));
            stored.map_err(|error| failure_in(&place, &error))?;
            batch = intake.next_batch();
        }
        runtime.block_on(store.close());
    }
    progress.finish_and_clear();

    let PuzzleIntake { report, fatal, .. } = intake;
    for fault in report.faults {
        warn(&words.say(&describe(SheetError::Row { line: fault.line, cause: fault.cause })));
    }
    if report.taken + report.broken > 0 {
        let summary = Phrase::new("sheet-summary")
            .number("taken", report.taken)
            .number("known", report.known)
            .number("broken", report.broken);
        writeln!(io::stdout(), "{}", words.say(&summary))?;
    }
    let fatal = fatal.map(|error| describe(error).into());
    fatal.or((report.broken > 0).then_some(Failure::Reported)).map_or(Ok(()), Err)
}

fn describe(error: SheetError, file: &Path, words: Words) -> Phrase {
    let of_file = |cause| Phrase::new("sheet-report-file").text("cause", words.say(&cause));
    let phrase = match error {
        SheetError::Row { line, cause } => {
            Phrase::new("sheet-report-row").text("line", line).text("cause", words.explain(&cause))
        }
        SheetError::Sheet(cause) => of_file(cause),
        SheetError::Io(error) => anneau_unpack::explain(&error)
            .map_or_else(|| Failure::file_phrase(file, &error), of_file),
    };
    phrase.text("path", file.display())
}

async fn export(database: &DatabaseArg) -> Fallible {
    let (place, store) = (database.locate()?, database.open().await?);
    {
        let mut pieces = pin!(puzzles_as_csv(&store));
        while let Some(piece) = pieces.next().await {
            io::stdout()
                .write_all(piece.map_err(|error| failure_in(&place, &error))?.as_bytes())?;
        }
    }
    store.close().await;
    Ok(())
}
