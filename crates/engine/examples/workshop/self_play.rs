//! Games of the engine against itself, as the tuner reads them.
//!
//! A line is `FEN;RESULT;MOVE LEAD MOVE LEAD…`, where a lead is silver's, in centipawns.

use std::io::{self, Write};

use anneau_engine::{Limits, Searcher};
use anneau_rules::{History, Position, Side};
use fastrand::Rng;
use pico_args::Arguments;

use crate::referee::{Inner, Player, Record, play_game};
use crate::{Fallible, no_operands, openings};

/// An opening that leaves an army further ahead than this teaches little.
const WIDEST_START: i32 = 250;

pub(crate) fn run(mut arguments: Arguments) -> Fallible {
    let (openings, mut chance) = openings(&mut arguments)?;
    let games = arguments.opt_value_from_str("--games")?.unwrap_or(1000);
    let nodes = arguments.opt_value_from_str("--nodes")?.unwrap_or(1500);
    no_operands(arguments)?;
    let mut player = Inner { searcher: Searcher::new(1), nodes };
    for &opening in openings.iter().cycle().take(games) {
        player.new_game()?;
        let start = vary(opening, &mut player.searcher, &mut chance);
        writeln!(io::stdout(), "{}", write_game(&play_game(start, |game| player.play(game))))?;
    }
    Ok(())
}

/// A few random moves, so that the games hold weaknesses and imbalances to learn from.
pub(crate) fn vary(opening: Position, searcher: &mut Searcher, chance: &mut Rng) -> Position {
    let tries = (0..20).filter_map(|_| {
        let random_move = |position: Position, _| {
            Some(position.play(*chance.choice(position.legal_moves().iter())?))
        };
        let start = (0..4).try_fold(opening, random_move)?;
        let score = searcher.search_position(&start, &Limits::depth(4)).score()?;
        (score.centipawns().abs() <= WIDEST_START).then_some(start)
    });
    tries.into_iter().next().unwrap_or(opening)
}

pub(crate) fn write_game(record: &Record) -> String {
    let plies = record.game.moves().iter().zip(&record.leads);
    let plies: Vec<String> =
        plies.map(|(mv, lead)| format!("{mv} {}", lead.unwrap_or(0))).collect();
    format!("{};{};{}", record.game.start(), record.result(), plies.join(" "))
}

pub(crate) fn read_game(line: &str) -> Fallible<Record> {
    let [fen, result, plies] = line.split(';').collect::<Vec<_>>()[..] else {
        return Err("expected FEN;RESULT;MOVES".into());
    };
    let winner = match result {
        "1-0" => Some(Side::Silver),
        "0-1" => Some(Side::Bronze),
        "1/2-1/2" => None,
        _ => return Err(format!("{result} is not a result").into()),
    };
    let mut record =
        Record { game: History::new(fen.parse()?), leads: Vec::new(), winner, fault: None };
    let mut words = plies.split_whitespace();
    while let Some(text) = words.next() {
        record.game.push(record.game.position().parse_uci(text)?);
        record.leads.push(Some(words.next().ok_or("a move has no lead")?.parse()?));
    }
    Ok(record)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_game_is_read_as_it_was_written() {
        let mut player = Inner { searcher: Searcher::new(1), nodes: 100 };
        let played = play_game(Position::start(), |game| player.play(game));
        let read = read_game(&write_game(&played)).unwrap();
        assert_eq!(
            (read.game, read.leads, read.winner),
            (played.game, played.leads, played.winner)
        );
    }
}
