//! The `anneau` command.

mod audience;
mod commands;
mod database;
mod diagram;
mod failure;
mod help;
mod input;
mod own_engine;
mod stop;
mod usage;

use std::io::{IsTerminal, stdin};
use std::process::ExitCode;

use anneau_words::Phrase;
use clap::Parser;

use crate::audience::Audience;
use crate::commands::Command;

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
    let audience = Audience::new(cli.lang.as_deref(), cli.classic);
    let may_be_double_click =
        cfg!(windows) && std::env::args_os().len() == 1 && stdin().is_terminal();
    let Err(failure) = commands::run(cli.command, audience) else { return ExitCode::SUCCESS };
    let status = failure.report(audience.words);
    if may_be_double_click {
        // The window would close before anyone could read why.
        failure::warn(&audience.words.say(&Phrase::new("serve-enter-to-close")));
        let _ = stdin().read_line(&mut String::new());
    }
    status
}
