//! Proofs about the lesson files, made through the same door as a player's steps.

use std::collections::HashSet;

use anneau_rules::{Bitboard, History, Notation, Position, Square, UciMove};
use anneau_words::{Explanation, Lang, Phrase, PieceSet, Words, explain};

use super::goals::Goal;
use super::*;

mod records;

fn exercises() -> impl Iterator<Item = (&'static str, &'static Exercise)> {
    course::exercises().map(|exercise| (&*exercise.id, exercise))
}

fn begin(id: &str) -> Attempt<'static> {
    exercise(id).unwrap().begin()
}

fn possible_steps(attempt: &Attempt) -> Vec<String> {
    match attempt.input() {
        Input::Move => attempt.moves().iter().map(UciMove::to_string).collect(),
        Input::Tap => Bitboard::ALL.into_iter().map(|square| square.to_string()).collect(),
        Input::Choice(choices) => choices.iter().map(|&choice| choice.into()).collect(),
    }
}

/// Each possible step, with its judgement and the attempt after it.
fn tries<'a>(attempt: &Attempt<'a>) -> Vec<(String, Judgement, Attempt<'a>)> {
    let judged = |step: String| {
        let mut next = attempt.clone();
        let judgement = next.step(&step).unwrap();
        (step, judgement, next)
    };
    possible_steps(attempt).into_iter().map(judged).collect()
}

/// Follows the hints to the end, and counts the steps.
fn follow_hints(mut attempt: Attempt) -> Option<usize> {
    while attempt.stars(false).is_none() {
        let step = attempt.hint()?.step;
        attempt.step(&step).filter(|judgement| judgement.verdict.stands())?;
    }
    Some(attempt.progress.steps)
}

fn accepted(name: &str) -> Vec<String> {
    let standing = tries(&begin(name)).into_iter().filter(|(_, j, _)| j.verdict.stands());
    let mut steps: Vec<_> = standing.map(|(step, ..)| step).collect();
    steps.sort();
    steps
}

fn assert_sayable(explanation: &Explanation) {
    assert!(!explanation.phrases.is_empty());
    for (lang, set) in Lang::ALL.into_iter().flat_map(|lang| PieceSet::ALL.map(|set| (lang, set))) {
        for phrase in &explanation.phrases {
            Words::new(lang, set).render(phrase).unwrap();
        }
    }
    if let Some(name) = &explanation.rule {
        let has_name = |rule: &Rule| rule.id == *name || rule.aliases.contains(name);
        assert!(rulebook().iter().any(has_name), "no rule {name}");
    }
}

fn english(judgement: &Judgement) -> String {
    Words::default().explain(&judgement.explanation)
}

#[test]
fn the_journey_has_enough_lessons_of_five_exercises() {
    assert!(journey().count() >= 25);
    assert!(journey().all(|lesson| lesson.exercises.len() >= 5));
    let ids: HashSet<_> = journey().map(|lesson| &lesson.id).collect();
    assert_eq!(ids.len(), journey().count());
}

#[test]
fn each_rule_is_in_the_rulebook_and_taught_by_a_lesson() {
    for id in (1..=18).map(|number| format!("R{number}")) {
        assert!(rulebook().iter().any(|rule| rule.id == id), "{id}");
        assert!(journey().any(|lesson| lesson.rules.contains(&id)), "{id}");
    }
    for id in journey().flat_map(|lesson| &lesson.rules) {
        assert!(rulebook().iter().any(|rule| rule.id == *id), "{id}");
    }
}

#[test]
fn no_king_is_in_check_before_check_is_taught() {
    for lesson in journey().take_while(|lesson| lesson.id != "check") {
        for exercise in &lesson.exercises {
            assert_eq!(exercise.begin().stage().checked_king(), None, "{}", lesson.id);
        }
    }
}

#[test]
fn the_hints_solve_each_exercise_in_its_stated_number_of_steps() {
    let faults: Vec<_> = exercises()
        .map(|(name, exercise)| (name, exercise.best, follow_hints(exercise.begin())))
        .filter(|&(_, best, needed)| needed != Some(best))
        .map(|(name, best, needed)| format!("{name}: best is {best}, but it takes {needed:?}"))
        .collect();
    assert!(faults.is_empty(), "\n{}", faults.join("\n"));
}

/// Tries every sequence of steps shorter than `best`. The long mates have too many: their
/// distances are checked in `mate_table`.
#[test]
fn no_exercise_has_a_shorter_solution() {
    for (name, exercise) in exercises() {
        if matches!(exercise.goal, Goal::LoneKing(_)) && exercise.best > 3 {
            continue;
        }
        let mut seen = HashSet::new();
        let mut frontier = vec![exercise.begin()];
        for _ in 1..exercise.best {
            let mut deeper = Vec::new();
            for (step, judgement, next) in frontier.iter().flat_map(tries) {
                assert_ne!(judgement.verdict, StepVerdict::Solved, "{name} ends early with {step}");
                let Stage { setup, stars, found, .. } = next.stage();
                if judgement.verdict.stands() && seen.insert((setup.board, stars, found)) {
                    deeper.push(next);
                }
            }
            frontier = deeper;
        }
    }
}

#[test]
fn no_step_that_stands_leads_to_a_dead_end_and_every_step_gets_words() {
    for (name, exercise) in exercises() {
        let mut attempt = exercise.begin();
        while let Some(hint) = attempt.hint() {
            [&attempt.question(), &hint.idea, &hint.answer].into_iter().for_each(assert_sayable);
            let mut said = HashSet::new();
            for (step, judgement, next) in tries(&attempt) {
                if said.insert(judgement.explanation.phrases[0].id.clone()) {
                    assert_sayable(&judgement.explanation);
                }
                match judgement.verdict {
                    StepVerdict::Onward => assert!(next.hint().is_some(), "{name} {step}"),
                    StepVerdict::Solved => assert!(next.stars(false).is_some(), "{name} {step}"),
                    _ => assert_eq!(next.stage(), attempt.stage(), "{name} {step}"),
                }
            }
            attempt.step(&hint.step);
        }
    }
}

#[test]
fn lessons_and_rules_read_in_both_languages_with_both_sets() {
    for lesson in journey() {
        assert_sayable(&Explanation::new(Phrase::new(format!("lesson-{}", lesson.id))));
        lesson.example().iter().for_each(|(_, explanation)| assert_sayable(explanation));
    }
    for rule in rulebook() {
        let title = Phrase::new(format!("rulebook-{}", rule.id));
        assert_sayable(&rule.invitation().then(rule.text()).then(title));
        for mv in rule.diagram.stage().setup.legal_moves() {
            let judgement = rule.explore(&[mv]);
            assert!(judgement.verdict.stands(), "{} {mv}", rule.id);
            assert_sayable(&judgement.explanation);
        }
    }
}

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
fn the_rulebooks_boards_show_the_endings_that_they_promise() {
    let perpetual = "e8h5 h7g8 h5e8 g8h7 e8h5 h7g8 h5e8 g8h7";
    for (id, moves, shown) in [
        ("R18", "d1d8", "R18"),
        ("stalemate", "b1g6", "stalemate"),
        ("dead-position", "e3d4", "dead-position"),
        ("repetition", perpetual, "threefold-repetition"),
        ("fifty-moves", "f2h2", "fifty-moves"),
    ] {
        let rule = rulebook().iter().find(|rule| rule.id == id).unwrap();
        let moves: Vec<_> = moves.split(' ').map(|mv| UciMove::parse(mv).unwrap()).collect();
        assert_eq!(rule.explore(&moves).explanation.rule.as_deref(), Some(shown));
    }
}

#[test]
fn every_kind_of_refusal_links_to_a_rule() {
    let start = "rnbqkbnr/pppppppp/8/8/8/8/PPPPPPPP/RNBQKBNR w KQkq -";
    let promotion = "7k/P7/8/3pP3/8/8/8/1N2KN2 w - -";
    let mut reasons = HashSet::new();
    for (fen, moves) in [
        (start, "hello Ne5 e4e5 e7e5 e1g1 e2e1 e2e5 e2d3 b1b3 a1a3 a1a2"),
        (promotion, "Nd2 e1g1 e5e7 e5d6 a7a8 a7a8k e5e6q"),
        ("4k3/8/8/b7/4p3/4P3/3N4/4K3 w - -", "e3e4 d2f3"),
        ("4r1k1/8/8/8/8/8/8/4K2R w K -", "e1g1 e1e2 h1h2"),
        ("2r2rk1/8/8/8/8/8/8/R3K2R w KQ -", "e1g1 e1c1"),
        ("6k1/8/8/8/8/8/5PPP/4r1K1 w - -", "g1h1"),
        ("6k1/8/8/8/8/8/5q2/7K w - -", "h1h2"),
    ] {
        let history = History::new(Position::from_fen(fen).unwrap());
        for text in moves.split(' ') {
            let refusal = history.read_move(text, &[Notation::English]).unwrap_err();
            let explanation = explain::refusal(&history.position().setup(), &refusal);
            assert!(explanation.rule.is_some(), "{fen} {text}");
            assert_sayable(&explanation);
            reasons.insert(refusal.reason.code());
        }
    }
    assert_eq!(reasons.len(), 25, "{reasons:?}");
}
