//! Proves every exercise, and measures every screen on the way.

use std::collections::HashSet;

use anneau_words::Phrase;

use super::*;
use crate::lessons::goals::Goal;

/// On one screen: the lesson's title, and all that the coach says.
const MOST_WORDS: usize = 35;

/// What is wrong with the screens seen so far. Each is only worded once.
#[derive(Default)]
struct Screens {
    seen: HashSet<String>,
    faults: Vec<String>,
}

impl Screens {
    fn check(&mut self, lesson: Option<&Lesson>, explanation: &Explanation) {
        let title = lesson.map(|lesson| Phrase::new(format!("lesson-{}", lesson.id)));
        let mut screen = explanation.clone();
        screen.phrases.extend(title);
        if self.seen.insert(format!("{:?}", screen.phrases)) {
            assert_sayable(&screen);
            let words = words_in(&screen);
            if words > MOST_WORDS {
                self.faults.push(format!("{words} words: {}", Words::default().explain(&screen)));
            }
        }
    }
}

#[test]
fn every_step_of_an_example_is_short_and_reads_in_both_languages() {
    let mut screens = Screens::default();
    for lesson in journey() {
        lesson.example().iter().for_each(|(_, told)| screens.check(Some(lesson), told));
    }
    assert!(screens.faults.is_empty(), "\n{}", screens.faults.join("\n"));
}

/// Follows the hints, and tries every other step at each turn.
fn prove(exercise: &Exercise, screens: &mut Screens) -> Result<(), String> {
    let (lesson, mut attempt) = (lesson_of(&exercise.id), exercise.begin());
    // Three stars are for the way that is taught. A cleverer one may be shorter.
    let follows_a_method = lesson.is_some_and(|lesson| lesson.id == "lucena");
    while attempt.stars(false).is_none() {
        let hint = attempt.hint().ok_or("it has no hint")?;
        for told in [&attempt.question(), &hint.idea, &hint.answer] {
            screens.check(lesson, told);
        }
        for (step, judgement, next) in tries(&attempt) {
            screens.check(lesson, &judgement.explanation);
            let is_sound = match judgement.verdict {
                StepVerdict::Onward => next.hint().is_some(),
                StepVerdict::Solved => next.progress.steps >= exercise.best || follows_a_method,
                StepVerdict::Wrong if attempt.input() == Input::Move => {
                    !judgement.stages.is_empty()
                }
                _ => next.stage() == attempt.stage(),
            };
            if !is_sound {
                return Err(format!(
                    "{step} is {:?}, which leads nowhere or too far",
                    judgement.verdict
                ));
            }
        }
        attempt.step(&hint.step).filter(|it| it.verdict.stands()).ok_or("its hint fails")?;
    }
    match attempt.progress.steps {
        steps if steps == exercise.best => Ok(()),
        steps => Err(format!("best is {}, but it takes {steps}", exercise.best)),
    }
}

/// Tries every sequence of steps shorter than `best`. Exact distances stand in for that in the
/// long mates, the races and the endings, and taps are as many as their squares.
fn shortcut(exercise: &Exercise) -> Option<String> {
    let is_solved = matches!(exercise.goal, Goal::LoneKing(_) | Goal::Race(_) | Goal::Ending(_));
    if is_solved && exercise.best > 3
        || matches!(exercise.goal, Goal::Search(_))
        || exercise.best < 3
    {
        return None;
    }
    let (mut seen, mut frontier) = (HashSet::new(), vec![exercise.begin()]);
    for _ in 1..exercise.best {
        let mut deeper = Vec::new();
        for (step, judgement, next) in frontier.iter().flat_map(tries) {
            if judgement.verdict == StepVerdict::Solved {
                return Some(format!("it ends early with {step}"));
            }
            let Stage { setup, stars, .. } = next.stage();
            if judgement.verdict.stands() && seen.insert((setup.board, stars)) {
                deeper.push(next);
            }
        }
        frontier = deeper;
    }
    None
}

/// The exercises are dealt into several tests, which run side by side.
fn prove_share(share: usize) {
    let mut screens = Screens::default();
    for (id, exercise) in exercises().skip(share).step_by(4) {
        let fault = prove(exercise, &mut screens).err().or_else(|| shortcut(exercise));
        screens.faults.extend(fault.map(|fault| format!("{id}: {fault}")));
    }
    assert!(screens.faults.is_empty(), "\n{}", screens.faults.join("\n"));
}

#[test]
fn the_first_quarter_of_the_exercises_is_sound() {
    prove_share(0);
}

#[test]
fn the_second_quarter_of_the_exercises_is_sound() {
    prove_share(1);
}

#[test]
fn the_third_quarter_of_the_exercises_is_sound() {
    prove_share(2);
}

#[test]
fn the_last_quarter_of_the_exercises_is_sound() {
    prove_share(3);
}
