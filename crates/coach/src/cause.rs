//! Why a move was bad, when the engine's lines and the board agree on a reason.

use anneau_engine::Score;
use anneau_rules::{Move, Piece, Position};
use serde::{Deserialize, Serialize};

use crate::explain::LONGEST_LINE;
use crate::judgement::{Judgement, Outlook, Verdict};
use crate::motif::{
    Placed, Tactic, in_danger, material, material_won, reply_tactic, tactic, worth,
};
use crate::victims::prize;

/// The longest mate that a beginner can be expected to see.
pub(crate) const SHORT_MATE: i32 = 3;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) enum Cause {
    Stalemate,
    AllowedMate {
        moves: i32,
    },
    MissedMate {
        moves: i32,
    },
    /// The move took `taken` with a dearer piece, which the reply takes back.
    BadTrade {
        taken: Piece,
        reply: Tactic,
    },
    /// The other army now has this trick.
    Allowed(Tactic),
    /// The best line had this trick.
    Missed(Tactic),
}

impl Cause {
    pub fn of(judgement: &Judgement) -> Option<Cause> {
        if judgement.is_best() {
            return None;
        }
        if judgement.result().is_stalemate() {
            return (judgement.verdict() >= Verdict::Inaccuracy).then_some(Cause::Stalemate);
        }
        let mates = [allowed_mate(judgement), missed_mate(judgement)].into_iter().flatten();
        let short = mates.clone().find(|(moves, _)| *moves <= SHORT_MATE);
        let long = mates.clone().find(|_| judgement.verdict() >= Verdict::Inaccuracy);
        let cause = |(_, cause)| cause;
        short.map(cause).or_else(|| material_cause(judgement)).or(long.map(cause))
    }

    /// The cause that lies in the other army's reply, leaving aside any chance that was missed.
    pub fn punishment(judgement: &Judgement) -> Option<Cause> {
        if judgement.result().is_stalemate() {
            return Cause::of(judgement);
        }
        let mate = allowed_mate(judgement).filter(|(moves, _)| *moves <= SHORT_MATE);
        let material = || allowed_tactic(judgement).filter(|found| explains(judgement, found.0));
        mate.or_else(material).map(|(_, cause)| cause).filter(|_| !judgement.is_best())
    }

    /// The victim that was left standing, when the move took a lesser one.
    pub fn stronger_victim(self, judgement: &Judgement) -> Option<Placed> {
        let Cause::Missed(tactic) = self else { return None };
        let taken = prize(&judgement.position, judgement.played);
        tactic.motif.plain_victim().filter(|victim| (1..worth(victim.piece.role)).contains(&taken))
    }

    pub fn is_missed_capture(self) -> bool {
        matches!(self, Cause::Missed(tactic) if tactic.motif.plain_victim().is_some())
    }

    pub fn code(self) -> &'static str {
        match self {
            Cause::Stalemate => "stalemate",
            Cause::AllowedMate { .. } => "allowed-mate",
            Cause::MissedMate { .. } => "missed-mate",
            Cause::BadTrade { .. } => "bad-trade",
            _ if self.is_missed_capture() => "missed-capture",
            Cause::Allowed(tactic) | Cause::Missed(tactic) => tactic.motif.code(),
        }
    }
}

/// The length of a mate that can be played out on the board to its end.
fn shown_mate(position: &Position, outlook: &Outlook) -> Option<i32> {
    let end = played_out(position, &outlook.line);
    outlook.mate().filter(|_| outlook.line.len() <= LONGEST_LINE && end.is_checkmate())
}

fn played_out(position: &Position, line: &[Move]) -> Position {
    line.iter().fold(*position, |position, &mv| position.play(mv))
}

/// A trick that comes later is the cause only if checks and captures lead to it, and have not
/// already won most of what the line wins.
fn is_the_point(start: &Position, line: &[Move], tactic: &Tactic) -> bool {
    let is_forcing = |ply: usize| {
        let before = played_out(start, &line[..ply]);
        before.is_capture(line[ply]) || before.play(line[ply]).is_check()
    };
    let lead = |position: &Position| material(position.board(), start.turn());
    let won_already = (lead(&played_out(start, &line[..=tactic.ply])) - lead(start)).max(0);
    tactic.ply == 0
        || (0..tactic.ply).step_by(2).all(is_forcing)
            && tactic.gain - won_already >= won_already.max(2)
}

fn allowed_mate(judgement: &Judgement) -> Option<(i32, Cause)> {
    let moves = shown_mate(&judgement.result(), &judgement.after)?;
    let was_doomed = matches!(judgement.before.score, Score::Mate(..=0));
    (!was_doomed).then_some((moves, Cause::AllowedMate { moves }))
}

fn missed_mate(judgement: &Judgement) -> Option<(i32, Cause)> {
    let moves = shown_mate(&judgement.position, &judgement.before)?;
    let still_mates = matches!(judgement.score(), Score::Mate(1..));
    (moves == 1 || !still_mates).then_some((moves, Cause::MissedMate { moves }))
}

/// Of a trick allowed and a trick missed, the one that costs more.
fn material_cause(judgement: &Judgement) -> Option<Cause> {
    [missed_tactic(judgement), allowed_tactic(judgement)]
        .into_iter()
        .flatten()
        .filter(|(pawns, _)| explains(judgement, *pawns))
        .max_by_key(|(pawns, _)| *pawns)
        .map(|(_, cause)| cause)
}

/// Whether the engine agrees that material went, and that much is a fair part of the loss.
fn explains(judgement: &Judgement, pawns: i32) -> bool {
    let lost = judgement.centipawns_lost();
    let is_felt = judgement.verdict() >= Verdict::Inaccuracy || pawns >= 2 && lost >= 150;
    pawns > 0 && is_felt && pawns * 300 >= lost.min(600)
}

/// What the move itself took or promoted to, in pawns.
fn taken_at_once(judgement: &Judgement) -> i32 {
    let side = judgement.position.turn();
    material(judgement.result().board(), side) - material(judgement.position.board(), side)
}

fn allowed_tactic(judgement: &Judgement) -> Option<(i32, Cause)> {
    let Judgement { position, played, before, after } = judgement;
    let reply = reply_tactic(position, *played, &after.line)
        .filter(|reply| is_the_point(&judgement.result(), &after.line, reply))?;
    let reply = greater_loss(&judgement.result(), &after.line, &reply).unwrap_or(reply);
    let lost_anyway = (-material_won(position, &before.line)).max(0);
    let pawns = reply.gain - taken_at_once(judgement) - lost_anyway;
    let takes_back = reply.motif.plain_victim().filter(|victim| victim.square == played.to());
    let cause = match (position.captured(*played), takes_back) {
        (Some(role), Some(victim)) if played.promotion().is_none() => {
            let taken = Piece::new(!position.turn(), role);
            (worth(victim.piece.role) > worth(role)).then_some(Cause::BadTrade { taken, reply })?
        }
        _ => Cause::Allowed(reply),
    };
    Some((pawns, cause))
}

/// A line may take a pawn with check before it takes the piece that was left hanging.
fn greater_loss(position: &Position, line: &[Move], first: &Tactic) -> Option<Tactic> {
    let lesser = worth(first.motif.plain_victim()?.piece.role);
    let threat = *in_danger(position.board(), !position.turn()).first()?;
    let capture = *line[..first.length].iter().step_by(2).find(|mv| mv.to() == threat.to)?;
    if !(lesser + 1..=first.gain).contains(&threat.gain) || !position.is_legal(capture) {
        return None;
    }
    let direct = tactic(position, &[capture])?;
    Some(Tactic { gain: first.gain, length: first.length, ..direct })
}

fn missed_tactic(judgement: &Judgement) -> Option<(i32, Cause)> {
    let Judgement { position, played, before, after } = judgement;
    let chance = tactic(position, &before.line)
        .filter(|it| it.mv.to() != played.to() && is_the_point(position, &before.line, it))?;
    let won_anyway = taken_at_once(judgement) - material_won(&judgement.result(), &after.line);
    Some((chance.gain - won_anyway.max(0), Cause::Missed(chance)))
}
