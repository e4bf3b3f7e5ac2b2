//! How often the ladder plays the move that a person played.

use anneau_engine::ladder::fitting::appeal;
use anneau_engine::ladder::{Manner, Rung};

use crate::people::RatedGame;
use crate::sample::Sample;

const OPENING_PLIES: usize = 10;
const HIGHEST_RATING: u16 = 1499;

/// The model is asked about every move, and the rungs about `most`, evenly spread.
pub(crate) fn report(games: &[RatedGame], most: usize) {
    let cases: Vec<_> = (games.iter())
        .flat_map(|game| game.rated_plies().map(move |(ply, rating)| (game, ply, rating)))
        .filter(|&(_, ply, rating)| ply >= OPENING_PLIES && rating <= HIGHEST_RATING)
        .collect();
    let [mut first_choice, mut played, mut first_rung] = <[Sample; 3]>::default();
    let stride = cases.len().div_ceil(most.max(1));
    for (index, &(game, ply, rating)) in cases.iter().enumerate() {
        let (before, theirs) = (game.before(ply), game.history.moves()[ply]);
        first_choice.add(appeal(&before, rating)[0].0 == theirs);
        if index % stride == 0 {
            let agrees = |manner: Manner| manner.choose(&before, index as u64) == Some(theirs);
            played.add(agrees(Manner::at_rating(rating)));
            first_rung.add(agrees(Rung::FIRST.manner()));
        }
    }
    println!("the model's first choice: {}", first_choice.share());
    println!("the move played at the person's rating: {}", played.share());
    println!("the first rung's move: {}", first_rung.share());
}
