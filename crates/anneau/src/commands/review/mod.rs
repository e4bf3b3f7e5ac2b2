//! `anneau review`

mod annotate;
mod json;
mod text;

use std::io::{self, IsTerminal, Write};
use std::num::NonZeroUsize;
use std::path::PathBuf;
use std::thread;

use anneau_coach::review::{ReviewedMove, review_stretch, stretches};
use anneau_rules::History;
use anneau_rules::pgn::Game;
use anneau_words::Words;
use clap::value_parser;

use super::pgn::{Letters, in_order, read_games};
use crate::audience::{Audience, printable};
use crate::failure::Fallible;

#[derive(clap::Args)]
pub(crate) struct Args {
    /// A game file; - is standard input
    file: PathBuf,

    /// Writes one line of JSON for each game
    #[arg(long)]
    json: bool,

    /// Writes the games as PGN, with the coach's comments, arrows and lines
    #[arg(long, conflicts_with = "json")]
    pgn: bool,

    /// The letters of the games that are read; detected for each game by default
    #[arg(long, value_enum, ignore_case = true, value_name = "NOTATION")]
    input_notation: Option<Letters>,

    /// How many threads search; one for each core by default
    #[arg(long, value_name = "N", value_parser = value_parser!(u16).range(1..=1024))]
    threads: Option<u16>,
}

pub(super) fn run(args: &Args, audience: Audience) -> Fallible {
    let cores = || thread::available_parallelism().map_or(1, NonZeroUsize::get);
    let (threads, words) = (args.threads.map_or_else(cores, usize::from), audience.words);
    read_games(&args.file, args.input_notation, audience, |game| {
        if args.json {
            print(&json::line(&game, &review(&game, threads, |_| Ok(()))?, words))?;
        } else if args.pgn {
            let review = review(&game, threads, |_| Ok(()))?;
            print(&format!("{}\n", annotate::annotated(game, &review, words)))?;
        } else {
            print(&text::heading(&game, words))?;
            let review = review(&game, threads, |mv| print(&text::row(mv, words)))?;
            write!(io::stdout(), "{}", text::highlights(&review, words))?;
        }
        Ok(())
    })
}

/// A file's tags and comments pass through here, and must not command a terminal.
fn print(text: &str) -> io::Result<()> {
    match io::stdout().is_terminal() {
        true => write!(io::stdout(), "{}", printable(text)),
        false => write!(io::stdout(), "{text}"),
    }
}

/// Reviews every real move, and hands each to `show` as soon as it is judged.
fn review(
    game: &Game,
    threads: usize,
    show: impl Fn(&ReviewedMove) -> io::Result<()> + Sync,
) -> io::Result<Vec<ReviewedMove>> {
    let passages = passages(game);
    let jobs: Vec<_> = (passages.iter())
        .flat_map(|passage| stretches(&passage.1).into_iter().map(move |plies| (passage, plies)))
        .collect();
    let (threads, mut review) = (threads.min(jobs.len()), Vec::new());
    let judge = |((first_ply, history), plies): (&(usize, History), _)| {
        let mut stretch = review_stretch(history, plies, || false);
        stretch.iter_mut().for_each(|mv| mv.ply += first_ply);
        stretch
    };
    in_order::map(
        jobs.into_iter(),
        threads,
        || judge,
        |stretch| stretch.iter().try_for_each(&show).map(|()| review.extend(stretch)),
    )?;
    Ok(review)
}

/// The play between null moves, each part with the index of its first move.
fn passages(game: &Game) -> Vec<(usize, History)> {
    let (mut passages, mut current) = (Vec::new(), (0, History::new(game.start)));
    for (index, ply) in game.moves.iter().enumerate() {
        match ply.mv {
            Some(mv) => current.1.push(mv),
            None => {
                let next = (index + 1, History::new(ply.after(current.1.position())));
                passages.push(std::mem::replace(&mut current, next));
            }
        }
    }
    passages.push(current);
    passages
}

/// The verdict and its reason, as one paragraph.
fn message(mv: &ReviewedMove, words: Words) -> String {
    format!("{} {}", words.say(&mv.headline()), words.explain(&mv.demonstration.explanation))
}
