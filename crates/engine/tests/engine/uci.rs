//! The UCI session, over real pipes.

use std::io::{self, BufRead, BufReader, Lines, PipeReader, PipeWriter, Write};
use std::thread;
use std::time::Instant;

use anneau_engine::uci::serve;

const MATE_IN_ONE: &str = "position fen 7k/8/6K1/8/8/8/8/R7 w - - 0 1";

/// Dropping it closes the input, which ends the session.
struct Session {
    input: PipeWriter,
    output: Lines<BufReader<PipeReader>>,
}

impl Session {
    fn new() -> Session {
        let ((commands, input), (output, mut answers)) = (io::pipe().unwrap(), io::pipe().unwrap());
        let start = Instant::now();
        thread::spawn(move || {
            serve(&mut BufReader::new(commands), &mut answers, &|| start.elapsed())
        });
        Session { input, output: BufReader::new(output).lines() }
    }

    /// Sends commands, and gives all that is said up to the line that starts with `last`.
    fn ask(&mut self, commands: &str, last: &str) -> String {
        writeln!(self.input, "{commands}").unwrap();
        let mut said = String::new();
        for line in self.output.by_ref().map(Result::unwrap) {
            said += &format!("{line}\n");
            if line.starts_with(last) {
                return said;
            }
        }
        panic!("no {last} in {said}");
    }
}

/// All that is said in answer to a whole input.
fn transcript(input: impl AsRef<[u8]>) -> String {
    let (mut output, start) = (Vec::new(), Instant::now());
    serve(&mut input.as_ref(), &mut output, &|| start.elapsed()).unwrap();
    String::from_utf8(output).unwrap()
}

fn best_moves(said: &str) -> Vec<&str> {
    said.lines().filter_map(|line| line.strip_prefix("bestmove ")?.split(' ').next()).collect()
}

#[test]
fn the_standard_options_are_declared() {
    let said = transcript("uci\nisready\n");
    for name in ["Hash", "Threads", "MultiPV", "Move Overhead", "UCI_LimitStrength", "UCI_Elo"] {
        assert!(said.contains(&format!("\noption name {name} type ")), "{name}");
    }
    assert!(said.starts_with("id name Anneau") && said.ends_with("uciok\nreadyok\n"));
}

#[test]
fn isready_is_answered_during_a_search() {
    let mut session = Session::new();
    session.ask("go infinite", "info depth 3");
    assert!(!session.ask("isready", "readyok").contains("bestmove"));
    assert_eq!(best_moves(&session.ask("stop", "bestmove")).len(), 1);
}

#[test]
fn an_infinite_or_pondering_search_keeps_its_answer_until_told() {
    for (go, release) in [("infinite", "stop"), ("ponder", "stop"), ("ponder", "ponderhit")] {
        let mut session = Session::new();
        session.ask(&format!("{MATE_IN_ONE}\ngo depth 1 {go}"), "info depth 1");
        for _ in 0..20 {
            assert_eq!(session.ask("isready", "readyok"), "readyok\n");
        }
        assert_eq!(session.ask(release, "bestmove"), "bestmove a1a8\n");
    }
}

#[test]
fn a_late_stop_does_not_end_the_next_search() {
    let mut session = Session::new();
    session.ask("go depth 1", "bestmove");
    assert!(session.ask("stop\nstop\ngo depth 9", "bestmove").contains("info depth 9 "));
}

#[test]
fn each_go_gets_one_bestmove_however_fast_they_come() {
    let input = "position startpos\ngo infinite\nstop\ngo depth 2\nstop\nstop\n".repeat(30);
    let said = transcript(format!("setoption name Threads value 2\n{input}"));
    assert_eq!(best_moves(&said).len(), 60);
    assert!(!said.contains("0000\n"));
}

#[test]
fn quit_or_the_end_of_the_input_ends_an_endless_search() {
    for input in ["go infinite\nquit\ngo depth 1\n", "go depth 99\nquit\n", "go\n", "go ponder"] {
        assert_eq!(best_moves(&transcript(input)).len(), 1, "{input}");
    }
}

#[test]
fn no_time_means_move_now() {
    for limit in ["movetime 0", "movetime -5", "wtime 0 btime 0", "wtime -300 btime 9 winc 500"] {
        let said = transcript(format!("go {limit}\n"));
        assert!(best_moves(&said).len() == 1 && !said.contains("depth 2 seldepth"), "{said}");
    }
}

#[test]
fn no_legal_move_is_the_null_move() {
    let said = transcript("position fen R6k/1R6/8/8/8/8/8/4K3 b - - 0 1\ngo depth 3\n");
    assert_eq!(said, "info depth 0 score mate 0\nbestmove 0000\n");
    let said = transcript("position fen 7k/5Q2/8/8/8/8/8/4K3 b - - 0 1\ngo movetime 10\n");
    assert_eq!(said, "info depth 0 score cp 0\nbestmove 0000\n");
}

#[test]
fn multipv_searchmoves_and_mate_are_obeyed() {
    let said = transcript("setoption name multipv value 3\ngo depth 4\n");
    assert_eq!(said.matches("info depth 4 ").count(), 3);
    let said = transcript("position startpos moves e2e4\ngo searchmoves a7a6 depth 3\n");
    assert_eq!(best_moves(&said), ["a7a6"]);
    let said = transcript("position fen 7k/8/8/8/8/8/R7/1R2K3 w - -\ngo mate 2\n");
    assert!(said.contains("score mate 2 "));
}

#[test]
fn a_refused_position_is_named_and_gets_no_move() {
    for (position, cause) in [
        ("startpos moves e2e4 e7e4", "move 2, \"e7e4\", is not legal"),
        ("fen 8/8/8/8/8/8/8/8 w - - 0 1", "king"),
        ("somewhere", "expected startpos or fen"),
        (&"startpos ".repeat(200_000), "bytes was dropped"),
    ] {
        let said =
            transcript(format!("position {position}\ngo depth 1\n{MATE_IN_ONE}\ngo depth 1"));
        assert!(said.starts_with("info string error: ") && said.contains(cause), "{said}");
        assert_eq!(best_moves(&said), ["0000", "a1a8"]);
    }
}

#[test]
fn bad_input_is_named_and_the_session_goes_on() {
    for (line, cause) in [
        (&b"hello"[..], "unknown command \"hello\""),
        (b"\xff\x1b[2J\0", "unknown command"),
        (b"setoption name Hash value 0", "Hash takes a whole number from 1"),
        (b"setoption name Ponder value perhaps", "true or false"),
        (b"setoption name Colour value red", "no option \"Colour\""),
        (b"setoption Hash", "expected name"),
        (b"go depth deep", "depth needs a number"),
        (b"go quickly", "unknown word \"quickly\""),
        (b"go depth 1 searchmoves e2e5", "e2e5 is not legal"),
    ] {
        let said = transcript([line, b"\n", MATE_IN_ONE.as_bytes(), b"\ngo depth 2\n"].concat());
        assert!(said.contains(cause) && !said.contains('\x1b'), "{said}");
        assert_eq!(best_moves(&said).last(), Some(&"a1a8"));
    }
}

#[test]
fn windows_line_ends_tabs_and_stray_words_are_passed_over() {
    let said = transcript(format!("\u{feff}{MATE_IN_ONE}\r\n\r\nplease\tgo  depth\t2 \r\n"));
    assert!(!said.contains("error") && best_moves(&said) == ["a1a8"], "{said}");
}

#[test]
fn a_closed_output_ends_the_session() {
    let (mut full, start) = (&mut [0u8; 8][..], Instant::now());
    let ending = serve(&mut &b"go depth 99\n"[..], &mut full, &|| start.elapsed());
    assert_eq!(ending.unwrap_err().kind(), io::ErrorKind::WriteZero);
}
