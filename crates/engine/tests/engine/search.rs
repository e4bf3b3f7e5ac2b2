//! Mates, draws and limits.

use std::cell::Cell;
use std::time::Duration;

use anneau_engine::{Analysis, Evaluator, Limits, Score, Searcher, Signals, Time};
use anneau_rules::{History, Position};

use crate::{game, position, random_positions};

const MIDDLEGAME: &str = "r1bq1rk1/pp2bppp/2n1pn2/3p4/2PP4/2N2N2/PP2BPPP/R1BQ1RK1 w - -";
/// So many captures that even the first ply cannot be finished.
const MELEE: &str = "k7/pp6/qQqQqQqQ/QqQqQqQq/qQqQqQqQ/8/6PP/7K w - -";

fn analyse(fen: &str, limits: &Limits) -> Analysis {
    Searcher::new(1).search_position(&position(fen), limits)
}

fn best(analysis: &Analysis) -> String {
    analysis.best_move().unwrap().to_string()
}

/// A clock that moves on a millisecond each time that it is read.
#[derive(Default)]
struct Ticking {
    milliseconds: Cell<u64>,
    stopped: Cell<bool>,
}

impl Signals for Ticking {
    fn elapsed(&self) -> Duration {
        Duration::from_millis(self.milliseconds.replace(self.milliseconds.get() + 1))
    }

    fn stopped(&self) -> bool {
        self.stopped.get()
    }
}

#[test]
fn mates_are_found_with_their_length_and_their_line() {
    for (fen, moves) in [
        ("6k1/5ppp/8/8/8/8/8/R3K3 w - -", 1),
        ("6nb/5Ppk/7p/8/8/8/8/K5R1 w - -", 1),
        ("7k/8/8/8/8/8/R7/1R2K3 w - -", 2),
        ("4r2k/6pp/8/6N1/2Q5/8/6PP/7K w - -", 4),
        ("7k/R7/8/8/8/8/8/1R2K3 b - -", -1),
    ] {
        let analysis = analyse(fen, &Limits::depth(12));
        assert_eq!(analysis.score(), Some(Score::Mate(moves)), "{fen}");
        let end = analysis.lines[0].moves.iter().fold(position(fen), |now, &mv| now.play(mv));
        assert!(end.is_checkmate(), "{fen}");
    }
}

#[test]
fn won_endings_are_played_to_the_mate() {
    for (fen, nodes) in [
        ("8/8/8/4k3/8/8/8/3QK3 w - -", 2000),
        ("8/8/8/4k3/8/8/8/R3K3 w - -", 10_000),
        ("8/8/8/4k3/8/8/8/2B1KB2 w - -", 25_000),
        ("8/8/8/4k3/8/8/8/1N2KB2 w - -", 100_000),
        ("4k3/8/8/8/8/8/4P3/4K3 w - -", 5000),
    ] {
        let (mut searcher, mut game) = (Searcher::new(4), game(fen, ""));
        while let Some(mv) = searcher.search(&game, &Limits::nodes(nodes)).best_move() {
            game.push(mv);
            assert!(game.claims().is_empty(), "{fen} was drawn");
        }
        assert!(game.position().is_checkmate(), "{fen}");
    }
}

#[test]
fn a_finished_game_has_no_line() {
    for (fen, score) in [
        ("R6k/1R6/8/8/8/8/8/4K3 b - -", Score::Mate(0)),
        ("7k/5Q2/8/8/8/8/8/4K3 b - -", Score::Centipawns(0)),
    ] {
        assert_eq!(analyse(fen, &Limits::depth(3)).lines, []);
        assert_eq!(Searcher::new(1).quiesce(&position(fen)), score);
    }
}

#[test]
fn a_lost_game_is_saved_by_stalemate_or_perpetual_check() {
    for fen in ["4r2k/7p/8/8/8/8/2q5/K5Q1 w - -", "6k1/6p1/8/7Q/8/rr6/q5PP/7K w - -"] {
        let mut lost = Searcher::new(1);
        assert!(lost.evaluate(&position(fen)) < -200, "{fen}");
        let score = lost.search_position(&position(fen), &Limits::depth(12)).score();
        assert_eq!(score, Some(Score::Centipawns(0)), "{fen}");
    }
}

#[test]
fn only_a_third_repetition_of_the_game_is_a_draw() {
    let (fen, round) = ("1n2k3/8/8/8/8/8/8/Q3K3 w - -", "a1a2 b8c6 a2a1 c6b8 ");
    let search = |moves: &str| Searcher::new(1).search(&game(fen, moves), &Limits::depth(6));
    assert!(search("a1a2 b8c6 a2a1").score() < Some(Score::Centipawns(-300)));
    let saved = search(&format!("{round} a1a2 b8c6 a2a1"));
    assert_eq!((best(&saved), saved.score()), ("c6b8".into(), Some(Score::Centipawns(0))));
}

#[test]
fn the_fiftieth_move_draws_unless_it_mates() {
    let score = |fen| analyse(fen, &Limits::depth(6)).score().unwrap();
    assert_eq!(score("7k/8/8/8/8/8/R7/1R2K3 w - - 99 80"), Score::Centipawns(0));
    assert_eq!(score("7k/R7/8/8/8/8/8/1R2K3 w - - 99 80"), Score::Mate(1));
    let pushed = analyse("7k/8/8/8/8/8/P7/R3K3 w - - 99 80", &Limits::depth(6));
    assert!(best(&pushed).starts_with("a2"));
}

#[test]
fn depth_and_nodes_are_obeyed() {
    let mut depths = Vec::new();
    let on_depth = &mut |so_far: &Analysis| depths.push(so_far.depth);
    let middlegame = game(MIDDLEGAME, "");
    Searcher::new(1).search_with(&middlegame, &Limits::depth(5), &Ticking::default(), on_depth);
    assert_eq!(depths, [1, 2, 3, 4, 5]);
    assert!((12_345..12_360).contains(&analyse(MIDDLEGAME, &Limits::nodes(12_345)).nodes));
}

#[test]
fn the_least_of_limits_still_gives_a_move() {
    let no_time = Limits { time: Some(Time::Fixed(Duration::ZERO)), ..Limits::default() };
    for limits in [Limits::nodes(0), Limits::depth(0), no_time] {
        assert_eq!(best(&analyse("4k3/8/8/3q4/8/8/8/3RK3 w - -", &limits)), "d1d5");
    }
    let melee = analyse(MELEE, &Limits::nodes(1));
    assert!(melee.best_move().is_some() && melee.nodes < 10_000);
}

#[test]
fn a_move_takes_its_share_of_the_clock() {
    let spent = |time| {
        let (clock, limits) =
            (Ticking::default(), Limits { time: Some(time), ..Limits::default() });
        Searcher::new(1).search_with(&game(MIDDLEGAME, ""), &limits, &clock, &mut |_| {});
        clock.milliseconds.get()
    };
    let clock = |remaining, moves_to_go| Time::Clock {
        remaining: Duration::from_millis(remaining),
        increment: Duration::ZERO,
        moves_to_go,
        overhead: Duration::from_millis(30),
    };
    assert!((50..55).contains(&spent(Time::Fixed(Duration::from_millis(50)))));
    assert!((10..200).contains(&spent(clock(1000, None))));
    assert!((20..170).contains(&spent(clock(200, Some(1)))));
    assert!(spent(clock(20, None)) < 5);
}

#[test]
fn a_stop_ends_an_endless_search() {
    let signals = Ticking::default();
    let on_depth = &mut |so_far: &Analysis| signals.stopped.set(so_far.depth >= 9);
    let analysis =
        Searcher::new(1).search_with(&game(MIDDLEGAME, ""), &Limits::default(), &signals, on_depth);
    assert!((9..=10).contains(&analysis.depth));
}

#[test]
fn a_search_is_the_same_after_a_clear() {
    let (mut searcher, limits) = (Searcher::new(1), Limits::depth(9));
    let first = searcher.search_position(&position(MIDDLEGAME), &limits);
    assert_ne!(searcher.search_position(&position(MIDDLEGAME), &limits).nodes, first.nodes);
    searcher.clear();
    assert_eq!(searcher.search_position(&position(MIDDLEGAME), &limits), first);
}

#[test]
fn several_lines_are_legal_distinct_and_best_first() {
    let (mut searcher, limits) = (Searcher::new(1), Limits { lines: 3, ..Limits::nodes(600) });
    for start in random_positions(10).iter().step_by(5) {
        let lines = searcher.search_position(start, &limits).lines;
        assert_eq!(lines.len(), start.count_legal_moves().min(3), "{start}");
        assert!(lines.is_sorted_by(|a, b| a.score >= b.score), "{start}");
        for (rank, line) in lines.iter().enumerate() {
            assert!(lines[..rank].iter().all(|other| other.moves[0] != line.moves[0]), "{start}");
            let play = |now: Position, &mv| now.is_legal(mv).then(|| now.play(mv));
            assert!(line.moves.iter().try_fold(*start, play).is_some(), "{start}");
        }
    }
}

#[test]
fn the_choice_can_be_narrowed_to_some_moves() {
    let fen = "4k3/8/8/3q4/8/8/8/3RK3 w - -";
    let root_moves = vec![position(fen).parse_uci("d1a1").unwrap()];
    assert_eq!(best(&analyse(fen, &Limits { root_moves, ..Limits::depth(4) })), "d1a1");
}

#[test]
fn another_evaluation_can_be_plugged_in() {
    struct Homesick;
    impl Evaluator for Homesick {
        fn evaluate(&mut self, position: &Position) -> i32 {
            let away = |side| position.king(side).index() as i32;
            100 * (away(!position.turn()) - away(position.turn()))
        }
    }
    let mut searcher = Searcher::with_evaluator(1, || Box::new(Homesick));
    let analysis = searcher.search(&game("7k/7p/8/8/3K4/8/P7/8 w - -", ""), &Limits::depth(1));
    assert_eq!(best(&analysis), "d4c3");
}

#[cfg(feature = "threads")]
#[test]
fn threads_agree_on_a_mate_and_all_stop() {
    let mut searcher = Searcher::new(4);
    searcher.set_threads(3);
    let smothered = position("4r2k/6pp/8/6N1/2Q5/8/6PP/7K w - -");
    let analysis = searcher.search_position(&smothered, &Limits::depth(12));
    assert_eq!(analysis.score(), Some(Score::Mate(4)));
    assert!(searcher.search(&History::default(), &Limits::nodes(100_000)).nodes >= 100_000);
}
