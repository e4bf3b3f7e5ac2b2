//! The coach, through its public interface and its sentences.

mod help;
mod journey;
mod motifs;
mod practice;
mod puzzles;
mod retries;
mod review;
mod sheet;

use anneau_rules::{History, Move, Notation, Position};
use anneau_words::{Explanation, Lang, PieceSet, Words};

const START: &str = "rnbqkbnr/pppppppp/8/8/8/8/PPPPPPPP/RNBQKBNR w KQkq - 0 1";

/// The moves are in SAN or UCI.
fn game(fen: &str, moves: &str) -> History {
    let mut history = History::new(Position::from_fen(fen).unwrap());
    moves.split_whitespace().for_each(|text| history.push(read(&history, text)));
    history
}

fn read(history: &History, text: &str) -> Move {
    history.read_move(text, &[Notation::English]).unwrap()
}

/// In English, with bare classic names, after checking that every other reader gets a sentence too.
fn said(explanation: &Explanation) -> String {
    assert!(!explanation.phrases.is_empty());
    for words in
        Lang::ALL.into_iter().flat_map(|lang| PieceSet::ALL.map(|set| Words::new(lang, set)))
    {
        for phrase in &explanation.phrases {
            words.render(phrase).unwrap();
        }
    }
    let text = Words::new(Lang::En, PieceSet::Classic).explain(explanation);
    text.replace("silver ", "").replace("bronze ", "")
}

fn arrows(explanation: &Explanation) -> Vec<String> {
    explanation.picture.arrows.iter().map(|arrow| format!("{}{}", arrow.from, arrow.to)).collect()
}
