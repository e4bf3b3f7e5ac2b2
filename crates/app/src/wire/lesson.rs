//! Lessons and the rulebook on the wire.

use anneau_coach::lessons::{self, Guidance, Stage, StepVerdict};
use anneau_rules::{Bitboard, Role, Setup, UciMove};
use anneau_words::{Explanation, Phrase};
use serde::{Deserialize, Serialize};
use utoipa::ToSchema;

use super::position::{Capture, Hop, Side};

/// A stop on the road, and how one player has done there.
#[derive(Debug, Serialize, ToSchema)]
pub struct LessonSummary {
    pub id: &'static str,
    pub land: &'static str,
    /// The piece that stands for it: `silver-rook`.
    pub piece: String,
    /// The best so far, by exercise; 0 for one that is not solved.
    pub stars: Vec<u8>,
    /// The stars of the whole lesson; 0 until it is finished.
    pub grade: u8,
    /// Wrong tries in the exercises that have not been done without help since.
    pub slips: u32,
}

#[derive(Debug, Serialize, ToSchema)]
pub struct LessonView {
    #[serde(flatten)]
    pub summary: LessonSummary,
    /// The introduction, then the worked example, a move at a time.
    pub example: Vec<ExampleStep>,
    /// The next lesson of the same land.
    #[schema(required)]
    pub following: Option<&'static str>,
}

#[derive(Debug, Serialize, ToSchema)]
pub struct ExampleStep {
    pub scene: SceneView,
    pub explanation: Explanation,
}

/// Any placement, with or without kings.
#[derive(Debug, Serialize, Deserialize, ToSchema)]
#[serde(rename_all = "camelCase")]
pub struct SceneView {
    pub fen: String,
    /// In UCI.
    #[schema(required)]
    pub last_move: Option<String>,
    /// The square of a king in check.
    #[schema(required)]
    pub check: Option<String>,
    /// Squares with a star to pick up.
    pub stars: Vec<String>,
    /// Squares rightly tapped.
    pub found: Vec<String>,
}

/// A move with its effects, on a board where it may have no SAN.
#[derive(Debug, Serialize, Deserialize, ToSchema)]
pub struct SceneMove {
    pub uci: String,
    #[serde(skip_serializing_if = "Option::is_none")]
    #[schema(nullable = false)]
    pub capture: Option<Capture>,
    #[serde(skip_serializing_if = "Option::is_none")]
    #[schema(nullable = false)]
    pub rook: Option<Hop>,
}

#[derive(Debug, Default, Serialize, Deserialize, ToSchema)]
#[serde(default, deny_unknown_fields)]
pub struct ExerciseRequest {
    /// The steps that stood, then the one to judge: moves in UCI, squares or choices.
    pub steps: Vec<String>,
    /// Asks for the next hint, after steps that all stood.
    pub hint: bool,
    /// That of the last answer. Left out, the hints begin again.
    pub guidance: Guidance,
    /// She had help from elsewhere. A wrong try or a shown answer counts without it.
    pub helped: bool,
    /// The steps were sent before, and are only to be shown again. Nothing is saved.
    pub replay: bool,
}

#[derive(Clone, Copy, Debug, Serialize, Deserialize, ToSchema)]
#[serde(rename_all = "lowercase")]
pub enum StepKind {
    Move,
    Tap,
    Choice,
}

/// An exercise after the steps that stood.
#[derive(Debug, Serialize, Deserialize, ToSchema)]
pub struct ExerciseView {
    /// The player's army.
    pub side: Side,
    /// The boards to watch before `scene`, when the exercise opens with moves.
    pub prelude: Vec<SceneView>,
    pub scene: SceneView,
    /// The kind of piece that the player meets here: `rook`.
    #[schema(required)]
    pub introduces: Option<String>,
    pub input: StepKind,
    pub legal: Vec<SceneMove>,
    pub choices: Vec<String>,
    /// The fewest steps that solve it.
    pub best: usize,
    /// Null once solved.
    #[schema(required)]
    pub question: Option<Explanation>,
    /// The latest that she was given for this step.
    #[schema(required)]
    pub hint: Option<ExerciseHint>,
    /// She would do well to ask for a hint.
    pub stuck: bool,
    pub guidance: Guidance,
    /// What came of the last step sent.
    #[schema(required)]
    pub judged: Option<JudgedStep>,
    /// Null until solved.
    #[schema(required)]
    pub stars: Option<u8>,
    /// A wrong try or a shown answer counts against the solution.
    pub helped: bool,
}

#[derive(Debug, Serialize, Deserialize, ToSchema)]
pub struct ExerciseHint {
    pub explanation: Explanation,
    /// The answer. Null when the hint only gives the idea.
    #[schema(required)]
    pub step: Option<String>,
}

#[derive(Debug, Serialize, Deserialize, ToSchema)]
pub struct JudgedStep {
    pub verdict: StepVerdict,
    /// What to act out: the step, then any answers to it.
    pub scenes: Vec<SceneView>,
    pub explanation: Explanation,
}

#[derive(Debug, Serialize, ToSchema)]
pub struct RuleView {
    /// `R13`, or a name such as `stalemate`.
    pub id: &'static str,
    /// Other names by which an explanation may link to it.
    pub aliases: Vec<String>,
    pub part: &'static str,
    pub text: Phrase,
    /// The first lesson that teaches it.
    #[schema(required)]
    pub lesson: Option<&'static str>,
    pub diagram: DiagramView,
}

#[derive(Debug, Deserialize, ToSchema)]
#[serde(deny_unknown_fields)]
pub struct DiagramRequest {
    /// In UCI.
    pub moves: Vec<String>,
}

#[derive(Debug, Serialize, Deserialize, ToSchema)]
pub struct DiagramView {
    /// `solved` once the game on the board is over.
    pub verdict: StepVerdict,
    pub scene: SceneView,
    pub turn: Side,
    pub legal: Vec<SceneMove>,
    pub explanation: Explanation,
}

impl From<Stage> for SceneView {
    fn from(scene: Stage) -> SceneView {
        let names = |squares: Bitboard| squares.into_iter().map(|at| at.to_string()).collect();
        SceneView {
            fen: scene.setup.to_string(),
            last_move: scene.last_move.map(|mv| mv.to_string()),
            check: scene.checked_king().map(|king| king.to_string()),
            stars: names(scene.stars),
            found: names(scene.found),
        }
    }
}

impl SceneMove {
    pub fn all(setup: &Setup, moves: Vec<UciMove>) -> Vec<SceneMove> {
        moves.into_iter().filter_map(|mv| SceneMove::new(setup, mv)).collect()
    }

    /// The effects are read from the boards before and after.
    fn new(setup: &Setup, mv: UciMove) -> Option<SceneMove> {
        let (before, after, us) = (setup.board, setup.play(mv).ok()?.board, setup.turn);
        let capture = (before.side(!us) & !after.side(!us)).first().and_then(|square| {
            Some(Capture {
                square: square.to_string(),
                piece: before.piece_at(square)?.to_string(),
            })
        });
        let [rooks, rooks_after] = [before, after].map(|board| board.pieces(us, Role::Rook));
        let left = (rooks & !rooks_after & !mv.from.bit()).first();
        let rook = (left.zip((rooks_after & !rooks).first()))
            .map(|(from, to)| Hop { from: from.to_string(), to: to.to_string() });
        Some(SceneMove { uci: mv.to_string(), capture, rook })
    }
}

impl ExerciseHint {
    pub(crate) fn new(hint: lessons::Hint, guidance: Guidance) -> ExerciseHint {
        match guidance.shows_answer() {
            true => ExerciseHint { explanation: hint.answer, step: Some(hint.step) },
            false => ExerciseHint { explanation: hint.idea, step: None },
        }
    }
}

impl From<lessons::Judgement> for JudgedStep {
    fn from(
        lessons::Judgement { verdict, stages, explanation, .. }: lessons::Judgement,
    ) -> JudgedStep {
        JudgedStep { verdict, scenes: stages.into_iter().map(Into::into).collect(), explanation }
    }
}
