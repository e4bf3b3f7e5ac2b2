//! How well the coach's motifs agree with the themes of Lichess's puzzles.
//!
//! `cargo run -p anneau-coach --example motif_agreement -- PUZZLES.csv [tuning]`
//!
//! The file is Lichess's own, unchanged. Every second row is for tuning, and with `tuning` its
//! disagreements are listed. The other rows are for the report.

use std::error::Error;
use std::{env, fs};

use anneau_coach::motif::tactics;
use anneau_rules::{History, Position};

const THEMES: [&str; 12] = [
    "fork",
    "pin",
    "skewer",
    "hangingPiece",
    "discoveredAttack",
    "doubleCheck",
    "capturingDefender",
    "deflection",
    "attraction",
    "trappedPiece",
    "intermezzo",
    "xRayAttack",
];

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
        let mut play = History::new(Position::from_fen(fen).map_err(|_| row)?);
        for text in moves.split(' ') {
            play.push(play.position().parse_uci(text).map_err(|_| row)?);
        }
        // The coach calls a mate a mate, whatever else happens on the way.
        if play.position().is_checkmate() {
            continue;
        }
        let found = tactics(play.start(), play.moves()[0], &play.moves()[1..]);
        for (theme, count) in THEMES.into_iter().zip(&mut counts) {
            let trick = found.iter().find(|trick| trick.motif.theme() == Some(theme));
            let (named, tagged) = (trick.is_some(), tags.split(' ').any(|tag| tag == theme));
            count.named += u32::from(named);
            count.tagged += u32::from(tagged);
            count.both += u32::from(named && tagged);
            if tuning && named != tagged {
                let fault = if named { "extra" } else { "missed" };
                println!("{fault} {theme} | {fen} | {moves} | {tags} | {trick:?}");
            }
        }
    }
    println!("{:18}{:>7}{:>8}{:>11}{:>8}", "motif", "named", "tagged", "precision", "recall");
    for (theme, Counts { named, tagged, both }) in THEMES.into_iter().zip(counts) {
        let [precision, recall] =
            [named, tagged].map(|all| 100.0 * f64::from(both) / f64::from(all));
        println!("{theme:18}{named:7}{tagged:8}{precision:10.1}%{recall:7.1}%");
    }
    Ok(())
}
