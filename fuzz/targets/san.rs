//! Any text is refused, or names a legal move that reads back the same in every notation.

#![no_main]

use std::sync::LazyLock;

use anneau_rules::{Notation, Position, San};

const NOTATIONS: [Notation; 3] = [Notation::English, Notation::French, Notation::Figurine];

static STARTS: LazyLock<[Position; 3]> = LazyLock::new(|| {
    [
        "rnbqkbnr/pppppppp/8/8/8/8/PPPPPPPP/RNBQKBNR w KQkq -",
        "r3k2r/1P4P1/8/2PpP3/1q3q2/2N3N1/1qN3p1/R3K2R w KQkq d6",
        "r3k2r/Pppp1ppp/1b3nbN/nP6/BBP1P3/q4N2/Pp1P2PP/R2Q1RK1 w kq -",
    ]
    .map(|fen| fen.parse().unwrap())
});

libfuzzer_sys::fuzz_target!(|text: &[u8]| {
    for (mut position, notation) in STARTS.iter().flat_map(|start| NOTATIONS.map(|n| (*start, n))) {
        for word in text.split(|&byte| byte == b'\n').take(40) {
            let Some(san) = San::parse(word, notation) else { continue };
            match position.resolve_san(san) {
                Ok(mv) => {
                    assert!(position.legal_moves().contains(&mv));
                    assert_eq!(
                        position.read_move(&position.san(mv, notation), &[notation]),
                        Ok(mv)
                    );
                    position = position.play(mv);
                }
                // With the king gone, a rook may well be able to go from e1 to c1.
                Err(_) if matches!(san, San::Castle(_)) => {}
                Err(refusal) => {
                    assert_eq!(refusal.attempt.and_then(|mv| position.find_move(mv)), None)
                }
            }
        }
    }
});
