//! Any FEN is refused, or reads back the same and gives sound moves.

#![no_main]

use anneau_rules::{Notation, Position, Setup};

libfuzzer_sys::fuzz_target!(|text: &str| {
    let Ok(setup) = Setup::from_fen(text) else { return };
    assert_eq!(Setup::from_fen(&setup.to_string()), Ok(setup));
    let Ok(position) = Position::from_setup(&setup) else {
        return setup.legal_moves().into_iter().for_each(|mv| assert!(setup.play(mv).is_ok()));
    };
    let moves = position.legal_moves();
    assert_eq!(moves.len(), position.count_legal_moves());
    assert_eq!(moves.is_empty(), position.is_checkmate() || position.is_stalemate());
    for mv in &moves {
        assert!(position.is_legal(mv));
        let san = position.san(mv, Notation::English);
        assert_eq!(position.read_move(&san, &[Notation::English]), Ok(mv));
        let next = position.play(mv);
        let afresh = Position::from_setup(&next.setup()).expect("a move keeps a position playable");
        assert_eq!(
            (next, next.checkers(), next.pinned()),
            (afresh, afresh.checkers(), afresh.pinned())
        );
    }
    assert_eq!(Position::from_fen(&position.fen()), Ok(position));
});
