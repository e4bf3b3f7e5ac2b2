//! One move judged and explained.

use anneau_engine::Score;
use anneau_rules::{Move, Notation, Position, Side};
use anneau_words::{Explanation, Phrase};
use serde::{Deserialize, Serialize};

use crate::aim::Aim;
use crate::cause::{CAUSES, Cause};
use crate::consequence::{Consequence, LONGEST_LINE};
use crate::draw::Draw;
use crate::explain::{self, Demonstration};
use crate::judgement::{JudgedMove, MoveQuality};
use crate::outlook::{LazySearcher, WON_GAME, expected_score, usual_lead};
use crate::retry::Mistake;

/// For each search of what a pass would allow.
const THREAT_NODES: u64 = 4_000;

#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct ReviewedMove {
    /// Its index in the game.
    pub ply: usize,
    pub quality: MoveQuality,
    pub demonstration: Demonstration,
    position: Position,
    played: Move,
    best_line: Vec<Move>,
    /// After the move, for the other army.
    score: Score,
    loss: f32,
    cause: Option<String>,
    /// How many plies the cause takes to show.
    pub(super) depth: usize,
    /// How much it deserves praise.
    pub(super) merit: i32,
}

/// What a sound move was for.
pub(super) fn aim(searcher: &mut LazySearcher, judgement: &JudgedMove) -> Option<Aim> {
    let outlook = judgement.after.after_playing(judgement.played);
    let aim = Aim::of(searcher, &judgement.history, &outlook, THREAT_NODES)?;
    // Beside a piece lost or a mate to come, a small aim is beside the point.
    let cost = Consequence::cost(judgement.position(), judgement.played, &judgement.after.line, 4);
    let is_small = !matches!(aim, Aim::Mates { .. } | Aim::Draws(_) | Aim::Wins(_));
    let is_dear = is_small && cost.is_some_and(|it| it.points() >= 2);
    (!is_dear && judgement.after.mate().is_none()).then_some(aim)
}

impl ReviewedMove {
    pub(super) fn fault(
        searcher: &mut LazySearcher,
        judgement: &JudgedMove,
        cause: Option<Cause>,
    ) -> ReviewedMove {
        let Some(cause) = cause else {
            let aim = Aim::of(searcher, &judgement.history, &judgement.before, THREAT_NODES);
            // Had a gain set the two moves apart, it would have been the cause.
            let aim = aim.filter(|aim| {
                matches!(aim, Aim::Threatens(_) | Aim::Theory(_) | Aim::Habit(_))
                    && !judgement.position().is_check()
            });
            return ReviewedMove::new(judgement, explain::better_move(judgement, aim.as_ref()));
        };
        let shown = explain::fault(judgement, &cause, true);
        let depth = cause.consequence().map_or(3, |line| line.line.len() + 2 * line.quiet_moves());
        ReviewedMove {
            cause: Some(cause.code().into()),
            depth,
            ..ReviewedMove::new(judgement, shown)
        }
    }

    pub(super) fn sound(judgement: &JudgedMove, aim: Option<Aim>) -> ReviewedMove {
        let (position, played, ahead) = (judgement.position(), judgement.played, judgement.ahead());
        let is_forced = position.count_legal_moves() == 1;
        let is_worthy = match &aim {
            _ if is_forced => false,
            Some(Aim::Mates { .. }) => true,
            Some(Aim::Wins(line)) if line.points() >= 5 => true,
            _ => judgement.centipawns_lost() <= 100 && judgement.loss() < 0.03,
        };
        let mut merit = aim.as_ref().filter(|_| is_worthy).map_or(0, Aim::merit);
        let opening = match judgement.quality() {
            _ if is_forced => "coach-only-move",
            _ if merit > 0 => "coach-well-seen",
            MoveQuality::Best => "coach-best",
            _ if judgement.score().centipawns() <= -WON_GAME => "coach-hopeless",
            _ => "coach-sound",
        };
        let shown = match Draw::reached(&ahead) {
            _ if ahead.position().is_checkmate() => {
                merit = Aim::Mates { moves: 1 }.merit();
                explain::checkmate(position, played)
            }
            Some(draw) if !matches!(aim, Some(Aim::Draws(_))) => {
                merit = 0;
                Demonstration::after(position, played, explain::drawn(draw, true, &ahead))
            }
            _ if is_forced => {
                Demonstration::after(position, played, Explanation::new(Phrase::new(opening)))
            }
            _ => explain::sound_move(position, played, opening, aim.as_ref()),
        };
        ReviewedMove { merit, ..ReviewedMove::new(judgement, shown) }
    }

    fn new(judgement: &JudgedMove, demonstration: Demonstration) -> ReviewedMove {
        let best_line = match judgement.is_best() {
            true => judgement.after.after_playing(judgement.played).line,
            false => judgement.before.line.clone(),
        };
        ReviewedMove {
            ply: judgement.history.moves().len(),
            quality: judgement.quality(),
            demonstration,
            position: *judgement.position(),
            played: judgement.played,
            best_line: best_line.into_iter().take(LONGEST_LINE).collect(),
            score: judgement.after.score,
            loss: judgement.loss(),
            cause: None,
            depth: 0,
            merit: 0,
        }
    }

    /// Where the move was played.
    pub fn position(&self) -> &Position {
        &self.position
    }

    pub fn played(&self) -> Move {
        self.played
    }

    pub fn best(&self) -> Move {
        self.best_line.first().copied().unwrap_or(self.played)
    }

    /// The best move and the play expected after it.
    pub fn best_line(&self) -> &[Move] {
        &self.best_line
    }

    /// Silver's lead after the move as PGN comments write it, `-1.25` or `#3`. None after mate.
    pub fn evaluation(&self) -> Option<String> {
        let sign = self.position.turn().pick(-1, 1);
        match self.score {
            Score::Mate(0) => None,
            Score::Mate(moves) => Some(format!("#{}", sign * moves)),
            Score::Centipawns(lead) => {
                Some(format!("{:.2}", f64::from(sign * usual_lead(lead)) / 100.0))
            }
        }
    }

    /// Silver's expected score after the move, from 0 to 1.
    pub fn silver_chances(&self) -> f32 {
        let chances = expected_score(self.score.for_previous_move());
        if self.position.turn() == Side::Silver { chances } else { 1.0 - chances }
    }

    /// What the move cost its player in expected score, from 0 to 1.
    pub fn loss(&self) -> f32 {
        self.loss
    }

    /// What went wrong, when that is established: one of [`CAUSES`].
    pub fn cause(&self) -> Option<&'static str> {
        CAUSES.into_iter().find(|&code| Some(code) == self.cause.as_deref())
    }

    /// The move as something to try again, when it is a fault. A repetition is none without the
    /// moves before it.
    pub fn mistake(&self) -> Option<Mistake> {
        let (position, played, best) = (self.position, self.played, self.best());
        (self.is_fault() && self.cause() != Some("repetition")).then_some(Mistake {
            position,
            played,
            best,
        })
    }

    /// Names the move and gives its verdict, to go before the demonstration's sentences.
    pub fn headline(&self) -> Phrase {
        let verdict = match self.quality {
            MoveQuality::Best | MoveQuality::Good => "none",
            quality => quality.code(),
        };
        Phrase::new("review-headline")
            .text("number", self.position.fullmove_number())
            .san("move", self.position.san(self.played, Notation::English))
            .text("verdict", verdict)
    }

    /// Whether there is something to put right. A piece dropped in a game already won is a
    /// fault, though it costs too little for a bad verdict.
    pub fn is_fault(&self) -> bool {
        self.cause.is_some() || self.quality > MoveQuality::Good
    }
}
