//! One module for each command.

mod backup;
mod bench;
mod completions;
mod openapi;
mod perft;
mod pgn;
mod play;
mod puzzles;
mod review;
mod serve;
mod show;
mod uci;

use clap::Subcommand;

use crate::audience::Audience;
use crate::failure::Fallible;

#[derive(Subcommand)]
pub(crate) enum Command {
    /// Serves the game to browsers
    Serve(serve::Args),
    /// Plays a game in the terminal
    Play(play::Args),
    /// Plays moves, and shows the position or why a move is refused
    Show(show::Args),
    /// Checks and converts game files
    Pgn(pgn::Args),
    /// Reviews games: who was winning, what went wrong and why
    Review(review::Args),
    /// Imports or exports puzzles
    Puzzles(puzzles::Args),
    /// Counts the sequences of legal moves of a given length
    Perft(perft::Args),
    /// Copies every game and player to a file, even while a server runs
    Backup(backup::BackupArgs),
    /// Fills a database from a backup
    Restore(backup::RestoreArgs),
    /// Writes the OpenAPI description of the server
    Openapi,
    /// Speaks UCI, for a chess program that wants our engine
    Uci,
    /// Searches fixed positions, and counts the nodes
    Bench(bench::Args),
    /// Writes the completion script of a shell
    Completions(completions::Args),
}

pub(crate) fn run(command: Option<Command>, audience: Audience) -> Fallible {
    match command {
        None => serve::run(&serve::Args::default(), audience),
        Some(Command::Serve(args)) => serve::run(&args, audience),
        Some(Command::Backup(args)) => backup::back_up(&args, audience),
        Some(Command::Restore(args)) => backup::restore(&args, audience),
        Some(Command::Openapi) => openapi::run(),
        Some(Command::Play(args)) => play::run(&args, audience),
        Some(Command::Show(args)) => show::run(&args, audience),
        Some(Command::Pgn(args)) => pgn::run(&args, audience),
        Some(Command::Review(args)) => review::run(&args, audience),
        Some(Command::Puzzles(args)) => puzzles::run(&args, audience),
        Some(Command::Perft(args)) => perft::run(&args),
        Some(Command::Uci) => uci::run(),
        Some(Command::Bench(args)) => bench::run(&args, audience),
        Some(Command::Completions(args)) => completions::run(&args),
    }
}
