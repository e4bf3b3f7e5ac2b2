//! Reads Lichess's puzzle CSV as a stream, also after a spreadsheet has resaved it.
//!
//! Each line is read by itself, so that a stray quote spoils one puzzle and not all that follow.

mod cells;
mod lines;

use std::io::{self, Read};

use anneau_words::{Explanation, Phrase};

use self::cells::Splitter;
use self::lines::{LONGEST_LINE, Lines, NextLine};
use super::play::{Puzzle, excerpt};
use super::theme::Themes;

/// Titles and notes may stand above the table, up to this line.
const LATEST_HEADER: u64 = 100;

#[derive(Debug)]
pub enum SheetError {
    /// The line is left out, and reading goes on.
    Row {
        line: u64,
        cause: Explanation,
    },
    /// Reading cannot go on.
    Sheet(Phrase),
    Io(io::Error),
}

/// Where the cells that we need are.
struct Layout {
    splitter: Splitter,
    fen: usize,
    moves: usize,
    rating: usize,
    themes: Option<usize>,
}

impl Layout {
    fn of_header(line: &str) -> Option<Result<Layout, SheetError>> {
        let lower = line.to_ascii_lowercase();
        if !lower.contains("moves") && !lower.contains("rating") {
            return None;
        }
        cells::DELIMITERS.into_iter().map(Splitter::new).find_map(|mut splitter| {
            let names = splitter.split(line);
            let column = |name: &str| names.iter().position(|cell| cell.eq_ignore_ascii_case(name));
            let (fen, moves, rating) = (column("FEN"), column("Moves"), column("Rating"));
            let missing = match (fen, moves, rating) {
                (Some(fen), Some(moves), Some(rating)) => {
                    return Some(Ok(Layout {
                        splitter,
                        fen,
                        moves,
                        rating,
                        themes: column("Themes"),
                    }));
                }
                (None, Some(_), Some(_)) => "FEN",
                (Some(_), None, Some(_)) => "Moves",
                (Some(_), Some(_), None) => "Rating",
                _ => return None,
            };
            Some(Err(SheetError::Sheet(
                Phrase::new("sheet-missing-column").text("column", missing),
            )))
        })
    }

    /// Older files have no header, and the same columns from the FEN on.
    fn of_first_row(line: &str) -> Option<Layout> {
        cells::DELIMITERS.into_iter().map(Splitter::new).find_map(|mut splitter| {
            let row = splitter.split(line);
            let fen =
                row.iter().position(|cell| cell.matches('/').count() == 7 && cell.len() < 100)?;
            let layout =
                Layout { splitter, fen, moves: fen + 1, rating: fen + 2, themes: Some(fen + 6) };
            (row.len() > layout.rating).then_some(layout)
        })
    }

    /// `None` for a row with nothing in it.
    fn read(&mut self, line: &str, is_cut: bool) -> Option<Result<Puzzle, Explanation>> {
        let row = self.splitter.split(line);
        let is_blank =
            |cell: &String| cell.chars().all(|c| c == '`' || cells::DELIMITERS.contains(&c));
        (!row.iter().all(is_blank)).then(|| {
            let cell = |column: usize, name: &str| {
                let missing =
                    || Explanation::new(Phrase::new("sheet-missing-cell").text("column", name));
                row.get(column).filter(|cell| !cell.is_empty()).ok_or_else(missing)
            };
            let (fen, moves) = (cell(self.fen, "FEN")?, cell(self.moves, "Moves")?);
            let rating = cell(self.rating, "Rating")?;
            let rating = cells::rating(rating).ok_or_else(|| {
                let sentence = Phrase::new("sheet-bad-rating").text("rating", excerpt(rating));
                let sentence = sentence.text("least", cells::RATINGS.start());
                Explanation::new(sentence.text("most", cells::RATINGS.end()))
            })?;
            // A download that stops inside a rating leaves a smaller one.
            if is_cut && self.themes > Some(self.rating) && row.len() == self.rating + 1 {
                return Err(Explanation::new(Phrase::new("sheet-cut-short")));
            }
            let themes = self.themes.and_then(|column| row.get(column));
            Puzzle::parse(fen, moves, rating, Themes::among(themes.map_or("", String::as_str)))
        })
    }
}

/// The puzzles of a sheet, in order.
pub struct Sheet<R> {
    lines: Lines<R>,
    layout: Layout,
    /// The first line, when it is a puzzle and not a header.
    held: Option<String>,
    /// Whether the last puzzle has a quoted cell that goes on below it.
    in_note: bool,
    ended: bool,
}

impl<R: Read> Sheet<R> {
    /// Reads as far as the header, or the first puzzle when there is none.
    pub fn new(source: R) -> Result<Sheet<R>, SheetError> {
        let mut lines = Lines::new(source);
        while lines.number < LATEST_HEADER
            && let Some(NextLine::Text(line)) = lines.next().map_err(SheetError::Io)?
        {
            if let Some(layout) = Layout::of_header(&line) {
                return Ok(Sheet {
                    lines,
                    layout: layout?,
                    held: None,
                    in_note: false,
                    ended: false,
                });
            }
            if let Some(layout) = Layout::of_first_row(&line) {
                return Ok(Sheet { lines, layout, held: Some(line), in_note: false, ended: false });
            }
        }
        Err(SheetError::Sheet(Phrase::new("sheet-not-puzzles")))
    }

    fn next_line(&mut self) -> Result<Option<String>, SheetError> {
        if let Some(line) = self.held.take() {
            return Ok(Some(line));
        }
        match self.lines.next().map_err(SheetError::Io)? {
            Some(NextLine::Text(line)) => Ok(Some(line)),
            Some(NextLine::TooLong) => {
                let sentence = Phrase::new("sheet-line-too-long").text("line", self.lines.number);
                Err(SheetError::Sheet(sentence.number("most", LONGEST_LINE >> 10)))
            }
            None => Ok(None),
        }
    }

    fn next_puzzle(&mut self) -> Result<Option<Puzzle>, SheetError> {
        while let Some(line) = self.next_line()? {
            let has_lone_quote = line.matches('"').count() % 2 == 1;
            match self.layout.read(&line, self.lines.is_cut) {
                Some(Ok(puzzle)) => {
                    self.in_note = has_lone_quote;
                    return Ok(Some(puzzle));
                }
                _ if self.in_note => self.in_note = !has_lone_quote,
                None => {}
                // Files joined end to end each bring their header.
                Some(Err(cause)) => match Layout::of_header(&line) {
                    Some(layout) => self.layout = layout?,
                    None => return Err(SheetError::Row { line: self.lines.number, cause }),
                },
            }
        }
        Ok(None)
    }
}

impl<R: Read> Iterator for Sheet<R> {
    type Item = Result<Puzzle, SheetError>;

    fn next(&mut self) -> Option<Self::Item> {
        if self.ended {
            return None;
        }
        let next = self.next_puzzle().transpose();
        self.ended = !matches!(next, Some(Ok(_) | Err(SheetError::Row { .. })));
        next
    }
}
