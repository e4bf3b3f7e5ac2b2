//! Single steps, with the right verdict and words for each.

use anneau_rules::Square;

use super::*;

#[test]
fn every_right_answer_is_accepted_and_no_other() {
    assert_eq!(accepted("check-2"), ["a1a8", "a1e1"]);
    assert_eq!(accepted("mate-4"), ["a7a8", "a7b8", "a7e7"]);
    assert_eq!(accepted("guard-3"), ["a1a4", "a1c1"]);
    assert_eq!(accepted("escape-5"), ["b1c3", "b1d2", "d1d2"]);
    assert_eq!(accepted("strongest-5"), ["d1h5"]);
    assert_eq!(accepted("stalemate-4"), ["b1g6"]);
    assert_eq!(accepted("stalemate-6"), ["c7c8r"]);
    assert_eq!(accepted("castling-5"), ["e1c1"]);
    assert_eq!(accepted("castling-7"), ["yes"]);
    assert_eq!(accepted("pawn-race-5"), ["b5b6"]);
    assert_eq!(accepted("safe-steps-3"), ["g2", "h2"]);
    assert_eq!(accepted("opening-2"), ["b1c3", "g1e2", "g1f3"]);
    assert_eq!(accepted("mate-2"), ["no"]);
}

#[test]
fn a_wrong_try_is_acted_out() {
    let last_move = |judgement: &Judgement| judgement.stages.last().unwrap().last_move.unwrap();

    let recaptured = begin("strongest-5").step("d1d7").unwrap();
    assert_eq!(english(&recaptured), "Oops! Then the Uruk-hai takes Galadriel.");
    assert_eq!(last_move(&recaptured).to_string(), "e5d7");

    let too_slow = begin("pawn-race-1").step("a2a3").unwrap();
    assert_eq!((too_slow.verdict, last_move(&too_slow).to), (StepVerdict::Wrong, Square::H1));

    let stalemate = begin("stalemate-5").step("c1c7").unwrap();
    assert_eq!(stalemate.explanation.rule.as_deref(), Some("stalemate"));
    assert_eq!(begin("pawn-4").step("g2g4").unwrap().verdict, StepVerdict::Wrong);
}

#[test]
fn an_illegal_try_gets_the_games_own_explanation() {
    let refused = begin("rook-5").step("a4g4").unwrap();
    assert_eq!(refused.verdict, StepVerdict::Refused);
    assert_eq!(refused.explanation.rule.as_deref(), Some("R10"));
    assert!(begin("rook-1").step("e7").is_none());
}

#[test]
fn extra_moves_and_help_each_cost_a_star() {
    let stars = |steps: &[&str], helped| {
        let mut attempt = begin("rook-1");
        steps.iter().for_each(|step| assert!(attempt.step(step).is_some()));
        attempt.stars(helped)
    };
    assert_eq!(stars(&["e2e3"], false), None);
    assert_eq!(stars(&["e2e7"], false), Some(3));
    assert_eq!(stars(&["e2f3", "e2e7"], false), Some(3));
    assert_eq!(stars(&["e2e7"], true), Some(2));
    assert_eq!(stars(&["e2e3", "e3e7"], true), Some(1));
}

#[test]
fn wandering_stops_after_fifty_moves() {
    let mut attempt = begin("rook-1");
    let verdicts: Vec<_> = (["e2e1", "e1e2"].iter().cycle().take(MAX_STEPS + 1))
        .map(|step| attempt.step(step).unwrap().verdict)
        .collect();
    assert_eq!(verdicts[MAX_STEPS - 1..], [StepVerdict::Onward, StepVerdict::Refused]);
}

#[test]
fn a_tap_beside_the_pieces_costs_nothing() {
    assert_eq!(begin("armies-1").step("a1").unwrap().verdict, StepVerdict::Aside);
    assert_eq!(begin("armies-1").step("c6").unwrap().verdict, StepVerdict::Wrong);
    assert_eq!(begin("knight-4").step("d4").unwrap().verdict, StepVerdict::Aside);
    assert_eq!(begin("board-4").step("a1").unwrap().verdict, StepVerdict::Wrong);
}

/// Takes the steps, and gives the last one's verdict, the moves acted out and the words.
fn outcome(fen: &str, goal: &str, best: usize, steps: &str) -> (StepVerdict, String, String) {
    let file = format!(r#"{{"id": "x-1", "fen": "{fen} w - -", "goal": {goal}, "best": {best}}}"#);
    let exercise: Exercise = serde_json::from_str(&file).unwrap();
    let mut attempt = exercise.begin();
    let last = steps.split(' ').map(|step| attempt.step(step).unwrap()).last().unwrap();
    let moves: Vec<_> =
        last.stages.iter().map(|stage| stage.last_move.unwrap().to_string()).collect();
    (last.verdict, moves.join(" "), english(&last))
}

#[test]
fn the_later_goals_give_their_verdict_at_once() {
    use StepVerdict::{Aside, Onward, Solved, Wrong};
    let win = r#"{"win": 2}"#;
    let guard = "6k1/5ppp/5n2/3b2B1/8/8/5PPP/3R2K1";
    let threat = "6k1/1b3pp1/7p/8/6q1/8/5PPP/Q4RK1";
    let checks = "6k1/6p1/8/7Q/8/8/rq6/7K";
    let (pawn, held) = ("8/8/4k3/8/8/3KP3/8/8", "8/8/8/8/3k4/4p3/4K3/8");
    for (fen, goal, best, steps, verdict, acted, said) in [
        (guard, win, 2, "g5f6", Onward, "g5f6 g7f6", "Now take your prize!"),
        (guard, win, 2, "g5f6 d1d5", Solved, "d1d5", "You took the Troll"),
        (guard, win, 2, "d1d5", Wrong, "d1d5 f6d5", "the Uruk-hai takes Boromir"),
        ("7k/8/8/8/8/8/R7/1R2K3", r#""force-mate""#, 2, "a2a7", Onward, "a2a7 h8g8", "checkmate"),
        ("7k/8/5K2/8/8/8/8/R7", r#""force-mate""#, 2, "a1b1", Wrong, "a1b1 h8", "in time"),
        ("7k/R7/8/8/8/8/8/1R2K3", r#""force-mate""#, 1, "e1e2", Aside, "e1e2", "quicker"),
        (threat, r#""defend""#, 1, "f2f3", Solved, "f2f3", "Well defended"),
        (threat, r#""defend""#, 1, "h2h3", Wrong, "h2h3 g4g2", "gives checkmate"),
        (checks, r#""force-draw""#, 2, "h5e8 e8h5", Solved, "e8h5 h7g8", "never end"),
        (checks, r#""force-draw""#, 2, "h5h8", Wrong, "h5h8 g8h8 h1g1", "gives checkmate"),
        (pawn, r#""win-ending""#, 11, "d3e4", Onward, "d3e4", "Your turn"),
        (pawn, r#""win-ending""#, 11, "e3e4", Wrong, "e3e4 e6e5", "The win is gone"),
        (held, r#""hold-ending""#, 1, "e2e1", Solved, "e2e1", "can’t get through"),
        (held, r#""hold-ending""#, 1, "e2d1", Wrong, "e2d1 d4d3", "the enemy wins"),
    ] {
        let found = outcome(fen, goal, best, steps);
        let is_right = found.0 == verdict && found.1.starts_with(acted) && found.2.contains(said);
        assert!(is_right, "{fen} {steps}: {found:?}");
    }
}

#[test]
fn a_test_names_no_theme_and_gives_no_hint() {
    let attempt = exercise("fork-2").unwrap().begin_unnamed();
    assert_eq!(Words::default().explain(&attempt.question()), "Find the best move.");
    assert!(attempt.hint().is_none());
    assert!(!exercise("board-5").unwrap().suits_a_test());
}

#[test]
fn in_a_test_a_move_beside_the_point_is_wrong_and_a_stray_tap_is_not() {
    let in_a_test = |id, step| exercise(id).unwrap().begin_unnamed().step(step).unwrap().verdict;
    assert_eq!(begin("promotion-1").step("e7e8r").unwrap().verdict, StepVerdict::Aside);
    assert_eq!(in_a_test("promotion-1", "e7e8r"), StepVerdict::Wrong);
    assert_eq!(in_a_test("armies-1", "a1"), StepVerdict::Aside);
}
