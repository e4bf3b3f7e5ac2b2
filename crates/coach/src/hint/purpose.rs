//! What a move is for, when it wins nothing at once.

use anneau_rules::{Move, Position, Role, Square};

use crate::motif::{Threat, in_danger};
use crate::victims::prize;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Purpose {
    StopMate,
    Rescue,
    Promote,
    Castle,
    Trade,
    Check,
    Develop,
    Centre,
    Advance,
    Improve,
}

impl Purpose {
    pub fn of(position: &Position, mv: Move) -> Purpose {
        let (side, role, after) = (position.turn(), position.mover(mv).role, position.play(mv));
        let is_central = (3..=4).contains(&mv.to().file()) && (3..=4).contains(&mv.to().rank());
        let is_early = position.fullmove_number() <= 12 && position.board().occupied().count() > 24;
        let at_home = mv.from().relative(side).rank() == 0;
        let on_the_rim = matches!(mv.to().file(), 0 | 7);
        match role {
            _ if position.play_null().is_some_and(|idle| can_mate(&idle)) && !can_mate(&after) => {
                Purpose::StopMate
            }
            _ if mv.promotion().is_some() => Purpose::Promote,
            _ if is_rescue(position, mv) => Purpose::Rescue,
            _ if mv.castling().is_some() => Purpose::Castle,
            _ if position.is_capture(mv) => Purpose::Trade,
            _ if after.is_check() => Purpose::Check,
            Role::Knight | Role::Bishop if at_home && is_early && !on_the_rim => Purpose::Develop,
            Role::Pawn if is_central && is_early => Purpose::Centre,
            Role::Pawn => Purpose::Advance,
            _ => Purpose::Improve,
        }
    }

    /// Whether the lessons teach it, so that a child can see why the move is played.
    pub fn is_taught(self) -> bool {
        !matches!(self, Purpose::Trade | Purpose::Check | Purpose::Advance | Purpose::Improve)
    }

    /// The id of its first hint.
    pub fn idea(self) -> &'static str {
        match self {
            Purpose::StopMate => "hint-stop-mate",
            Purpose::Rescue => "hint-rescue",
            Purpose::Promote => "hint-promote",
            Purpose::Castle => "hint-castle",
            Purpose::Trade => "hint-trade",
            Purpose::Check => "hint-give-check",
            Purpose::Develop => "hint-develop",
            Purpose::Centre => "hint-centre",
            Purpose::Advance => "hint-pawn",
            Purpose::Improve => "hint-improve",
        }
    }
}

/// The worst threat to the mover's army, and where its victim stands after the move.
pub(super) fn worst_threat(position: &Position, mv: Move) -> Option<(Threat, Square)> {
    let worst = *in_danger(position.board(), position.turn()).first()?;
    Some((worst, if worst.to == mv.from() { mv.to() } else { worst.to }))
}

fn is_rescue(position: &Position, mv: Move) -> bool {
    let (side, after) = (position.turn(), position.play(mv));
    let Some((worst, stands)) = worst_threat(position, mv) else { return false };
    // A check only puts captures off, so the piece must really be out of reach.
    let is_put_off = after.is_check() && after.board().attackers(stands, !side).any();
    !is_put_off && in_danger(after.board(), side).first().is_none_or(|t| t.gain < worst.gain)
}

/// The capture by which the other army would seem to gain from the move.
pub(super) fn offered(position: &Position, mv: Move) -> Option<Threat> {
    let won = prize(position, mv);
    let after = position.play(mv);
    let can_be_made = |threat: &Threat| {
        after.legal_moves().iter().any(|mv| (mv.from(), mv.to()) == (threat.from, threat.to))
    };
    in_danger(after.board(), position.turn()).into_iter().find(|t| t.gain > won && can_be_made(t))
}

pub(crate) fn can_mate(position: &Position) -> bool {
    mating_move(position).is_some()
}

pub(super) fn mating_move(position: &Position) -> Option<Move> {
    position.legal_moves().iter().copied().find(|&mv| position.play(mv).is_checkmate())
}
