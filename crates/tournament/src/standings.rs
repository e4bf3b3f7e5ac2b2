//! Who is ahead: points, then cut Buchholz, Buchholz and cumulative score.

use std::cmp::Reverse;

use crate::past::{Past, Turn};
use crate::tournament::{System, Tournament};

/// All in half points.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Standing {
    pub player: usize,
    /// From 1. Players level on every count share it.
    pub place: usize,
    pub score: u32,
    pub cut_buchholz: u32,
    pub buchholz: u32,
    pub cumulative: u32,
}

impl Standing {
    fn merit(&self) -> [u32; 4] {
        [self.score, self.cut_buchholz, self.buchholz, self.cumulative]
    }
}

impl Tournament {
    /// Best first.
    pub fn standings(&self) -> Vec<Standing> {
        let pasts = self.pasts(self.rounds.len());
        let standing = |(player, past): (usize, &Past)| {
            let counts: Vec<_> =
                past.0.iter().map(|&turn| self.counts_as(turn, past, &pasts)).collect();
            let buchholz: u32 = counts.iter().map(|count| count.1).sum();
            let running = past.0.iter().scan(0, |score, turn| {
                *score += turn.score();
                Some(*score)
            });
            // A round that she chose to miss is cut before any other.
            let cut_buchholz = buchholz - counts.iter().min().map_or(0, |count| count.1);
            Standing {
                player,
                place: 0,
                score: past.score(),
                cut_buchholz,
                buchholz,
                cumulative: running.sum(),
            }
        };
        let mut all: Vec<_> = pasts.iter().enumerate().map(standing).collect();
        all.sort_by_key(|standing| Reverse(standing.merit()));
        for index in 0..all.len() {
            let is_level = index > 0 && all[index - 1].merit() == all[index].merit();
            all[index].place = if is_level { all[index - 1].place } else { index + 1 };
        }
        all
    }

    /// Whether she came, and what the round adds to her Buchholz. In a Swiss, a round without a
    /// game counts as one against a player with her own score.
    fn counts_as(&self, turn: Turn, own: &Past, pasts: &[Past]) -> (bool, u32) {
        match (self.system, turn) {
            (System::Swiss, Turn::Game { opponent, .. }) => {
                // The rounds after an opponent has left count as draws, so that she costs nothing.
                let gone = pasts[opponent].0.iter().rev().take_while(|turn| **turn == Turn::Absent);
                (true, pasts[opponent].score() + gone.count() as u32)
            }
            (System::Swiss, Turn::Absent | Turn::Forfeit { score: 0, .. }) => (false, own.score()),
            (System::Swiss, _) => (true, own.score()),
            (_, Turn::Game { opponent, .. } | Turn::Forfeit { opponent, .. }) => {
                (true, pasts[opponent].score())
            }
            _ => (true, 0),
        }
    }
}
