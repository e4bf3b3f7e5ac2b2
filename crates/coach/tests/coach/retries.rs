use anneau_coach::puzzle::{Answer, Mistake};

use crate::{game, read};

fn solves(fen: &str, [played, best]: [&str; 2], tried: &str) -> bool {
    let mistake = Mistake::parse(fen, played, best).unwrap();
    matches!(mistake.answer(read(&game(fen, ""), tried)), Answer::Solved(_))
}

#[test]
fn in_a_lost_game_a_try_must_still_save_the_piece() {
    let fen = "r1b1kbnr/p1p2p1p/n2q2p1/1p1pN3/4P3/2N5/PPPP1PPP/R1B1K2R w KQkq - 0 8";
    for (tried, is_right) in [("a4", false), ("f3", false), ("Nd1", false), ("d4", true)] {
        for best in ["e5f3", "d2d4"] {
            assert_eq!(solves(fen, ["c3d5", best], tried), is_right, "{tried} for {best}");
        }
    }
}

#[test]
fn a_missed_mate_needs_one_as_quick() {
    let fen = "4k3/8/8/8/8/8/R7/1R2K3 w - -";
    assert!(solves(fen, ["e1d1", "a2a7"], "Rb7"));
    assert!(!solves(fen, ["e1d1", "a2a7"], "Ke2"));
}

#[test]
fn a_missed_capture_must_be_made_even_in_a_won_game() {
    let fen = "1r4k1/5pp1/7p/2n5/3P4/8/4QPPP/4R1K1 w - -";
    assert!(!solves(fen, ["h2h3", "d4c5"], "d5"));
}
