//! One module for each command.

mod completions;

use clap::Subcommand;

use crate::failure::Outcome;
use crate::reader::Reader;

#[derive(Subcommand)]
pub enum Command {
    /// Writes the completion script of a shell
    Completions(completions::Args),
}

pub fn run(command: Option<Command>, _reader: Reader) -> Outcome {
    match command {
        None => Ok(()),
        Some(Command::Completions(args)) => completions::run(&args),
    }
}
