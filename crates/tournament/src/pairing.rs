//! The next round, as the cheapest matching of those present.

use std::cmp::Reverse;

use mwmatching::{Matching, SENTINEL};

use crate::past::Past;
use crate::round_robin::schedule;
use crate::tournament::{Board, System, Tournament};

// Each cost outweighs what those below it add up to in a real round.
const MET_BEFORE: i32 = 4 * BROKEN_RULE;
const BROKEN_RULE: i32 = 30_000_000;
const HALF_POINT_APART: i32 = 40_000;
/// Of two equal sums, two small gaps are better than one large one.
const GAP_SQUARED: i32 = 2000;
const OWED_THE_SAME_ARMY: i32 = 300;
const OFF_SCHEDULE: i32 = 1000;
/// The matching takes the heaviest edges, so an edge weighs this less its cost.
const CEILING: i32 = 8 * BROKEN_RULE;
/// In half points. Any wider gap costs the same.
const WIDEST_GAP: u32 = 40;

impl Tournament {
    /// The best boards first, and byes last. When no fair pairing exists these are the least bad,
    /// and [`Tournament::flaws`] says why. There are none when nobody present has an opponent left.
    pub fn pair(&self, present: &[usize]) -> Vec<Board> {
        let pasts = self.pasts(self.rounds.len());
        let mut ranked = present.to_vec();
        ranked.sort_by_key(|&player| (Reverse(pasts[player].score()), player));
        let planned = match self.system {
            System::Swiss => Vec::new(),
            System::RoundRobin => schedule(self.players, self.rounds.len()),
        };
        let edges = match self.system {
            System::Swiss => swiss_edges(&ranked, &pasts),
            System::RoundRobin => round_robin_edges(&ranked, &pasts, &planned),
        };
        if ranked.len() < 2 || edges.is_empty() {
            return Vec::new();
        }
        let mates = Matching::new(edges).max_cardinality().solve();
        let (mut boards, mut byes) = (Vec::new(), Vec::new());
        for (rank, &player) in ranked.iter().enumerate() {
            let mate = mates.get(rank).copied().unwrap_or(SENTINEL);
            let Some(&other) = ranked.get(mate) else {
                byes.push(Board::new(player, None));
                continue;
            };
            if rank < mate {
                let by_default = match self.system {
                    System::Swiss => boards.len().is_multiple_of(2),
                    System::RoundRobin => planned.contains(&(player, other)),
                };
                let is_planned =
                    planned.contains(&(player, other)) || planned.contains(&(other, player));
                let has_silver =
                    takes_silver(&pasts[player], &pasts[other], by_default, is_planned);
                let (silver, bronze) = if has_silver { (player, other) } else { (other, player) };
                boards.push(Board::new(silver, Some(bronze)));
            }
        }
        boards.extend(byes);
        boards
    }
}

/// The limits decide first, then a round robin's table, then who is owed the army.
fn takes_silver(one: &Past, other: &Past, by_default: bool, is_planned: bool) -> bool {
    let is_allowed = |silver: bool| one.may_have(silver) && other.may_have(!silver);
    let (claim, rival) = (one.claim_to_silver(), other.claim_to_silver());
    match (is_allowed(true), is_allowed(false)) {
        (true, false) => true,
        (false, true) => false,
        _ if is_planned => by_default,
        _ if claim != rival => claim > rival,
        // The better placed gets what both are owed.
        _ if claim != 0 => claim > 0,
        _ => by_default,
    }
}

fn cost_of_armies(one: &Past, other: &Past) -> i32 {
    if ![true, false].into_iter().any(|silver| one.may_have(silver) && other.may_have(!silver)) {
        return BROKEN_RULE;
    }
    OWED_THE_SAME_ARMY * i32::from(one.claim_to_silver() * other.claim_to_silver() > 0)
}

fn cost_of_gap(half_points: u32) -> i32 {
    let gap = half_points.min(WIDEST_GAP) as i32;
    HALF_POINT_APART * gap + GAP_SQUARED * gap * gap
}

fn pairs(count: usize) -> impl Iterator<Item = (usize, usize)> {
    (0..count).flat_map(move |high| (high + 1..count).map(move |low| (high, low)))
}

/// Between ranks. One more vertex stands for the bye.
fn swiss_edges(ranked: &[usize], pasts: &[Past]) -> mwmatching::Edges {
    let scores: Vec<u32> = ranked.iter().map(|&player| pasts[player].score()).collect();
    let game = |(high, low): (usize, usize)| {
        let (one, other) = (&pasts[ranked[high]], &pasts[ranked[low]]);
        // Among equals, the upper half meets the lower.
        let equals = scores.iter().filter(|&&score| score == scores[high]).count();
        let off_fold = if scores[high] == scores[low] {
            (low - high).abs_diff(equals / 2)
        } else {
            low - high
        };
        let cost = MET_BEFORE * i32::from(one.has_met(ranked[low]))
            + cost_of_armies(one, other)
            + cost_of_gap(scores[high] - scores[low])
            + off_fold.min(100) as i32;
        (high, low, CEILING - cost)
    };
    let bye = |rank: usize| {
        // Dearer than any gap that it could close, so that a leader is not handed a point.
        let above_last = 3 * cost_of_gap(scores[rank] - scores[ranked.len() - 1]);
        let cost = BROKEN_RULE * i32::from(pasts[ranked[rank]].had_bye()) + above_last;
        (rank, ranked.len(), CEILING - cost - (ranked.len() - rank) as i32)
    };
    let byes = (0..ranked.len()).filter(|_| ranked.len() % 2 == 1).map(bye);
    pairs(ranked.len()).map(game).chain(byes).collect()
}

/// Only games still to be played, so that one missed by an absence comes back in a later round.
fn round_robin_edges(
    ranked: &[usize],
    pasts: &[Past],
    planned: &[(usize, usize)],
) -> mwmatching::Edges {
    let game = |(high, low): (usize, usize)| {
        let (one, other) = (ranked[high], ranked[low]);
        let forfeited = pasts[one].has_forfeit_with(other);
        let is_planned = planned.contains(&(one, other)) || planned.contains(&(other, one));
        let cost =
            cost_of_armies(&pasts[one], &pasts[other]) + OFF_SCHEDULE * i32::from(!is_planned);
        (!pasts[one].has_met(other) && !forfeited).then_some((high, low, CEILING - cost))
    };
    pairs(ranked.len()).filter_map(game).collect()
}
