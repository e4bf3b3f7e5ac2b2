//! Tries and hints, for a puzzle or for a mistake to put right.

use anneau_coach::puzzle::{Answer, Climb, Mistake, Puzzle, PuzzleRecord, Revision};
use anneau_engine::Signals;
use anneau_rules::{History, Move, Position};
use anneau_words::Explanation;
use serde::{Deserialize, Serialize};
use utoipa::ToSchema;

use super::climb::CLIMB;
use super::puzzles::{PuzzleStanding, no_such_puzzle};
use crate::app::App;
use crate::caller::Caller;
use crate::club::Topic;
use crate::error::Result;
use crate::host::Task;
use crate::learning::legal_move;
use crate::wire::{CoachHints, CoachScene, PuzzleTask, PuzzleTurn};

#[derive(Deserialize, ToSchema)]
pub struct PuzzleTry {
    task: PuzzleTask,
    /// In UCI.
    #[serde(rename = "move")]
    text: String,
}

#[derive(Debug, Serialize, ToSchema)]
#[serde(rename_all = "lowercase")]
enum PuzzleOutcome {
    Solved,
    /// Right so far.
    Right,
    Wrong,
}

#[derive(Debug, Serialize, ToSchema)]
pub struct PuzzleAnswer {
    outcome: PuzzleOutcome,
    /// For a wrong try, its refutation.
    scene: CoachScene,
    /// The turn after a right move.
    #[schema(required)]
    next: Option<PuzzleTurn>,
    /// Null when the try did not change it.
    #[schema(required)]
    standing: Option<PuzzleStanding>,
}

#[derive(Clone, Serialize, Deserialize)]
pub(crate) enum Problem {
    Puzzle { puzzle: Puzzle, turn: History, climbing: bool },
    Mistake(Box<Mistake>),
}

impl Problem {
    fn position(&self) -> &Position {
        match self {
            Problem::Puzzle { turn, .. } => turn.position(),
            Problem::Mistake(mistake) => &mistake.position,
        }
    }
}

impl App {
    /// An illegal move is refused, and does not count as a try.
    pub async fn try_puzzle(&self, caller: &Caller, attempt: PuzzleTry) -> Result<PuzzleAnswer> {
        let problem = self.problem_of(&attempt.task).await?;
        let mv = legal_move(problem.position(), &attempt.text)?;
        let (answer, after) = self.host.run(&AnswerTry(problem.clone(), mv)).await?;
        if !matches!(answer, Answer::Right(_)) {
            let is_right = matches!(answer, Answer::Solved(_));
            self.note_for_the_teacher(caller, &problem, &mv.to_string(), is_right).await?;
        }
        let count = |solved| self.count_outcome(caller, &problem, solved);
        let (outcome, scene, next, standing) = match answer {
            Answer::Right(scene) => {
                (PuzzleOutcome::Right, scene, next_turn(attempt.task, &problem, &after), None)
            }
            Answer::Solved(scene) => (PuzzleOutcome::Solved, scene, None, count(true).await?),
            Answer::Wrong(scene) => (PuzzleOutcome::Wrong, scene, None, count(false).await?),
        };
        Ok(PuzzleAnswer { outcome, scene: scene.into(), next, standing })
    }

    /// The task then counts as not solved.
    pub async fn give_puzzle_hints(&self, caller: &Caller, task: PuzzleTask) -> Result<CoachHints> {
        let problem = self.problem_of(&task).await?;
        self.count_outcome(caller, &problem, false).await?;
        self.note_for_the_teacher(caller, &problem, "hint", false).await?;
        Ok(self.host.run(&FindPuzzleHints(problem)).await?.into())
    }

    async fn note_for_the_teacher(
        &self,
        caller: &Caller,
        problem: &Problem,
        played: &str,
        is_right: bool,
    ) -> Result<()> {
        let (Problem::Puzzle { puzzle, turn, .. }, true) = (problem, caller.has_key()) else {
            return Ok(());
        };
        let (player, fen) = (self.named_player(caller).await?.id, turn.position().fen());
        self.note_try(&player, Topic::Puzzle(puzzle.themes), (&fen, played), is_right).await
    }

    async fn problem_of(&self, task: &PuzzleTask) -> Result<Problem> {
        let problem = match task {
            PuzzleTask::Puzzle { id, found, way, climbing } => {
                self.find_puzzle(id).await?.and_then(|puzzle| {
                    let puzzle = if let Some(way) = way { puzzle.by_way_of(way)? } else { puzzle };
                    Some(Problem::Puzzle { turn: puzzle.at(*found)?, puzzle, climbing: *climbing })
                })
            }
            PuzzleTask::Mistake { fen, played, best } => {
                Mistake::parse(fen, played, best).map(Box::new).map(Problem::Mistake)
            }
        };
        problem.ok_or_else(no_such_puzzle)
    }

    /// Gives her new standing, if that changes it.
    async fn count_outcome(
        &self,
        caller: &Caller,
        problem: &Problem,
        solved: bool,
    ) -> Result<Option<PuzzleStanding>> {
        // Somebody who only watches a game can try its moments again, but has no progress.
        if !caller.has_key() {
            return Ok(None);
        }
        let profile = self.named_player(caller).await?;
        let (player, now) = (&profile.id, self.host.date());
        match problem {
            Problem::Puzzle { puzzle, climbing: true, .. } => {
                let count = |climb: Option<Climb>| {
                    let mut climb = climb.unwrap_or_default();
                    climb.count(puzzle.id(), solved, now);
                    climb
                };
                self.update_record(player, CLIMB, count).await?;
            }
            Problem::Puzzle { puzzle, .. } if self.has_room(player).await? => {
                let mut before = None;
                let count = |old: Option<PuzzleRecord>| {
                    before.clone_from(&old);
                    PuzzleRecord::after(old, puzzle, solved, now)
                };
                if Some(self.update_record(player, puzzle.id(), count).await?) != before {
                    return Ok(Some((&self.learner(caller, &profile).await?.0.standing).into()));
                }
            }
            Problem::Puzzle { .. } => {}
            // A mistake that is not hers leaves no trace.
            Problem::Mistake(mistake) => {
                if let Some(known) = self.record::<Revision>(player, &mistake.id()).await? {
                    let count = |revision: Option<Revision>| {
                        let mut revision = revision.unwrap_or(known);
                        revision.record(solved, now);
                        revision
                    };
                    self.update_record(player, &mistake.id(), count).await?;
                }
            }
        }
        Ok(None)
    }
}

/// The task remembers the way, once she has taken another to the mate.
fn next_turn(mut task: PuzzleTask, before: &Problem, after: &Problem) -> Option<PuzzleTurn> {
    let (
        PuzzleTask::Puzzle { found, way, .. },
        Problem::Puzzle { puzzle: before, .. },
        Problem::Puzzle { puzzle, .. },
    ) = (&mut task, before, after)
    else {
        return None;
    };
    *found += 1;
    if puzzle.moves() != before.moves() {
        *way = Some(puzzle.moves_text());
    }
    Some(PuzzleTurn::of_puzzle(puzzle, *found)?.for_task(task))
}

#[derive(Serialize, Deserialize)]
pub(crate) struct AnswerTry(Problem, Move);

impl Task for AnswerTry {
    const KIND: &'static str = "puzzle-try";
    type Output = (Answer, Problem);

    fn run(mut self, _: &dyn Signals) -> Self::Output {
        let answer = match &mut self.0 {
            Problem::Puzzle { puzzle, turn, .. } => puzzle.answer(turn, self.1),
            Problem::Mistake(mistake) => mistake.answer(self.1),
        };
        (answer, self.0)
    }
}

#[derive(Serialize, Deserialize)]
pub(crate) struct FindPuzzleHints(Problem);

impl Task for FindPuzzleHints {
    const KIND: &'static str = "puzzle-hints";
    type Output = Option<[Explanation; 3]>;

    fn run(self, _: &dyn Signals) -> Self::Output {
        match self.0 {
            Problem::Puzzle { puzzle, turn, .. } => puzzle.hints(&turn),
            Problem::Mistake(mistake) => mistake.hints(),
        }
    }
}
