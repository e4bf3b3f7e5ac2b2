//! What a score sheet holds around its moves: `Blancs : Léa`, `Résultat : 1-0`, column headings.

use std::ops::Range;

use super::result::GameResult;
use super::result_words::result_in_words;
use super::spelling::is_move;
use super::typography::{is_blank, is_bullet, is_dash, is_line_end, line_end, skip_blanks};

/// A longer line is prose.
const LONGEST_LINE: usize = 300;

/// Each tag with its labels, in small letters. The last have no tag, and end a sheet.
#[rustfmt::skip]
const LABELS: &[(&str, &[&str])] = &[
    ("White", &["argent (blancs)", "silver (white)", "blancs (argent)", "white (silver)",
        "les blancs", "blancs", "blanc", "white", "argent", "silver",
        "weiß", "weiss", "blancas", "bianco", "brancas", "wit"]),
    ("Black", &["bronze (noirs)", "bronze (black)", "noirs (bronze)", "black (bronze)",
        "les noirs", "noirs", "noir", "black", "bronze",
        "schwarz", "negras", "nero", "pretas", "zwart"]),
    ("Event", &["tournoi", "tournament", "event", "événement", "compétition"]),
    ("Site", &["lieu", "place", "site"]),
    ("Date", &["date"]),
    ("Round", &["ronde", "round"]),
    ("Result", &["résultat", "resultat", "result", "score",
        "ergebnis", "resultado", "risultato", "uitslag"]),
    ("", &["signature (argent)", "signature (bronze)", "silver’s signature", "bronze’s signature",
        "silver's signature", "bronze's signature", "signatures", "signature",
        "dernière position", "last position", "position de départ", "starting position"]),
];

#[rustfmt::skip]
const COLUMN_WORDS: &[&str] = &[
    "n°", "nº", "no", "no.", "#", "coup", "move", "argent", "bronze", "silver", "blancs", "noirs",
    "white", "black",
];
const PAGE_WORDS: &[&str] = &["feuille", "de", "partie", "score", "sheet", "page", "sur", "of"];

#[rustfmt::skip]
const MONTHS: [[&str; 2]; 12] = [
    ["jan", "jan"], ["feb", "fév"], ["mar", "mar"], ["apr", "avr"], ["may", "mai"], ["jun", "juin"],
    ["jul", "juil"], ["aug", "aoû"], ["sep", "sep"], ["oct", "oct"], ["nov", "nov"], ["dec", "déc"],
];

/// A line of a sheet that holds no move.
pub(super) struct FieldLine<'a> {
    /// Tag names with their values, as typed.
    fields: Vec<(&'static str, &'a str)>,
    pub end: usize,
}

impl<'a> FieldLine<'a> {
    /// The fields, column headings or page number that stand from `at` to the end of its line.
    pub(super) fn at(text: &'a str, at: usize) -> Option<FieldLine<'a>> {
        let (line, mut end) = short_line(text, at)?;
        if is_heading(line) {
            return Some(FieldLine { fields: Vec::new(), end });
        }
        let mut fields = labelled(line)?;
        // A form, copied as text, has each value under its label.
        if let [(name, value @ "")] = &mut fields[..]
            && let Some((below, below_end)) = short_line(text, skip_blanks(text, end))
            && is_value_of(name, below)
        {
            (*value, end) = (below, below_end);
        }
        Some(FieldLine { fields, end })
    }

    /// Whether it is of the kind that stands above the moves.
    pub(super) fn opens_sheet(&self) -> bool {
        self.fields.first().is_some_and(|(name, _)| !matches!(*name, "Result" | ""))
    }

    pub(super) fn result(&self) -> Option<GameResult> {
        read_result(self.written_result()?)
    }

    /// A result that is filled in, and not understood.
    pub(super) fn unread_result(&self) -> Option<&'a str> {
        let has_words = |value: &&str| value.contains(char::is_alphabetic);
        self.written_result().filter(has_words).filter(|_| self.result().is_none())
    }

    fn written_result(&self) -> Option<&'a str> {
        self.fields.iter().find(|(name, _)| *name == "Result").map(|(_, value)| *value)
    }

    /// The fields that are filled in, the result aside, as tags.
    pub(super) fn tags(&self) -> impl Iterator<Item = (&'static str, String)> {
        let is_tag =
            |(name, value): &&(&str, &str)| !matches!(*name, "Result" | "") && !value.is_empty();
        self.fields.iter().filter(is_tag).map(|&(name, value)| {
            let date = if name == "Date" { standard_date(value) } else { None };
            (name, date.unwrap_or_else(|| value.to_owned()))
        })
    }
}

fn read_result(value: &str) -> Option<GameResult> {
    GameResult::from_tag(value).or_else(|| result_in_words(value))
}

fn short_line(text: &str, at: usize) -> Option<(&str, usize)> {
    let reach = &text[..text.floor_char_boundary(at + LONGEST_LINE)];
    let end = line_end(reach, at);
    let line = text[at..end].trim_matches(is_padding);
    let is_whole = end == text.len() || text[end..].starts_with(is_line_end);
    (is_whole && !line.is_empty()).then_some((line, end))
}

fn is_padding(c: char) -> bool {
    is_blank(c) || is_bullet(c) || is_dash(c) || ",;|/*_\"".contains(c)
}

fn is_heading(line: &str) -> bool {
    if line.starts_with(|c: char| c.is_ascii_digit()) {
        return false;
    }
    let line = line.to_lowercase();
    let words = || line.split(is_padding).filter(|word| !word.is_empty());
    let is_of_page = |word: &str| PAGE_WORDS.contains(&word) || word.parse::<u8>().is_ok();
    let is_page_number = line.starts_with("page") && words().all(is_of_page);
    let is_title = line.starts_with("feuille de partie") || line.starts_with("score sheet");
    let names_columns = words().all(|word| COLUMN_WORDS.contains(&word));
    is_page_number
        || is_title && words().all(is_of_page)
        || names_columns && (words().count() > 1 || line.starts_with("n°") || line == "nº")
}

/// The fields of a line that starts with a label. Each value runs up to the next label.
fn labelled(line: &str) -> Option<Vec<(&'static str, &str)>> {
    if !line.starts_with(char::is_alphabetic) {
        return None;
    }
    let mut labels: Vec<(&str, Range<usize>)> = Vec::new();
    for (sign, _) in line.match_indices([':', '\t', ';']).chain([(line.len(), "")]) {
        let from = labels.last().map_or(0, |(_, label)| label.end);
        let Some((name, start)) = label_ending(&line[..sign]) else { continue };
        // In `Noirs : Tom Blanc`, the name is no label.
        let stands_alone =
            line[from.min(start)..start].trim_end_matches(' ').ends_with(['\t', ';']);
        if start >= from && (start == 0 || stands_alone || line[sign..].starts_with(':')) {
            labels.push((name, start..(sign + 1).min(line.len())));
        }
    }
    if labels.first().is_none_or(|(_, label)| label.start > 0) {
        let (label, value) = line.split_once(is_blank)?;
        let is_result = label_ending(label) == Some(("Result", 0));
        return (is_result && read_result(value).is_some()).then(|| vec![("Result", value)]);
    }
    let ends = labels.iter().skip(1).map(|(_, next)| next.start).chain([line.len()]);
    let fields = labels.iter().zip(ends);
    Some(
        fields
            .map(|((name, at), end)| (*name, line[at.end..end].trim_matches(is_padding)))
            .collect(),
    )
}

/// The longest label that `text` ends with: its tag, and where it starts.
fn label_ending(text: &str) -> Option<(&'static str, usize)> {
    let text = text.trim_end_matches(|c| is_blank(c) || c == '*');
    let start_of = |label: &str| {
        let (start, _) = text.char_indices().nth_back(label.chars().count() - 1)?;
        let typed = text[start..].chars().map(|c| if is_blank(c) { ' ' } else { c });
        let fits = typed.flat_map(char::to_lowercase).eq(label.chars());
        (fits && !text[..start].ends_with(char::is_alphanumeric)).then_some(start)
    };
    let fitting = LABELS.iter().filter_map(|(name, labels)| {
        Some((*name, labels.iter().filter_map(|label| start_of(label)).min()?))
    });
    fitting.min_by_key(|(_, start)| *start)
}

fn is_value_of(name: &str, line: &str) -> bool {
    match name {
        "" => false,
        "Result" => read_result(line).is_some(),
        "White" | "Black" if !line.starts_with(char::is_alphabetic) => false,
        _ => {
            let mut words = line.split(|c| is_blank(c) || ".;".contains(c));
            !words.any(is_move)
                && !line.contains('[')
                && !is_heading(line)
                && labelled(line).is_none()
        }
    }
}

/// `9 mars 2026`, `March 9, 2026`, `2026-03-09` or `31/12/2026` as PGN writes it. Nothing for a day
/// that does not exist, nor for `09/03/2026`, which may be two.
pub fn standard_date(typed: &str) -> Option<String> {
    let typed = typed.to_lowercase();
    let words = || typed.split(|c: char| !c.is_alphanumeric()).filter(|word| !word.is_empty());
    let number = |word: &str| word.trim_end_matches(char::is_alphabetic).parse::<usize>().ok();
    let named =
        |word: &str| MONTHS.iter().position(|month| month.iter().any(|m| word.starts_with(m)));
    // The last, since « mardi » starts like « mars ».
    let month = words().filter_map(named).next_back();
    let (year, month, day) = match (&words().filter_map(number).collect::<Vec<_>>()[..], month) {
        (&[day, year], Some(month)) => (year, month + 1, day),
        (&[year @ 1000..=9999, month, day], None) => (year, month, day),
        (&[a, b, year], None) if a.max(b) > 12 || a == b => (year, a.min(b), a.max(b)),
        _ => return None,
    };
    let days = match month {
        2 if year % 4 == 0 && (year % 100 != 0 || year % 400 == 0) => 29,
        2 => 28,
        4 | 6 | 9 | 11 => 30,
        _ => 31,
    };
    let is_date =
        (1000..=9999).contains(&year) && (1..=12).contains(&month) && (1..=days).contains(&day);
    is_date.then(|| format!("{year}.{month:02}.{day:02}"))
}
