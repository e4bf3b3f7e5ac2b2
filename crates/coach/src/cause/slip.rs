//! What a move did wrong, given the line that punishes it.

use anneau_rules::{Move, Piece, Role, attacks};

use crate::consequence::Consequence;
use crate::judgement::JudgedMove;
use crate::motif::{Placed, Play, in_danger, worth};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Slip {
    /// The move took `taken` with a dearer piece, which the reply takes back.
    BadTrade { taken: Piece },
    /// `better` takes on the same square with another piece.
    WrongCapture { better: Move },
    /// The victim was in danger before the move, and still is.
    IgnoredThreat { victim: Placed },
    /// The piece that moved was protecting the victim.
    GuardMoved { victim: Placed },
    /// It stood between the victim and its taker.
    ShieldMoved { victim: Placed },
    /// A pawn left the line along which the king is then checked.
    OpenKing,
}

impl Slip {
    pub(crate) fn of(judgement: &JudgedMove, punishment: &Consequence) -> Option<Slip> {
        bad_trade(judgement, punishment)
            .or_else(|| wrong_capture(judgement))
            .or_else(|| victim_left(judgement, punishment))
            .or_else(|| open_king(judgement, punishment))
    }

    pub(crate) fn code(self) -> &'static str {
        match self {
            Slip::BadTrade { .. } => "bad-trade",
            Slip::WrongCapture { .. } => "wrong-capture",
            Slip::IgnoredThreat { .. } => "ignored-threat",
            Slip::GuardMoved { .. } | Slip::ShieldMoved { .. } => "guard-moved",
            Slip::OpenKing => "open-king",
        }
    }
}

fn bad_trade(judgement: &JudgedMove, punishment: &Consequence) -> Option<Slip> {
    let (position, played) = (judgement.position(), judgement.played);
    let victim = punishment.plain_victim().filter(|victim| victim.square == played.to())?;
    let role = position.captured(played).filter(|_| played.promotion().is_none())?;
    let taken = Piece::new(!position.turn(), role);
    (worth(victim.piece.role) > worth(role)).then_some(Slip::BadTrade { taken })
}

pub(super) fn wrong_capture(judgement: &JudgedMove) -> Option<Slip> {
    let (played, better) = (judgement.played, judgement.best());
    let holds = [played, better].iter().all(|&mv| judgement.position().is_capture(mv))
        && played.to() == better.to()
        && played.from() != better.from();
    holds.then_some(Slip::WrongCapture { better })
}

/// The dearest victim stood where it falls, and no trick was needed to win it.
fn victim_left(judgement: &JudgedMove, punishment: &Consequence) -> Option<Slip> {
    if punishment.trick.is_some() && punishment.plain_victim().is_none() {
        return None;
    }
    let (position, played, result) = (judgement.position(), judgement.played, &punishment.start);
    let ply = punishment.plain_victim().map(|_| 0).or(punishment.main_capture())?;
    let (capture, play) = (punishment.line[ply], Play::new(result, &punishment.line));
    let (before, after, at) = (position.board(), result.board(), capture.to());
    let victim = Placed::on(before, at).filter(|_| at != played.to() && at != played.from())?;
    let hangs = |board| in_danger(board, position.turn()).iter().any(|threat| threat.to == at);
    let is_soon = ply == 0 || ply == 2 && play.is_forcing(0);
    if !is_soon || play.falls_at(0, at) != Some(ply) || !hangs(after) {
        return None;
    }
    if hangs(before) {
        Some(Slip::IgnoredThreat { victim })
    } else if ply == 0 && attacks::between(capture.from(), at).contains(played.from()) {
        Some(Slip::ShieldMoved { victim })
    } else {
        let has_left = before.attacks_from(played.from()).contains(at)
            && !after.attacks_from(played.to()).contains(at);
        has_left.then_some(Slip::GuardMoved { victim })
    }
}

pub(super) fn open_king(judgement: &JudgedMove, punishment: &Consequence) -> Option<Slip> {
    let (position, played) = (judgement.position(), judgement.played);
    let (king, reply) = (position.king(position.turn()), *punishment.line.first()?);
    let holds = position.mover(played).role == Role::Pawn
        && punishment.start.play(reply).checkers().contains(reply.to())
        && attacks::between(reply.to(), king).contains(played.from());
    holds.then_some(Slip::OpenKing)
}
