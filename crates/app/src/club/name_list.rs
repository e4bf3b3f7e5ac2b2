//! A class list, as it is pasted from a spreadsheet or typed.

use unicode_normalization::UnicodeNormalization;
use unicode_normalization::char::is_combining_mark;

/// Headings, in small letters with no accent, space or sign.
const FIRST_NAME: [&str; 7] =
    ["prenom", "prenoms", "prenomeleve", "prenomdeleleve", "firstname", "givenname", "forename"];
const LAST_NAME: [&str; 8] =
    ["nom", "noms", "nomeleve", "nomdefamille", "nomdeleleve", "lastname", "surname", "familyname"];
const WHOLE_NAME: [&str; 13] = [
    "name",
    "names",
    "fullname",
    "pupil",
    "pupils",
    "student",
    "students",
    "eleve",
    "eleves",
    "nomprenom",
    "prenomnom",
    "nometprenom",
    "nomcomplet",
];
/// A title may stand above the headings.
const HEADING_ROWS: usize = 5;

/// One name a row. Under headings, the first name comes before the last and other columns are
/// left out; with none, a row's first two cells of words are joined.
pub(super) fn names_in(text: &str) -> Vec<String> {
    let text = text.trim_start_matches('\u{feff}');
    let delimiter = [b'\t', b';'].into_iter().find(|&byte| text.as_bytes().contains(&byte));
    let mut reader = csv::ReaderBuilder::new();
    reader.has_headers(false).flexible(true).delimiter(delimiter.unwrap_or(b','));
    let tidy = |cell: &str| {
        cell.split_whitespace().collect::<Vec<_>>().join(" ").nfc().collect::<String>()
    };
    let rows: Vec<Vec<String>> = (reader.from_reader(text.as_bytes()).into_records().flatten())
        .map(|row| row.iter().map(tidy).collect())
        .collect();
    let headings = rows
        .iter()
        .take(HEADING_ROWS)
        .map(|row| name_columns(row))
        .enumerate()
        .find(|(_, columns)| !columns.is_empty());
    let name = |row: &Vec<String>| {
        let cells: Vec<&str> = match &headings {
            Some((_, columns)) => {
                columns.iter().filter_map(|&column| row.get(column)).map(|cell| &**cell).collect()
            }
            None => row
                .iter()
                .map(|cell| without_number(cell))
                .filter(|cell| is_words(cell))
                .take(2)
                .collect(),
        };
        Some(cells.join(" ").trim().to_owned()).filter(|name| !name.is_empty())
    };
    rows.iter().skip(headings.as_ref().map_or(0, |(row, _)| row + 1)).filter_map(name).collect()
}

fn name_columns(row: &[String]) -> Vec<usize> {
    let bare = |cell: &String| -> String {
        cell.to_lowercase().nfd().filter(|&c| c.is_alphabetic() && !is_combining_mark(c)).collect()
    };
    let column = |known: &[&str]| row.iter().position(|cell| known.contains(&&*bare(cell)));
    match (column(&FIRST_NAME), column(&LAST_NAME), column(&WHOLE_NAME)) {
        (Some(first), last, whole) => [first].into_iter().chain(last.or(whole)).collect(),
        (None, last, whole) => whole.or(last).into_iter().collect(),
    }
}

/// "3. Léa" and "- Léa" are Léa.
fn without_number(cell: &str) -> &str {
    let rest = cell.trim_start_matches(|c: char| c.is_ascii_digit());
    rest.strip_prefix(['.', ')', '-', '•', '*'])
        .and_then(|name| name.strip_prefix(' '))
        .unwrap_or(cell)
}

/// Neither a number, a date, a class such as "CE2", a lone "F" nor an e-mail address.
fn is_words(cell: &str) -> bool {
    let has_digit = |word: &str| word.contains(|c: char| c.is_ascii_digit());
    let is_letter = cell.len() == 1;
    cell.split(' ').any(|word| word.contains(char::is_alphabetic) && !has_digit(word))
        && !is_letter
        && !cell.contains('@')
}

#[cfg(test)]
mod tests {
    use super::names_in;

    #[test]
    fn a_list_reads_the_same_however_it_was_saved() {
        for text in [
            "Zoé Martin\nJean-François Le Goff",
            "\u{feff} Zoe\u{301}\u{a0}Martin \r\n\r\nJean-François  Le Goff\r\n",
            "1. Zoé Martin\r2) Jean-François Le Goff",
            "Zoé\tMartin\t12/03/2017\tF\nJean-François\tLe Goff\t01/09/2017\tM\n\t\t\t\n",
            "1;Zoé;Martin;CE2\n2;Jean-François;Le Goff;CE2",
            "Classe de Mme Roux;;\n\nNOM;Prénom;Ville\nMartin;Zoé;Lyon\n\"Le Goff\";Jean-François;Brest",
            "E-mail,Name\nz@example.org,Zoé Martin\nj@example.org,\"Jean-François Le Goff\"",
        ] {
            assert_eq!(names_in(text), ["Zoé Martin", "Jean-François Le Goff"], "{text:?}");
        }
    }
}
