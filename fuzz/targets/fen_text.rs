//! Text taken for one position reads back as itself, and text rewritten as PGN keeps its lines.
#![no_main]

#[path = "../../crates/app/src/records/fen_text.rs"]
mod fen_text;

use anneau_rules::pgn::Reader;
use fen_text::{FenText, recognise};

libfuzzer_sys::fuzz_target!(|text: &str| {
    match recognise(text) {
        Some(FenText::One(Ok(setup))) => {
            assert!(
                matches!(recognise(&setup.to_string()), Some(FenText::One(Ok(again))) if again == setup)
            );
        }
        Some(FenText::Games(games)) => {
            let lines = text.replace("\r\n", "\n").replace('\r', "\n").lines().count();
            assert_eq!(games.lines().count(), lines);
            Reader::new(games.as_bytes()).for_each(drop);
        }
        _ => {}
    }
});
