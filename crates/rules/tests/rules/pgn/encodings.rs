//! Encodings.

use anneau_rules::pgn::{Fault, FileKind};

use super::{game, games, movetext};

const TEXT: &str =
    "[White \"Hélène d’Œuvre\"]\r\n\r\n1. e4 {«\u{a0}café\u{a0}»} 1…d5 2. e×d5 ½–½\r\n";

fn utf16(text: &str, unit: fn(u16) -> [u8; 2]) -> Vec<u8> {
    text.encode_utf16().flat_map(unit).collect()
}

fn unicode_forms(text: &str) -> Vec<Vec<u8>> {
    let marked = format!("\u{feff}{text}");
    vec![
        text.into(),
        utf16(&marked, u16::to_le_bytes),
        utf16(&marked, u16::to_be_bytes),
        marked.into(),
    ]
}

#[test]
fn every_encoding_gives_the_same_game() {
    let mut forms = unicode_forms(TEXT);
    forms.push(encoding_rs::WINDOWS_1252.encode(TEXT).0.into_owned());
    for form in forms {
        let read = games(form.repeat(2));
        assert_eq!(read.len(), 2);
        for game in read {
            assert_eq!(game.tags.get("White"), Some("Hélène d’Œuvre"));
            assert_eq!(movetext(&game), "1. e4 { «\u{a0}café\u{a0}» } 1... d5 2. exd5 1/2-1/2");
        }
    }
}

#[test]
fn files_in_utf8_and_in_an_old_encoding_may_be_joined() {
    let windows = encoding_rs::WINDOWS_1252.encode(TEXT).0;
    for between in ["\r\n", "\r", ""] {
        let read = games([TEXT.as_bytes(), &windows, TEXT.as_bytes()].join(between.as_bytes()));
        let names: Vec<_> = read.iter().map(|game| game.tags.get("White")).collect();
        assert_eq!(names, [Some("Hélène d’Œuvre"); 3]);
    }
}

#[test]
fn names_in_an_old_encoding_are_read_even_late_in_a_file() {
    use encoding_rs::{ISO_8859_2, WINDOWS_1250, WINDOWS_1251, WINDOWS_1252, WINDOWS_1254};
    for (encoding, white, black) in [
        (WINDOWS_1251, "Ботвинник, Михаил", "Смыслов, Василий"),
        (WINDOWS_1252, "Hübner, Robert", "Muñoz, José"),
        (WINDOWS_1252, "Anaïs", "Tom"),
        (WINDOWS_1252, "Eugène", "Solène"),
        (WINDOWS_1250, "Ljubojević, Ljubomir", "Tom"),
        (WINDOWS_1250, "Hráček, Zbyněk", "Świercz, Dariusz"),
        (ISO_8859_2, "Ivanišević, Ivan", "Kožul, Zdenko"),
        (WINDOWS_1254, "Erdoğmuş, Yağız Kaan", "Yılmaz, Mustafa"),
    ] {
        let last = format!("[White \"{white}\"]\n[Black \"{black}\"]\n\n1. e4 *");
        let file = "[White \"Tom\"]\n\n1. d4 *\n\n".repeat(9000) + &last;
        let tags = games(encoding.encode(&file).0).pop().unwrap().tags;
        assert_eq!((tags.get("White"), tags.get("Black")), (Some(white), Some(black)));
    }
}

#[test]
fn a_name_that_could_be_western_is_read_as_the_rest_of_its_file() {
    let names = ["Soćko", "Dvořák", "Wałęsa"];
    let file: String = names.map(|name| format!("[White \"{name}\"]\n\n1. e4 *\n\n")).concat();
    let read = games(encoding_rs::WINDOWS_1250.encode(&file).0);
    assert_eq!(read.iter().map(|game| game.tags.get("White").unwrap()).collect::<Vec<_>>(), names);
}

#[test]
fn a_name_is_read_the_same_however_many_games_bear_it() {
    let file = "[White \"Eugène\"]\n\n1. e4 *\n\n".repeat(50);
    let read = games(encoding_rs::WINDOWS_1252.encode(&file).0);
    assert_eq!(read[49].tags.get("White"), Some("Eugène"));
}

#[test]
fn signs_alone_in_windows_text_are_read() {
    for text in [
        "1. e4 d5 ½-½",
        "1. e4 d5 2. e×d5",
        "1. e4 1…d5",
        "1. e4 d5 1–0",
        "1.\u{a0}e4\u{a0}d5",
        "1. e4± d5",
        "N°;Blancs;Noirs\n1;e4;d5",
        "• 1. e4 d5",
        "1. e4 {é} d5",
    ] {
        let windows = encoding_rs::WINDOWS_1252.encode(text).0;
        assert_eq!(movetext(&game(windows)), movetext(&game(text)));
    }
}

#[test]
fn utf16_with_no_mark_is_refused_whole() {
    let fault = super::read(utf16(TEXT, u16::to_le_bytes)).remove(0).unwrap_err().fault;
    assert!(matches!(fault, Fault::NotText(FileKind::Other)));
}

#[test]
fn no_control_character_gets_through() {
    let read = game("[White \"A\u{9b}2J\u{1b}\"]\n1. e4 {b\u{9b}2J\u{7}} *");
    assert_eq!((read.tags.get("White"), read.moves[0].comment.as_str()), (Some("A 2J "), "b 2J"));
}

#[test]
fn other_scripts_are_not_taken_for_a_change_of_encoding() {
    let comment = "Превосходнейшийходбелых これはとてもよいてですねほんとうに 这是一步非常好的棋因为控制中心 🙂";
    for form in unicode_forms(&format!("1. e4 {{{comment}}} *")) {
        assert_eq!(game(form).moves[0].comment, comment);
    }
}

#[test]
fn characters_may_straddle_the_blocks_that_are_read() {
    for shift in 0..4 {
        let comment = "x".repeat(shift) + &"é♘🙂".repeat(9000);
        for form in unicode_forms(&format!("1. e4 {{{comment}}} *")) {
            assert!(game(form).moves[0].comment == comment);
        }
    }
}

#[test]
fn zeros_after_a_game_are_padding_and_inside_one_are_damage() {
    assert_eq!(games([b"1. e4 *\n".as_slice(), &[0; 500]].concat()).len(), 1);
    assert!(super::read(b"1. e4 \0\0\0\0\0\0\0\0 e5 *")[0].is_err());
}
