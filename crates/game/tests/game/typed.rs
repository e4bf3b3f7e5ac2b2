use anneau_game::read_typed;
use anneau_rules::Notation::{self, English, French};
use anneau_rules::{History, Position};

/// The move in UCI, or the code of its refusal.
fn read(fen: &str, text: &str, notation: Notation) -> String {
    let history = History::new(fen.parse::<Position>().unwrap());
    read_typed(&history, text, notation)
        .map_or_else(|no| no.reason.code().into(), |mv| mv.to_string())
}

#[test]
fn a_move_may_have_its_number_a_space_or_be_in_words() {
    let ready = "4k3/8/8/8/8/8/3P4/R3K2R w KQ - 0 4";
    for (text, uci) in [
        ("d2 d3", "d2d3"),
        ("D2 - D4", "d2d4"),
        ("4. O-O", "e1g1"),
        ("4.d3", "d2d3"),
        ("Petit roque", "e1g1"),
        ("4. grand  roque", "e1c1"),
        ("d3 d4", "unreadable"),
    ] {
        assert_eq!(read(ready, text, French), uci, "{text}");
    }
}

#[test]
fn capitals_do_not_matter() {
    let open = "rnbqkbnr/pppp1ppp/8/4p3/4P3/8/PPPP1PPP/RNBQKBNR w KQkq - 0 2";
    let cases = [
        (English, "nf3 NF3 Nf3 cf3 Cf3 G1F3 g1f3 g1-f3 ng1f3", "g1f3"),
        (French, "cf3 CF3 nf3", "g1f3"),
        (French, "cc3 b1c3", "b1c3"),
        (French, "d4 D4 D2D4 d2-d4", "d2d4"),
        (French, "dh5 qh5", "d1h5"),
        (French, "re2", "e1e2"),
        (French, "fc4", "f1c4"),
        (English, "bb5 BB5", "f1b5"),
        (English, "bc4", "f1c4"),
        (English, "b4 B4", "b2b4"),
        (English, "o-o O-O 0-0", "castle-blocked"),
        (English, "hello é", "unreadable"),
    ];
    for (notation, texts, expected) in cases {
        for text in texts.split(' ') {
            assert_eq!(read(open, text, notation), expected, "{text}");
        }
    }
    assert_eq!(read("4k3/P7/8/8/8/8/8/4K3 w - - 0 1", "A8=d", French), "a7a8q");
}

#[test]
fn a_small_letter_is_a_pawn_when_that_pawn_has_the_capture() {
    let both = "4k3/8/8/8/8/2n5/1P1B4/4K3 w - - 0 1";
    assert_eq!([read(both, "bxc3", English), read(both, "Bxc3", English)], ["b2c3", "d2c3"]);
    assert_eq!(read("4k3/8/8/8/8/2n5/3B4/4K3 w - - 0 1", "bxc3", English), "d2c3");
    assert_eq!(read("1r2k3/8/8/8/8/2p5/1P6/1K2B3 w - - 0 1", "bxc3", English), "pinned");
    assert_ne!(read("4k3/8/8/8/8/2n5/1P6/4K3 w - - 0 1", "Bxc3", English), "b2c3");
}
