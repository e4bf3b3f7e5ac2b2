//! Whole games between rungs.

use std::ops::RangeInclusive;

use anneau_engine::ladder::{Manner, Rung};
use anneau_engine::{Limits, Searcher};
use anneau_rules::{History, Move, Position, Side, Status};

use crate::sample::Sample;

/// Chooses a move, given the game and a seed.
pub(crate) type Player<'a> = &'a dyn Fn(&History, u64) -> Option<Move>;

const WON_ENDINGS: [(&str, &str); 3] = [
    ("queen", "8/8/8/4k3/8/8/8/3QK3 w - - 0 1"),
    ("rook", "8/8/8/4k3/8/8/8/R3K3 w - - 0 1"),
    ("a rook up, with pawns", "6k1/5ppp/2b5/8/8/2N5/5PPP/R5K1 w - - 0 1"),
];

pub(crate) fn player(manner: Manner) -> impl Fn(&History, u64) -> Option<Move> {
    move |game, seed| manner.choose(game, seed)
}

/// To the end, with no adjudication. A draw is claimed as soon as it can be.
pub(crate) fn play(start: Position, players: [Player; 2], seed: u64) -> History {
    let mut game = History::new(start);
    while game.status() == Status::Playing && game.claims().is_empty() {
        let Some(mv) = players[game.position().turn().index()](&game, seed) else { break };
        assert!(game.position().is_legal(mv), "{mv} is illegal in {}", game.position());
        game.push(mv);
    }
    game
}

/// The first player's points, taking each army in turn.
pub(crate) fn score(first: Player, second: Player, games: u64) -> Sample {
    let game = |seed: u64| {
        let side = Side::ALL[seed as usize % 2];
        points(&play(Position::start(), side.pick([first, second], [second, first]), seed), side)
    };
    (0..games).map(game).collect()
}

fn points(game: &History, side: Side) -> f64 {
    if game.position().is_checkmate() { (game.position().turn() != side).into() } else { 0.5 }
}

/// Rungs are counted from one.
pub(crate) fn report_steps(rungs: RangeInclusive<usize>, games: u64) {
    for (number, (below, rung)) in (2..).zip(Rung::all().zip(Rung::all().skip(1))) {
        if rungs.contains(&number) {
            let score = score(&player(rung.manner()), &player(below.manner()), games);
            println!("{} against {}: {}", rung.id(), below.id(), score.share());
        }
    }
}

/// A bare king defends as well as a search can; an army defends like the first rung.
pub(crate) fn report_endings(games: u64) {
    let defender = |game: &History, seed| {
        let position = game.position();
        if position.board().side(position.turn()).several() {
            return Rung::FIRST.manner().choose(game, seed);
        }
        Searcher::new(1).search(game, &Limits::nodes(500 + 97 * seed)).best_move()
    };
    for rung in Rung::all().take(8) {
        for (name, fen) in WON_ENDINGS {
            let start = Position::from_fen(fen).expect("a playable position");
            let game = |seed| play(start, [&player(rung.manner()), &defender], seed);
            let won = (0..games).filter(|&seed| points(&game(seed), Side::Silver) == 1.0).count();
            println!("{}, {name}: {won} of {games} won", rung.id());
        }
    }
}
