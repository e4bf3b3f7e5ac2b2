//! What each technique of the search gains, at equal nodes.

use anneau_engine::Searcher;
use anneau_engine::workshop::Technique;
use pico_args::Arguments;

use crate::referee::Inner;
use crate::tally::play_match;
use crate::{Outcome, openings, operands};

pub fn run(mut arguments: Arguments) -> Outcome {
    let (openings, _) = openings(&mut arguments)?;
    let games: usize = arguments.opt_value_from_str("--games")?.unwrap_or(200);
    let nodes = arguments.opt_value_from_str("--nodes")?.unwrap_or(3000);
    let named =
        operands(arguments)?.iter().map(|name| technique(name)).collect::<Outcome<Vec<_>>>()?;
    for &technique in if named.is_empty() { &Technique::ALL[..] } else { &named } {
        let [mut with, mut without] = [(); 2].map(|()| Inner { searcher: Searcher::new(2), nodes });
        without.searcher.leave_out(technique);
        let starts = openings.iter().cycle().take(games.div_ceil(2));
        println!(
            "{technique:?}: {}",
            play_match([&mut with, &mut without], starts, |_, _, _| Ok(()))?
        );
    }
    Ok(())
}

fn technique(name: &str) -> Outcome<Technique> {
    let found = Technique::ALL.into_iter().find(|technique| format!("{technique:?}") == name);
    Ok(found.ok_or_else(|| format!("{name} is not one of {:?}", Technique::ALL))?)
}
