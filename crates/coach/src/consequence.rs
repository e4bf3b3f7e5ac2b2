//! What a line of play comes to, and the trick that brings it about.
//!
//! Everything that the coach explains is one of these: the line that punishes a move, the line
//! that was missed, the line behind a hint or a praise, and the line that a pass would allow.

use anneau_engine::{Score, Searcher};
use anneau_rules::{History, Move, Piece, Position, Role};

use crate::draw::Draw;
use crate::motif::{
    LeadIn, Motif, Placed, Play, Tactic, first_capture, standing_fork, tricks, worth,
};
use crate::outlook::{Outlook, continued};
use crate::toll::{Loss, Toll};

/// More plies than a child follows on a board.
pub(crate) const LONGEST_LINE: usize = 11;
/// A mate or a run of checks is followed further, having one thread.
const LONGEST_CHASE: usize = 15;
/// In centipawns: a score this near zero may be a draw that the search has seen.
const LEVEL: i32 = 25;
/// A trick may follow this many plies of checks and captures.
const LATEST_TRICK: usize = 4;

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) enum Effect {
    Mate { moves: i32 },
    Draw(Draw),
    Material(Toll),
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Consequence {
    pub start: Position,
    /// Ends where the outcome stands on the board.
    pub line: Vec<Move>,
    pub outcome: Effect,
    pub trick: Option<Tactic>,
}

impl Consequence {
    /// The mate that the army to move forces, if it can be played out to its end.
    pub(crate) fn mate(history: &History, outlook: &Outlook) -> Option<Consequence> {
        let line = outlook.line.clone();
        let is_shown = continued(history, &line).position().is_checkmate();
        let moves = outlook.mate().filter(|_| is_shown && line.len() <= LONGEST_CHASE)?;
        let outcome = Effect::Mate { moves };
        Some(Consequence { start: *history.position(), line, outcome, trick: None })
    }

    /// The draw that the line ends in. Repeating or trading counts only when at hand: further
    /// on, it is one of many ways to keep a level game level.
    pub(crate) fn draw(history: &History, outlook: &Outlook) -> Option<Consequence> {
        let (draw, plies) = Draw::along(history, &outlook.line)?;
        let longest = match draw {
            Draw::Repetition | Draw::FiftyMoves => 3,
            Draw::TooLittleMaterial => 4,
            _ => LONGEST_CHASE,
        };
        let is_level = plies == 0 || outlook.score.centipawns().abs() <= LEVEL;
        // Checks that begin only after some free moves are one line among many.
        let is_at_hand = |by: Piece| {
            let play = Play::new(history.position(), &outlook.line[..plies]);
            let checked = |it: &Position| it.turn() != by.side && it.is_check();
            play.positions.iter().take(LATEST_TRICK + 1).any(checked)
        };
        let is_told = !matches!(draw, Draw::Perpetual { by } if !is_at_hand(by));
        (is_level && is_told && plies <= longest).then(|| Consequence {
            start: *history.position(),
            line: outlook.line[..plies].to_vec(),
            outcome: Effect::Draw(draw),
            trick: None,
        })
    }

    /// What the army to move wins in the line.
    pub(crate) fn gain(history: &History, line: &[Move], longest: usize) -> Option<Consequence> {
        let start = history.position();
        let toll = Toll::of(start, line, start.turn(), longest)?;
        Some(Consequence::of_toll(start, history.plies().next_back(), toll.line.clone(), toll))
    }

    /// What the other army wins after a move, less what that move took.
    pub(crate) fn cost(
        before: &Position,
        mv: Move,
        line: &[Move],
        longest: usize,
    ) -> Option<Consequence> {
        let toll = Toll::of(before, &[&[mv], line].concat(), !before.turn(), longest + 1)?;
        Some(Consequence::of_toll(
            &before.play(mv),
            Some((before, mv)),
            toll.line[1..].to_vec(),
            toll,
        ))
    }

    fn of_toll(start: &Position, lead_in: LeadIn, line: Vec<Move>, toll: Toll) -> Consequence {
        let trick = trick(&Play::new(start, &line), lead_in, &toll);
        Consequence { start: *start, line, outcome: Effect::Material(toll), trick }
    }

    /// What the army that has just moved would do with another turn. `score` is what the position
    /// is worth to it as things are, and a threat to a pawn must be worth more.
    pub(crate) fn threat(
        searcher: &mut Searcher,
        position: &Position,
        score: Score,
        nodes: u64,
    ) -> Option<Consequence> {
        let idle = History::new(position.play_null()?);
        let mut outlook = Outlook::search(searcher, &idle, nodes);
        if outlook.mate().is_some_and(|moves| moves <= 2) {
            return Consequence::mate(&idle, &outlook);
        }
        let is_felt = outlook.score.centipawns() >= score.centipawns() + 60;
        outlook.take_at_once(searcher, &idle, None);
        Consequence::gain(&idle, &outlook.line, 5)
            .filter(|it| it.first_trick().is_some() && (is_felt || it.points() > 1))
    }

    pub(crate) fn toll(&self) -> Option<&Toll> {
        match &self.outcome {
            Effect::Material(toll) => Some(toll),
            _ => None,
        }
    }

    /// In pawns, with a mate above everything.
    pub(crate) fn points(&self) -> i32 {
        match &self.outcome {
            Effect::Mate { .. } => worth(Role::King),
            Effect::Draw(_) => 0,
            Effect::Material(toll) => toll.points,
        }
    }

    /// The worth of the best piece won.
    pub(crate) fn dearest(&self) -> i32 {
        self.toll().map_or(0, Toll::dearest)
    }

    /// The trick, when the line's first move carries it out.
    pub(crate) fn first_trick(&self) -> Option<&Tactic> {
        self.trick.as_ref().filter(|trick| trick.ply == 0)
    }

    /// What the first move simply takes, when that is the whole story.
    pub(crate) fn plain_victim(&self) -> Option<Placed> {
        self.first_trick()?.motif.plain_victim()
    }

    /// The ply that takes the dearest piece won.
    pub(crate) fn main_capture(&self) -> Option<usize> {
        let toll = self.toll()?;
        let loss = toll.won.first()?;
        let ply = loss.ply.checked_sub(toll.line.len() - self.line.len())?;
        (Play::new(&self.start, &self.line).taken(ply) == Some(loss.piece)).then_some(ply)
    }

    /// How many of the winner's moves, the trick's own aside, neither check nor capture. Each
    /// leaves the other army a choice, and a child more to follow.
    pub(crate) fn quiet_moves(&self) -> usize {
        let play = Play::new(&self.start, &self.line);
        let is_trick = |ply| self.trick.is_some_and(|trick| trick.ply == ply);
        (0..self.line.len())
            .step_by(2)
            .filter(|&ply| !play.is_forcing(ply) && !is_trick(ply))
            .count()
    }
}

/// The trick that wins the dearest part of the toll.
fn trick(play: &Play, lead_in: LeadIn, toll: &Toll) -> Option<Tactic> {
    let dearest = toll.won.first().map_or(0, |loss| worth(loss.piece.role));
    let taken = |ply| play.taken(ply).map_or(0, |piece| worth(piece.role));
    let tricks = tricks(play, lead_in);
    if toll.promotion().is_some_and(|piece| worth(piece.role) > dearest) {
        return tricks.into_iter().find(|trick| trick.motif == Motif::Promotion);
    }
    let is_named_later = |trick: &Tactic| {
        ["fork", "pin", "skewer", "discovered"].contains(&trick.motif.code())
            && trick.ply <= LATEST_TRICK
            && (0..trick.ply).step_by(2).all(|ply| play.is_forcing(ply))
            && 2 * play.gain(trick.ply) < toll.points
    };
    // A capture that is merely traded back pays for nothing.
    let pays = |ply: usize| {
        let is_there = |loss: &Loss| toll.line[loss.ply].to() == play.moves[ply].to();
        taken(ply) >= dearest && toll.won.iter().any(is_there)
    };
    let accounts = |trick: &Tactic| {
        let is_discovered =
            matches!(trick.motif, Motif::Discovered { .. } | Motif::DoubleCheck { .. });
        (pays(trick.pays_at) || is_discovered && pays(trick.ply))
            && (trick.ply == 0 || is_named_later(trick))
    };
    let (first, later): (Vec<_>, _) = tricks.into_iter().partition(|trick| trick.ply == 0);
    let named = first.into_iter().chain(standing_fork(play)).chain(later).find(accounts);
    let is_pinned_guard =
        |it: &Tactic| it.ply == 0 && matches!(it.motif, Motif::PinnedGuard { .. });
    // Taking a free piece needs no trick, whatever else the move happens to do.
    let capture = first_capture(play, lead_in).filter(|_| taken(0) >= dearest && pays(0));
    named.filter(is_pinned_guard).or(capture).or(named)
}
