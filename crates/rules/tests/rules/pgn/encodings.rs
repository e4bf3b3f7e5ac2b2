//! Encodings, alone and joined end to end.

use super::{game, games, movetext};

const TEXT: &str =
    "[White \"Hélène d’Œuvre\"]\r\n\r\n1. e4 {«\u{a0}café\u{a0}»} 1…d5 2. e×d5 ½–½\r\n";

fn utf16(text: &str, unit: fn(u16) -> [u8; 2]) -> Vec<u8> {
    text.encode_utf16().flat_map(unit).collect()
}

fn unicode_forms(text: &str) -> Vec<Vec<u8>> {
    let forms =
        |text: &str| [text.into(), utf16(text, u16::to_le_bytes), utf16(text, u16::to_be_bytes)];
    [forms(text), forms(&format!("\u{feff}{text}"))].concat()
}

#[test]
fn any_two_encodings_may_be_joined() {
    let mut forms = unicode_forms(TEXT);
    forms.push(encoding_rs::WINDOWS_1252.encode(TEXT).0.into_owned());
    for (i, first) in forms.iter().enumerate() {
        for (j, second) in forms.iter().enumerate() {
            for joint in ["", "\n", "\r\n"] {
                // One stray byte makes unmarked UTF-16 look like the other byte order.
                if joint.len() == 1 && second[..2].contains(&0) && first.contains(&0) {
                    continue;
                }
                let read = games([first, joint.as_bytes(), second].concat());
                assert_eq!(read.len(), 2, "{i} {joint:?} {j}");
                for game in read {
                    assert_eq!(game.tags.get("White"), Some("Hélène d’Œuvre"), "{i} {joint:?} {j}");
                    let clean = "1. e4 { «\u{a0}café\u{a0}» } 1... d5 2. exd5 1/2-1/2";
                    assert_eq!(movetext(&game), clean, "{i} {joint:?} {j}");
                }
            }
        }
    }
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
