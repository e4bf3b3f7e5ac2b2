//! How well the coach's motifs agree with the themes of Lichess's puzzles, and its grades with
//! their ratings.
//!
//! `cargo run -p anneau-coach --example puzzle_agreement -- PUZZLES.csv [tuning]`
//!
//! The file is Lichess's own, unchanged. Every second row is for tuning, and with `tuning` its
//! disagreements are listed. The other rows are for the report.

#[path = "make_puzzles/grade.rs"]
mod grade;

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
    let path = env::args().nth(1).ok_or("usage: puzzle_agreement PUZZLES.csv [tuning]")?;
    let tuning = env::args().nth(2).is_some();
    let mut counts = [Counts::default(); THEMES.len()];
    let mut grades = Vec::new();
    for row in fs::read_to_string(path)?.lines().skip(if tuning { 2 } else { 1 }).step_by(2) {
        let cells: Vec<_> = row.split(',').collect();
        let [_, fen, moves, rating, _, _, _, tags, ..] = cells[..] else { return Err(row.into()) };
        let puzzle = Puzzle::parse(fen, moves, 0, Theme::among(tags)).map_err(|_| row)?;
        grades.push([f64::from(grade::rating(&puzzle)), rating.parse()?]);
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
    println!("grades of {} puzzles: correlation {:.2}", grades.len(), correlation(&grades));
    Ok(())
}

fn correlation(pairs: &[[f64; 2]]) -> f64 {
    let mean =
        |of: &dyn Fn(&[f64; 2]) -> f64| pairs.iter().map(of).sum::<f64>() / pairs.len() as f64;
    let covariance =
        |a: usize, b: usize| mean(&|it| it[a] * it[b]) - mean(&|it| it[a]) * mean(&|it| it[b]);
    covariance(0, 1) / (covariance(0, 0) * covariance(1, 1)).sqrt()
}
