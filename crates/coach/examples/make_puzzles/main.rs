//! Makes the puzzles that ship, in passes that can each be run again. See `docs/practice.md`.
//!
//! - `fit < LICHESS.csv` writes the weights of the grades.
//! - `games FIRST COUNT < DRAFTS` writes more drafts, from the games with those seeds.
//! - `endings FIRST COUNT < DRAFTS` does the same from constructed positions.
//! - `grafts FIRST COUNT < DRAFTS` sets the rarest and hardest drafts on other boards.
//! - `finish < DRAFTS` gives each its themes and grade.
//!
//! Seeds and node budgets are fixed, so one version of the engine always finds the same drafts.

mod draft;
mod endings;
mod fit;
mod forcing;
mod games;
mod grade;
mod graft;
mod patterns;
mod prove;
mod stock;
mod tags;

use std::collections::HashSet;
use std::error::Error;
use std::{env, fs, io};

use anneau_engine::Searcher;
use fastrand::Rng;

use draft::Draft;
use grade::Grader;
use stock::Stock;

const WEIGHTS: &str = concat!(env!("CARGO_MANIFEST_DIR"), "/examples/make_puzzles/weights.txt");
/// A new puzzle below this grade is turned round, if need be, so that the player is silver.
const SILVER_BELOW: u16 = 1000;
const HOST_MEN: u32 = 16;

fn main() -> Result<(), Box<dyn Error>> {
    let args: Vec<_> = env::args().skip(1).collect();
    let args: Vec<_> = args.iter().map(String::as_str).collect();
    let input = io::read_to_string(io::stdin())?;
    if args == ["fit"] {
        fit::fit(&input);
        return Ok(());
    }
    let grader = Grader::parse(&fs::read_to_string(WEIGHTS)?);
    if args == ["finish"] {
        finish(&input, &grader);
        return Ok(());
    }
    let [source @ ("games" | "endings" | "grafts"), first, count] = args[..] else {
        return Err("usage: fit | finish | (games | endings | grafts) FIRST COUNT".into());
    };
    let (first, count): (u64, u64) = (first.parse()?, count.parse()?);
    let (mut stock, mut searcher, mut hosts) = (Stock::new(grader), Searcher::new(4), Vec::new());
    for (draft, _) in drafts(&input) {
        stock.add(&draft);
        let start = draft.for_silver().start;
        hosts.extend(Some(start).filter(|it| it.board().occupied().count() >= HOST_MEN));
    }
    stock.prints = true;
    for mut dice in (first..first + count).map(Rng::with_seed) {
        match source {
            "games" => games::mine(&mut dice, &mut searcher, &mut stock),
            "endings" => endings::mine(&mut dice, &mut searcher, &mut stock),
            _ => graft::mine(&mut dice, &mut searcher, &mut stock, &hosts),
        }
    }
    stock.report();
    Ok(())
}

/// The drafts of a file, or the puzzles of a finished one, each with whether it was finished.
fn drafts(text: &str) -> impl Iterator<Item = (Draft, bool)> {
    text.lines().filter_map(|row| match row.split(',').collect::<Vec<_>>()[..] {
        [fen, moves, aim] => Some((Draft::parse(fen, moves, aim)?, false)),
        [fen, moves, _, themes] => {
            let holds = themes.contains("equality") || themes.starts_with("defen");
            Some((Draft::parse(fen, moves, if holds { "hold" } else { "" })?, true))
        }
        _ => None,
    })
}

fn finish(input: &str, grader: &Grader) {
    let (mut rows, mut seen) = (Vec::new(), HashSet::new());
    for (draft, has_shipped) in drafts(input) {
        let rating = grader.rating(&draft);
        // A puzzle's id is made from its position, and progress is stored under that id.
        let draft = if has_shipped || rating >= SILVER_BELOW { draft } else { draft.for_silver() };
        if seen.insert((draft.position().board().to_string(), draft.start.turn().index())) {
            rows.push((rating, draft));
        }
    }
    rows.sort_by_key(|(rating, _)| *rating);
    println!("FEN,Moves,Rating,Themes");
    for (rating, draft) in rows {
        let fen = draft.start.fen();
        let without_counters = fen.rsplitn(3, ' ').last().unwrap_or(&fen);
        println!("{without_counters},{},{rating},{}", draft.moves_text(), tags::themes(&draft));
    }
}
