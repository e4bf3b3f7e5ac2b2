//! Lichess's puzzle files, in and out.

use std::io::{Cursor, Read};

use anneau_coach::puzzle::{Puzzle, Sheet, SheetError, find_shipped, shipped};
use anneau_store::{PuzzleRow, Store, StoreError};
use anneau_words::{Explanation, Phrase};
use futures_util::stream::{self, Stream, StreamExt};
use serde::{Deserialize, Serialize};
use utoipa::{IntoParams, ToSchema};

use super::puzzles::from_row;
use crate::app::App;
use crate::caller::Caller;
use crate::error::{Error, Result};
use crate::limits;
use crate::policy::Right;
use crate::upload::Upload;

/// In one transaction: few enough that moves do not wait long.
const BATCH: usize = 2000;
const MOST_FAULTS_SHOWN: usize = 20;

/// A file of puzzles, plain or compressed, on its way into the store.
pub struct PuzzleIntake {
    sheet: Sheet<Box<dyn Read + Send>>,
    pub report: PuzzleImport,
    /// Why reading stopped before the end.
    pub fatal: Option<SheetError>,
}

#[derive(Debug, Default, Serialize, ToSchema)]
pub struct PuzzleImport {
    pub taken: u64,
    /// Of those, the ones that were already there.
    pub known: u64,
    /// Lines left out, and the first of them.
    pub broken: u64,
    pub faults: Vec<PuzzleFault>,
    /// Only the start of the file was read.
    pub partial: bool,
}

#[derive(Debug, Serialize, ToSchema)]
pub struct PuzzleFault {
    pub line: u64,
    pub cause: Explanation,
}

impl PuzzleIntake {
    /// Reads `most` bytes of it at most, once unpacked.
    pub fn open(file: impl Read + Send + 'static, most: u64) -> Result<PuzzleIntake, SheetError> {
        let text = anneau_unpack::unpack(file, "csv").map_err(SheetError::Io)?;
        let sheet = Sheet::new(Box::new(text.take(most)) as Box<dyn Read + Send>)?;
        Ok(PuzzleIntake { sheet, report: PuzzleImport::default(), fatal: None })
    }

    /// Empty at the end.
    pub fn next_batch(&mut self) -> Vec<Puzzle> {
        let mut batch = Vec::new();
        while batch.len() < BATCH
            && let Some(next) = self.sheet.next()
        {
            match next {
                Ok(puzzle) => batch.push(puzzle),
                Err(SheetError::Row { line, cause }) => {
                    self.report.broken += 1;
                    self.report.faults.push(PuzzleFault { line, cause });
                    self.report.faults.truncate(MOST_FAULTS_SHOWN);
                }
                Err(error) => self.fatal = Some(error),
            }
        }
        if batch.is_empty() && self.report.taken + self.report.broken == 0 {
            self.fatal.get_or_insert(SheetError::Sheet(Phrase::new("sheet-no-puzzle")));
        }
        batch
    }

    /// A position is stored once, and not at all if it ships.
    pub async fn store(&mut self, store: &Store, batch: Vec<Puzzle>) -> Result<(), StoreError> {
        let new = batch.iter().filter(|puzzle| find_shipped(puzzle.id()).is_none());
        let added = store.add_puzzles(&new.map(to_row).collect::<Vec<_>>()).await?;
        self.report.taken += batch.len() as u64;
        self.report.known += batch.len() as u64 - added;
        Ok(())
    }
}

fn to_row(puzzle: &Puzzle) -> PuzzleRow {
    PuzzleRow {
        id: puzzle.id().into(),
        fen: puzzle.start().fen(),
        moves: puzzle.moves_text(),
        rating: puzzle.rating.into(),
        theme: puzzle.themes.main().code().into(),
    }
}

/// Every puzzle as a Lichess file, a piece at a time: those that ship, then the imported ones.
pub fn puzzles_as_csv(store: &Store) -> impl Stream<Item = Result<String, StoreError>> {
    let lines = |puzzles: &mut dyn Iterator<Item = Puzzle>| -> String {
        puzzles.map(|puzzle| puzzle.csv_row() + "\n").collect()
    };
    let imported = stream::try_unfold(String::new(), move |after| async move {
        let rows = store.puzzles_after(&after, BATCH as u32).await?;
        let last = rows.last().map(|row| row.id.clone());
        let new = rows.into_iter().filter(|row| find_shipped(&row.id).is_none());
        Ok(last.map(|last| (lines(&mut new.filter_map(from_row)), last)))
    });
    stream::iter([Ok(format!("{}\n{}", Puzzle::CSV_HEADER, lines(&mut shipped())))]).chain(imported)
}

#[derive(Default, Deserialize, IntoParams)]
#[into_params(parameter_in = Query)]
pub struct ImportQuery {
    /// The body is only the start of a file, so its end may be cut anywhere.
    pub partial: Option<bool>,
}

impl App {
    /// They join the puzzles of every player. Of a long file, only the first are taken.
    pub async fn import_puzzles(
        &self,
        caller: &Caller,
        upload: Upload,
        query: ImportQuery,
    ) -> Result<PuzzleImport> {
        self.allow(caller, Right::Administer)?;
        let _turn = self.imports[0].try_acquire().map_err(|_| Error::Busy)?;
        let bytes = upload.receive(&*self.host, limits::PUZZLE_FILE_BYTES).await?;
        let file = Cursor::new(bytes.ok_or_else(limits::too_large)?);
        let open = || PuzzleIntake::open(file, limits::UNPACKED_PUZZLE_BYTES);
        let mut intake = self.host.run_aside(open).await?.map_err(refusal)?;
        let mut is_at_end = false;
        while !is_at_end && intake.report.taken < limits::PUZZLES_PER_UPLOAD {
            let batch;
            (batch, intake) = self.host.run_aside(move || (intake.next_batch(), intake)).await?;
            is_at_end = batch.is_empty();
            intake.store(&self.store, batch).await?;
        }
        let PuzzleIntake { mut report, fatal, .. } = intake;
        report.partial = query.partial == Some(true) || !is_at_end;
        match fatal {
            Some(error) if report.taken == 0 || !report.partial => Err(refusal(error)),
            _ => Ok(report),
        }
    }
}

fn refusal(error: SheetError) -> Error {
    match error {
        SheetError::Row { cause, .. } => Error::explained(cause),
        SheetError::Sheet(cause) => Error::Invalid(cause),
        SheetError::Io(error) => {
            anneau_unpack::explain(&error).map_or(Error::CutShort, Error::Invalid)
        }
    }
}
