//! The cells of one line, and the numbers in them, as spreadsheets write them.

use std::io::{Cursor, SeekFrom};
use std::ops::RangeInclusive;

use csv::{Position, Reader, ReaderBuilder};

pub(super) const DELIMITERS: [char; 4] = [',', ';', '\t', '|'];
pub(super) const RATINGS: RangeInclusive<u16> = 100..=4000;

pub(super) struct Splitter {
    delimiter: char,
    reader: Reader<Cursor<String>>,
}

impl Splitter {
    pub(super) fn new(delimiter: char) -> Splitter {
        let mut rules = ReaderBuilder::new();
        rules.delimiter(delimiter as u8).has_headers(false).flexible(true);
        Splitter { delimiter, reader: rules.from_reader(Cursor::default()) }
    }

    /// A spreadsheet that did not know the delimiter has kept the whole row in one cell, which is
    /// then split again.
    pub(super) fn split(&mut self, line: &str) -> Vec<String> {
        let mut cells = self.fields(line);
        if let [first, rest @ ..] = &cells[..]
            && first.contains(self.delimiter)
            && rest.iter().all(String::is_empty)
        {
            cells = self.fields(first);
        }
        cells.iter().map(|cell| tidy(cell)).collect()
    }

    /// Making a reader is slow, so one is rewound for each line.
    fn fields(&mut self, line: &str) -> Vec<String> {
        *self.reader.get_mut() = Cursor::new(line.to_owned());
        let rewound = self.reader.seek_raw(SeekFrom::Start(0), Position::new());
        let record = rewound.ok().and_then(|()| self.reader.records().next()?.ok());
        record.iter().flatten().map(str::to_owned).collect()
    }
}

/// Without the quotes, the `="…"` or the apostrophe that keep a cell as text.
fn tidy(cell: &str) -> String {
    let is_wrapping = |c: char| c.is_whitespace() || "\"“”'=;\u{1a}".contains(c);
    let dashed = cell.trim_matches(is_wrapping).replace(['–', '—', '−'], "-");
    dashed.split_whitespace().collect::<Vec<_>>().join(" ")
}

/// `1500`, `1,500`, `1 500,00`, `1.5E+03`. Only one reading of `1.500` is a possible rating.
pub(super) fn rating(cell: &str) -> Option<u16> {
    let digits: String = cell.chars().filter(|c| !matches!(c, ' ' | '\'' | '’')).collect();
    let ungrouped = match digits.as_bytes() {
        [_, b',' | b'.', b'0'..=b'9', b'0'..=b'9', b'0'..=b'9', ..] => {
            Some(digits.replacen([',', '.'], "", 1))
        }
        _ => None,
    };
    [Some(digits), ungrouped].into_iter().flatten().find_map(|text| {
        let value = text.replace(',', ".").parse::<f64>().ok()?.round() as u16;
        RATINGS.contains(&value).then_some(value)
    })
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_rating_reads_the_same_however_it_is_spelt() {
        for cell in [
            "1500",
            "1,500",
            "1.500",
            "1 500",
            "1500.0",
            "1500,00",
            "1,500.00",
            "1.500,00",
            "1.500E+03",
            "1'500",
        ] {
            assert_eq!(rating(cell), Some(1500), "{cell}");
        }
        assert_eq!(rating("399.000"), Some(399));
        for cell in ["", "hard", "-1500", "15000", "1.5", "NaN", "inf"] {
            assert_eq!(rating(cell), None, "{cell}");
        }
    }
}
