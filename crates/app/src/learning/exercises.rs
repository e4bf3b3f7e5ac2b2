//! Judging an exercise. It is replayed from its steps at each request, so nothing is held open.

use anneau_coach::lessons::{Exercise, Guidance, Input, StepVerdict, exercise};
use anneau_engine::Signals;
use anneau_words::Phrase;
use serde::{Deserialize, Serialize};

use crate::app::App;
use crate::error::{Error, Result};
use crate::host::Task;
use crate::wire::{ExerciseHint, ExerciseRequest, ExerciseView, JudgedStep, SceneMove, StepKind};

impl App {
    /// Judges the last of the steps, and keeps nothing. An `unnamed` exercise, as in a test, gives
    /// no theme and no hint.
    pub(crate) async fn judge_exercise(
        &self,
        exercise: &Exercise,
        unnamed: bool,
        request: ExerciseRequest,
    ) -> Result<ExerciseView> {
        let task = ReplayExercise { id: exercise.id.clone(), unnamed, request };
        self.host.run(&task).await?.map_err(Error::Invalid)
    }
}

/// The first look at an ending solves it, which takes a thinker.
#[derive(Serialize, Deserialize)]
pub(crate) struct ReplayExercise {
    id: String,
    unnamed: bool,
    request: ExerciseRequest,
}

impl Task for ReplayExercise {
    const KIND: &'static str = "exercise";
    type Output = Result<ExerciseView, Phrase>;

    fn run(self, _: &dyn Signals) -> Self::Output {
        let exercise = exercise(&self.id).ok_or_else(|| Phrase::new("error-no-such-lesson"))?;
        replay(exercise, self.unnamed, &self.request)
    }
}

fn replay(
    exercise: &Exercise,
    unnamed: bool,
    request: &ExerciseRequest,
) -> Result<ExerciseView, Phrase> {
    let mut attempt = if unnamed { exercise.begin_unnamed() } else { exercise.begin() };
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
    let guidance = match &judged {
        // Nothing is saved, so nothing that costs a star is shown.
        _ if request.replay => Guidance::default(),
        _ if request.hint => request.guidance.with_another_hint(),
        Some(judgement) => request.guidance.after(judgement),
        None => request.guidance,
    };
    let hint = guidance.shows_hint().then(|| attempt.hint()).flatten();
    let helped = request.helped
        || hint.is_some() && guidance.shows_answer()
        || judged.as_ref().is_some_and(|it| it.verdict == StepVerdict::Wrong);
    let stars = attempt.stars(helped);
    Ok(ExerciseView {
        side: attempt.side().into(),
        prelude: exercise.prelude().into_iter().map(Into::into).collect(),
        scene: attempt.stage().into(),
        introduces: exercise.introduces().map(|role| role.name().into()),
        input,
        legal: SceneMove::all(&attempt.stage().setup, attempt.moves()),
        choices: choices.iter().map(ToString::to_string).collect(),
        best: exercise.best,
        question: stars.is_none().then(|| attempt.question()),
        hint: hint.map(|hint| ExerciseHint::new(hint, guidance)),
        stuck: guidance.is_stuck(),
        guidance,
        judged: judged.map(JudgedStep::from),
        stars,
        helped,
    })
}
