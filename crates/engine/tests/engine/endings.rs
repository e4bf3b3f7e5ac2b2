//! The exact results of four men.

use std::cmp::Ordering::{self, Equal, Greater, Less};

use anneau_engine::exact_result;
use anneau_rules::{Board, CastlingRights, Piece, Position, Setup, Side, Square};

use crate::position;

#[test]
fn the_endings_of_the_books_have_their_results() {
    for (fen, result) in [
        ("K7/8/8/4Q3/8/8/2p5/1k6 w - -", Equal),
        ("K7/8/8/4Q3/8/8/3p4/2k5 w - -", Greater),
        // Réti's study, then Saavedra's, which needs a rook.
        ("7K/8/k1P5/7p/8/8/8/8 w - -", Equal),
        ("8/8/1KP5/3r4/8/8/8/k7 w - -", Greater),
        ("7k/8/6KP/8/8/8/4B3/8 b - -", Equal),
        ("7k/8/6KP/8/8/8/3B4/8 b - -", Less),
    ] {
        assert_eq!(exact_result(&position(fen)), Some(result), "{fen}");
    }
    assert_eq!(exact_result(&position("7k/8/6KP/8/8/8/3BB3/8 b - -")), None);
}

/// The solver has its own moves, so they are checked here against the rules'.
#[test]
fn a_result_is_the_best_of_those_one_move_later() {
    let mut dice = fastrand::Rng::with_seed(4);
    for men in ["KkPp", "KkRp", "KkQr", "KkRb", "KkBP", "KkPP", "KkNp"] {
        for _ in 0..3000 {
            let mut board = Board::EMPTY;
            for letter in men.chars() {
                board
                    .put(Square::from_index(dice.usize(..64)), Piece::from_letter(letter).unwrap());
            }
            let turn = Side::ALL[dice.usize(..2)];
            let setup = Setup { castling: CastlingRights::NONE, ..Setup::new(board, turn) };
            let Ok(position) = Position::from_setup(&setup) else { continue };
            let moves = position.legal_moves();
            let results = moves.iter().filter_map(|&mv| exact_result(&position.play(mv)));
            let with_no_move = if position.is_check() { Less } else { Equal };
            let best = results.map(Ordering::reverse).max().unwrap_or(with_no_move);
            assert_eq!(exact_result(&position), Some(best), "{position}");
        }
    }
}
