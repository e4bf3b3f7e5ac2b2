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
    exercises: BTreeMap<u16, ExerciseRecord>,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default)]
struct ExerciseRecord {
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
    exercises: BTreeMap<String, ExerciseRecord>,
    stars: Vec<u8>,
    slips: Vec<u16>,
}

impl From<Stored> for LessonRecord {
    fn from(Stored { exercises, stars, slips }: Stored) -> LessonRecord {
        let numbered = |(key, record): (String, ExerciseRecord)| Some((key.parse().ok()?, record));
        let mut exercises: BTreeMap<_, _> = exercises.into_iter().filter_map(numbered).collect();
        for (number, stars) in (1..=u16::MAX).zip(stars) {
            exercises.entry(number).or_default().stars = stars;
        }
        for (number, slips) in (1..=u16::MAX).zip(slips) {
            exercises.entry(number).or_default().slips = slips;
        }
        // An imported file may hold any number.
        exercises.values_mut().for_each(|record| record.stars = record.stars.min(MOST_STARS));
        exercises.retain(|_, record| *record != ExerciseRecord::default());
        LessonRecord { exercises }
    }
}

fn number(exercise: &Exercise) -> u16 {
    let number = exercise.id.rsplit('-').next().and_then(|digits| digits.parse().ok());
    number.expect("the id of a lesson's exercise ends with a number")
}

impl LessonRecord {
    fn record(&self, exercise: &Exercise) -> ExerciseRecord {
        self.exercises.get(&number(exercise)).copied().unwrap_or_default()
    }

    fn record_mut(&mut self, exercise: &Exercise) -> &mut ExerciseRecord {
        self.exercises.entry(number(exercise)).or_default()
    }

    /// The best so far; 0 for an exercise that is not solved.
    pub fn stars(&self, exercise: &Exercise) -> u8 {
        self.record(exercise).stars
    }

    /// Wrong tries in the exercises that have not been done without help since.
    pub fn slips(&self) -> u32 {
        self.exercises.values().map(|record| u32::from(record.slips)).sum()
    }

    /// Whether help counts against the next solution. Starting again does not undo it.
    pub fn is_helped(&self, exercise: &Exercise) -> bool {
        self.record(exercise).helped
    }

    pub fn is_begun(&self) -> bool {
        self.exercises.values().any(|record| record.stars > 0)
    }

    pub fn is_finished(&self, lesson: &Lesson) -> bool {
        lesson.exercises.iter().all(|exercise| self.stars(exercise) > 0)
    }

    /// The mean of its exercises' stars, once the lesson is finished.
    pub fn grade(&self, lesson: &Lesson) -> u8 {
        let count = lesson.exercises.len();
        let stars: usize = lesson.exercises.iter().map(|it| usize::from(self.stars(it))).sum();
        if self.is_finished(lesson) { ((stars + count / 2) / count) as u8 } else { 0 }
    }

    pub fn note_shown_answer(&mut self, exercise: &Exercise) {
        self.record_mut(exercise).helped = true;
    }

    pub fn note_wrong_try(&mut self, exercise: &Exercise) {
        let record = self.record_mut(exercise);
        *record = ExerciseRecord { slips: record.slips.saturating_add(1), helped: true, ..*record };
    }

    pub fn note_solution(&mut self, exercise: &Exercise, stars: u8, helped: bool) {
        let record = self.record_mut(exercise);
        let slips = if helped { record.slips } else { 0 };
        *record = ExerciseRecord { stars: stars.max(record.stars), slips, helped: false };
    }

    /// Keeps the better result in each exercise. Merging twice changes nothing more.
    pub fn merge(&mut self, other: LessonRecord) {
        let merit = |record: &ExerciseRecord| (record.stars, record.slips, record.helped);
        for (number, theirs) in other.exercises {
            let ours = self.exercises.entry(number).or_default();
            *ours = std::cmp::max_by_key(*ours, theirs, merit);
        }
    }
}
