//! Score sheets, typed or copied as Anneau prints them.

use anneau_rules::pgn::{Doubt, Game};

use super::{game, games, movetext, read};

const MATE: &str = "1. e4 e5 2. Bc4 Nc6 3. Qh5 Nf6 4. Qxf7# 1-0";
const MOVES: &str = "1. e4 e5\n2. Fc4 Cc6\n3. Dh5 Cf6\n4. Dxf7#";

fn names(game: &Game) -> [Option<&str>; 2] {
    ["White", "Black"].map(|name| game.tags.get(name))
}

#[test]
fn fields_give_the_players_and_the_result() {
    for sheet in [
        format!("Argent (Blancs) : Léa\nBronze (Noirs) : Tom Blanc\n{MOVES}\nRésultat : 1-0"),
        format!("Blancs : Léa Noirs : Tom Blanc\nRésultat\u{a0}: 1–0\n\n{MOVES}"),
        format!("White: Léa, Black: Tom Blanc\n{MOVES} 1-0\n\nResult: 1-0\nSilver’s signature:"),
        format!("Blancs;Léa;Noirs;Tom Blanc\n{MOVES}\nRÉSULTAT 1-0"),
        format!("{MOVES}\n\nBlancs : Léa\nNoirs : Tom Blanc\nRésultat : 1-0"),
        "Feuille de partie\nTournoi\nDate\nLieu\nRonde\nArgent (Blancs)\nLéa\nBronze (Noirs)\nTom Blanc\n\
         Nº\tArgent\tBronze\n1\te4\te5\n2\tFc4\tCc6\nNº\tArgent\tBronze\n3\tDh5\tCf6\n4\tDxf7#\t\n\
         Nº\tArgent\tBronze\n5\t\t\n6\t\t\nDernière position\nRésultat\n1-0\nSignature (argent)\nSignature (bronze)"
            .into(),
    ] {
        let read = game(&sheet);
        assert_eq!((movetext(&read).as_str(), &read.warnings[..]), (MATE, &[][..]), "{sheet}");
        assert_eq!(names(&read), [Some("Léa"), Some("Tom Blanc")], "{sheet}");
        assert_eq!(read.tags.iter().count(), 2, "{sheet}");
    }
}

#[test]
fn each_sheet_keeps_its_own_fields() {
    let read = games(format!(
        "Blancs : Léa\n{MOVES} 1-0\nRésultat : 1-0\nBlancs : Tom\n1. d4 d5\nBlancs : Zoé\n1. c4\nRésultat : 0-1"
    ));
    let told: Vec<_> =
        read.iter().map(|game| (names(game)[0].unwrap(), game.result.as_str())).collect();
    assert_eq!(told, [("Léa", "1-0"), ("Tom", "*"), ("Zoé", "0-1")]);
    let broken = super::read("Blancs : Léa\n1. e5").remove(0).unwrap_err();
    assert_eq!(broken.tags.get("White"), Some("Léa"));
}

#[test]
fn a_date_becomes_standard_unless_it_may_be_two_days() {
    for (typed, date) in [
        ("mardi 1er juin 2027", "2027.06.01"),
        ("March 9, 2026", "2026.03.09"),
        ("2026-03-09", "2026.03.09"),
        ("09/03/2026", "09/03/2026"),
    ] {
        let read = game(format!("Date : {typed}  Ronde : 3\nLieu : salle b4\n1. e4"));
        assert_eq!(
            ["Date", "Round", "Site"].map(|name| read.tags.get(name).unwrap()),
            [date, "3", "salle b4"]
        );
    }
}

#[test]
fn columns_side_by_side_are_read_one_after_the_other() {
    for table in [
        "1. e4 e5    3. Dh5 Cf6\n2. Fc4 Cc6   4. Dxf7# 1-0",
        "Nº\tArgent\tBronze\tNº\tArgent\tBronze\n1\te4\te5\t3\tDh5\tCf6\t5\n2\tFc4\tCc6\t4\tDxf7#\t\t6\nRésultat : 1-0",
        "1;e4;e5;21;;\n2;Fc4;Cc6;22;;\n3;Dh5;Cf6;23;;\n4;Dxf7#;;24;;\n1-0",
        "| 1 | e4 | e5 | 4 | Qxf7# | |\n| 2 | Bc4 | Nc6 | 5 | | |\n| 3 | Qh5 | Nf6 | 6 | | |\n\n1-0",
    ] {
        let read = games(format!("{table}\n\n{table}\n"));
        let told: Vec<_> = read.iter().map(|game| (movetext(game), game.warnings.len())).collect();
        assert_eq!(told, [(MATE.into(), 0), (MATE.into(), 0)], "{table}");
    }
    let broken = read("1. e4 e5  3. Dh6 Cf6\n2. Fc4 Cc6  4. Dxf7# 1-0\n\n1. d4");
    assert!(matches!(&broken[..], [Err(error), Ok(_)] if error.line == 1 && error.text == "Dh6"));
    let skipping = game("1. e4 e5 3. Nf3 Nc6\n4. Bb5 a6");
    assert_eq!(skipping.warnings[0].doubt, Doubt::NumberJump { expected: 2, found: 3 });
}

#[test]
fn words_after_the_mate_are_a_remark() {
    for end in [" Bravo Léa 1-0", " mat\nBravo Léa\n1-0", " Bravo Léa\nRésultat : 1-0"] {
        let read = game(format!("{MOVES}{end}"));
        assert_eq!(movetext(&read), MATE.replace("1-0", "{ Bravo Léa } 1-0"), "{end}");
    }
}

#[test]
fn semicolons_may_part_moves() {
    for sheet in [
        "1. e4 e5; 2. Fc4 Cc6; 3. Dh5 Cf6; 4. Dxf7# 1-0",
        "1. e4 ; e5 ; 2. Fc4 ; Cc6 ;\n3. Dh5 ; Cf6 ;\n4. Dxf7# ; 1-0",
        "e4; e5; Bc4; Nc6; Qh5; Nf6; Qxf7# mate; 1-0",
        "1. e4; e5\n2. Bc4; Nc6\n3. Qh5; Nf6\nQxf7#\nRésultat : 1-0",
    ] {
        assert_eq!(movetext(&game(sheet)), MATE, "{sheet}");
    }
}

#[test]
fn a_semicolon_s_comment_stays_one_though_it_names_moves() {
    for (sheet, comment) in [
        ("1. e4 e5; 2. d4 exd4\n2. Nf3 *", "2. d4 exd4"),
        ("1. e4 e5 ; d4\nNf3 *", "d4"),
        ("1. e4 e5 ; 1-0\nNf3 *", "1-0"),
        ("[Event \"Club\"]\n\n1. e4 e5; 2. d4; 2. f4\nNf3 *", "2. d4; 2. f4"),
        ("1. e4 e5; then 2. d4\nNf3 *", "then 2. d4"),
        ("[Event \"Club\"]\n\n1. e4 e5 ; d4\nNf3 *", "d4"),
    ] {
        assert_eq!(movetext(&game(sheet)), format!("1. e4 e5 {{ {comment} }} 2. Nf3 *"));
    }
}

#[test]
fn with_tags_a_semicolon_opens_a_comment_and_lost_moves_are_told() {
    let read = game("[Event \"Club\"]\n\n1. e4 e5; 2. Bc4 Nc6; 3. Qh5\n*");
    let doubts: Vec<_> = read.warnings.iter().map(|warning| &warning.doubt).collect();
    assert_eq!((read.moves.len(), doubts), (2, vec![&Doubt::MovesInComment]));
    assert_eq!(game("1. e4 ;1-0 ".repeat(3)).moves.len(), 1);
}

#[test]
fn a_result_may_be_in_words() {
    for (words, result) in [
        ("Résultat : nulle", "1/2-1/2"),
        ("Résultat : partie nulle par pat", "1/2-1/2"),
        ("Result: Draw", "1/2-1/2"),
        ("Result: White wins", "1-0"),
        ("Résultat : 0 à 1", "0-1"),
        ("Résultat : ½ à ½", "1/2-1/2"),
        ("Résultat : victoire des Blancs", "1-0"),
        ("Résultat : les Noirs ont gagné !", "0-1"),
        ("Résultat : abandon des Noirs", "1-0"),
        ("Ergebnis: 1-0", "1-0"),
        ("Black resigns", "1-0"),
        ("Les Blancs abandonnent.", "0-1"),
        ("nulle", "1/2-1/2"),
        ("abandon", "*"),
        ("Black resigns *", "*"),
    ] {
        let read = game(format!("1. e4 e5\n{words}"));
        assert_eq!((read.result.as_str(), &read.warnings[..]), (result, &[][..]), "{words}");
    }
    assert_eq!(game("[Result \"nulle\"]\n\n1. e4 e5").result.as_str(), "1/2-1/2");
}

#[test]
fn a_result_that_is_not_understood_is_told() {
    let words = "Résultat : Léa a gagné";
    for (sheet, line) in [(format!("1. e4\n{words}"), 2), (format!("{words}\n1. e4"), 1)] {
        let doubts: Vec<_> =
            game(sheet).warnings.into_iter().map(|it| (it.line, it.doubt)).collect();
        assert_eq!(doubts, [(line, Doubt::UnreadResult { text: "Léa a gagné".into() })]);
    }
}

#[test]
fn a_clock_s_time_is_a_note_and_no_result() {
    for (sheet, read) in [
        ("1. e4 e5 1:05", "1. e4 e5 { 1:05 } *"),
        ("1. e4 (0:15) e5 (1:29:07) 1:0", "1. e4 { 0:15 } 1... e5 { 1:29:07 } 1-0"),
        ("1. e4 1:00 e5 0:10 2. d4", "1. e4 { 1:00 } 1... e5 { 0:10 } 2. d4 *"),
    ] {
        assert_eq!(movetext(&game(sheet)), read);
    }
}

#[test]
fn a_small_letter_is_a_piece_where_no_pawn_could_take() {
    assert_eq!(movetext(&game("1. e4 e5 2. bc4 nc6 3. qh5 nf6 4. qxf7# 1-0")), MATE);
    assert_eq!(movetext(&game("1. b3 c5 2. e3 c4 3. bc4 *")), "1. b3 c5 2. e3 c4 3. bxc4 *");
    assert!(read("1. e4 e5 2. bxc4 *")[0].is_err());
}
