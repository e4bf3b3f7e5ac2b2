//! From any placement to a playable position.

use std::{error, fmt};

use super::zobrist;
use crate::{Bitboard, Board, CastlingRights, Position, Role, Side, Square, Wing};

/// The fields of a FEN, not validated. Moves can be played on it all the same: see [`Setup::play`].
///
/// ```
/// use anneau_rules::{Position, Square};
///
/// // Rook odds: the castling right goes with the rook.
/// let mut setup = Position::start().setup();
/// setup.board.remove(Square::A1);
/// assert!(Position::from_setup(&setup)?.fen().ends_with("1NBQKBNR w Kkq - 0 1"));
/// # Ok::<(), anneau_rules::SetupError>(())
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Setup {
    /// The pieces.
    pub board: Board,
    /// The army to move.
    pub turn: Side,
    /// The castlings claimed.
    pub castling: CastlingRights,
    /// The square that a pawn is said to have just passed.
    pub en_passant: Option<Square>,
    /// Half-moves since the last capture or pawn move.
    pub halfmove_clock: u16,
    /// The move's number; 0 is read as 1.
    pub fullmove_number: u16,
}

impl Setup {
    /// A first move on that board, claiming every castling.
    pub fn new(board: Board, turn: Side) -> Setup {
        let castling = CastlingRights::ALL;
        Setup { board, turn, castling, en_passant: None, halfmove_clock: 0, fullmove_number: 1 }
    }

    fn supported_castling(&self) -> CastlingRights {
        let mut rights = CastlingRights::NONE;
        for side in Side::ALL {
            for wing in Wing::ALL {
                if self.castling.has(side, wing)
                    && self.board.pieces(side, Role::King).contains(wing.king_move(side).0)
                    && self.board.pieces(side, Role::Rook).contains(wing.rook_move(side).0)
                {
                    rights = rights.with(side, wing);
                }
            }
        }
        rights
    }

    pub(super) fn supported_en_passant(&self) -> Option<Square> {
        let passed = self.en_passant.filter(|square| square.relative(self.turn).rank() == 5)?;
        let trail = passed.bit() | passed.bit().forward(self.turn);
        let pawn = passed.bit().forward(!self.turn) & self.board.pieces(!self.turn, Role::Pawn);
        (pawn.any() && (trail & self.board.occupied()).is_empty()).then_some(passed)
    }

    fn check_playable(&self) -> Result<(), SetupError> {
        let board = &self.board;
        for side in Side::ALL {
            let (kings, pawns) = (board.pieces(side, Role::King), board.pieces(side, Role::Pawn));
            if kings.is_empty() {
                return Err(SetupError::NoKing { side });
            } else if kings.several() {
                return Err(SetupError::SeveralKings { side, squares: kings });
            } else if pawns.count() > 8 {
                return Err(SetupError::TooManyPawns { side, count: pawns.count() });
            } else if board.side(side).count() > 16 {
                return Err(SetupError::TooManyPieces { side, count: board.side(side).count() });
            } else if let Some(square) = (pawns & Bitboard::END_RANKS).first() {
                return Err(SetupError::PawnOnEndRank { side, square });
            }
        }
        let side = !self.turn;
        for king in board.pieces(side, Role::King) {
            if let Some(from) = board.attackers(king, self.turn).first() {
                let role = board.role_at(from).expect("an attacker is a piece");
                return Err(SetupError::IdleSideInCheck { side, king, role, from });
            }
        }
        Ok(())
    }
}

/// Why a placement cannot be played.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[allow(missing_docs)]
pub enum SetupError {
    /// An army has no king.
    NoKing { side: Side },
    /// An army has a king on each of these squares.
    SeveralKings { side: Side, squares: Bitboard },
    /// An army has over eight pawns.
    TooManyPawns { side: Side, count: u32 },
    /// An army has over sixteen pieces.
    TooManyPieces { side: Side, count: u32 },
    /// A pawn stands on the first or eighth rank.
    PawnOnEndRank { side: Side, square: Square },
    /// It is not the turn of `side`, yet its king is attacked by a `role` standing on `from`.
    IdleSideInCheck { side: Side, king: Square, role: Role, from: Square },
}

impl fmt::Display for SetupError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match *self {
            Self::NoKing { side } => write!(f, "{side} has no king"),
            Self::SeveralKings { side, squares } => {
                write!(f, "{side} has {} kings", squares.count())
            }
            Self::TooManyPawns { side, count } => write!(f, "{side} has {count} pawns"),
            Self::TooManyPieces { side, count } => write!(f, "{side} has {count} pieces"),
            Self::PawnOnEndRank { side, square } => write!(f, "a {side} pawn stands on {square}"),
            Self::IdleSideInCheck { side, role, from, .. } => {
                write!(f, "{side} is not to move, yet is in check from the {role} on {from}")
            }
        }
    }
}

impl error::Error for SetupError {}

impl Position {
    /// Validates a set-up. A castling right or en passant square that the board does not support
    /// is dropped.
    pub fn from_setup(setup: &Setup) -> Result<Position, SetupError> {
        setup.check_playable()?;
        Ok(Position::unchecked(setup))
    }

    /// The position's fields, to edit.
    pub fn setup(&self) -> Setup {
        Setup {
            board: self.board,
            turn: self.turn,
            castling: self.castling,
            en_passant: self.en_passant(),
            halfmove_clock: self.halfmove_clock,
            fullmove_number: self.fullmove_number,
        }
    }

    pub(super) fn unchecked(setup: &Setup) -> Position {
        let castling = setup.supported_castling();
        let rights = zobrist::castling(castling) ^ setup.turn.pick(0, zobrist::BRONZE_TO_MOVE);
        let keys = setup
            .board
            .iter()
            .map(|(square, piece)| zobrist::piece(piece.side, piece.role, square));
        let mut position = Position {
            board: setup.board,
            hash: keys.fold(rights, |hash, key| hash ^ key),
            checkers: Bitboard::EMPTY,
            pinned: Bitboard::EMPTY,
            turn: setup.turn,
            castling,
            passed: None,
            en_passant_files: 0,
            halfmove_clock: setup.halfmove_clock,
            fullmove_number: setup.fullmove_number.max(1),
        };
        position.find_checks_and_pins();
        if let Some(passed) = setup.supported_en_passant() {
            position.offer_en_passant(passed, setup.turn);
        }
        position
    }
}
