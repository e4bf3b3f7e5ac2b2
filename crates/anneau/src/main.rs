//! The `anneau` command.

mod commands;
mod database;
mod diagram;
mod failure;
mod help;
mod input;
mod own_engine;
mod reader;
mod stop;
mod usage;

use std::process::ExitCode;

use clap::Parser;

use crate::commands::Command;
use crate::reader::Reader;

/// A chess game that teaches a child. With no command, serves it and opens the browser.
#[derive(Parser)]
#[command(name = "anneau", version)]
struct Cli {
    /// The language; the locale's by default
    #[arg(long, global = true, value_parser = ["en", "fr"], ignore_case = true)]
    lang: Option<String>,

    /// Names the pieces king, queen, rook… in place of the figurines
    #[arg(long, global = true)]
    classic: bool,

    #[command(subcommand)]
    command: Option<Command>,
}

fn main() -> ExitCode {
    let cli = match usage::parse::<Cli>() {
        Ok(cli) => cli,
        Err(code) => return code,
    };
    let reader = Reader::new(cli.lang.as_deref(), cli.classic);
    match commands::run(cli.command, reader) {
        Ok(()) => ExitCode::SUCCESS,
        Err(failure) => failure.report(reader.words),
    }
}
