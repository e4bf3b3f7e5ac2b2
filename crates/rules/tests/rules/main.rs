//! The rules, filed as a teacher would look them up.

mod castling;
mod check;
mod en_passant;
mod endings;
mod movement;
mod notation;
mod perft;
mod pgn;
mod properties;

use anneau_rules::{Bitboard, History, Notation, Position, Square};

const START: &str = "rnbqkbnr/pppppppp/8/8/8/8/PPPPPPPP/RNBQKBNR w KQkq -";

#[track_caller]
fn position(fen: &str) -> Position {
    fen.parse().unwrap_or_else(|error| panic!("{error} in {fen}"))
}

/// The game after some moves, in UCI or English SAN.
#[track_caller]
fn game(fen: &str, moves: &str) -> History {
    let mut game = History::new(position(fen));
    for text in moves.split_whitespace() {
        let mv = game.read_move(text, &[Notation::English]);
        game.push(mv.unwrap_or_else(|refusal| panic!("{text}: {refusal}")));
    }
    game
}

fn names(squares: Bitboard) -> String {
    let mut names: Vec<_> = squares.into_iter().map(|square| square.to_string()).collect();
    names.sort();
    names.join(" ")
}

/// Where the piece on a square may go, in alphabetical order.
fn targets(game: &History, from: &str) -> String {
    names(game.position().legal_targets(Square::from_name(from).unwrap()))
}

/// The reason for which a move is refused, and its squares: `blocked e2`.
#[track_caller]
fn refused(game: &History, text: &str) -> String {
    let refusal = game.read_move(text, &[Notation::English]).expect_err(text);
    format!("{} {}", refusal.reason.code(), names(refusal.squares)).trim_end().into()
}

/// The pieces and the turn.
fn placement(game: &History) -> String {
    game.position().fen().split(' ').take(2).collect::<Vec<_>>().join(" ")
}
