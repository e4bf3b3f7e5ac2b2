//! The three perft comparisons.

use std::path::Path;

use crate::{Programs, Run, at_least, race, two_process_gain};

/// The six usual positions, each with a depth and its published counts there and one ply less deep.
#[rustfmt::skip]
const POSITIONS: [(&str, u32, [u64; 2]); 6] = [
    ("rnbqkbnr/pppppppp/8/8/8/8/PPPPPPPP/RNBQKBNR w KQkq - 0 1", 6, [119_060_324, 4_865_609]),
    ("r3k2r/p1ppqpb1/bn2pnp1/3PN3/1p2P3/2N2Q1p/PPPBBPPP/R3K2R w KQkq - 0 1", 5, [193_690_690, 4_085_603]),
    ("8/2p5/3p4/KP5r/1R3p1k/8/4P1P1/8 w - - 0 1", 7, [178_633_661, 11_030_083]),
    ("r3k2r/Pppp1ppp/1b3nbN/nP6/BBP1P3/q4N2/Pp1P2PP/R2Q1RK1 w kq - 0 1", 6, [706_045_033, 15_833_292]),
    ("rnbq1k1r/pp1Pbppp/2p5/8/2B5/8/PPP1NnPP/RNBQK2R w KQ - 1 8", 5, [89_941_194, 2_103_487]),
    ("r4rk1/1pp1qppp/p1np1n2/2b1p1B1/2B1P1b1/P1NP1N2/1PP1QPPP/R4RK1 w - - 0 10", 5, [164_075_551, 3_894_594]),
];

const CRATES: [&str; 3] = ["cozy-chess", "chess", "shakmaty"];

/// A name, and how it runs for a depth and a FEN.
type Contender<'a> = (&'a str, Box<dyn Fn(&str, &str) -> Run + Sync + 'a>);

impl Programs {
    /// The last move is counted, not played.
    pub fn compare_bulk_perft(&self) -> bool {
        let mut contenders = vec![self.anneau("Anneau", &["--threads", "1"])];
        contenders.extend(self.crates("bulk"));
        contenders.push(("Stockfish", Box::new(stockfish)));
        at_least("Bulk-counted perft, to the fastest peer", lead(&contenders, 0), 1.5)
    }

    pub fn compare_leaf_perft(&self) -> bool {
        let mut contenders = vec![self.anneau("Anneau", &["--threads", "1", "--play-leaves"])];
        contenders.extend(self.crates("leaves"));
        at_least("Perft that plays every leaf, to the fastest peer", lead(&contenders, 1), 1.0)
    }

    pub fn compare_perft_threads(&self) -> bool {
        let two = self.anneau("two threads", &["--threads", "2"]);
        let contenders = [two, self.anneau("one thread", &["--threads", "1"])];
        let ratio = lead(&contenders, 0);
        let (fen, depth, _) = POSITIONS[3];
        let gain = two_process_gain(|| contenders[1].1(&depth.to_string(), fen));
        println!("\nTwo separate processes do {gain:.2} times the work of one.");
        at_least("Perft on two threads, to one", ratio, 1.8)
    }

    fn anneau<'a>(&'a self, name: &'a str, flags: &'a [&str]) -> Contender<'a> {
        let run = move |depth: &str, fen: &str| {
            Run::new(&self.anneau, &[&["perft", depth, "--fen", fen], flags].concat())
        };
        (name, Box::new(run))
    }

    /// `pext` is quick on some processors and very slow on others, so both builds run.
    fn crates<'a>(&'a self, mode: &'a str) -> Vec<Contender<'a>> {
        let peer = |label, program: &Path, name: &'a str| -> Contender<'a> {
            let program = program.to_owned();
            (label, Box::new(move |depth, fen| Run::new(&program, &[name, mode, depth, fen])))
        };
        let plain = CRATES.map(|name| peer(name, &self.peers.join("peer_perft"), name));
        let pext = self.pext.iter().map(|program| peer("cozy-chess, pext", program, "cozy-chess"));
        pext.chain(plain).collect()
    }
}

fn stockfish(depth: &str, fen: &str) -> Run {
    let input = format!("position fen {fen}\ngo perft {depth}\nquit\n");
    Run { input, ..Run::new("stockfish", &[]) }
}

/// Prints each contender's speed, and returns how many times faster the first is than the best of
/// the others, over all positions. The time that a program takes to start is not counted.
fn lead(contenders: &[Contender], shallower: usize) -> f64 {
    let race_at = |depth: u32, fen| {
        race(
            &mut contenders.iter().map(|(_, run)| run(&depth.to_string(), fen)).collect::<Vec<_>>(),
        )
    };
    let start_ups = race_at(1, POSITIONS[0].0);
    let mut seconds = vec![Vec::new(); contenders.len()];
    for (fen, depth, counts) in POSITIONS {
        for (i, (time, output)) in race_at(depth - shallower as u32, fen).into_iter().enumerate() {
            let count = output.split_whitespace().last().and_then(|last| last.parse().ok());
            assert_eq!(count, Some(counts[shallower]), "{} on {fen}", contenders[i].0);
            seconds[i].push(time - start_ups[i].0);
        }
    }

    let millions = POSITIONS.map(|(_, _, counts)| counts[shallower] as f64 / 1e6);
    let totals: Vec<f64> = seconds.iter().map(|times| times.iter().sum()).collect();
    println!("| Million nodes a second | Start | Kiwipete | 3 | 4 | 5 | 6 | All six |");
    println!("|{}", " --- |".repeat(8));
    for (((name, _), times), total) in contenders.iter().zip(&seconds).zip(&totals) {
        let speeds: String = millions
            .iter()
            .zip(times)
            .map(|(nodes, time)| format!(" {:.0} |", nodes / time))
            .collect();
        println!("| {name} |{speeds} {:.0} |", millions.iter().sum::<f64>() / total);
    }
    totals[1..].iter().copied().fold(f64::INFINITY, f64::min) / totals[0]
}
