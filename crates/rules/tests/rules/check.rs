//! R16 and R17: check, its ways out, and pins.

use crate::{START, game, names, refused, targets};

#[test]
fn the_three_ways_out_are_to_capture_to_move_and_to_block() {
    let game = game("1k2r3/8/8/1B6/8/7P/8/4K3 w - -", "");
    assert_eq!(names(game.position().checkers()), "e8");
    assert_eq!(targets(&game, "b5"), "e2 e8");
    assert_eq!(targets(&game, "e1"), "d1 d2 f1 f2");
    assert_eq!(refused(&game, "h4"), "still-in-check e1 e8");
}

#[test]
fn a_king_cannot_hide_in_his_own_shadow() {
    assert_eq!(refused(&game("k3r3/8/8/8/8/8/4K3/8 w - -", ""), "Ke1"), "king-into-check e8");
}

#[test]
fn only_the_king_answers_a_double_check() {
    let game = game("3qkr2/8/8/8/4N3/8/8/K3R3 w - -", "Nf6");
    assert_eq!(names(game.position().checkers()), "e1 f6");
    assert_eq!(refused(&game, "Rxf6"), "still-in-check e1 e8");
    assert_eq!(game.position().legal_moves().len(), 1);
}

#[test]
fn a_pinned_piece_keeps_to_its_line() {
    let game_of_rooks = game("k3r3/8/8/8/8/4R3/8/4K3 w - -", "");
    assert_eq!(targets(&game_of_rooks, "e3"), "e2 e4 e5 e6 e7 e8");
    assert_eq!(refused(&game(START, "e4 e5 Nf3 Nc6 Bb5 d6 O-O"), "Nd4"), "pinned b5 e8");
}

#[test]
fn a_pinned_piece_still_guards() {
    let game = game("4k3/8/4n3/8/8/2K5/8/4R3 w - -", "");
    assert_eq!(refused(&game, "Kd4"), "king-into-check e6");
}
