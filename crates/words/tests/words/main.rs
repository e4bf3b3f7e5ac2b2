//! The sentences, in both languages and both sets of pieces.

mod catalogue;
mod sentences;
mod truth;

use anneau_rules::{History, Notation};
use anneau_words::{Explanation, Lang, PieceSet, Words, explain};

const START: &str = "rnbqkbnr/pppppppp/8/8/8/8/PPPPPPPP/RNBQKBNR w KQkq -";

/// English with figurines, English classic, French with figurines, French classic.
fn readers() -> [Words; 4] {
    let readers = Lang::ALL.map(|lang| PieceSet::ALL.map(|set| Words::new(lang, set)));
    readers.concat().try_into().unwrap()
}

#[track_caller]
fn game(fen: &str, moves: &str) -> History {
    let mut game = History::new(fen.parse().unwrap());
    for text in moves.split_whitespace() {
        game.push(game.read_move(text, &[Notation::English]).expect(text));
    }
    game
}

#[track_caller]
fn refused(game: &History, text: &str) -> Explanation {
    let refusal = game.read_move(text, &[Notation::English]).expect_err(text);
    explain::refusal(&game.position().setup(), &refusal)
}
