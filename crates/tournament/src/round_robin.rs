//! The Berger tables: who meets whom in a round robin that nobody misses.

/// Silver then bronze, for a round from 0. With an odd number of players, one is left out.
pub(crate) fn schedule(players: usize, round: usize) -> Vec<(usize, usize)> {
    let last = players.next_multiple_of(2) - 1;
    // Two players meet when their numbers add up to the round's, and whoever is left meets the last.
    let sum = round % last;
    let pair = |one: usize| match (sum + last - one) % last {
        other if other == one && sum.is_multiple_of(2) => Some((one, last)),
        other if other == one => Some((last, one)),
        other if other < one => None,
        other if (one + other) % 2 == 1 => Some((one, other)),
        other => Some((other, one)),
    };
    (0..last).filter_map(pair).filter(|&(silver, bronze)| silver.max(bronze) < players).collect()
}
