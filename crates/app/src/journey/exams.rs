//! The placement test, each road's test, and its diploma.

use anneau_coach::journey::{Exam, ExamResult, QuestRecord, lands, road};
use anneau_coach::lessons::{StepVerdict, lesson_of};
use anneau_game::PlayerId;
use anneau_words::Phrase;
use serde::Serialize;
use utoipa::ToSchema;

use super::quest::off_the_map;
use crate::app::App;
use crate::caller::Caller;
use crate::error::{Error, Result};
use crate::wire::{ExerciseRequest, ExerciseView};

/// No more lessons than these are named after a test.
const MOST_TO_REVISE: usize = 3;

#[derive(Debug, Serialize, ToSchema)]
pub struct TestBar {
    pub count: usize,
    /// The right answers that pass.
    pub needed: usize,
}

#[derive(Debug, PartialEq, Eq, Serialize, ToSchema)]
#[serde(rename_all = "kebab-case")]
pub enum TestOutcome {
    Placed,
    Passed,
    NotYet,
}

/// Her latest sitting of a test.
#[derive(Debug, Serialize, ToSchema)]
pub struct TestView {
    /// Null for the placement test, which stops when it knows.
    #[schema(required)]
    pub bar: Option<TestBar>,
    /// Whether each answer so far was right.
    pub marks: Vec<bool>,
    /// The one that is waiting, from 1. Null before she begins, and once it is over.
    #[schema(required)]
    pub question: Option<usize>,
    #[schema(required)]
    pub outcome: Option<TestOutcome>,
    /// Where the road ends, or where the placement test starts her.
    pub land: String,
    /// Once it is over, some lessons whose question she missed.
    pub revise: Vec<&'static str>,
}

#[derive(Debug, Serialize, ToSchema)]
#[serde(rename_all = "camelCase")]
pub struct DiplomaView {
    /// Milliseconds since 1970. Null until she has passed.
    #[schema(required)]
    pub passed_at: Option<i64>,
    /// Her best, out of `count`.
    pub score: u8,
    pub count: usize,
    /// The road's lands whose keepsake she has.
    pub keepsakes: Vec<&'static str>,
}

fn find(id: &str) -> Result<Exam> {
    Exam::from_id(id).ok_or_else(off_the_map)
}

fn view(exam: Exam, record: &QuestRecord) -> TestView {
    let sitting = record.sittings.get(exam.id());
    let (questions, outcome) = sitting.map(|sitting| exam.questions(sitting)).unwrap_or_default();
    let marks = sitting.iter().flat_map(|sitting| &sitting.marks).take(questions.len());
    let marks: Vec<bool> = marks.copied().collect();
    let missed = questions.iter().zip(&marks).filter(|(_, is_right)| !**is_right);
    let mut revise = Vec::new();
    for lesson in missed.filter_map(|(exercise, _)| lesson_of(&exercise.id)) {
        if outcome.is_some() && revise.len() < MOST_TO_REVISE && !revise.contains(&&*lesson.id) {
            revise.push(lesson.id.as_str());
        }
    }
    let land = match exam {
        Exam::Road(road) => road.lands.last(),
        Exam::Placement => lands().find(|land| record.start().is_none_or(|id| id == land.id)),
    };
    TestView {
        bar: exam.bar().map(|(count, needed)| TestBar { count, needed }),
        question: (sitting.is_some() && outcome.is_none()).then_some(questions.len()),
        outcome: outcome.map(|outcome| match outcome {
            ExamResult::StartsAt(_) => TestOutcome::Placed,
            ExamResult::Passed => TestOutcome::Passed,
            ExamResult::NotYet => TestOutcome::NotYet,
        }),
        land: land.or(lands().next()).map(|land| land.id.clone()).unwrap_or_default(),
        marks,
        revise,
    }
}

impl App {
    pub async fn read_test(&self, caller: &Caller, id: &PlayerId, test: &str) -> Result<TestView> {
        self.player(caller, id).await?;
        Ok(view(find(test)?, &self.quest(id).await?))
    }

    /// Goes on with an unfinished sitting, or else begins one with new questions.
    pub async fn sit_test(&self, caller: &Caller, id: &PlayerId, test: &str) -> Result<TestView> {
        self.player(caller, id).await?;
        let (exam, seed) = (find(test)?, self.host.random_number() as u32);
        Ok(view(exam, &self.change_quest(id, |record| exam.sit(record, seed)).await?))
    }

    /// Judges the last of the steps in a question, counted from 1. With no step, begins it. The
    /// first step that solves it, or is wrong, is its mark; a forbidden move costs nothing.
    pub async fn answer_question(
        &self,
        caller: &Caller,
        id: &PlayerId,
        (test, number): (&str, usize),
        request: ExerciseRequest,
    ) -> Result<ExerciseView> {
        self.player(caller, id).await?;
        let (exam, record) = (find(test)?, self.quest(id).await?);
        let questions = record.sittings.get(test).map(|sitting| exam.questions(sitting).0);
        let exercise = questions.and_then(|all| all.get(number.checked_sub(1)?).copied());
        let exercise = exercise.ok_or_else(|| Error::Conflict(Phrase::new("exam-no-question")))?;
        let is_replay = request.replay;
        let view = self.judge_exercise(exercise, true, request).await?;
        let mark = view.judged.as_ref().and_then(|judged| match judged.verdict {
            StepVerdict::Solved => Some(true),
            // Steps that a page kept may be those of another question.
            StepVerdict::Wrong => (!is_replay).then_some(false),
            StepVerdict::Onward | StepVerdict::Aside | StepVerdict::Refused => None,
        });
        if let Some(is_right) = mark {
            let now = self.host.date();
            self.change_quest(id, |record| exam.mark(record, number, is_right, now)).await?;
        }
        Ok(view)
    }

    /// She does not know: the question counts as missed.
    pub async fn pass_question(
        &self,
        caller: &Caller,
        id: &PlayerId,
        (test, number): (&str, usize),
    ) -> Result<TestView> {
        self.player(caller, id).await?;
        let (exam, now) = (find(test)?, self.host.date());
        let record = self.change_quest(id, |record| exam.mark(record, number, false, now)).await?;
        Ok(view(exam, &record))
    }

    pub async fn read_diploma(
        &self,
        caller: &Caller,
        id: &PlayerId,
        road_id: &str,
    ) -> Result<DiplomaView> {
        self.player(caller, id).await?;
        let (road, record) = (road(road_id).ok_or_else(off_the_map)?, self.quest(id).await?);
        let lands = road.lands.iter().map(|land| land.id.as_str());
        Ok(DiplomaView {
            passed_at: record.test(road_id).passed_at,
            score: record.test(road_id).best,
            count: Exam::Road(road).bar().map_or(0, |(count, _)| count),
            keepsakes: lands.filter(|land| record.challenge(land).won).collect(),
        })
    }
}
