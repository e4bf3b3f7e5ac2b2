//! The three comparisons on a file of real games.

use std::fs::{self, File};
use std::io::{self, Write};
use std::path::{Path, PathBuf};

use crate::{Programs, Run, at_least, race, two_process_gain, verdict};

const MOST_MEGABYTES: f64 = 64.0;

/// Some games files joined end to end, and deleted when dropped.
pub struct Games(String);

impl Games {
    /// Repeats the files until there are `megabytes` of them, so that start-up counts for nothing.
    pub fn join(files: &[PathBuf], folder: &Path, megabytes: usize) -> io::Result<Games> {
        let mut text = Vec::new();
        for file in files {
            text.extend(fs::read(file)?);
            text.push(b'\n');
        }
        Games::write(&folder.join("games.pgn"), &text, (megabytes << 20).div_ceil(text.len()))
    }

    fn write(path: &Path, text: &[u8], copies: usize) -> io::Result<Games> {
        let mut file = File::create(path)?;
        (0..copies).try_for_each(|_| file.write_all(text))?;
        // Otherwise the system would be writing it out during the race.
        file.sync_all()?;
        Ok(Games(path.to_string_lossy().into()))
    }
}

impl Drop for Games {
    fn drop(&mut self) {
        let _ = fs::remove_file(&self.0);
    }
}

fn check<'a>(games: &'a Games, threads: &'a str) -> [&'a str; 7] {
    ["pgn", "check", &games.0, "--threads", threads, "--lang", "en"]
}

/// From "…, 1234 half-moves, …".
fn plies(summary: &str) -> u64 {
    let before = summary.split(" half-moves").next().and_then(|text| text.rsplit(' ').next());
    before.and_then(|count| count.parse().ok()).expect("a count of half-moves")
}

impl Programs {
    pub fn compare_replay(&self, games: &Games) -> bool {
        let times = race(&mut [
            Run::new(&self.anneau, &check(games, "1")),
            Run::new(self.peers.join("peer_replay"), &[&games.0]),
            Run::new("pgn-extract", &["-r", "--quiet", &games.0]),
        ]);
        let plies = plies(&times[0].1);
        assert_eq!(times[1].1.trim(), plies.to_string(), "pgn-reader played other moves");
        println!("| {plies} plies | Million a second |\n| --- | --- |");
        let names = ["Anneau", "pgn-reader with shakmaty", "pgn-extract"];
        for (name, (seconds, _)) in names.iter().zip(&times) {
            println!("| {name} | {:.1} |", plies as f64 / seconds / 1e6);
        }
        let ratio = times[1].0.min(times[2].0) / times[0].0;
        at_least("Replay on one thread, to the fastest peer", ratio, 2.0)
    }

    pub fn compare_replay_threads(&self, games: &Games) -> bool {
        let run = |threads| Run::new(&self.anneau, &check(games, threads));
        let times = race(&mut [run("2"), run("1")]);
        assert_eq!(times[0].1, times[1].1);
        println!(
            "Two separate processes do {:.2} times the work of one.",
            two_process_gain(|| run("1"))
        );
        at_least("Replay on two threads, to one", times[1].0 / times[0].0, 1.7)
    }

    pub fn compare_file_sizes(&self, games: &Games) -> io::Result<bool> {
        let larger = Games::write(Path::new(&format!("{}.10", games.0)), &fs::read(&games.0)?, 10)?;
        // GNU time measures, as a child of this process would inherit its peak.
        let anneau = self.anneau.to_string_lossy();
        let timed = |games| {
            let time = ["-f", "%M", "-o", "/dev/stdout", &anneau];
            Run::new("time", &[&time[..], &check(games, "2")].concat())
        };
        let times = race(&mut [timed(games), timed(&larger)]);
        assert_eq!(plies(&times[1].1), 10 * plies(&times[0].1));
        let [small, large] = [0, 1].map(|i| {
            let kilobytes = times[i].1.lines().last().and_then(|line| line.parse::<f64>().ok());
            kilobytes.expect("a peak") / 1024.0
        });
        let ratio = times[1].0 / times[0].0;
        let figure = format!(
            "A file ten times larger: {ratio:.1} times the time, {large:.1} MB against {small:.1}"
        );
        // A tenth is allowed for noise, and a quarter for how far a thread happens to run ahead.
        let met = ratio <= 11.0 && large <= 1.25 * small && large < MOST_MEGABYTES;
        Ok(verdict(&figure, "10 times, the same memory, under 64 MB", met))
    }
}
