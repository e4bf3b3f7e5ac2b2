//! Two squares are accepted exactly when the generator lists them.

#![no_main]

use anneau_rules::{History, UciMove};

libfuzzer_sys::fuzz_target!(|text: &str| {
    let (fen, moves) = text.split_once('\n').unwrap_or(("", text));
    let mut game = History::new(fen.parse().unwrap_or_default());
    for word in moves.split(' ').take(200) {
        assert!(UciMove::parse(word).is_none_or(|attempt| attempt.to_string() == word));
        let position = *game.position();
        let listed = position.legal_moves().into_iter().find(|mv| mv.to_string() == word);
        assert_eq!(position.parse_uci(word).ok(), listed);
        if let Ok(mv) = game.parse_uci(word) {
            game.push(mv);
        }
    }
});
