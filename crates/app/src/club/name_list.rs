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
/// What a spreadsheet's last row starts with.
const TOTALS: [&str; 3] = ["total", "effectif", "effectifs"];

/// One name a row, or all on one line. Under headings, the first name comes before the last and
/// other columns are left out; with none, a row's two cells of words are joined. The error is a
/// row that may be one pupil or several.
pub(super) fn names_in(text: &str) -> Result<Vec<String>, String> {
    let mut rows = rows_of(text.trim_start_matches('\u{feff}'));
    rows.retain(|row| !row.first().is_some_and(|cell| is_total(cell) || cell.starts_with("```")));
    let mut headings = rows.iter().take(HEADING_ROWS).map(|row| name_columns(row)).enumerate();
    if let Some((heading, columns)) = headings.find(|(_, columns)| !columns.is_empty()) {
        let name = |row: &Vec<String>| {
            let cells = columns.iter().filter_map(|&column| row.get(column).map(String::as_str));
            cells.collect::<Vec<_>>().join(" ").trim().to_owned()
        };
        return Ok(rows[heading + 1..].iter().map(name).filter(|name| !name.is_empty()).collect());
    }
    let rows: Vec<_> = rows.iter().map(|row| words_of(row)).filter(|row| !row.is_empty()).collect();
    let names_several = |row: &&Vec<&str>| {
        row.len() > 2 || row.len() == 2 && (row[1].contains(" et ") || row[1].contains(" and "))
    };
    match rows.iter().find(names_several) {
        Some(line) if rows.len() == 1 => {
            let names = line.iter().flat_map(|cell| cell.split(" et "));
            Ok(names.flat_map(|cell| cell.split(" and ")).map(String::from).collect())
        }
        Some(row) => Err(row.join(", ")),
        None => Ok(rows.iter().map(|row| row.join(" ")).collect()),
    }
}

fn rows_of(text: &str) -> Vec<Vec<String>> {
    let count = |sign: &u8| text.bytes().filter(|byte| byte == sign).count();
    let delimiter = [b';', b'\t'].into_iter().max_by_key(count).filter(|sign| count(sign) > 0);
    let mut reader = csv::ReaderBuilder::new();
    reader.has_headers(false).flexible(true).delimiter(delimiter.unwrap_or(b','));
    let tidy = |cell: &str| {
        cell.split_whitespace().collect::<Vec<_>>().join(" ").nfc().collect::<String>()
    };
    let rows = reader.from_reader(text.as_bytes()).into_records().flatten();
    rows.map(|row| row.iter().map(tidy).collect()).collect()
}

fn words_of(row: &[String]) -> Vec<&str> {
    row.iter().map(|cell| without_number(cell)).filter(|cell| is_words(cell)).collect()
}

fn is_total(cell: &str) -> bool {
    let first = cell.split(|c: char| !c.is_alphabetic()).next().unwrap_or_default();
    TOTALS.contains(&&*first.to_lowercase())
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
            "```csv\nPrénom;Nom\nZoé;Martin\nJean-François;Le\tGoff\nTotal : 2;\n```",
        ] {
            assert_eq!(
                names_in(text).unwrap(),
                ["Zoé Martin", "Jean-François Le Goff"],
                "{text:?}"
            );
        }
    }

    #[test]
    fn a_class_may_stand_on_one_line() {
        for text in ["Léa, Tom, Zoé", "Léa;Tom;Zoé\n", "Léa, Tom et Zoé", "Léa\tTom\tZoé"] {
            assert_eq!(names_in(text).unwrap(), ["Léa", "Tom", "Zoé"], "{text:?}");
        }
    }

    #[test]
    fn rows_of_three_words_may_be_pupils_or_columns_so_none_is_dropped() {
        assert_eq!(names_in("Léa, Tom, Zoé\nMax, Ana, Lou").unwrap_err(), "Léa, Tom, Zoé");
    }
}
