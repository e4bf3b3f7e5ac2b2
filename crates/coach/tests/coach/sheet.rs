use anneau_coach::puzzle::{Puzzle, Sheet, SheetError, Theme};
use anneau_words::Explanation;

use crate::said;

const HEADER: &str = "PuzzleId,FEN,Moves,Rating,RatingDeviation,Popularity,NbPlays,Themes,GameUrl";
const MATE: &str =
    "00008,7k/p4ppp/8/8/8/8/5PPP/3R2K1 b - - 0 30,a7a6 d1d8,612,80,95,120,mate mateIn1,";
const FORK: &str = "1e500,r3k3/p4ppp/8/3N4/8/8/5PPP/6K1 b - - 0 1,h7h6 d5c7 e8d7 c7a8,1250,75,90,4000,endgame fork,";

fn clean() -> String {
    format!("{HEADER}\n{MATE}\n{FORK}\n")
}

fn read(bytes: impl AsRef<[u8]>) -> Vec<Result<Puzzle, String>> {
    let describe = |error| match error {
        SheetError::Row { line, cause } => format!("{line}: {}", said(&cause)),
        SheetError::Sheet(cause) => said(&Explanation::new(cause)),
        SheetError::Io(error) => panic!("{error}"),
    };
    match Sheet::new(bytes.as_ref()) {
        Ok(sheet) => sheet.map(|row| row.map_err(describe)).collect(),
        Err(error) => vec![Err(describe(error))],
    }
}

fn each_line(change: impl Fn(&str) -> String) -> String {
    clean().lines().map(|line| change(line) + "\n").collect()
}

#[test]
fn a_resaved_sheet_gives_the_same_puzzles() {
    let expected = read(clean());
    let facts: Vec<_> = expected.iter().flatten().map(|it| (it.rating, it.themes.main())).collect();
    assert_eq!(facts, [(612, Theme::MateIn1), (1250, Theme::Fork)]);

    for text in [
        clean().replace('\n', "\r\n"),
        clean().replace('\n', "\r"),
        clean().trim_end().to_owned(),
        format!("\u{feff}sep=;\n{}", clean().replace(',', ";").replace("1250", "1\u{202f}250,00")),
        clean().replace(',', "\t").replace("1e500", "1.00E+500"),
        clean().replace("1250", "\"1,250\""),
        format!("Mes énigmes,,,\n,,,\n{}\n,,,,\n", clean()),
        format!("{MATE}\n{FORK}\n"),
        format!("{HEADER}\n{MATE}\"Pour Léa,\n\nmardi\"\n{FORK}\n"),
        format!("{HEADER}\n{MATE}\n{HEADER}\n{FORK}\n"),
        clean().replace(HEADER, &HEADER.to_uppercase()),
        each_line(|line| format!("\"{}\"", line.replace(',', "\",\""))),
        each_line(|line| format!("\"{line}\"")),
        each_line(|line| line.rsplit(',').collect::<Vec<_>>().join(",")),
    ] {
        assert_eq!(read(&text), expected, "{text}");
    }
    let units = || format!("\u{feff}{}", clean()).encode_utf16().collect::<Vec<_>>().into_iter();
    assert_eq!(read(units().flat_map(u16::to_le_bytes).collect::<Vec<_>>()), expected);
    assert_eq!(read(units().flat_map(u16::to_be_bytes).collect::<Vec<_>>()), expected);
}

#[test]
fn a_broken_row_is_named_and_its_neighbours_are_kept() {
    for (sound, broken, cause) in [
        ("d1d8", "d1e8", "3: “d1e8” is not a legal move there."),
        (" d1d8", "", "3: A puzzle has the opponent’s move"),
        ("612", "easy", "3: “easy” is not a rating from 100 to 4000."),
        ("612", "", "3: The cell Rating is empty."),
        ("7k/", "8/", "3: "),
        (",a7a6", ",\"a7a6", "3: "),
    ] {
        let rows = read(format!("{HEADER}\n{FORK}\n{}\n{FORK}\n", MATE.replace(sound, broken)));
        assert!(
            matches!(&rows[..], [Ok(_), Err(text), Ok(_)] if text.starts_with(cause)),
            "{rows:?}"
        );
    }
    let cut = &clean()[..clean().find("1250").unwrap() + 3];
    assert_eq!(read(cut)[1], Err("3: The file stops in the middle of this line.".into()));
}

#[test]
fn another_kind_of_file_is_refused_with_its_cause() {
    for (text, cause) in [
        (String::new(), "This is not a Lichess puzzle file"),
        ("[Event \"Club\"]\n\n1. e4 e5 *\n".into(), "This is not a Lichess puzzle file"),
        (clean().replace(",Rating,", ",Elo,"), "The header has no column Rating."),
        (format!("{HEADER}\n{}", "x".repeat(1 << 20)), "Line 2 is longer than 64 KB"),
    ] {
        let rows = read(text);
        assert!(matches!(&rows[..], [Err(text)] if text.starts_with(cause)), "{rows:?}");
    }
}
