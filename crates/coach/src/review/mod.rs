//! The review of a game: a verdict and a sentence for every move, then what mattered most.
//!
//! A game is cut into stretches that are judged apart, on node budgets. Any number of threads
//! thus give the same review, and the first stretch can be shown while the others are searched.

mod highlights;

use std::ops::Range;

use anneau_engine::Score;
use anneau_rules::{History, Move, Position, Side};
use anneau_words::{Explanation, Phrase};
use serde::{Deserialize, Serialize};

pub use highlights::{done_well, moments};

use crate::cause::Cause;
use crate::explain::{self, Scene};
use crate::judgement::{Judgement, Outlook, Verdict, expected_score, searcher};
use crate::praise::Praise;
use crate::puzzle::Mistake;

const STRETCH_PLIES: usize = 8;
/// Short, so that there is something to show at once.
const FIRST_STRETCH_PLIES: usize = 2;
const FIRST_LOOK_NODES: u64 = 30_000;
/// Spent on both positions of a move that the first look found suspect.
const SECOND_LOOK_NODES: u64 = 120_000;
const SUSPECT_FALL: f32 = 0.06;

#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct ReviewedMove {
    /// Its index in the game.
    pub ply: usize,
    pub verdict: Verdict,
    pub scene: Scene,
    judgement: Judgement,
    cause: Option<Cause>,
    praise: Option<Praise>,
}

impl ReviewedMove {
    fn new(ply: usize, judgement: Judgement, previous: Option<(&Position, Move)>) -> ReviewedMove {
        let (verdict, cause) = (judgement.verdict(), Cause::of(&judgement));
        let is_fault = cause.is_some() || verdict > Verdict::Good;
        let praise = Praise::of(&judgement, previous).filter(|_| !is_fault);
        let Judgement { position, played, .. } = &judgement;
        let plainly = |id| Scene::after(position, *played, Explanation::new(Phrase::new(id)));
        let scene = match praise {
            Some(praise) => explain::praise(position, *played, praise),
            None if is_fault => explain::fault(&judgement, cause),
            None if position.count_legal_moves() == 1 => plainly("coach-only-move"),
            None if verdict == Verdict::Best => plainly("coach-best"),
            None => plainly("coach-sound"),
        };
        ReviewedMove { ply, verdict, scene, judgement, cause, praise }
    }

    /// Where the move was played.
    pub fn position(&self) -> &Position {
        &self.judgement.position
    }

    pub fn played(&self) -> Move {
        self.judgement.played
    }

    pub fn best(&self) -> Move {
        self.judgement.best()
    }

    /// The best move and the play expected after it.
    pub fn best_line(&self) -> &[Move] {
        let line = &self.judgement.before.line;
        &line[..line.len().min(explain::LONGEST_LINE)]
    }

    /// Silver's lead after the move as PGN comments write it, `-1.25` or `#3`. None after mate.
    pub fn evaluation(&self) -> Option<String> {
        let sign = self.position().turn().pick(-1, 1);
        match self.judgement.after.score {
            Score::Mate(0) => None,
            Score::Mate(moves) => Some(format!("#{}", sign * moves)),
            Score::Centipawns(lead) => Some(format!("{:.2}", f64::from(sign * lead) / 100.0)),
        }
    }

    /// Silver's expected score after the move, from 0 to 1.
    pub fn silver_chances(&self) -> f32 {
        let chances = expected_score(self.judgement.score());
        if self.position().turn() == Side::Silver { chances } else { 1.0 - chances }
    }

    /// What the move cost its player in expected score, from 0 to 1.
    pub fn loss(&self) -> f32 {
        self.judgement.loss()
    }

    /// The stable name of what went wrong, when that is established.
    pub fn cause(&self) -> Option<&'static str> {
        self.cause.map(Cause::code)
    }

    /// The move as something to try again, when it is a fault.
    pub fn mistake(&self) -> Option<Mistake> {
        let (position, played, best) = (*self.position(), self.played(), self.best());
        self.is_fault().then_some(Mistake { position, played, best })
    }

    /// Names the move and gives its verdict, to go before the scene's sentences.
    pub fn headline(&self) -> Phrase {
        let verdict = match self.verdict {
            Verdict::Best | Verdict::Good => "none",
            verdict => verdict.code(),
        };
        Phrase::new("review-headline")
            .text("number", self.position().fullmove_number())
            .san("move", explain::san(self.position(), self.played()))
            .text("verdict", verdict)
    }

    /// Whether there is something to put right. A piece dropped in a game already won is a
    /// fault, though it costs too little for a bad verdict.
    pub fn is_fault(&self) -> bool {
        self.cause.is_some() || self.verdict > Verdict::Good
    }
}

/// The plies of each stretch of a game, in order.
pub fn stretches(game: &History) -> Vec<Range<usize>> {
    let plies = game.moves().len();
    let ends = (FIRST_STRETCH_PLIES..).step_by(STRETCH_PLIES);
    ends.map(|end| end.saturating_sub(STRETCH_PLIES)..end.min(plies))
        .take_while(|stretch| !stretch.is_empty())
        .collect()
}

/// Reviews one of the [`stretches`] of a game, or only its end if `is_stopped` comes true.
pub fn review_stretch(
    game: &History,
    plies: Range<usize>,
    is_stopped: impl Fn() -> bool,
) -> Vec<ReviewedMove> {
    let mut history = game.clone();
    while history.moves().len() > plies.end {
        history.undo();
    }
    // Backward, so that each search finds in the table what really came next.
    let mut searcher = searcher();
    let mut after = Outlook::search(&mut searcher, &history, FIRST_LOOK_NODES);
    let mut reviewed = Vec::new();
    for ply in plies.rev().take_while(|_| !is_stopped()) {
        let Some(played) = history.undo() else { break };
        let before = Outlook::search(&mut searcher, &history, FIRST_LOOK_NODES);
        let mut judgement = Judgement { position: *history.position(), played, before, after };
        if judgement.fall() >= SUSPECT_FALL {
            judgement = Judgement::search(&mut searcher, &history, played, SECOND_LOOK_NODES);
        }
        after = judgement.before.clone();
        reviewed.push(ReviewedMove::new(ply, judgement, history.plies().next_back()));
    }
    reviewed.reverse();
    reviewed
}
