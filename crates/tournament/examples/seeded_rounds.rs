//! For `scripts/bench-pairing`: writes each round of seeded Swiss tournaments to a folder, as the
//! TRF before it and our pairing of it, then times the pairing of 200 players.

use std::fmt::Write;
use std::path::Path;
use std::time::Instant;

use anneau_tournament::{Board, BoardResult, System, Tournament};

const TOURNAMENTS: u64 = 200;

/// The stronger player, who entered earlier, wins more often.
fn finish(cup: &mut Tournament, mut boards: Vec<Board>, dice: &mut fastrand::Rng) {
    for board in &mut boards {
        let Some(bronze) = board.bronze else { continue };
        let edge = (bronze as f64 - board.silver as f64) / cup.players as f64;
        board.outcome = Some(match dice.f64() - 0.4 * edge {
            luck if luck < 0.45 => BoardResult::SilverWins,
            luck if luck < 0.55 => BoardResult::Draw,
            _ => BoardResult::BronzeWins,
        });
    }
    cup.rounds.push(boards);
}

fn main() -> std::io::Result<()> {
    let folder = std::env::args().nth(1).expect("a folder to write to");
    for seed in 0..TOURNAMENTS {
        let mut dice = fastrand::Rng::with_seed(seed);
        let (players, rounds) = (dice.usize(12..=32), dice.usize(5..=7));
        let mut cup = Tournament { system: System::Swiss, players, rounds: Vec::new() };
        for round in 1..=rounds {
            let (boards, mut ours) = (cup.pair(&Vec::from_iter(0..players)), String::new());
            for board in &boards {
                let _ =
                    writeln!(ours, "{} {}", board.silver + 1, board.bronze.map_or(0, |it| it + 1));
            }
            let file = Path::new(&folder).join(format!("{seed}-{round}"));
            std::fs::write(
                file.with_extension("trf"),
                cup.trf("Cup", &vec!["Pupil"; players], rounds),
            )?;
            std::fs::write(file.with_extension("ours"), ours)?;
            finish(&mut cup, boards, &mut dice);
        }
    }
    let mut cup = Tournament { system: System::Swiss, players: 200, rounds: Vec::new() };
    let (mut dice, mut slowest) = (fastrand::Rng::with_seed(0), 0);
    for _ in 0..9 {
        let began = Instant::now();
        let boards = cup.pair(&Vec::from_iter(0..cup.players));
        slowest = slowest.max(began.elapsed().as_millis());
        let trf = cup.trf("Open", &["Player"; 200], 9);
        std::fs::write(Path::new(&folder).join("open.txt"), trf)?;
        finish(&mut cup, boards, &mut dice);
    }
    println!("200 players, slowest of 9 rounds: {slowest} ms");
    Ok(())
}
