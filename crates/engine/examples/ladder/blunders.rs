//! Blunders a game: people of a rating, beside the ladder playing itself at that rating.

use anneau_engine::ladder::Manner;
use anneau_engine::{Limits, Searcher};
use anneau_rules::{History, Position, Side};

use crate::games::{play, player};
use crate::people::RatedGame;
use crate::sample::Sample;

const RATINGS: [u16; 3] = [800, 1100, 1400];
const RATING_BAND: u16 = 75;
const JUDGE_NODES: u64 = 4_000;
/// The expected score that a blunder gives away.
const BLUNDER: f64 = 0.15;

pub(crate) fn report(people: &[RatedGame], games: u64) {
    let mut judge = Searcher::new(4);
    for rating in RATINGS {
        let is_near =
            |theirs: &Option<u16>| theirs.is_some_and(|r| r.abs_diff(rating) <= RATING_BAND);
        let alike: Vec<_> = people.iter().filter(|game| game.ratings.iter().all(is_near)).collect();
        let spread = alike.iter().step_by((alike.len() / games as usize).max(1));
        let theirs: Sample =
            spread.take(games as usize).map(|game| count(&game.history, &mut judge)).collect();
        let rung = player(Manner::at_rating(rating));
        let ours: Sample = (0..games)
            .map(|seed| count(&play(Position::start(), [&rung, &rung], seed), &mut judge))
            .collect();
        let ratio = ours.mean() / theirs.mean();
        println!(
            "{rating}: people {}, ladder {}, ratio {ratio:.2}",
            theirs.amount(),
            ours.amount()
        );
    }
}

/// The mean of the two players' blunders.
fn count(game: &History, judge: &mut Searcher) -> f64 {
    let silver_expects = |position: &Position| {
        let score = judge.search_position(position, &Limits::nodes(JUDGE_NODES)).score();
        let at_the_end = if position.is_checkmate() { -10_000 } else { 0 };
        let centipawns = f64::from(score.map_or(at_the_end, |score| score.centipawns()));
        1.0 / (1.0 + (position.turn().pick(-centipawns, centipawns) / 272.0).exp())
    };
    let expected: Vec<f64> = game.positions().iter().map(silver_expects).collect();
    let cost = |side: Side, step: &[f64]| side.pick(step[0] - step[1], step[1] - step[0]);
    let plies = game.positions().iter().zip(expected.windows(2));
    plies.filter(|(before, step)| cost(before.turn(), step) >= BLUNDER).count() as f64 / 2.0
}
