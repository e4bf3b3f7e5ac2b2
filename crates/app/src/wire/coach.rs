//! Reviews and puzzles on the wire.

use anneau_coach::lessons::lesson_for_cause;
use anneau_coach::puzzle::{Mistake, Puzzle, Theme};
use anneau_coach::review::{self, ReviewedMove};
use anneau_coach::{Demonstration, MoveQuality};
use anneau_rules::{self as rules, History, Move, Position};
use anneau_words::{Explanation, Phrase, Picture};
use serde::{Deserialize, Serialize};
use utoipa::ToSchema;

use super::position::{MoveView, Ply, Side, checked_king};

/// A position, what the coach says of it, and moves to play out from it.
#[derive(Debug, Serialize, ToSchema)]
#[serde(rename_all = "camelCase")]
pub struct CoachScene {
    fen: String,
    /// In UCI.
    #[schema(required)]
    last_move: Option<String>,
    #[schema(required)]
    checked_king: Option<String>,
    explanation: Explanation,
    line: Vec<CoachPly>,
}

#[derive(Debug, Serialize, ToSchema)]
pub struct CoachPly {
    #[serde(flatten)]
    ply: Ply,
    /// To draw once the move is played.
    #[schema(required)]
    picture: Option<Picture>,
}

impl From<Demonstration> for CoachScene {
    fn from(
        Demonstration { position, last_move, explanation, line, mut highlight }: Demonstration,
    ) -> CoachScene {
        let mut history = History::new(position);
        line.into_iter().for_each(|mv| history.push(mv));
        let line = history.plies().enumerate().map(|(index, (before, mv))| CoachPly {
            ply: Ply::new(before, mv),
            picture: highlight.take_if(|(at, _)| *at == index).map(|(_, picture)| picture),
        });
        CoachScene {
            fen: position.fen(),
            last_move: last_move.as_ref().map(Move::to_string),
            checked_king: checked_king(&position),
            explanation,
            line: line.collect(),
        }
    }
}

/// What a player is solving. The server remembers nothing between two tries.
#[derive(Clone, Debug, Serialize, Deserialize, ToSchema)]
#[serde(tag = "kind", rename_all = "lowercase")]
pub enum PuzzleTask {
    Puzzle {
        id: String,
        /// How many moves of the solution are found.
        found: usize,
        /// In UCI, all the moves of another mate as quick, once the player has taken it.
        #[serde(default, skip_serializing_if = "Option::is_none")]
        way: Option<String>,
        /// It counts for her climb, and not for her level.
        #[serde(default, skip_serializing_if = "std::ops::Not::not")]
        climbing: bool,
    },
    /// A move of a game to improve on, and the review's advice, both in UCI.
    Mistake { fen: String, played: String, best: String },
}

/// A position in which the player has a move to find.
#[derive(Debug, Serialize, ToSchema)]
#[serde(rename_all = "camelCase")]
pub struct PuzzleTurn {
    /// To send back with a try, or to get hints.
    task: PuzzleTask,
    fen: String,
    turn: Side,
    legal_moves: Vec<MoveView>,
    #[schema(required)]
    checked_king: Option<String>,
    /// The other army's move, and the position before it.
    #[schema(required)]
    lead_in: Option<PuzzleLeadIn>,
    goal: Explanation,
}

#[derive(Debug, Serialize, ToSchema)]
struct PuzzleLeadIn {
    fen: String,
    played: MoveView,
}

impl PuzzleTurn {
    /// `None` once the whole solution is found.
    pub fn of_puzzle(puzzle: &Puzzle, found: usize) -> Option<PuzzleTurn> {
        let turn = puzzle.at(found)?;
        let task = PuzzleTask::Puzzle { id: puzzle.id().into(), found, way: None, climbing: false };
        let lead_in = (turn.plies().next_back()).map(|(before, mv)| PuzzleLeadIn {
            fen: before.fen(),
            played: MoveView::new(before, mv),
        });
        Some(PuzzleTurn { lead_in, ..PuzzleTurn::new(task, turn.position(), puzzle.goal(&turn)) })
    }

    pub(crate) fn for_task(self, task: PuzzleTask) -> PuzzleTurn {
        PuzzleTurn { task, ..self }
    }

    pub fn of_mistake(mistake: Mistake) -> PuzzleTurn {
        let (played, best) = (mistake.played.to_string(), mistake.best.to_string());
        let task = PuzzleTask::Mistake { fen: mistake.position.fen(), played, best };
        PuzzleTurn::new(task, &mistake.position, mistake.goal())
    }

    fn new(task: PuzzleTask, position: &Position, goal: Explanation) -> PuzzleTurn {
        PuzzleTurn {
            task,
            fen: position.fen(),
            turn: position.turn().into(),
            legal_moves: position
                .legal_moves()
                .iter()
                .map(|&mv| MoveView::new(position, mv))
                .collect(),
            checked_king: checked_king(position),
            lead_in: None,
            goal,
        }
    }
}

#[derive(Debug, Serialize, ToSchema)]
pub struct ReviewedPly {
    verdict: MoveQuality,
    /// Silver's expected score after the move, from 0 to 1.
    chances: f32,
    /// What went wrong, when that is established: `hanging`, `fork`, `missed-mate`…
    #[schema(required)]
    cause: Option<&'static str>,
    /// The lesson and the puzzles that cure that cause.
    #[schema(required)]
    lesson: Option<&'static str>,
    #[schema(required)]
    theme: Option<Theme>,
    headline: Phrase,
    scene: CoachScene,
    /// Present for a fault.
    #[schema(required)]
    retry: Option<PuzzleTurn>,
}

impl From<&ReviewedMove> for ReviewedPly {
    fn from(mv: &ReviewedMove) -> ReviewedPly {
        ReviewedPly {
            verdict: mv.quality,
            chances: mv.silver_chances(),
            cause: mv.cause(),
            lesson: mv.cause().and_then(lesson_for_cause).map(|lesson| lesson.id.as_str()),
            theme: mv.cause().and_then(Theme::for_cause),
            headline: mv.headline(),
            scene: mv.demonstration.clone().into(),
            retry: mv.mistake().map(PuzzleTurn::of_mistake),
        }
    }
}

/// Indices of the game's moves.
#[derive(Debug, Serialize, ToSchema)]
#[serde(rename_all = "camelCase")]
pub struct ReviewHighlights {
    moments: Vec<usize>,
    done_well: Vec<usize>,
    /// Out of 100. Null with no move.
    #[schema(required)]
    accuracy: Option<u8>,
}

impl ReviewHighlights {
    /// Those of one army, or of both.
    pub fn new(review: &[ReviewedMove], army: Option<rules::Side>) -> ReviewHighlights {
        let plies = |moves: Vec<&ReviewedMove>| moves.iter().map(|mv| mv.ply).collect();
        let (moments, done_well) = (review::moments(review, army), review::done_well(review, army));
        ReviewHighlights {
            moments: plies(moments),
            done_well: plies(done_well),
            accuracy: review::accuracy(review, army),
        }
    }
}

/// One line of a review. A review that stops before its `end` was cut short.
#[derive(Debug, Serialize, ToSchema)]
#[serde(tag = "type", rename_all = "lowercase")]
pub enum ReviewEvent {
    Start {
        fen: String,
        plies: Vec<Ply>,
    },
    /// The next moves, in the order of the game.
    Moves {
        moves: Vec<ReviewedPly>,
    },
    End {
        silver: ReviewHighlights,
        bronze: ReviewHighlights,
        both: ReviewHighlights,
    },
}

#[derive(Serialize, ToSchema)]
pub struct CoachHints {
    /// The idea, the piece, the move.
    pub hints: Vec<Explanation>,
}

impl From<Option<[Explanation; 3]>> for CoachHints {
    fn from(hints: Option<[Explanation; 3]>) -> CoachHints {
        CoachHints { hints: hints.into_iter().flatten().collect() }
    }
}
