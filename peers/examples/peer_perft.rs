//! `peer_perft CRATE bulk|leaves DEPTH FEN` prints a perft count, each crate in its fastest idiom.

use std::hint::black_box;
use std::str::FromStr;

use shakmaty::{CastlingMode, Chess, Position, fen::Fen};

fn main() {
    let args: Vec<String> = std::env::args().skip(1).collect();
    let [peer, mode, depth, fen] = &args[..] else { panic!("expected CRATE MODE DEPTH FEN") };
    let depth = depth.parse().expect("a depth");
    let count = if mode == "bulk" { count::<true> } else { count::<false> };
    println!("{}", count(peer, fen, depth));
}

fn count<const BULK: bool>(peer: &str, fen: &str, depth: u32) -> u64 {
    match peer {
        "cozy-chess" => cozy::<BULK>(&fen.parse().expect("a FEN"), depth),
        "chess" => chess::<BULK>(&chess::Board::from_str(fen).expect("a FEN"), depth),
        "shakmaty" => {
            let fen = Fen::from_str(fen).expect("a FEN");
            shakmaty::<BULK>(&fen.into_position(CastlingMode::Standard).expect("a position"), depth)
        }
        _ => panic!("no peer is named {peer}"),
    }
}

/// Makes the compiler keep a leaf position, which nothing else reads.
fn leaf<T>(position: &T) -> u64 {
    black_box(position);
    1
}

fn cozy<const BULK: bool>(board: &cozy_chess::Board, depth: u32) -> u64 {
    let mut nodes = 0;
    if BULK && depth == 1 {
        board.generate_moves(|moves| {
            nodes += moves.len() as u64;
            false
        });
        return nodes;
    }
    board.generate_moves(|moves| {
        for mv in moves {
            let mut next = board.clone();
            next.play_unchecked(mv);
            nodes += if depth == 1 { leaf(&next) } else { cozy::<BULK>(&next, depth - 1) };
        }
        false
    });
    nodes
}

fn chess<const BULK: bool>(board: &chess::Board, depth: u32) -> u64 {
    let moves = chess::MoveGen::new_legal(board);
    if BULK && depth == 1 {
        return moves.len() as u64;
    }
    let mut nodes = 0;
    for mv in moves {
        let next = board.make_move_new(mv);
        nodes += if depth == 1 { leaf(&next) } else { chess::<BULK>(&next, depth - 1) };
    }
    nodes
}

fn shakmaty<const BULK: bool>(position: &Chess, depth: u32) -> u64 {
    let moves = position.legal_moves();
    if BULK && depth == 1 {
        return moves.len() as u64;
    }
    let mut nodes = 0;
    for &mv in &moves {
        let mut next = position.clone();
        next.play_unchecked(mv);
        nodes += if depth == 1 { leaf(&next) } else { shakmaty::<BULK>(&next, depth - 1) };
    }
    nodes
}
