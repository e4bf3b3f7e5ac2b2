//! One module for each command.

mod completions;
mod perft;
mod pgn;
mod show;

use clap::Subcommand;

use crate::failure::Outcome;
use crate::reader::Reader;

#[derive(Subcommand)]
pub enum Command {
    /// Plays moves, and shows the position or why a move is refused
    Show(show::Args),
    /// Checks and converts game files
    Pgn(pgn::Args),
    /// Counts the sequences of legal moves of a given length
    Perft(perft::Args),
    /// Writes the completion script of a shell
    Completions(completions::Args),
}

pub fn run(command: Option<Command>, reader: Reader) -> Outcome {
    match command {
        None => Ok(()),
        Some(Command::Show(args)) => show::run(&args, reader),
        Some(Command::Pgn(args)) => pgn::run(&args, reader),
        Some(Command::Perft(args)) => perft::run(&args),
        Some(Command::Completions(args)) => completions::run(&args),
    }
}
