//! `anneau puzzles import`

use std::io::{self, Read, Write};
use std::path::{Path, PathBuf};

use anneau_coach::puzzle::{Puzzle, Sheet, SheetError};
use anneau_store::PuzzleRow;
use anneau_words::{Phrase, Words};
use clap::Subcommand;
use indicatif::ProgressBar;

use crate::database::{DatabaseArg, failure_in};
use crate::failure::{Failure, Outcome, warn};
use crate::input::Input;
use crate::reader::Reader;

/// In one transaction: few enough that a running server's moves do not wait long.
const BATCH: usize = 2000;
const MOST_FAULTS_SHOWN: u64 = 20;

#[derive(clap::Args)]
pub struct Args {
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
}

pub fn run(args: &Args, reader: Reader) -> Outcome {
    let Job::Import { file, database } = &args.job;
    let input = Input::open(file)?;
    let (progress, words) = (input.progress(), reader.words);
    let mut reading = Reading { file, words, progress, taken: 0, broken: 0, fatal: None };
    let mut sheet = anneau_unpack::unpack(input, "csv")
        .map_err(SheetError::Io)
        .and_then(Sheet::new)
        .map_err(|error| reading.failure(error))?;

    let mut batch = reading.next_batch(&mut sheet);
    let mut new = 0;
    // A file with nothing to take leaves no database behind.
    if !batch.is_empty() {
        let (runtime, place) = (tokio::runtime::Runtime::new()?, database.locate()?);
        let store = runtime.block_on(database.open())?;
        while !batch.is_empty() {
            let added = runtime.block_on(store.add_puzzles(&batch));
            new += added.map_err(|error| failure_in(&place, &error))?;
            batch = reading.next_batch(&mut sheet);
        }
        runtime.block_on(store.close());
    }
    reading.finish(new)
}

struct Reading<'a> {
    file: &'a Path,
    words: Words,
    progress: ProgressBar,
    taken: u64,
    broken: u64,
    /// Why reading stopped before the end.
    fatal: Option<Failure>,
}

impl Reading<'_> {
    fn next_batch(&mut self, sheet: &mut Sheet<impl Read>) -> Vec<PuzzleRow> {
        let mut batch = Vec::new();
        while batch.len() < BATCH
            && let Some(next) = sheet.next()
        {
            match next {
                Ok(puzzle) => batch.push(row(&puzzle)),
                Err(error @ SheetError::Row { .. }) => {
                    self.broken += 1;
                    if self.broken <= MOST_FAULTS_SHOWN {
                        self.progress.suspend(|| warn(&self.words.say(&self.describe(error))));
                    }
                }
                Err(error) => self.fatal = Some(self.failure(error)),
            }
        }
        self.taken += batch.len() as u64;
        batch
    }

    fn describe(&self, error: SheetError) -> Phrase {
        let of_file =
            |cause| Phrase::new("sheet-report-file").text("cause", self.words.say(&cause));
        let phrase = match error {
            SheetError::Row { line, cause } => Phrase::new("sheet-report-row")
                .text("line", line)
                .text("cause", self.words.explain(&cause)),
            SheetError::Sheet(cause) => of_file(cause),
            SheetError::Io(error) => anneau_unpack::explain(&error)
                .map_or_else(|| Failure::file_phrase(self.file, &error), of_file),
        };
        phrase.text("path", self.file.display())
    }

    fn failure(&self, error: SheetError) -> Failure {
        self.describe(error).into()
    }

    fn finish(self, new: u64) -> Outcome {
        self.progress.finish_and_clear();
        if self.taken + self.broken == 0 {
            let empty = self.failure(SheetError::Sheet(Phrase::new("sheet-no-puzzle")));
            return Err(self.fatal.unwrap_or(empty));
        }
        let summary = Phrase::new("sheet-summary")
            .number("taken", self.taken)
            .number("known", self.taken - new)
            .number("broken", self.broken);
        writeln!(io::stdout(), "{}", self.words.say(&summary))?;
        self.fatal.or((self.broken > 0).then_some(Failure::Reported)).map_or(Ok(()), Err)
    }
}

fn row(puzzle: &Puzzle) -> PuzzleRow {
    PuzzleRow {
        id: puzzle.id().into(),
        fen: puzzle.start().fen(),
        moves: puzzle.moves_text(),
        rating: puzzle.rating.into(),
        theme: puzzle.theme.code().into(),
    }
}
