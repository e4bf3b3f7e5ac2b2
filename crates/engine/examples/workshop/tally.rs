//! A match of paired games, and its score with an error bar.

use std::fmt;

use anneau_rules::{Position, Side};

use crate::Fallible;
use crate::referee::{Fault, Player, Record, play_game};

/// Standard deviations in a 95% interval.
const CONFIDENCE: f64 = 1.96;

/// Results for the first player.
#[derive(Default)]
pub(crate) struct Tally {
    /// The half points of each game. Two in a row share an opening.
    half_points: Vec<u8>,
    /// With who made it: 0 for the first player.
    faults: Vec<(usize, Fault)>,
}

/// Plays each opening twice, the players swapping armies. `on_game` is told the first one's army.
pub(crate) fn play_match(
    mut players: [&mut dyn Player; 2],
    openings: impl Iterator<Item = Position>,
    mut on_game: impl FnMut(&Record, Side, &Tally) -> Fallible,
) -> Fallible<Tally> {
    let mut tally = Tally::default();
    for (start, first) in openings.flat_map(|start| Side::ALL.map(|side| (start, side))) {
        players.iter_mut().try_for_each(|player| player.new_game())?;
        let record = play_game(start, |game| {
            players[usize::from(game.position().turn() != first)].play(game)
        });
        tally.half_points.push(record.winner.map_or(1, |winner| 2 * u8::from(winner == first)));
        tally
            .faults
            .extend(record.fault.map(|fault| (usize::from(record.winner == Some(first)), fault)));
        on_game(&record, first, &tally)?;
    }
    Ok(tally)
}

impl Tally {
    /// Adds the games of another match, in which our first player may have been the second.
    pub(crate) fn add_results(&mut self, other: &Tally, swapped: bool) {
        let ours = |&got: &u8| if swapped { 2 - got } else { got };
        self.half_points.extend(other.half_points.iter().map(ours));
    }

    pub(crate) fn games(&self) -> usize {
        self.half_points.len()
    }

    /// The share of the points, and the half width of its interval. The two games of an opening
    /// are not independent, so the variance is that of the pairs.
    fn share(&self) -> (f64, f64) {
        let pairs: Vec<f64> = self
            .half_points
            .chunks_exact(2)
            .map(|pair| f64::from(pair[0] + pair[1]) / 4.0)
            .collect();
        let count = pairs.len() as f64;
        let mean = pairs.iter().sum::<f64>() / count;
        let variance =
            pairs.iter().map(|share| (share - mean).powi(2)).sum::<f64>() / (count - 1.0).max(1.0);
        (mean, CONFIDENCE * (variance / count).sqrt())
    }

    /// For each player, its illegal moves, crashes and losses on time.
    pub(crate) fn faults(&self) -> [String; 2] {
        [0, 1].map(|player| {
            let [illegal, crashes, late] = [Fault::IllegalMove, Fault::Crash, Fault::TimeLoss]
                .map(|fault| self.faults.iter().filter(|&&made| made == (player, fault)).count());
            format!("{illegal} illegal moves, {crashes} crashes, {late} losses on time")
        })
    }
}

fn elo(share: f64) -> f64 {
    -400.0 * (1.0 / share.clamp(0.0, 1.0) - 1.0).log10()
}

impl fmt::Display for Tally {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        let [wins, draws, losses] =
            [2, 1, 0].map(|result| self.half_points.iter().filter(|&&got| got == result).count());
        let (share, error) = self.share();
        let (middle, low, high) = (elo(share), elo(share - error), elo(share + error));
        write!(f, "+{wins} ={draws} -{losses}, {:.1}% ± {:.1}, ", 100.0 * share, 100.0 * error)?;
        write!(f, "{middle:+.0} Elo ({low:+.0} to {high:+.0})")
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_error_bar_comes_from_the_pairs() {
        let tally =
            |games: &[u8]| Tally { half_points: games.repeat(25), faults: Vec::new() }.to_string();
        assert_eq!(tally(&[2, 1]), "+25 =25 -0, 75.0% ± 0.0, +191 Elo (+191 to +191)");
        assert_eq!(tally(&[2, 2, 2, 0]), "+75 =0 -25, 75.0% ± 7.0, +191 Elo (+131 to +263)");
    }
}
