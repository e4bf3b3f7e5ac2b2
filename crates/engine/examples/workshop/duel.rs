//! A match between two UCI engines.

use std::fs::File;
use std::io::Write;
use std::path::PathBuf;
use std::thread;
use std::time::Duration;

use anneau_rules::{Notation, Side};
use pico_args::Arguments;

use crate::external::{External, Pace};
use crate::referee::Record;
use crate::tally::play_match;
use crate::{Fallible, no_operands, openings};

pub(crate) fn run(mut arguments: Arguments) -> Fallible {
    let (openings, _) = openings(&mut arguments)?;
    let games: usize = arguments.opt_value_from_str("--games")?.unwrap_or(200);
    let pace = match arguments.opt_value_from_str("--nodes")? {
        Some(nodes) => Pace::Nodes(nodes),
        None => arguments.value_from_fn("--clock", read_clock)?,
    };
    let names: [String; 2] =
        [arguments.value_from_str("--first")?, arguments.value_from_str("--second")?];
    let clocks = Default::default();
    let mut engine = |name: &str, flag| -> Fallible<External> {
        Ok(External::new(name.into(), arguments.values_from_fn(flag, read_option)?, pace, &clocks))
    };
    let mut first = engine(&names[0], "--first-option")?;
    let mut second = engine(&names[1], "--second-option")?;
    second.reserve = arguments.opt_value_from_fn("--second-reserve", seconds)?.unwrap_or_default();
    let pause: Option<PathBuf> = arguments.opt_value_from_str("--pause-while")?;
    let mut pgn =
        arguments.opt_value_from_str::<_, String>("--pgn")?.map(File::create).transpose()?;
    no_operands(arguments)?;

    let starts = openings.into_iter().cycle().take(games.div_ceil(2));
    let tally = play_match([&mut first, &mut second], starts, |record, first, so_far| {
        if so_far.games() % 20 == 0 {
            eprintln!("after {} games: {so_far}", so_far.games());
        }
        while pause.as_ref().is_some_and(|file| file.exists()) {
            thread::sleep(Duration::from_millis(200));
        }
        let players = Side::ALL.map(|side| names[usize::from(side != first)].as_str());
        Ok(pgn
            .as_mut()
            .map_or(Ok(()), |file| file.write_all(to_pgn(record, players).as_bytes()))?)
    })?;
    println!("{} against {}: {tally}", names[0], names[1]);
    for ((name, engine), faults) in names.iter().zip([first, second]).zip(tally.faults()) {
        println!("{name}: thought for {:.0} s; {faults}", engine.time_spent.as_secs_f64());
    }
    Ok(())
}

fn read_clock(text: &str) -> Fallible<Pace> {
    let (start, increment) = text.split_once('+').unwrap_or((text, "0"));
    Ok(Pace::Clock { start: seconds(start)?, increment: seconds(increment)? })
}

fn seconds(text: &str) -> Fallible<Duration> {
    Ok(Duration::try_from_secs_f64(text.parse()?)?)
}

fn read_option(text: &str) -> Fallible<(String, String)> {
    let (name, value) = text.split_once('=').ok_or("expected NAME=VALUE")?;
    Ok((name.into(), value.into()))
}

fn to_pgn(record: &Record, [silver, bronze]: [&str; 2]) -> String {
    let moves: String =
        record.game.plies().map(|(p, mv)| p.san(mv, Notation::English) + " ").collect();
    let fault = record.fault.map_or(String::new(), |fault| format!("{{{fault:?}}} "));
    let (start, result) = (record.game.start(), record.result());
    format!(
        "[White \"{silver}\"]\n[Black \"{bronze}\"]\n[Result \"{result}\"]\n\
         [SetUp \"1\"]\n[FEN \"{start}\"]\n\n{moves}{fault}{result}\n\n"
    )
}
