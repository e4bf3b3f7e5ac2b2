//! Tests: exercises of many lessons, with no theme given, no hint and one try each.

use fastrand::Rng;

use super::record::{QuestRecord, Sitting};
use crate::lessons::{Exercise, Lesson, Road, lesson, roads};

const ROAD_QUESTIONS: usize = 15;
const PASS_PERCENT: usize = 80;

/// The stages of the placement test: where she starts if she fails one, and the lessons that it
/// asks about. None depends on the figurines' names or on written moves.
const STAGES: [(&str, [&str; 3]); 6] = [
    ("shire", ["capture", "pawn-capture", "strongest"]),
    ("bree", ["free-piece", "danger", "guard"]),
    ("weathertop", ["escape", "mate-in-one", "stop-mate"]),
    ("trollshaws", ["castling", "en-passant", "stalemate"]),
    ("rivendell", ["fork", "skewer", "pin"]),
    ("anduin", ["discovered-attack", "mate-in-two", "remove-guard"]),
];
/// Where she starts once she has passed them all.
const FURTHEST_START: &str = "fangorn";
/// This many right answers pass a stage, and as many wrong ones fail it.
const DECISIVE: usize = 2;

#[derive(Clone, Copy, Debug)]
pub enum Exam {
    /// Finds the land where someone who can play should start.
    Placement,
    /// Ends a road, and earns its diploma.
    Road(&'static Road),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum ExamResult {
    StartsAt(&'static str),
    Passed,
    NotYet,
}

impl Exam {
    pub fn from_id(id: &str) -> Option<Exam> {
        let all = roads().iter().map(Exam::Road).chain([Exam::Placement]);
        all.into_iter().find(|exam| exam.id() == id)
    }

    pub fn id(self) -> &'static str {
        match self {
            Exam::Placement => "placement",
            Exam::Road(road) => &road.id,
        }
    }

    /// How many questions it has, and how many must be right. A placement stops when it knows.
    pub fn bar(self) -> Option<(usize, usize)> {
        let needed = (ROAD_QUESTIONS * PASS_PERCENT).div_ceil(100);
        matches!(self, Exam::Road(_)).then_some((ROAD_QUESTIONS, needed))
    }

    /// The questions answered so far, then the one that is waiting; or else how it ended.
    pub fn questions(self, sitting: &Sitting) -> (Vec<&'static Exercise>, Option<ExamResult>) {
        let chance = &mut Rng::with_seed(sitting.seed.into());
        let Exam::Road(road) = self else { return placement(&sitting.marks, chance) };
        let mut questions = paper(road, chance);
        if sitting.marks.len() < questions.len() {
            questions.truncate(sitting.marks.len() + 1);
            return (questions, None);
        }
        let passed = 100 * right(&sitting.marks) >= PASS_PERCENT * questions.len();
        (questions, Some(if passed { ExamResult::Passed } else { ExamResult::NotYet }))
    }

    /// Goes on with an unfinished sitting, or else begins one.
    pub fn sit(self, record: &mut QuestRecord, seed: u32) {
        let sitting = record.sittings.get(self.id());
        if sitting.is_none_or(|sitting| self.questions(sitting).1.is_some()) {
            let earlier = sitting.map_or(0, |last| last.earlier.saturating_add(1));
            let next = Sitting { earlier, seed, marks: Vec::new() };
            record.sittings.insert(self.id().to_owned(), next);
        }
    }

    /// Marks the question that is waiting, counted from 1. Any other keeps its first mark.
    pub fn mark(self, record: &mut QuestRecord, number: usize, is_right: bool, now: i64) {
        let Some(sitting) = record.sittings.get_mut(self.id()) else { return };
        if number != sitting.marks.len() + 1 || self.questions(sitting).1.is_some() {
            return;
        }
        sitting.marks.push(is_right);
        let score = u8::try_from(right(&sitting.marks)).unwrap_or(u8::MAX);
        match self.questions(sitting).1 {
            Some(ExamResult::StartsAt(land)) => record.start_at(land),
            Some(outcome) => {
                let test = record.tests.entry(self.id().to_owned()).or_default();
                test.best = test.best.max(score);
                test.passed_at = test.passed_at.or((outcome == ExamResult::Passed).then_some(now));
            }
            None => {}
        }
    }
}

fn right(marks: &[bool]) -> usize {
    marks.iter().filter(|&&is_right| is_right).count()
}

/// A lesson's exercises that a test may ask, the barest boards first.
fn askable(lesson: &'static Lesson) -> Vec<&'static Exercise> {
    let is_about_chess = |exercise: &&Exercise| exercise.introduces().is_none();
    let fit = lesson.exercises.iter().filter(|exercise| exercise.suits_a_test());
    fit.filter(is_about_chess).filter(|_| !lesson.mini_game).collect()
}

/// One question from each of several lessons, evenly spread along the road, in no order.
fn paper(road: &'static Road, chance: &mut Rng) -> Vec<&'static Exercise> {
    let mut pools: Vec<_> = road.lessons().map(askable).filter(|pool| !pool.is_empty()).collect();
    let lessons = pools.len();
    let draw = |number: usize| {
        let [first, next] = [number, number + 1].map(|n| n * lessons / ROAD_QUESTIONS);
        let pool = pools.get_mut(pick(chance, first, next.max(first + 1)))?;
        (!pool.is_empty()).then(|| pool.remove(pick(chance, pool.len() / 3, pool.len())))
    };
    let mut questions: Vec<_> = (0..ROAD_QUESTIONS).filter_map(draw).collect();
    for last in 1..questions.len() {
        questions.swap(last, pick(chance, 0, last + 1));
    }
    questions
}

/// Drawn as a `u32`, so that a seed gives the same paper in a browser.
fn pick(chance: &mut Rng, from: usize, until: usize) -> usize {
    chance.u32(from as u32..until as u32) as usize
}

fn placement(marks: &[bool], chance: &mut Rng) -> (Vec<&'static Exercise>, Option<ExamResult>) {
    let mut questions = Vec::new();
    for (land, lessons) in STAGES {
        let mut tally = [0, 0];
        for pool in lessons.into_iter().filter_map(lesson).map(askable) {
            if tally.contains(&DECISIVE) || pool.is_empty() {
                continue;
            }
            questions.push(pool[pick(chance, pool.len() / 3, pool.len())]);
            let Some(&is_right) = marks.get(questions.len() - 1) else { return (questions, None) };
            tally[usize::from(is_right)] += 1;
        }
        if tally[1] < DECISIVE {
            return (questions, Some(ExamResult::StartsAt(land)));
        }
    }
    (questions, Some(ExamResult::StartsAt(FURTHEST_START)))
}
