//! R15

use anneau_rules::{CastlingLoss, Reason};

use crate::{game, placement, refused, targets};

const CLEAR: &str = "r3k2r/p6p/8/8/8/8/P6P/R3K2R w KQkq -";

#[test]
fn the_rook_lands_on_the_square_that_the_king_crossed() {
    assert_eq!(placement(&game(CLEAR, "O-O O-O-O")), "2kr3r/p6p/8/8/8/8/P6P/R4RK1 w");
    assert_eq!(placement(&game(CLEAR, "e1c1 e8g8")), "r4rk1/p6p/8/8/8/8/P6P/2KR3R w");
}

#[test]
fn a_game_remembers_who_ended_the_right() {
    for (fen, moves, loss) in [
        (CLEAR, "a3 a6 Kf1 a5 Ke1 a4", CastlingLoss::KingMoved(2)),
        (CLEAR, "Rg1 a6 Rh1 a5", CastlingLoss::RookMoved(1)),
        (CLEAR, "O-O-O a6", CastlingLoss::Castled(1)),
        ("4k3/pb6/8/8/8/8/8/4K2R b K - 0 7", "Bxh1", CastlingLoss::RookCaptured(7)),
    ] {
        let refusal = game(fen, moves).read_move("O-O", &[Default::default()]).unwrap_err();
        assert!(
            matches!(refusal.reason, Reason::CastleMoved { loss: found, .. } if found == Some(loss))
        );
    }
    assert_eq!(targets(&game(CLEAR, "Rg1 a6 Rh1 a5"), "e1"), "c1 d1 d2 e2 f1 f2");
}

#[test]
fn nothing_stands_between_king_and_rook() {
    let game = game("4k3/8/8/8/8/8/8/RN2KbNR w KQ -", "");
    assert_eq!(refused(&game, "O-O-O"), "castle-blocked b1");
    assert_eq!(refused(&game, "O-O"), "castle-blocked f1 g1");
}

#[test]
fn the_king_is_not_attacked_where_he_starts_passes_or_lands() {
    let with = |rank| game(&format!("1k6/8/{rank}/8/8/8/8/R3K2R w KQ -"), "");
    assert_eq!(refused(&with("4r3"), "O-O"), "castle-in-check e6");
    assert_eq!(refused(&with("5r2"), "O-O"), "castle-through-check f6");
    assert_eq!(refused(&with("6r1"), "e1g1"), "castle-into-check g6");
}

#[test]
fn the_rook_may_be_attacked_or_cross_an_attack() {
    let game = game("1r2k2r/8/8/8/8/8/8/R3K2R w KQ -", "");
    assert_eq!(targets(&game, "e1"), "c1 d1 d2 e2 f1 f2 g1");
}
