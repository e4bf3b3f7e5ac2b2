//! A puzzle that is read can be played to its end, and reads back as itself once written out.
#![no_main]

use anneau_coach::puzzle::{Puzzle, Sheet};

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    for puzzle in Sheet::new(bytes).into_iter().flatten().flatten() {
        for turn in (0..).map_while(|found| puzzle.at(found)) {
            assert!(puzzle.hints(&turn).is_some());
        }
        let Puzzle { rating, themes, .. } = puzzle;
        let row = format!("{},{},{rating},{themes}", puzzle.start(), puzzle.moves_text());
        let written = format!("FEN,Moves,Rating,Themes\n{row}\n");
        let again = Sheet::new(written.as_bytes()).unwrap().next().unwrap().unwrap();
        assert_eq!((again.id(), again.moves()), (puzzle.id(), puzzle.moves()));
        assert_eq!((again.rating, again.themes), (rating, themes));
    }
});
