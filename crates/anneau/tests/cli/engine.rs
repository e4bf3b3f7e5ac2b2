//! `uci` and `bench`.

use crate::{Ran, anneau, run};

#[test]
fn uci_plays_a_mate_over_the_standard_streams() {
    let input = "uci\nposition fen 7k/8/6K1/8/8/8/8/R7 w - - 0 1\ngo depth 3\n";
    let ran = Ran::with(&mut anneau(&["uci"]), input);
    ran.says(&["id name Anneau", "uciok", "score mate 1", "bestmove a1a8"]);
    assert_eq!((ran.status, ran.errors.as_str()), (0, ""));
}

#[test]
fn bench_counts_the_same_nodes_on_every_run() {
    let [first, second] = [(); 2].map(|()| run(&["bench", "7"]));
    assert_eq!((first.status, &first.out), (0, &second.out));
    let count = |line: &str| line.rsplit(' ').next().unwrap().parse::<u64>().unwrap();
    let mut counts: Vec<u64> = first.out.lines().map(count).collect();
    assert_eq!((counts.pop(), counts.len()), (Some(counts.iter().sum()), 20));
}
