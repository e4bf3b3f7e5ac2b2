//! The journey. An exercise is replayed from its steps at each request, and only its result is kept.

use anneau_coach::lessons::{Exercise, Input, Lesson, LessonRecord, StepVerdict, journey};
use anneau_engine::Signals;
use anneau_game::PlayerId;
use anneau_words::Phrase;
use serde::{Deserialize, Serialize};
use serde_json::Value;

use crate::app::App;
use crate::caller::Caller;
use crate::error::{Error, Result};
use crate::host::Task;
use crate::progress::Record;
use crate::wire::{
    ExerciseRequest, ExerciseView, JudgedStep, LessonSummary, LessonView, SceneMove, StepKind,
};

/// The kind of progress, keyed by a lesson's id.
const KIND: &str = "lesson";

impl Record for LessonRecord {
    const KIND: &'static str = KIND;

    fn merge(mut self, other: LessonRecord) -> LessonRecord {
        LessonRecord::merge(&mut self, other);
        self
    }
}

/// Refuses a lesson's row that would be read as no stars at all.
pub(crate) fn check_record(kind: &str, key: &str, value: &Value) -> Result<()> {
    if kind == KIND && LessonRecord::deserialize(value).is_err() {
        return Err(Error::Invalid(Phrase::new("error-broken-lesson").text("lesson", key)));
    }
    Ok(())
}

fn summary(lesson: &'static Lesson, stored: Option<LessonRecord>) -> LessonSummary {
    let record = stored.unwrap_or_default();
    LessonSummary {
        id: &lesson.id,
        land: &lesson.land,
        piece: lesson.piece().to_string(),
        game: lesson.id == "setup" || following(lesson).is_none(),
        stars: lesson.exercises.iter().map(|exercise| record.stars(exercise)).collect(),
        slips: record.slips(),
    }
}

fn unknown() -> Error {
    Error::NotFound(Phrase::new("error-no-such-lesson"))
}

fn find(id: &str) -> Result<&'static Lesson> {
    anneau_coach::lessons::lesson(id).ok_or_else(unknown)
}

fn following(lesson: &Lesson) -> Option<&'static str> {
    journey().skip_while(|other| other.id != lesson.id).nth(1).map(|next| &*next.id)
}

impl App {
    /// In the road's order, with a player's stars.
    pub async fn list_lessons(&self, caller: &Caller, id: &PlayerId) -> Result<Vec<LessonSummary>> {
        let profile = self.player(caller, id).await?;
        let rows = self.store.list_progress(&profile.id, Some(KIND)).await?;
        let stored = |lesson: &Lesson| {
            LessonRecord::deserialize(&rows.iter().find(|row| row.key == lesson.id)?.value).ok()
        };
        Ok(journey().map(|lesson| summary(lesson, stored(lesson))).collect())
    }

    pub async fn read_lesson(
        &self,
        caller: &Caller,
        id: &PlayerId,
        lesson: &str,
    ) -> Result<LessonView> {
        let profile = self.player(caller, id).await?;
        let lesson = find(lesson)?;
        let (stage, introduction) = lesson.example().swap_remove(0);
        Ok(LessonView {
            summary: summary(lesson, self.store.progress(&profile.id, KIND, &lesson.id).await?),
            introduction,
            scene: stage.into(),
            following: following(lesson),
        })
    }

    /// Judges the last of the steps in an exercise, counted from 1. With no step, begins it. Stars
    /// and wrong tries are saved before the answer.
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
        let (exercise, helped) = (lesson.exercises.get(index).ok_or_else(unknown)?, request.helped);
        let task = ReplayExercise { lesson: lesson.id.clone(), index, request };
        let view = self.host.run(&task).await?.map_err(Error::Invalid)?;

        let is_wrong =
            view.judged.as_ref().is_some_and(|judged| judged.verdict == StepVerdict::Wrong);
        if is_wrong || view.stars.is_some() {
            let update = |stored: Option<LessonRecord>| {
                let mut record = stored.unwrap_or_default();
                match view.stars {
                    Some(stars) => record.note_solution(exercise, stars, helped),
                    None => record.note_wrong_try(exercise),
                }
                record
            };
            self.store.update_progress(&profile.id, KIND, &lesson.id, update).await?;
        }
        Ok(view)
    }
}

/// The first look at an endgame solves it, which takes a thinker.
#[derive(Serialize, Deserialize)]
pub(crate) struct ReplayExercise {
    lesson: String,
    index: usize,
    request: ExerciseRequest,
}

impl Task for ReplayExercise {
    const KIND: &'static str = "exercise";
    type Output = Result<ExerciseView, Phrase>;

    fn run(self, _: &dyn Signals) -> Self::Output {
        let lesson = find(&self.lesson).map_err(|error| error.phrase())?;
        replay(&lesson.exercises[self.index], &self.request)
    }
}

fn replay(exercise: &Exercise, request: &ExerciseRequest) -> Result<ExerciseView, Phrase> {
    let mut attempt = exercise.begin();
    let mut judged = None;
    for (number, step) in (1..).zip(&request.steps) {
        let is_last = number == request.steps.len();
        let judgement = attempt.step(step).filter(|it| is_last || it.verdict.stands());
        let foreign = || Phrase::new("error-bad-step").number("number", number);
        judged = Some(judgement.ok_or_else(foreign)?);
    }
    let (input, choices) = match attempt.input() {
        Input::Move => (StepKind::Move, &[][..]),
        Input::Tap => (StepKind::Tap, &[][..]),
        Input::Choice(choices) => (StepKind::Choice, choices),
    };
    let stars = attempt.stars(request.helped);
    Ok(ExerciseView {
        side: attempt.side().into(),
        prelude: exercise.prelude().pop().map(Into::into),
        scene: attempt.stage().into(),
        introduces: exercise.introduces().map(|role| role.name().into()),
        input,
        legal: SceneMove::all(&attempt.stage().setup, attempt.moves()),
        choices: choices.iter().map(ToString::to_string).collect(),
        best: exercise.best,
        question: stars.is_none().then(|| attempt.question()),
        hint: attempt.hint().map(Into::into),
        judged: judged.map(JudgedStep::from),
        stars,
    })
}
