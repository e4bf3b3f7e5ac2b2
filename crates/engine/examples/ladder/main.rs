//! Fits the ladder's model of people, and measures the ladder. `docs/opponents.md` has the method.

mod beginners;
mod blunders;
mod games;
mod human;
mod people;
mod sample;

use std::error::Error;
use std::path::PathBuf;
use std::process::ExitCode;

use anneau_engine::ladder::fitting::{Example, fit};
use pico_args::Arguments;

type Fallible<T = ()> = Result<T, Box<dyn Error>>;

const USAGE: &str = "\
ladder fit [--epochs N] [--out FILE] PGN...   fit the model to rated games
ladder human [--moves N] PGN...               how often it plays the person's move
ladder blunders [--games N] PGN...            blunders a game, people beside the ladder
ladder steps [--games N] [--from I] [--to I]  each rung against the one below
ladder beginners [--games N]                  the first rung against scripted players
ladder endings [--games N]                    how often each rung finishes a won game";

const MODEL: &str = concat!(env!("CARGO_MANIFEST_DIR"), "/src/ladder/model/people.bin");

fn main() -> ExitCode {
    let Err(error) = run(Arguments::from_env()) else { return ExitCode::SUCCESS };
    eprintln!("{error}");
    ExitCode::FAILURE
}

fn run(mut args: Arguments) -> Fallible {
    let task = args.subcommand()?.unwrap_or_default();
    let games = args.opt_value_from_str("--games")?.unwrap_or(200);
    let moves = args.opt_value_from_str("--moves")?.unwrap_or(usize::MAX);
    let epochs = args.opt_value_from_str("--epochs")?.unwrap_or(5);
    let out: PathBuf = args.opt_value_from_str("--out")?.unwrap_or_else(|| MODEL.into());
    let from = args.opt_value_from_str("--from")?.unwrap_or(2);
    let to = args.opt_value_from_str("--to")?.unwrap_or(8);
    let files: Vec<PathBuf> = args.finish().into_iter().map(PathBuf::from).collect();
    match task.as_str() {
        "fit" => std::fs::write(out, fit_to(&people::read(&files)?, epochs))?,
        "human" => human::report(&people::read(&files)?, moves),
        "blunders" => blunders::report(&people::read(&files)?, games),
        "steps" => games::report_steps(from..=to, games),
        "beginners" => beginners::report(games),
        "endings" => games::report_endings(games),
        _ => return Err(USAGE.into()),
    }
    Ok(())
}

/// One game in fifty is held out, to show overfitting.
fn fit_to(games: &[people::RatedGame], epochs: usize) -> Vec<u8> {
    let (mut examples, mut held_out) = (Vec::new(), Vec::new());
    for (index, game) in games.iter().enumerate() {
        let made = game.rated_plies().filter_map(|(ply, r)| Example::new(&game.history, ply, r));
        if index % 50 == 49 { held_out.extend(made) } else { examples.extend(made) }
    }
    println!("{} moves of {} games, and {} held out", examples.len(), games.len(), held_out.len());
    fit(&mut examples, &held_out, epochs, |trained, unseen| {
        for (name, fit) in [("trained", trained), ("held out", unseen)] {
            print!("{name}: loss {:.4}, first choice {:.2}%  ", fit.loss, fit.first_choice * 100.0);
        }
        println!();
    })
}
