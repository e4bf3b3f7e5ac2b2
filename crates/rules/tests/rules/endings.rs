//! R18, and the draws.

use anneau_rules::{Claim, Side, Status};

use crate::{START, game, position, refused};

#[test]
fn checkmate_ends_the_game() {
    let game = game(START, "f3 e5 g4 Qh4");
    assert_eq!(game.status(), Status::Checkmate);
    assert_eq!(refused(&game, "a3"), "game-over");
}

#[test]
fn checkmate_outranks_a_draw_on_the_same_move() {
    let mate = game("k7/8/1K6/8/8/8/8/7R w - - 149 90", "Rh8");
    assert_eq!((mate.status(), mate.claims()), (Status::Checkmate, vec![]));
}

#[test]
fn stalemate_is_no_move_and_no_check() {
    assert_eq!(game("k7/8/1K6/8/8/8/8/2Q5 w - -", "Qc7").status(), Status::Stalemate);
    // It outranks the dead position that it also is.
    assert_eq!(position("k7/8/1K6/4B3/8/8/8/8 b - -").status(), Status::Stalemate);
}

#[test]
fn too_little_material_is_a_dead_position() {
    for (middle, is_dead) in [
        ("8", true),
        ("3N4", true),
        ("3B4", true),
        ("1b1B4", true),
        ("2bB4", false),
        ("2nN4", false),
        ("2nB4", false),
        ("2NN4", false),
        ("3P4", false),
    ] {
        assert_eq!(
            position(&format!("7k/8/8/{middle}/8/8/8/K7 w - -")).is_dead(),
            is_dead,
            "{middle}"
        );
    }
}

#[test]
fn a_sealed_wall_is_a_dead_position() {
    let sealed = game("4k3/8/8/p1p2p1p/P1P2P2/7P/8/4K3 w - -", "h4");
    assert_eq!(sealed.status(), Status::DeadPosition);
    assert_eq!(refused(&sealed, "Ke7"), "game-over");
}

#[test]
fn a_wall_with_a_gap_or_a_capture_is_not_dead() {
    for fen in [
        "4k3/8/8/p1p4p/P1P4P/8/8/4K3 w - -",
        "4k3/8/8/p1p2p1p/P1P2P1P/8/8/R3K3 w - -",
        "4k3/8/1p6/p1p2p1p/P1P2P1P/8/8/4K3 w - -",
        "4k3/8/1p1p1p1p/pPpPpPpP/P1P1P1P1/8/8/4K3 w - a6",
    ] {
        assert!(!position(fen).is_dead(), "{fen}");
    }
}

#[test]
fn a_forced_capture_of_the_last_piece_is_already_dead() {
    assert!(position("k7/1Q6/8/8/8/8/8/7K b - -").is_dead());
}

#[test]
fn a_lost_flag_asks_whether_the_other_army_could_ever_mate() {
    let could_mate = |fen| position(fen).could_ever_mate(Side::Bronze);
    assert!(!could_mate("7k/8/8/8/8/8/P7/K7 w - -"));
    assert!(could_mate("6nk/8/8/8/8/8/P7/K7 w - -"));
    assert!(!could_mate("6nk/8/8/8/8/8/Q7/K7 w - -"));
}

#[test]
fn a_third_repetition_is_a_claim_and_a_fifth_ends_the_game() {
    let laps = |count| game(START, &"Nf3 Nf6 Ng1 Ng8 ".repeat(count));
    assert_eq!(laps(1).claims(), []);
    assert_eq!(
        (laps(2).status(), laps(2).claims()),
        (Status::Playing, vec![Claim::ThreefoldRepetition])
    );
    assert_eq!(laps(3).status(), Status::Playing);
    assert_eq!(laps(4).status(), Status::FivefoldRepetition);
}

#[test]
fn positions_differ_by_castling_rights_and_legal_en_passant_only() {
    let count = |fen, moves| game(fen, moves).repetitions();
    assert_eq!(count("4k3/8/8/8/8/8/8/4K2R w K -", "Rh2 Ke7 Rh1 Ke8"), 1);
    assert_eq!(count("4k3/2p5/8/KP6/8/8/7r/8 b - -", "c5 Ka4 Ke7 Ka5 Ke8"), 1);
    assert_eq!(count("4k3/2p5/8/KP5r/8/8/8/8 b - -", "c5 Ka4 Ke7 Ka5 Ke8"), 2);
}

#[test]
fn fifty_moves_are_a_claim_and_seventy_five_end_the_game() {
    let after = |clock: u32, text| game(&format!("r6k/8/8/8/8/8/7P/R3K3 w Q - {clock} 90"), text);
    assert_eq!(after(98, "Kd1").claims(), []);
    assert_eq!(after(99, "O-O-O").claims(), [Claim::FiftyMoves]);
    assert_eq!(after(149, "Kd1").status(), Status::SeventyFiveMoves);
    for progress in ["h3", "Rxa8"] {
        assert_eq!(after(149, progress).position().halfmove_clock(), 0);
    }
}
