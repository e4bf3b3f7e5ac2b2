//! The pawn race and the pawn hunt, solved exactly.
//!
//! There are no kings. The first pawn on its last rank wins, and an army with no move loses. One
//! army has only pawns, so no position comes back and every game ends.

use std::collections::HashMap;
use std::sync::{LazyLock, Mutex, PoisonError};

use anneau_rules::{Bitboard, Board, Role, Side, Square, UciMove};
use anneau_words::{Explanation, Phrase};
use serde::Deserialize;

use super::task::{MoveGoal, Progress, led_by};
use crate::lessons::judgement::{Judgement, StepVerdict};
use crate::lessons::stage::Stage;

/// The score of a game that is won already. Each half-move still to play takes one off.
const WON: i8 = 100;

#[derive(Clone, Copy, Debug, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub(in crate::lessons) enum Race {
    Race,
}

type Scores = HashMap<(Board, Side, Option<Square>), i8>;

/// How the army that has just moved has won, if it has.
fn victory(stage: &Stage) -> Option<&'static str> {
    if stage.last_move.is_some_and(|mv| mv.promotion.is_some()) {
        Some("edge")
    } else if stage.board().side(stage.turn()).is_empty() {
        Some("all")
    } else {
        stage.setup.legal_moves().is_empty().then_some("stuck")
    }
}

/// What the stage is worth to the army that has just moved, with best play on both sides.
fn score(stage: &Stage, known: &mut Scores) -> i8 {
    if stage.last_move.is_some_and(|mv| mv.promotion.is_some()) {
        return WON;
    }
    let key = (*stage.board(), stage.turn(), stage.setup.en_passant);
    if let Some(&score) = known.get(&key) {
        return score;
    }
    let answer = stage.successors().map(|(_, next)| score(&next, known)).max();
    let score = answer.map_or(WON, |answer| -(answer - answer.signum()));
    known.insert(key, score);
    score
}

/// The best move's stage and its score; `None` when the game is over.
fn best(stage: &Stage) -> Option<(Stage, i8)> {
    // Only the lessons' own positions and what follows them get in, so it stays small.
    static KNOWN: LazyLock<Mutex<Scores>> = LazyLock::new(Mutex::default);
    if victory(stage).is_some() {
        return None;
    }
    let known = &mut KNOWN.lock().unwrap_or_else(PoisonError::into_inner);
    let scored = stage.successors().map(|(_, next)| (next, score(&next, known)));
    // Of equals, the plainest: a capture, or else an attack.
    scored.min_by_key(|(next, score)| {
        let enemies = next.board().side(next.turn());
        (-score, enemies.count(), (enemies & next.board().attacked_by(stage.turn())).is_empty())
    })
}

fn ending(id: &str, stage: &Stage) -> Explanation {
    Explanation::new(Phrase::new(id).text("how", victory(stage).unwrap_or_default()))
}

impl MoveGoal for Race {
    fn ask(&self, at: &Progress) -> Explanation {
        let board = at.start.board();
        let hunters: Bitboard = board.side(at.side()) & !board.role(Role::Pawn);
        Explanation::new(match hunters.first() {
            Some(hunter) => Phrase::new("exercise-ask-hunt").piece("piece", at.start.piece(hunter)),
            None => Phrase::new("exercise-ask-race"),
        })
    }

    fn judge(&self, at: &Progress, _: UciMove, after: Stage) -> Judgement {
        match best(&after) {
            None => StepVerdict::Solved.with([after], ending("exercise-yes-race", &after)),
            Some((answered, score)) if score < 0 => {
                let goal = led_by(Phrase::new("exercise-your-turn"), self.ask(at));
                StepVerdict::Onward.with([after, answered], goal)
            }
            Some(_) => {
                let play_on = |stage: &Stage| best(stage).map(|(next, _)| next);
                let line: Vec<_> = std::iter::successors(Some(after), play_on).collect();
                let explanation = ending("exercise-no-race", &line[line.len() - 1]);
                StepVerdict::Wrong.with(line, explanation)
            }
        }
    }

    fn best_move(&self, at: &Progress) -> Option<UciMove> {
        best(&at.stage).filter(|&(_, score)| score > 0)?.0.last_move
    }
}
