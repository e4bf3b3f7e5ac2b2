//! The course as a whole: its size, its order, and what it covers.

use std::collections::HashSet;

use super::*;
use crate::lessons::course::Files;
use crate::puzzle::Theme;

#[test]
fn three_roads_hold_every_lesson_once_and_seven_hundred_different_exercises() {
    assert_eq!(roads().len(), 3);
    let ids: HashSet<_> = journey().map(|lesson| &lesson.id).collect();
    assert!(ids.len() >= 80);
    assert_eq!([ids.len(); 2], [journey().count(), Files::iter().count()]);
    let boards: HashSet<_> =
        exercises().map(|(_, it)| it.begin().stage().setup.to_string()).collect();
    assert!(boards.len() >= 700, "{}", boards.len());
    for skill in Skill::ALL {
        assert!(journey().any(|lesson| lesson.skill == skill), "{skill:?}");
        assert_eq!(serde_json::to_value(skill).unwrap(), skill.name());
    }
}

#[test]
fn each_exercise_has_its_lessons_id_and_a_number_of_its_own() {
    for lesson in journey() {
        let number = |exercise: &Exercise| -> u16 {
            exercise.id.strip_prefix(&format!("{}-", lesson.id)).unwrap().parse().unwrap()
        };
        let numbers: HashSet<_> = lesson.exercises.iter().map(number).collect();
        assert_eq!(numbers.len(), lesson.exercises.len(), "{}", lesson.id);
        assert!(numbers.len() >= 5, "{}", lesson.id);
    }
}

#[test]
fn a_beginner_moves_a_piece_first_and_plays_a_game_next() {
    let first: Vec<_> = journey().take(2).collect();
    assert_eq!(first[0].exercises[0].begin().input(), Input::Move);
    assert!(first[1].mini_game);
}

#[test]
fn every_lesson_works_through_an_example() {
    for lesson in journey() {
        assert!(
            lesson.example().iter().any(|(stage, _)| stage.last_move.is_some()),
            "{}",
            lesson.id
        );
    }
}

#[test]
fn each_cause_and_each_puzzle_theme_has_a_lesson() {
    let causes = crate::CAUSES.into_iter().filter(|cause| lesson_for_cause(cause).is_none());
    let themes =
        Theme::ALL.iter().copied().filter(|&theme| theme != Theme::BestMove).map(Theme::code);
    let untaught: Vec<_> =
        causes.chain(themes.filter(|it| lesson_for_theme(it).is_none())).collect();
    assert!(untaught.is_empty(), "{untaught:?}");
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
