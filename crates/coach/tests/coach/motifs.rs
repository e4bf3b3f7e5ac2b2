use anneau_coach::motif::{is_back_rank_mate, tactics};

use crate::game;

/// The first move is the other army's slip.
fn themes(fen: &str, moves: &str) -> Vec<&'static str> {
    let play = game(fen, moves);
    let found = tactics(play.start(), play.moves()[0], &play.moves()[1..]);
    found.iter().filter_map(|trick| trick.motif.theme()).collect()
}

#[test]
fn each_trick_is_found_in_its_line_and_no_other() {
    for (fen, moves, expected) in [
        ("r3k3/7p/8/3N4/8/8/8/6K1 b", "h6 Nc7+ Kd7 Nxa8", &["fork"][..]),
        ("4k3/1p5p/2n5/1B6/3P4/8/8/6K1 b", "h6 d5 Kd8 dxc6 bxc6 Bxc6", &["pin"]),
        ("k7/1r5p/8/3P4/8/8/6B1/6K1 b", "h6 d6 Kb8 Bxb7", &["discoveredAttack", "pin"]),
        ("4k3/7p/1q6/8/4N3/8/8/4R2K b", "h6 Nc3+ Kd8 Na4", &["discoveredAttack"]),
        ("4k3/7p/8/8/4N3/8/8/4R2K b", "h6 Nf6+", &["doubleCheck"]),
        ("6k1/5ppp/5n2/6B1/4b3/8/8/4R1K1 b", "h6 Bxf6 gxf6 Rxe4", &["capturingDefender"]),
        ("3qk3/p4p2/8/8/2B5/8/8/3Q2K1 b", "a6 Bxf7+ Kxf7 Qxd8", &["deflection"]),
        ("3r2k1/p4p2/8/8/8/8/8/K2R3N b", "a6 Rxd8+", &["hangingPiece"]),
        ("6k1/7p/8/8/8/1P6/b1P5/2K5 b", "h6 Kb2 Kf7 Kxa2", &["trappedPiece"]),
    ] {
        assert_eq!(themes(&format!("{fen} - -"), moves), expected, "{moves}");
    }
}

#[test]
fn a_back_rank_mate_needs_the_king_shut_in_by_his_own_pieces() {
    assert!(is_back_rank_mate(game("6k1/5ppp/8/8/8/8/8/R5K1 w - -", "Ra8#").position()));
    assert!(!is_back_rank_mate(game("6k1/1R6/8/8/8/8/8/R5K1 w - -", "Ra8#").position()));
    assert!(!is_back_rank_mate(game("6k1/5pp1/8/8/8/8/8/R5K1 w - -", "Ra8+").position()));
}
