//! How often a rung of the ladder, standing in for a child, wins each captain's game.
//!
//! `cargo run --release -p anneau-coach --example challenge_odds -- GAMES`

use anneau_coach::journey::Challenge;
use anneau_coach::lessons::roads;
use anneau_engine::ladder::Rung;
use anneau_rules::{History, Position, Side, Status};

/// Who stands in for the child on each road.
const PLAYERS: [&str; 3] = ["goblin", "troll", "orc"];

fn silver_wins(start: Position, players: [Rung; 2], seed: u64) -> bool {
    let mut game = History::new(start);
    while game.status() == Status::Playing && game.claims().is_empty() {
        let mover = players[game.position().turn().index()].manner();
        game.push(mover.choose(&game, seed).expect("a game in play has a move"));
    }
    game.position().is_checkmate() && game.position().turn() == Side::Bronze
}

fn main() {
    let games = std::env::args().nth(1).map_or(20, |games| games.parse().expect("a number"));
    for (road, player) in roads().iter().zip(PLAYERS) {
        let child = Rung::from_id(player).expect("a rung");
        for challenge in road.lands.iter().map(Challenge::of).filter(|it| it.mini_game().is_none())
        {
            let [first, third] = [0, 2].map(|setbacks| {
                let (start, players) = (challenge.opening(setbacks).0, [child, challenge.captain]);
                (0..games).filter(|&seed| silver_wins(start, players, seed)).count()
            });
            let land = &challenge.land.id;
            println!("{land}: {player} wins {first} of {games}, and {third} after two setbacks");
        }
    }
}
