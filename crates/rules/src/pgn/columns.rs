//! A score sheet whose columns stand side by side, so that move 21 is on the line of move 1.

use std::ops::Range;

use super::fields::FieldLine;
use super::lexer::{Lexer, Token};
use super::typography::{line_end, skip_blanks};

/// More than any sheet has.
const MOST_ROWS: usize = 500;

pub(super) struct Columns {
    /// Each number with its moves, in the order of play.
    pub cells: Vec<Range<usize>>,
    /// The offset after the last row.
    pub end: usize,
}

impl Columns {
    /// The table that starts at `at`, if each of its rows starts with a higher number, and the first
    /// holds a number that is due after the second row's.
    pub(super) fn at(text: &str, mut at: usize) -> Option<Columns> {
        let (mut rows, mut end) = (Vec::<Vec<Cell>>::new(), at);
        while rows.len() < MOST_ROWS {
            at = skip_blanks(text, at);
            let row = cells_of(text, at..line_end(text, at));
            match row.first() {
                Some(first) if rows.last().is_none_or(|above| above[0].number < first.number) => {
                    end = line_end(text, at);
                    at = end;
                    rows.push(row);
                }
                Some(_) => break,
                // The next page's heading.
                None => match FieldLine::at(text, at).filter(|_| !rows.is_empty()) {
                    Some(line) => at = line.end,
                    None => break,
                },
            }
        }
        let [first, second, ..] = &rows[..] else { return None };
        if first.get(1)?.number <= second[0].number {
            return None;
        }
        let mut cells: Vec<Cell> =
            rows.into_iter().flatten().filter(|cell| cell.is_filled).collect();
        cells.sort_by_key(|cell| cell.number);
        Some(Columns { cells: cells.into_iter().map(|cell| cell.text).collect(), end })
    }
}

struct Cell {
    number: u32,
    text: Range<usize>,
    is_filled: bool,
}

/// None, unless the line starts with a number.
fn cells_of(text: &str, line: Range<usize>) -> Vec<Cell> {
    let (mut lexer, mut cells) = (Lexer::new(&text[..line.end], line.start), Vec::<Cell>::new());
    loop {
        match (lexer.next_meaningful(), cells.last_mut()) {
            (Token::Number { number, .. }, last)
                if last.as_ref().is_none_or(|c| c.number < number) =>
            {
                last.into_iter().for_each(|last| last.text.end = lexer.start);
                cells.push(Cell { number, text: lexer.start..line.end, is_filled: false });
            }
            (Token::End, _) | (_, None) => return cells,
            // The parenthesis of `1)`.
            (Token::Close, _) => {}
            (_, Some(cell)) => cell.is_filled = true,
        }
    }
}
