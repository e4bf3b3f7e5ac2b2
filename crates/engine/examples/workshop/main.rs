//! The tools that make and measure the engine. `docs/engine.md` shows them at work.

mod ablate;
mod duel;
mod external;
mod referee;
mod self_play;
mod suite;
mod tally;
mod tune;

use std::error::Error;
use std::path::Path;
use std::process::ExitCode;
use std::time::Instant;
use std::{fs, io};

use anneau_rules::Position;
use pico_args::Arguments;

const USAGE: &str = "\
usage: workshop TOOL [OPTIONS]

  uci         Speaks UCI.
  self-play   --openings EPD [--games 1000] [--nodes 1500] [--seed 1]
              Writes games for the tuner to standard output.
  tune        --output WEIGHTS.rs [--epochs 8] [--horizon 10] [--stiffness 1] GAMES...
              Fits the evaluation to those games, starting from the present weights.
  duel        --openings EPD --first COMMAND --second COMMAND [--games 200] [--seed 1]
              (--clock SECONDS+INCREMENT | --nodes N) [--first-option NAME=VALUE]...
              [--second-option NAME=VALUE]... [--second-reserve SECONDS] [--pgn FILE]
              [--pause-while FILE]
              Plays a match between two UCI engines.
  ablate      --openings EPD [--games 200] [--nodes 5000] [--seed 1] [--record GAMES]
              [TECHNIQUE...]
              Plays the search against itself, each technique given to one player only.
  suite       (--milliseconds N | --nodes N [--without TECHNIQUE]) [--stop-when-solved] EPD
              Counts the test positions whose best move is found.";

type Fallible<T = ()> = Result<T, Box<dyn Error>>;

fn main() -> ExitCode {
    let mut arguments = Arguments::from_env();
    let outcome = match arguments.subcommand().ok().flatten().as_deref() {
        Some("uci") => uci(),
        Some("self-play") => self_play::run(arguments),
        Some("tune") => tune::run(arguments),
        Some("duel") => duel::run(arguments),
        Some("ablate") => ablate::run(arguments),
        Some("suite") => suite::run(arguments),
        _ => Err(USAGE.into()),
    };
    outcome
        .inspect_err(|error| eprintln!("{error}"))
        .map_or(ExitCode::FAILURE, |()| ExitCode::SUCCESS)
}

fn uci() -> Fallible {
    let start = Instant::now();
    Ok(anneau_engine::uci::serve(&mut io::stdin().lock(), &mut io::stdout(), &|| start.elapsed())?)
}

/// What is left once the options are read.
fn operands(arguments: Arguments) -> Fallible<Vec<String>> {
    let words: Vec<String> =
        arguments.finish().iter().map(|word| word.to_string_lossy().into()).collect();
    match words.iter().find(|word| word.starts_with("--")) {
        Some(option) => Err(format!("unknown option {option}\n\n{USAGE}").into()),
        None => Ok(words),
    }
}

fn no_operands(arguments: Arguments) -> Fallible {
    operands(arguments)?.first().map_or(Ok(()), |word| Err(format!("unexpected {word}").into()))
}

/// Reads one item from each line that is not blank; an error names the file and the line.
fn read_lines<T>(
    path: impl AsRef<Path>,
    mut read: impl FnMut(&str) -> Fallible<T>,
) -> Fallible<Vec<T>> {
    let name = path.as_ref().display();
    let text = fs::read_to_string(&path).map_err(|error| format!("{name}: {error}"))?;
    let lines = (1..).zip(text.trim_start_matches('\u{feff}').lines());
    let items = lines
        .filter(|(_, line)| !line.trim().is_empty())
        .map(|(number, line)| read(line).map_err(|error| format!("{name}:{number}: {error}")))
        .collect::<Result<Vec<T>, String>>()?;
    if items.is_empty() { Err(format!("{name} is empty").into()) } else { Ok(items) }
}

/// The position of an EPD or FEN line, and the text after its first four fields.
fn read_epd(line: &str) -> Fallible<(Position, String)> {
    let fields: Vec<&str> = line.split_whitespace().collect();
    let (position, rest) = fields.split_at(fields.len().min(4));
    Ok((position.join(" ").parse()?, rest.join(" ")))
}

/// The positions of `--openings`, in the order that `--seed` gives them.
fn openings(arguments: &mut Arguments) -> Fallible<(Vec<Position>, fastrand::Rng)> {
    let path: String = arguments.value_from_str("--openings")?;
    let mut chance = fastrand::Rng::with_seed(arguments.opt_value_from_str("--seed")?.unwrap_or(1));
    let mut positions = read_lines(path, |line| Ok(read_epd(line)?.0))?;
    chance.shuffle(&mut positions);
    Ok((positions, chance))
}
