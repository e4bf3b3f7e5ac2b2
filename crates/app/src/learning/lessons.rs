//! The lessons, and a player's results in them.

use std::collections::BTreeMap;

use anneau_coach::lessons::{Lesson, LessonRecord, MOST_STARS, Stage, StepVerdict, journey};
use anneau_game::PlayerId;
use anneau_words::Phrase;

use crate::app::App;
use crate::caller::Caller;
use crate::club::Topic;
use crate::error::{Error, Result};
use crate::progress::Record;
use crate::wire::{ExampleStep, ExerciseRequest, ExerciseView, LessonSummary, LessonView};

/// Keyed by a lesson's id.
impl Record for LessonRecord {
    const KIND: &'static str = "lesson";

    fn merge(mut self, other: LessonRecord) -> LessonRecord {
        LessonRecord::merge(&mut self, other);
        self
    }
}

fn summary(lesson: &'static Lesson, stored: Option<LessonRecord>) -> LessonSummary {
    let record = stored.unwrap_or_default();
    LessonSummary {
        id: &lesson.id,
        land: &lesson.land,
        piece: lesson.piece().to_string(),
        stars: lesson.exercises.iter().map(|exercise| record.stars(exercise)).collect(),
        grade: record.grade(lesson),
        slips: record.slips(),
    }
}

fn unknown() -> Error {
    Error::NotFound(Phrase::new("error-no-such-lesson"))
}

fn find(id: &str) -> Result<&'static Lesson> {
    anneau_coach::lessons::lesson(id).ok_or_else(unknown)
}

fn following(lesson: &Lesson) -> Option<&'static Lesson> {
    journey().skip_while(|other| other.id != lesson.id).nth(1)
}

impl App {
    /// In the road's order, with a player's stars.
    pub async fn list_lessons(&self, caller: &Caller, id: &PlayerId) -> Result<Vec<LessonSummary>> {
        let profile = self.player(caller, id).await?;
        let mut records: BTreeMap<_, _> = self.records(&profile.id).await?.into_iter().collect();
        Ok(journey().map(|lesson| summary(lesson, records.remove(&lesson.id))).collect())
    }

    pub async fn read_lesson(
        &self,
        caller: &Caller,
        id: &PlayerId,
        lesson: &str,
    ) -> Result<LessonView> {
        let profile = self.player(caller, id).await?;
        let lesson = find(lesson)?;
        let step =
            |(stage, explanation): (Stage, _)| ExampleStep { scene: stage.into(), explanation };
        Ok(LessonView {
            summary: summary(lesson, self.record(&profile.id, &lesson.id).await?),
            example: lesson.example().into_iter().map(step).collect(),
            following: following(lesson)
                .filter(|next| next.land == lesson.land)
                .map(|next| &*next.id),
        })
    }

    /// Judges the last of the steps in an exercise, counted from 1. With no step, begins it. Stars
    /// and wrong tries are saved before the answer, and help counts until the exercise is solved.
    pub async fn try_exercise(
        &self,
        caller: &Caller,
        id: &PlayerId,
        (lesson, number): (&str, usize),
        request: ExerciseRequest,
    ) -> Result<ExerciseView> {
        let profile = self.player(caller, id).await?;
        let lesson = find(lesson)?;
        let index = number.checked_sub(1).ok_or_else(unknown)?;
        let exercise = lesson.exercises.get(index).ok_or_else(unknown)?;
        let stored: Option<LessonRecord> = self.record(&profile.id, &lesson.id).await?;
        let stored = stored.unwrap_or_default();
        let (is_replay, was_helped) = (request.replay, stored.is_helped(exercise));
        let played = request.steps.last().cloned().unwrap_or_default();
        let request = ExerciseRequest { helped: request.helped || was_helped, ..request };
        let mut view = self.judge_exercise(exercise, false, request).await?;
        if is_replay {
            // A solution that is shown again is worth only what this player has earned.
            view.stars = view.stars.map(|stars| stars.min(stored.stars(exercise)));
            view.helped |= view.stars.is_some_and(|stars| stars < MOST_STARS);
            return Ok(view);
        }

        let is_wrong = view.judged.as_ref().is_some_and(|it| it.verdict == StepVerdict::Wrong);
        if is_wrong {
            let tried = (&*view.scene.fen, &*played);
            self.note_try(&profile.id, Topic::Lesson(&lesson.id), tried, false).await?;
        }
        if is_wrong || view.stars.is_some() || view.helped && !was_helped {
            let update = |stored: Option<LessonRecord>| {
                let mut record = stored.unwrap_or_default();
                match view.stars {
                    Some(stars) => record.note_solution(exercise, stars, view.helped),
                    None if is_wrong => record.note_wrong_try(exercise),
                    None => record.note_shown_answer(exercise),
                }
                record
            };
            self.update_record(&profile.id, &lesson.id, update).await?;
        }
        Ok(view)
    }
}
