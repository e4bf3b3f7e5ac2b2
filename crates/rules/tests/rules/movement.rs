//! R1 and R3 to R13: the set-up, and how each piece moves.

use anneau_rules::{Position, Reason, Setup, Square, UciMove};

use crate::{START, game, placement, position, refused, targets};

#[test]
fn r1_silver_moves_first_and_the_armies_take_turns() {
    assert_eq!(refused(&game(START, ""), "e7e5"), "not-your-piece e7");
    assert_eq!(refused(&game(START, "e4"), "d2d4"), "not-your-piece d2");
    assert_eq!(refused(&game(START, ""), "e4e5"), "empty-square e4");
}

#[test]
fn r3_r4_each_queen_starts_on_her_own_colour() {
    assert_eq!(Position::start(), position(START));
    assert!(Square::H1.is_light() && Square::A8.is_light());
    assert!(Square::D1.is_light() && !Square::D8.is_light());
}

#[test]
fn r5_a_pawn_goes_straight_ahead_and_by_two_only_at_first() {
    assert_eq!(targets(&game(START, ""), "e2"), "e3 e4");
    let moved = game(START, "e3 a6");
    assert_eq!(targets(&moved, "e3"), "e4");
    assert_eq!(refused(&moved, "e5"), "pawn-double-step");
    assert_eq!(refused(&moved, "e3e2"), "pawn-backward");
    assert_eq!(refused(&moved, "e3d3"), "wrong-shape");
}

#[test]
fn r5_any_piece_in_front_stops_a_pawn() {
    let game = game(START, "Nf3 e5 e4 a6");
    assert_eq!(refused(&game, "f4"), "pawn-blocked f3");
    assert_eq!(refused(&game, "e4e5"), "pawn-blocked e5");
}

#[test]
fn r6_a_pawn_captures_one_square_diagonally_ahead() {
    let game = game(START, "e4 d5 Nf3 e5");
    assert_eq!(targets(&game, "e4"), "d5");
    assert_eq!(refused(&game, "exf5"), "pawn-nothing-to-capture");
    assert_eq!(refused(&game, "g2f3"), "own-piece f3");
}

#[test]
fn r7_a_pawn_on_the_last_rank_becomes_one_of_four_pieces() {
    let fen = "1r6/P7/8/7k/8/8/8/2Q1K3 w - -";
    for (text, rank) in [("a8=Q", "Qr6"), ("a7a8r", "Rr6"), ("axb8=B", "1B6"), ("a7b8n", "1N6")] {
        assert_eq!(placement(&game(fen, text)), format!("{rank}/8/8/7k/8/8/8/2Q1K3 b"));
    }
    assert_eq!(refused(&game(fen, ""), "a8"), "promotion-needed");
    assert_eq!(refused(&game(fen, ""), "a7a8k"), "promotion-to-king");
    assert_eq!(refused(&game(fen, ""), "c1c8q"), "promotion-not-here");
}

#[test]
fn r8_r9_a_bishop_slides_on_diagonals_and_stops_at_its_first_victim() {
    let game = game("k7/6p1/5p2/8/3B4/8/1P6/7K b - -", "Kb8");
    assert_eq!(targets(&game, "d4"), "a7 b6 c3 c5 e3 e5 f2 f6 g1");
    assert_eq!(refused(&game, "Bxg7"), "blocked f6");
    assert_eq!(refused(&game, "Bd5"), "wrong-shape");
}

#[test]
fn r10_a_rook_slides_on_ranks_and_files_and_any_piece_blocks_it() {
    let game = game("k7/8/3p4/8/1P1R4/8/8/7K w - -", "");
    assert_eq!(targets(&game, "d4"), "c4 d1 d2 d3 d5 d6 e4 f4 g4 h4");
    assert_eq!(refused(&game, "Rd8"), "blocked d6");
    assert_eq!(refused(&game, "Ra4"), "blocked b4");
    assert_eq!(refused(&game, "Rb4"), "own-piece b4");
}

#[test]
fn r11_a_knight_alone_jumps() {
    assert_eq!(targets(&game(START, ""), "g1"), "f3 h3");
    assert_eq!(targets(&game(START, "Nf3 a6 Ne5 a5"), "e5"), "c4 c6 d3 d7 f3 f7 g4 g6");
    assert_eq!(refused(&game(START, ""), "g1g3"), "wrong-shape");
}

#[test]
fn r12_a_queen_moves_as_a_bishop_or_a_rook() {
    let game = game("1k6/8/8/8/p7/2p5/8/Q2K4 w - -", "");
    assert_eq!(targets(&game, "a1"), "a2 a3 a4 b1 b2 c1 c3");
    assert_eq!(refused(&game, "Qb3"), "wrong-shape");
}

#[test]
fn r13_a_king_steps_once_and_never_into_an_attack() {
    let game = game("3r4/8/8/8/8/5k2/3n4/4K3 w - -", "");
    assert_eq!(targets(&game, "e1"), "d1");
    assert_eq!(refused(&game, "Kxd2"), "king-into-check d8");
    assert_eq!(refused(&game, "Ke2"), "king-into-check f3");
    assert_eq!(refused(&game, "Ke3"), "wrong-shape");
}

#[test]
fn a_lesson_s_board_needs_no_king() {
    let setup = Setup::from_fen("8/8/8/3pP3/8/8/8/R7 w - d6").unwrap();
    assert_eq!(setup.legal_moves().len(), 16);
    let after = setup.play(UciMove::new(Square::E5, Square::D6)).unwrap();
    assert_eq!(after.board.to_string(), "8/8/3P4/8/8/8/8/R7");
    let refusal = setup.play(UciMove::new(Square::E5, Square::E7)).unwrap_err();
    assert_eq!(refusal.reason, Reason::PawnDoubleStep);
}
