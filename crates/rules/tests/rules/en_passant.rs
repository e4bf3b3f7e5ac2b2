//! R14

use crate::{START, game, placement, position, refused, targets};

#[test]
fn a_pawn_that_just_advanced_two_is_taken_on_the_square_it_passed() {
    let taken = game(START, "e4 a6 e5 d5 exd6");
    assert_eq!(placement(&taken), "rnbqkbnr/1pp1pppp/p2P4/8/8/8/PPPP1PPP/RNBQKBNR b");
    assert!(taken.moves()[4].is_en_passant());
}

#[test]
fn only_on_the_very_next_move_and_after_a_double_step() {
    assert_eq!(refused(&game(START, "e4 a6 e5 d5 a3 a5"), "exd6"), "en-passant-not-now d5");
    assert_eq!(refused(&game(START, "e4 d6 e5 d5"), "e5d6"), "en-passant-not-now d5");
}

#[test]
fn never_round_the_edge_of_the_board() {
    for fen in ["4k3/p7/8/8/7P/8/8/4K3 b - -", "4k3/p7/8/7P/8/8/8/4K3 b - -"] {
        assert_eq!(game(fen, "a5").position().en_passant(), None);
    }
}

#[test]
fn not_if_both_pawns_leaving_the_rank_bares_the_king() {
    let game = game("4k3/2p5/8/KP5r/8/8/8/8 b - -", "c5");
    assert_eq!(refused(&game, "bxc6"), "pinned a5 h5");
    assert_eq!(game.position().fen(), "4k3/8/8/KPp4r/8/8/8/8 w - - 0 2");
}

#[test]
fn it_may_take_the_pawn_that_checks_but_does_not_answer_an_uncovered_check() {
    assert_eq!(targets(&game("4k3/3p4/8/2P5/4K3/8/8/8 b - -", "d5"), "c5"), "d6");
    let uncovered = game("2b1k3/3p4/8/2P5/8/7K/8/8 b - -", "d5");
    assert_eq!(refused(&uncovered, "cxd6"), "still-in-check c8 h3");
}

#[test]
fn a_fen_keeps_the_square_only_if_the_capture_is_legal() {
    let square = |fen| position(fen).en_passant().map(|square| square.to_string());
    assert_eq!(square("4k3/8/8/1Pp5/8/8/8/K7 w - c6").as_deref(), Some("c6"));
    assert_eq!(square("4k3/8/8/1P6/8/8/8/K7 w - c6"), None);
    assert_eq!(square("4k3/2b5/8/1Pp5/8/8/8/K7 w - c6"), None);
    assert_eq!(refused(&game("4k3/8/8/KPp4r/8/8/8/8 w - c6", ""), "b5c6"), "pinned a5 h5");
}
