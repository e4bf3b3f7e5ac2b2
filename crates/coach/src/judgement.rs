//! The engine's opinion of a move: what was possible before it, and what is left after it.

use anneau_engine::{Limits, Score, Searcher};
use anneau_rules::{History, Move, Position, Status};
use serde::{Deserialize, Serialize};
use utoipa::ToSchema;

/// Fixed, like the node budgets, so that the coach says the same on every computer.
const TABLE_MEGABYTES: usize = 4;
/// The slope of the curve from centipawns to expected score, as Lichess publishes it.
const SLOPE: f32 = 0.003_682_08;

pub(crate) fn searcher() -> Searcher {
    Searcher::new(TABLE_MEGABYTES)
}

/// A position's worth to the army to move, and the play expected from it.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) struct Outlook {
    pub score: Score,
    /// Empty only when there is no legal move.
    pub line: Vec<Move>,
}

impl Outlook {
    pub fn search(searcher: &mut Searcher, history: &History, nodes: u64) -> Outlook {
        let best = searcher.search(history, &Limits::nodes(nodes)).lines.into_iter().next();
        let score = match (history.status(), &best) {
            (Status::Playing, Some(best)) => best.score,
            (Status::Checkmate, _) => Score::Mate(0),
            _ => Score::Centipawns(0),
        };
        Outlook { score, line: best.map(|best| best.moves).unwrap_or_default() }
    }

    /// In how many moves the army to move gives mate, if it can force one.
    pub fn mate(&self) -> Option<i32> {
        match self.score {
            Score::Mate(moves @ 1..) => Some(moves),
            _ => None,
        }
    }
}

/// From 0 for a sure loss to 1 for a sure win.
pub(crate) fn expected_score(score: Score) -> f32 {
    match score {
        Score::Mate(moves) => f32::from(moves > 0),
        Score::Centipawns(value) => 1.0 / (1.0 + (-SLOPE * value.clamp(-1000, 1000) as f32).exp()),
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize, ToSchema)]
#[serde(rename_all = "lowercase")]
#[schema(as = MoveVerdict)]
pub enum Verdict {
    Best,
    Good,
    Inaccuracy,
    Mistake,
    Blunder,
}

impl Verdict {
    pub fn code(self) -> &'static str {
        match self {
            Verdict::Best => "best",
            Verdict::Good => "good",
            Verdict::Inaccuracy => "inaccuracy",
            Verdict::Mistake => "mistake",
            Verdict::Blunder => "blunder",
        }
    }
}

#[derive(Clone, Debug, Serialize, Deserialize)]
pub(crate) struct Judgement {
    pub position: Position,
    pub played: Move,
    pub before: Outlook,
    /// For the other army.
    pub after: Outlook,
}

impl Judgement {
    /// Judges a legal move in the present position.
    pub fn search(
        searcher: &mut Searcher,
        history: &History,
        played: Move,
        nodes: u64,
    ) -> Judgement {
        let mut ahead = history.clone();
        ahead.push(played);
        // The later position first: the earlier search then finds its result in the table.
        let after = Outlook::search(searcher, &ahead, nodes);
        let before = Outlook::search(searcher, history, nodes);
        Judgement { position: *history.position(), played, before, after }
    }

    pub fn result(&self) -> Position {
        self.position.play(self.played)
    }

    /// What the move is worth to its player.
    pub fn score(&self) -> Score {
        self.after.score.for_previous_move()
    }

    /// Any mate is as good as another.
    pub fn best(&self) -> Move {
        let mates = self.after.score == Score::Mate(0);
        self.before.line.first().copied().filter(|_| !mates).unwrap_or(self.played)
    }

    pub fn is_best(&self) -> bool {
        self.best() == self.played
    }

    /// How far the expected score fell, even if no move could have kept it.
    pub fn fall(&self) -> f32 {
        expected_score(self.before.score) - expected_score(self.score())
    }

    /// What the move cost in expected score.
    pub fn loss(&self) -> f32 {
        if self.is_best() { 0.0 } else { self.fall().max(0.0) }
    }

    /// The same in centipawns, which still tell moves apart in a game already won or lost.
    pub fn centipawns_lost(&self) -> i32 {
        let bounded = |score: Score| score.centipawns().clamp(-2000, 2000);
        if self.is_best() { 0 } else { bounded(self.before.score) - bounded(self.score()) }
    }

    pub fn verdict(&self) -> Verdict {
        match self.loss() {
            _ if self.is_best() => Verdict::Best,
            0.15.. => Verdict::Blunder,
            0.10.. => Verdict::Mistake,
            0.05.. => Verdict::Inaccuracy,
            _ => Verdict::Good,
        }
    }
}
