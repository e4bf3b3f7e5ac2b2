//! FEN, SAN and UCI.

use anneau_rules::{Notation, Position};

use crate::{START, game, position, refused};

#[test]
fn a_fen_is_refused_with_its_cause() {
    for (fen, cause) in [
        ("", "not a FEN"),
        ("8/8/8 w - -", "3 ranks, instead of eight"),
        ("k7/8/8/8/8/8/8/K7", "1 fields, instead of four to six"),
        ("k8/8/8/8/8/8/8/K7 w - -", "rank 8 has 9 squares"),
        ("k7/8/8/44/8/8/8/K7 w - -", "rank 5 has two digits in a row"),
        ("k7/8/8/8/8/8/8/KT6 w - -", "'T' on rank 1 is no piece"),
        ("k7/8/8/8/8/8/8/K7 x - -", "the turn is neither w nor b"),
        ("k7/8/8/8/8/8/8/K7 w KK -", "the castling field is malformed"),
        ("k7/8/8/8/8/8/8/K7 w - e9", "the en passant field is malformed"),
        ("k7/8/8/8/8/8/8/K7 w - - -1 1", "the half-move clock is not from 0 to 65535"),
        ("k7/8/8/8/8/8/8/K7 w - - 0 65536", "the move number is not from 0 to 65535"),
        ("8/8/8/8/8/8/8/K7 w - -", "bronze has no king"),
        ("k7/8/8/8/8/8/8/K6K w - -", "silver has 2 kings"),
        ("k7/8/8/8/8/P7/PPPPPPPP/K7 w - -", "silver has 9 pawns"),
        ("k7/8/8/8/8/NNNNNNNN/NNNNNNNN/K7 w - -", "silver has 17 pieces"),
        ("k7/8/8/8/8/8/8/K6p w - -", "a bronze pawn stands on h1"),
        ("k7/8/8/8/8/8/8/RK6 w - -", "bronze is not to move, yet is in check from the rook on a1"),
    ] {
        assert_eq!(Position::from_fen(fen).unwrap_err().to_string(), cause);
    }
}

#[test]
fn rights_that_the_board_does_not_support_are_dropped() {
    assert_eq!(
        position("r3k3/8/8/8/8/8/8/3K3R w KQkq e6").fen(),
        "r3k3/8/8/8/8/8/8/3K3R w q - 0 1"
    );
}

#[test]
fn the_most_crowded_position_fits_a_list() {
    let most = position("R6R/3Q4/1Q4Q1/4Q3/2Q4Q/Q4Q2/pp1Q4/kBNN1KB1 w - -");
    assert_eq!(most.legal_moves().len(), 218);
}

#[test]
fn san_names_the_origin_only_as_far_as_needed() {
    let san =
        |fen, uci| position(fen).san(position(fen).parse_uci(uci).unwrap(), Notation::English);
    let queens = "6k1/8/8/8/Q2Q4/8/8/Q6K w - -";
    assert_eq!(san(queens, "d4d1"), "Qdd1");
    assert_eq!(san(queens, "a4d1"), "Qa4d1");
    assert_eq!(san(queens, "a1d1"), "Q1d1");
    assert_eq!(san("k3r3/8/8/8/8/8/2N1N3/4K3 w - -", "c2d4"), "Nd4");
}

#[test]
fn san_is_written_in_three_notations() {
    let position = position("1r5k/P5pp/8/8/8/8/8/4K3 w - -");
    let mate = position.parse_uci("a7b8r").unwrap();
    let notations = [Notation::English, Notation::French, Notation::Figurine];
    assert_eq!(
        notations.map(|letters| position.san(mate, letters)),
        ["axb8=R#", "axb8=T#", "axb8=♖#"]
    );
}

#[test]
fn text_that_names_no_single_move_says_so() {
    let game = game(START, "Nf3 a6 d3 a5");
    assert_eq!(refused(&game, "Nd2"), "ambiguous b1 f3");
    assert_eq!(refused(&game, "Nh6"), "no-such-piece b1 f3");
    assert_eq!(refused(&game, "Nf3"), "no-such-piece b1");
    for text in ["", "e9", "e2e2", "Cf3", "e2e4e5", "O-O-O-O", "é4"] {
        assert_eq!(refused(&game, text), "unreadable", "{text}");
    }
}
