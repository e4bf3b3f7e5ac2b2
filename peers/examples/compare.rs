//! `compare ANNEAU ROWS GAMES.pgn…`, as `scripts/bench-peers` runs it.

use std::path::PathBuf;
use std::process::ExitCode;
use std::{env, io};

use anneau_peers::Programs;
use anneau_peers::replay::Games;

fn main() -> io::Result<ExitCode> {
    let args: Vec<PathBuf> = env::args_os().skip(1).map(PathBuf::from).collect();
    let [anneau, rows, files @ ..] = &args[..] else { panic!("expected ANNEAU ROWS GAMES.pgn…") };
    let peers = env::current_exe()?.parent().expect("a folder").to_owned();
    let pext = Some(peers.join("peer_perft_pext")).filter(|program| program.exists());
    let games = Games::join(files, &peers, 40)?;
    let programs = Programs { anneau: anneau.clone(), peers, pext };

    let mut met = true;
    for row in rows.to_string_lossy().split_whitespace() {
        met &= match row {
            "bulk" => programs.compare_bulk_perft(),
            "leaves" => programs.compare_leaf_perft(),
            "perft-threads" => programs.compare_perft_threads(),
            "replay" => programs.compare_replay(&games),
            "replay-threads" => programs.compare_replay_threads(&games),
            "size" => programs.compare_file_sizes(&games)?,
            _ => panic!("no comparison is named {row}"),
        };
    }
    Ok(if met { ExitCode::SUCCESS } else { ExitCode::FAILURE })
}
