//! How well the coach's motifs agree with the themes of Lichess's puzzles.
//!
//! `cargo run -p anneau-coach --example motif_agreement -- PUZZLES.csv [tuning]`
//!
//! The file is Lichess's own, unchanged. Even rows are for tuning, and with `tuning` their
//! disagreements are listed. Odd rows are for the report.

use std::error::Error;
use std::{env, fs};

use anneau_coach::motif::reply_tactic;
use anneau_coach::puzzle::{Puzzle, Theme};

const THEMES: [Theme; 5] =
    [Theme::Fork, Theme::Pin, Theme::Skewer, Theme::HangingPiece, Theme::DiscoveredAttack];

#[derive(Clone, Copy, Default)]
struct Counts {
    named: u32,
    tagged: u32,
    both: u32,
}

fn main() -> Result<(), Box<dyn Error>> {
    let path = env::args().nth(1).ok_or("usage: motif_agreement PUZZLES.csv [tuning]")?;
    let tuning = env::args().nth(2).is_some();
    let mut counts = [Counts::default(); THEMES.len()];
    for row in fs::read_to_string(path)?.lines().skip(if tuning { 2 } else { 1 }).step_by(2) {
        let cells: Vec<_> = row.split(',').collect();
        let [_, fen, moves, _, _, _, _, tags, ..] = cells[..] else { return Err(row.into()) };
        let puzzle = Puzzle::parse(fen, moves, 0, Theme::BestMove).map_err(|_| row)?;
        // The coach calls a mate a mate, whatever else happens on the way.
        if puzzle.theme.is_mate() {
            continue;
        }
        let found = reply_tactic(puzzle.start(), puzzle.moves()[0], &puzzle.moves()[1..]);
        for (theme, count) in THEMES.into_iter().zip(&mut counts) {
            let named = found.is_some_and(|found| Theme::of_motif(found.motif) == theme);
            let tagged = tags.split(' ').any(|tag| tag == theme.code());
            count.named += u32::from(named);
            count.tagged += u32::from(tagged);
            count.both += u32::from(named && tagged);
            if tuning && named != tagged {
                let fault = if named { "extra" } else { "missed" };
                println!("{fault} {} | {fen} | {moves} | {tags} | {found:?}", theme.code());
            }
        }
    }
    println!("{:18}{:>7}{:>8}{:>11}{:>8}", "motif", "named", "tagged", "precision", "recall");
    for (theme, Counts { named, tagged, both }) in THEMES.into_iter().zip(counts) {
        let [precision, recall] =
            [named, tagged].map(|all| 100.0 * f64::from(both) / f64::from(all));
        println!("{:18}{named:7}{tagged:8}{precision:10.1}%{recall:7.1}%", theme.code());
    }
    Ok(())
}
