//! The engine's opinion of a move: what was possible before it, and what is left after it.

use anneau_engine::{Score, Searcher};
use anneau_rules::{History, Move, Position};
use serde::{Deserialize, Serialize};
use utoipa::ToSchema;

use crate::outlook::{FEW_MEN, Outlook, WON_ENDING, WON_GAME, continued, expected_score, men};

/// For each search along a line that is to be shown.
const PLAYING_OUT_NODES: u64 = 12_000;

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize, ToSchema)]
#[serde(rename_all = "lowercase")]
pub enum MoveQuality {
    Best,
    Good,
    Inaccuracy,
    Mistake,
    Blunder,
}

impl MoveQuality {
    pub fn code(self) -> &'static str {
        match self {
            MoveQuality::Best => "best",
            MoveQuality::Good => "good",
            MoveQuality::Inaccuracy => "inaccuracy",
            MoveQuality::Mistake => "mistake",
            MoveQuality::Blunder => "blunder",
        }
    }
}

#[derive(Clone, Debug)]
pub(crate) struct JudgedMove {
    /// The game before the move.
    pub history: History,
    pub played: Move,
    pub before: Outlook,
    /// For the other army.
    pub after: Outlook,
}

impl JudgedMove {
    /// Judges a legal move in the present position.
    pub(crate) fn search(
        searcher: &mut Searcher,
        history: &History,
        played: Move,
        nodes: u64,
    ) -> JudgedMove {
        // The later position first: the earlier search then finds its result in the table.
        let after = Outlook::search(searcher, &continued(history, &[played]), nodes);
        let before = Outlook::search(searcher, history, nodes);
        JudgedMove { history: history.clone(), played, before, after }
    }

    /// Searches the position after the move again, unless it has had that many nodes.
    pub(crate) fn deepen_after(&mut self, searcher: &mut Searcher, nodes: u64) {
        if self.after.nodes < nodes {
            self.after = Outlook::search(searcher, &self.ahead(), nodes);
        }
    }

    /// The same for both positions.
    pub(crate) fn deepen(&mut self, searcher: &mut Searcher, nodes: u64) {
        self.deepen_after(searcher, nodes);
        if self.before.nodes < nodes {
            self.before = Outlook::search(searcher, &self.history, nodes);
        }
    }

    /// Makes both lines fit to show: plain at the start, and sound to the end.
    pub(crate) fn prepare_lines(&mut self, searcher: &mut Searcher) {
        let ahead = self.ahead();
        self.after.take_at_once(searcher, &ahead, None);
        self.after.play_out(searcher, &ahead, PLAYING_OUT_NODES);
        if !self.is_best() {
            self.before.take_at_once(searcher, &self.history, Some(self.played));
            self.before.play_out(searcher, &self.history, PLAYING_OUT_NODES);
        }
    }

    pub(crate) fn position(&self) -> &Position {
        self.history.position()
    }

    pub(crate) fn result(&self) -> Position {
        self.position().play(self.played)
    }

    /// The game with the move.
    pub(crate) fn ahead(&self) -> History {
        continued(&self.history, &[self.played])
    }

    /// What the move is worth to its player.
    pub(crate) fn score(&self) -> Score {
        self.after.score.for_previous_move()
    }

    /// Any mate is as good as another.
    pub(crate) fn best(&self) -> Move {
        let mates = self.after.score == Score::Mate(0);
        self.before.line.first().copied().filter(|_| !mates).unwrap_or(self.played)
    }

    pub(crate) fn is_best(&self) -> bool {
        self.best() == self.played
    }

    /// How far the expected score fell, even if no move could have kept it.
    pub(crate) fn fall(&self) -> f32 {
        let (before, after) = (self.before.score, self.score());
        let won = if men(self.position()) <= FEW_MEN { WON_ENDING } else { WON_GAME };
        match after.centipawns() >= won || before.centipawns() <= -won {
            true => 0.0,
            false => expected_score(before) - expected_score(after),
        }
    }

    /// What the move cost in expected score.
    pub(crate) fn loss(&self) -> f32 {
        if self.is_best() { 0.0 } else { self.fall().max(0.0) }
    }

    /// The same in centipawns, which still tell moves apart in a game already won or lost.
    pub(crate) fn centipawns_lost(&self) -> i32 {
        let bounded = |score: Score| score.centipawns().clamp(-3000, 3000);
        if self.is_best() { 0 } else { bounded(self.before.score) - bounded(self.score()) }
    }

    /// A mistake begins a point above ten, which is about how far two searches differ.
    pub(crate) fn quality(&self) -> MoveQuality {
        match self.loss() {
            _ if self.is_best() => MoveQuality::Best,
            0.15.. => MoveQuality::Blunder,
            0.11.. => MoveQuality::Mistake,
            0.05.. => MoveQuality::Inaccuracy,
            _ => MoveQuality::Good,
        }
    }
}
