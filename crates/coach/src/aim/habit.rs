//! The good habit behind a move that wins, stops and threatens nothing.

use anneau_rules::{Bitboard, Move, Piece, Position, Role, Square};

use crate::motif::{Placed, in_danger, material, worth};
use crate::theory::is_passed;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Habit {
    Promotes,
    Castles,
    LeavesCheck,
    /// Takes a piece of about the same worth. `is_ahead` if its army has a piece more, and
    /// `was_in_danger` if the piece would have been lost for less.
    Trades {
        victim: Piece,
        is_ahead: bool,
        was_in_danger: bool,
    },
    Develops,
    TakesTheCentre,
    PushesPassedPawn,
    Protects {
        friend: Placed,
    },
    /// A rook goes to a file with no pawn of its own army.
    TakesOpenFile,
    /// With no queen left to fear, the king walks toward the middle or the other king.
    KingJoinsIn,
    /// A pawn lets out a piece that has not moved yet.
    Frees {
        friend: Placed,
    },
}

impl Habit {
    pub(crate) fn of(position: &Position, mv: Move) -> Option<Habit> {
        let (side, role, after) = (position.turn(), position.mover(mv).role, position.play(mv));
        let (board, to) = (position.board(), mv.to());
        let is_early = position.fullmove_number() <= 14 && board.occupied().count() > 24;
        let at_home = mv.from().relative(side).rank() == 0;
        let is_open = |file| (Bitboard::file(file) & board.pieces(side, Role::Pawn)).is_empty();
        let is_trade = position.captured(mv).filter(|&taken| {
            worth(taken) == worth(role) && after.legal_moves().iter().any(|reply| reply.to() == to)
        });
        Some(match role {
            _ if mv.promotion().is_some() => Habit::Promotes,
            _ if mv.castling().is_some() => Habit::Castles,
            _ if position.is_check() => Habit::LeavesCheck,
            _ if position.is_capture(mv) => Habit::Trades {
                victim: Piece::new(!side, is_trade?),
                is_ahead: material(board, side) >= 3 && role != Role::Pawn,
                was_in_danger: in_danger(board, side)
                    .iter()
                    .any(|it| it.to == mv.from() && it.gain > 1),
            },
            Role::Knight | Role::Bishop if at_home && is_early && !matches!(to.file(), 0 | 7) => {
                Habit::Develops
            }
            Role::Pawn if from_centre(to) == 0 && is_early => Habit::TakesTheCentre,
            Role::Pawn if !is_early && is_passed(position, mv.from(), side) => {
                Habit::PushesPassedPawn
            }
            Role::Rook if is_open(to.file()) && !is_open(mv.from().file()) => Habit::TakesOpenFile,
            Role::King if joins_in(position, mv) => Habit::KingJoinsIn,
            _ => return helps_a_friend(position, mv),
        })
    }

    /// Whether the lessons teach it, so that a child can see why the move is played.
    pub(crate) fn is_taught(self) -> bool {
        matches!(self, Habit::Promotes | Habit::Castles | Habit::Develops | Habit::TakesTheCentre)
    }

    /// Its key in Fluent's selectors.
    pub(crate) fn code(self) -> &'static str {
        match self {
            Habit::Promotes => "promote",
            Habit::Castles => "castle",
            Habit::LeavesCheck => "leave-check",
            Habit::Trades { was_in_danger: true, .. } => "trade-threatened",
            Habit::Trades { is_ahead: true, .. } => "trade-ahead",
            Habit::Trades { .. } => "trade",
            Habit::Develops => "develop",
            Habit::TakesTheCentre => "centre",
            Habit::PushesPassedPawn => "passed-pawn",
            Habit::Protects { .. } => "protect",
            Habit::TakesOpenFile => "open-file",
            Habit::KingJoinsIn => "king",
            Habit::Frees { .. } => "free",
        }
    }
}

/// 0 for the four middle squares.
fn from_centre(square: Square) -> u8 {
    [square.file(), square.rank()].map(|index| 3 - index.min(7 - index)).iter().sum()
}

fn joins_in(position: &Position, mv: Move) -> bool {
    let (board, them) = (position.board(), !position.turn());
    let their_pieces = board.side(them) & !board.role(Role::Pawn) & !board.role(Role::King);
    let nears = mv.to().distance(position.king(them)) < mv.from().distance(position.king(them));
    their_pieces.count() <= 2
        && board.pieces(them, Role::Queen).is_empty()
        && (nears || from_centre(mv.to()) < from_centre(mv.from()))
}

fn helps_a_friend(position: &Position, mv: Move) -> Option<Habit> {
    let (side, after) = (position.turn(), position.play(mv));
    let (old, new) = (position.board(), after.board());
    let friends = new.side(side) & !mv.to().bit() & !new.role(Role::King);
    let is_now_protected = |&square: &Square| {
        new.attacks_from(mv.to()).contains(square)
            && !old.attacks_from(mv.from()).contains(square)
            && old.attackers(square, !side).count() >= old.attackers(square, side).count().max(1)
            // A queen alone does not take what is protected.
            && (old.attackers(square, side).is_empty()
                || old.attackers(square, !side) != old.pieces(!side, Role::Queen))
    };
    if let Some(square) = friends.into_iter().find(is_now_protected) {
        return Some(Habit::Protects { friend: Placed::on(new, square)? });
    }
    let bishops = new.pieces(side, Role::Bishop) & friends & Bitboard::rank(0).relative(side);
    let is_freed = |&at: &Square| new.targets(at).count() >= old.targets(at).count() + 2;
    Some(Habit::Frees { friend: Placed::on(new, bishops.into_iter().find(is_freed)?)? })
}
