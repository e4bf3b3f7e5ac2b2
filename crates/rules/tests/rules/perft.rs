//! The generator against published counts.

use anneau_rules::{perft, perft_playing_leaves};

use crate::position;

pub(crate) static USUAL_POSITIONS: [(&str, u32, u64); 6] = [
    ("rnbqkbnr/pppppppp/8/8/8/8/PPPPPPPP/RNBQKBNR w KQkq -", 5, 4_865_609),
    ("r3k2r/p1ppqpb1/bn2pnp1/3PN3/1p2P3/2N2Q1p/PPPBBPPP/R3K2R w KQkq -", 4, 4_085_603),
    ("8/2p5/3p4/KP5r/1R3p1k/8/4P1P1/8 w - -", 6, 11_030_083),
    ("r3k2r/Pppp1ppp/1b3nbN/nP6/BBP1P3/q4N2/Pp1P2PP/R2Q1RK1 w kq -", 5, 15_833_292),
    ("rnbq1k1r/pp1Pbppp/2p5/8/2B5/8/PPP1NnPP/RNBQK2R w KQ -", 4, 2_103_487),
    ("r4rk1/1pp1qppp/p1np1n2/2b1p1B1/2B1P1b1/P1NP1N2/1PP1QPPP/R4RK1 w - -", 4, 3_894_594),
];

#[test]
fn the_six_usual_positions_have_their_published_counts() {
    for (fen, depth, nodes) in USUAL_POSITIONS {
        assert_eq!(perft(&position(fen), depth), nodes, "{fen}");
    }
}

#[test]
fn playing_the_leaves_counts_the_same() {
    for (fen, ..) in USUAL_POSITIONS {
        for depth in 0..4 {
            assert_eq!(perft_playing_leaves(&position(fen), depth), perft(&position(fen), depth));
        }
    }
}
