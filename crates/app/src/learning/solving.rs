//! Tries and hints, for a puzzle or for a mistake to put right.

use anneau_coach::puzzle::{Answer, Mistake, Puzzle, Standing};
use anneau_engine::Signals;
use anneau_rules::{History, Move, Position};
use anneau_words::Explanation;
use serde::{Deserialize, Serialize};
use utoipa::ToSchema;

use super::moves::legal_move;
use super::puzzles::{find, no_such_puzzle};
use crate::app::App;
use crate::caller::Caller;
use crate::error::Result;
use crate::host::Task;
use crate::wire::{CoachHints, PuzzleAnswer, PuzzleOutcome, PuzzleTask, PuzzleTurn};

#[derive(Clone, Serialize, Deserialize)]
enum Exercise {
    Puzzle { puzzle: Puzzle, found: usize, turn: History },
    Mistake(Box<Mistake>),
}

impl Exercise {
    async fn of(app: &App, task: PuzzleTask) -> Result<Exercise> {
        let exercise = match task {
            PuzzleTask::Puzzle { id, found } => {
                let puzzle = find(app, &id).await?;
                puzzle.at(found).map(|turn| Exercise::Puzzle { puzzle, found, turn })
            }
            PuzzleTask::Mistake { fen, played, best } => {
                Mistake::parse(&fen, &played, &best).map(Box::new).map(Exercise::Mistake)
            }
        };
        exercise.ok_or_else(no_such_puzzle)
    }

    fn position(&self) -> &Position {
        match self {
            Exercise::Puzzle { turn, .. } => turn.position(),
            Exercise::Mistake(mistake) => &mistake.position,
        }
    }

    fn next_turn(&self) -> Option<PuzzleTurn> {
        let Exercise::Puzzle { puzzle, found, .. } = self else { return None };
        PuzzleTurn::of_puzzle(puzzle, found + 1)
    }

    /// Somebody who only watches a game can try its moments again, but has no progress.
    async fn record(&self, app: &App, caller: &Caller, solved: bool) -> Result<Option<Standing>> {
        if !caller.has_key() {
            return Ok(None);
        }
        let player = app.named_player(caller).await?.id;
        let notebook = app.notebook(&player);
        match self {
            Exercise::Puzzle { puzzle, .. } => notebook.record_puzzle(puzzle, solved).await,
            Exercise::Mistake(mistake) => {
                notebook.record_mistake(mistake, solved).await.map(|()| None)
            }
        }
    }
}

#[derive(Deserialize, ToSchema)]
pub struct PuzzleTry {
    task: PuzzleTask,
    /// In UCI.
    #[serde(rename = "move")]
    text: String,
}

impl App {
    /// An illegal move is refused, and does not count as a try.
    pub async fn try_puzzle(&self, caller: &Caller, attempt: PuzzleTry) -> Result<PuzzleAnswer> {
        let exercise = Exercise::of(self, attempt.task).await?;
        let mv = legal_move(exercise.position(), &attempt.text)?;
        let record = |solved| exercise.record(self, caller, solved);
        let (outcome, scene, next, standing) =
            match self.host.run(&AnswerTry(exercise.clone(), mv)).await? {
                Answer::Right(scene) => (PuzzleOutcome::Right, scene, exercise.next_turn(), None),
                Answer::Solved(scene) => (PuzzleOutcome::Solved, scene, None, record(true).await?),
                Answer::Wrong(scene) => (PuzzleOutcome::Wrong, scene, None, record(false).await?),
            };
        let standing = standing.as_ref().map(Into::into);
        Ok(PuzzleAnswer { outcome, scene: scene.into(), next, standing })
    }

    /// The task then counts as not solved.
    pub async fn give_puzzle_hints(&self, caller: &Caller, task: PuzzleTask) -> Result<CoachHints> {
        let exercise = Exercise::of(self, task).await?;
        exercise.record(self, caller, false).await?;
        Ok(self.host.run(&FindPuzzleHints(exercise)).await?.into())
    }
}

#[derive(Serialize, Deserialize)]
pub(crate) struct AnswerTry(Exercise, Move);

impl Task for AnswerTry {
    const KIND: &'static str = "puzzle-try";
    type Output = Answer;

    fn run(self, _: &dyn Signals) -> Answer {
        match self.0 {
            Exercise::Puzzle { puzzle, turn, .. } => puzzle.answer(&turn, self.1),
            Exercise::Mistake(mistake) => mistake.answer(self.1),
        }
    }
}

#[derive(Serialize, Deserialize)]
pub(crate) struct FindPuzzleHints(Exercise);

impl Task for FindPuzzleHints {
    const KIND: &'static str = "puzzle-hints";
    type Output = Option<[Explanation; 3]>;

    fn run(self, _: &dyn Signals) -> Self::Output {
        match self.0 {
            Exercise::Puzzle { puzzle, turn, .. } => puzzle.hints(&turn),
            Exercise::Mistake(mistake) => mistake.hints(),
        }
    }
}
