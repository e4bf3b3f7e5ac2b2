//! Checking a file agrees with reading it, and each game read is the same once written again.

#![no_main]

use std::cell::RefCell;

use anneau_rules::pgn::{Batch, Batches, Fault, Game, Parser, Ply, Remarks};

thread_local! {
    /// Kept between inputs, so that the words it has learned are put to the test too.
    static PARSER: RefCell<Parser> = RefCell::new(Parser::new(None));
}

fn batches(file: &[u8]) -> impl Iterator<Item = Batch> {
    Batches::new(file).filter_map(Result::ok)
}

fn same_moves(a: &[Ply], b: &[Ply]) -> bool {
    let same = |(a, b): (&Ply, &Ply)| {
        (a.mv, &a.nags, a.variations.len()) == (b.mv, &b.nags, b.variations.len())
            && a.variations.iter().zip(&b.variations).all(|(a, b)| same_moves(a, b))
    };
    a.len() == b.len() && a.iter().zip(b).all(same)
}

fn reads_back(parser: &mut Parser, game: &Game) {
    let text = game.to_string();
    let again: Vec<_> = batches(text.as_bytes())
        .flat_map(|batch| parser.games(&batch).collect::<Vec<_>>())
        .collect();
    let [Ok(again)] = &again[..] else { panic!("{text}\n{again:?}") };
    assert_eq!((again.start, again.result), (game.start, game.result), "{text}");
    assert!(same_moves(&again.moves, &game.moves), "{text}");
}

libfuzzer_sys::fuzz_target!(|file: &[u8]| {
    PARSER.with_borrow_mut(|parser| {
        for batch in batches(file) {
            let checked: Vec<_> = parser.check(&batch).collect();
            let games: Vec<_> = parser.games(&batch).collect();
            assert_eq!(checked.len(), games.len());
            for pair in checked.into_iter().zip(games) {
                match pair {
                    (Ok(checked), Ok(game)) => {
                        assert_eq!(
                            (checked.result, &checked.warnings),
                            (game.result, &game.warnings)
                        );
                        game.moves.iter().for_each(|ply| drop(Remarks::of(&ply.comment)));
                        reads_back(parser, &game);
                    }
                    (Err(checked), Err(read)) => {
                        assert_eq!(checked.to_string(), read.to_string());
                        let end = read.lead_up.as_deref().map(Game::end);
                        if let (Some(end), Fault::Refused(refused)) = (end, &read.fault) {
                            assert_eq!(end, refused.position);
                        }
                    }
                    pair => panic!("{pair:?}"),
                }
            }
        }
    });
});
