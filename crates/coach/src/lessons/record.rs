//! One player's results in one lesson.

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};

use super::attempt::MOST_STARS;
use super::exercise::Exercise;
use super::lesson::Lesson;

/// Results by the number that ends an exercise's id, which is not its place in the lesson.
///
/// The first release kept two lists, by place. Its exercises are numbered by the places that they
/// had then, so such a record is read as well.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(from = "Stored")]
pub struct LessonRecord {
    exercises: BTreeMap<u16, Outcome>,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default)]
struct Outcome {
    /// The best so far; 0 until it is solved.
    stars: u8,
    /// Wrong tries since it was last done without help.
    slips: u16,
    /// There has been a wrong try or a shown answer since it was last solved.
    #[serde(skip_serializing_if = "std::ops::Not::not")]
    helped: bool,
}

#[derive(Default, Deserialize)]
#[serde(default)]
struct Stored {
    /// Keyed by text, which is all that a record nested in a tagged value can give.
    exercises: BTreeMap<String, Outcome>,
    stars: Vec<u8>,
    slips: Vec<u16>,
}

impl From<Stored> for LessonRecord {
    fn from(Stored { exercises, stars, slips }: Stored) -> LessonRecord {
        let numbered = |(key, outcome): (String, Outcome)| Some((key.parse().ok()?, outcome));
        let mut exercises: BTreeMap<_, _> = exercises.into_iter().filter_map(numbered).collect();
        for (number, stars) in (1..=u16::MAX).zip(stars) {
            exercises.entry(number).or_default().stars = stars;
        }
        for (number, slips) in (1..=u16::MAX).zip(slips) {
            exercises.entry(number).or_default().slips = slips;
        }
        // An imported file may hold any number.
        exercises.values_mut().for_each(|outcome| outcome.stars = outcome.stars.min(MOST_STARS));
        exercises.retain(|_, outcome| *outcome != Outcome::default());
        LessonRecord { exercises }
    }
}

fn number(exercise: &Exercise) -> u16 {
    let number = exercise.id.rsplit('-').next().and_then(|digits| digits.parse().ok());
    number.expect("the id of a lesson's exercise ends with a number")
}

impl LessonRecord {
    fn outcome(&self, exercise: &Exercise) -> Outcome {
        self.exercises.get(&number(exercise)).copied().unwrap_or_default()
    }

    fn outcome_mut(&mut self, exercise: &Exercise) -> &mut Outcome {
        self.exercises.entry(number(exercise)).or_default()
    }

    /// The best so far; 0 for an exercise that is not solved.
    pub fn stars(&self, exercise: &Exercise) -> u8 {
        self.outcome(exercise).stars
    }

    /// Wrong tries in the exercises that have not been done without help since.
    pub fn slips(&self) -> u32 {
        self.exercises.values().map(|outcome| u32::from(outcome.slips)).sum()
    }

    /// Whether help counts against the next solution. Starting again does not undo it.
    pub fn is_helped(&self, exercise: &Exercise) -> bool {
        self.outcome(exercise).helped
    }

    pub fn is_begun(&self) -> bool {
        self.exercises.values().any(|outcome| outcome.stars > 0)
    }

    pub fn is_finished(&self, lesson: &Lesson) -> bool {
        lesson.exercises.iter().all(|exercise| self.stars(exercise) > 0)
    }

    pub fn note_shown_answer(&mut self, exercise: &Exercise) {
        self.outcome_mut(exercise).helped = true;
    }

    pub fn note_wrong_try(&mut self, exercise: &Exercise) {
        let outcome = self.outcome_mut(exercise);
        *outcome = Outcome { slips: outcome.slips.saturating_add(1), helped: true, ..*outcome };
    }

    pub fn note_solution(&mut self, exercise: &Exercise, stars: u8, helped: bool) {
        let outcome = self.outcome_mut(exercise);
        let slips = if helped { outcome.slips } else { 0 };
        *outcome = Outcome { stars: stars.max(outcome.stars), slips, helped: false };
    }

    /// Keeps the better result in each exercise. Merging twice changes nothing more.
    pub fn merge(&mut self, other: LessonRecord) {
        let merit = |outcome: &Outcome| (outcome.stars, outcome.slips, outcome.helped);
        for (number, theirs) in other.exercises {
            let ours = self.exercises.entry(number).or_default();
            *ours = std::cmp::max_by_key(*ours, theirs, merit);
        }
    }
}
