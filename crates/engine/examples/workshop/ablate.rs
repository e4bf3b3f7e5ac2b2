//! What each technique of the search gains, in games on a clock that counts nodes.
//!
//! For each opening, the techniques under trial are dealt at random between the two players. A
//! technique's score is that of whoever held it, so every game measures them all.

use std::fs::File;
use std::io::Write;
use std::time::Duration;

use anneau_engine::workshop::{Technique, Trial};
use anneau_engine::{Limits, Score, Searcher, Time};
use anneau_rules::{History, Move};
use pico_args::Arguments;

use crate::referee::{Fault, Player};
use crate::self_play::{vary, write_game};
use crate::tally::{Tally, play_match};
use crate::{Fallible, openings, operands};

/// A clock starts with the nodes of this many moves, and each move adds half of one move's.
const STARTING_MOVES: u64 = 30;

pub(crate) fn run(mut arguments: Arguments) -> Fallible {
    let (openings, mut chance) = openings(&mut arguments)?;
    let games: usize = arguments.opt_value_from_str("--games")?.unwrap_or(200);
    let nodes = arguments.opt_value_from_str("--nodes")?.unwrap_or(5000);
    let mut record =
        arguments.opt_value_from_str::<_, String>("--record")?.map(File::create).transpose()?;
    let named: Vec<Technique> =
        operands(arguments)?.iter().map(|name| technique(name)).collect::<Fallible<_>>()?;
    let techniques = if named.is_empty() { Technique::ALL.to_vec() } else { named };

    let mut tallies: Vec<Tally> = techniques.iter().map(|_| Tally::default()).collect();
    let mut players =
        [(); 2].map(|()| Clocked { searcher: Searcher::new(2), nodes, nodes_left: 0 });
    let mut judge = Searcher::new(1);
    for (pair, opening) in (1..=games.div_ceil(2)).zip(openings.into_iter().cycle()) {
        let holders: Vec<usize> = techniques.iter().map(|_| chance.usize(..2)).collect();
        for (number, player) in players.iter_mut().enumerate() {
            let lacking = techniques.iter().zip(&holders).filter(|&(_, &holder)| holder != number);
            player.searcher.set_trial(Trial::without(lacking.map(|(&technique, _)| technique)));
        }
        let [first, second] = &mut players;
        let start = [vary(opening, &mut judge, &mut chance)].into_iter();
        let results = play_match([first, second], start, |game, _, _| {
            Ok(record.as_mut().map_or(Ok(()), |file| writeln!(file, "{}", write_game(game)))?)
        })?;
        for (tally, holder) in tallies.iter_mut().zip(holders) {
            tally.add_results(&results, holder == 1);
        }
        if pair % 50 == 0 && 2 * pair < games {
            eprintln!("after {} games:\n{}", 2 * pair, table(&techniques, &tallies));
        }
    }
    print!("{}", table(&techniques, &tallies));
    Ok(())
}

pub(crate) fn technique(name: &str) -> Fallible<Technique> {
    let found = Technique::ALL.iter().find(|technique| format!("{technique:?}") == name);
    Ok(*found.ok_or_else(|| format!("{name} is not one of {:?}", Technique::ALL))?)
}

fn table(techniques: &[Technique], tallies: &[Tally]) -> String {
    let row = |(technique, tally)| format!("{technique:?}: {tally}\n");
    techniques.iter().zip(tallies).map(row).collect()
}

struct Clocked {
    searcher: Searcher,
    /// About what a move takes.
    nodes: u64,
    nodes_left: u64,
}

impl Player for Clocked {
    fn new_game(&mut self) -> Fallible {
        self.searcher.clear();
        self.nodes_left = STARTING_MOVES * self.nodes;
        Ok(())
    }

    fn play(&mut self, game: &History) -> Result<(Move, Option<Score>), Fault> {
        let time = Time::Clock {
            remaining: Duration::from_micros(self.nodes_left),
            increment: Duration::from_micros(self.nodes / 2),
            moves_to_go: None,
            overhead: Duration::from_millis(1),
        };
        let analysis =
            self.searcher.search(game, &Limits { time: Some(time), ..Limits::default() });
        self.nodes_left = self.nodes_left.saturating_sub(analysis.nodes) + self.nodes / 2;
        Ok((analysis.best_move().ok_or(Fault::IllegalMove)?, analysis.score()))
    }
}
