//! A playable position.

mod free_play;
pub(crate) mod generate;
mod legality;
mod play;
mod replay;
mod setup;
mod zobrist;

use std::fmt;
use std::hash::{Hash, Hasher};

pub(crate) use legality::arrival;
pub(crate) use replay::Replay;
pub use setup::{Setup, SetupError};

use crate::{Bitboard, Board, CastlingRights, Move, Piece, Role, Side, Square};

/// A validated board with its turn, rights and counters. It displays as FEN.
///
/// It is small and `Copy`: playing a move returns a new one, and there is nothing to unmake.
///
/// ```
/// use anneau_rules::Position;
///
/// let start = Position::start();
/// assert_eq!(start.legal_moves().len(), 20);
///
/// let after = start.play(start.parse_uci("g1f3")?);
/// assert_eq!(after.fen(), "rnbqkbnr/pppppppp/8/8/8/5N2/PPPPPPPP/RNBQKB1R b KQkq - 1 1");
/// # Ok::<(), anneau_rules::Refusal>(())
/// ```
#[derive(Clone, Copy)]
// Five AVX2 registers copy it, and much faster when none straddles a boundary.
#[repr(C, align(32))]
pub struct Position {
    board: Board,
    hash: u64,
    checkers: Bitboard,
    pinned: Bitboard,
    turn: Side,
    castling: CastlingRights,
    /// The square that a pawn just passed, if an enemy pawn attacks it, even a pinned one.
    passed: Option<Square>,
    /// One bit for each file from which the capture on `passed` is legal.
    en_passant_files: u8,
    halfmove_clock: u16,
    fullmove_number: u16,
}

impl Position {
    /// The position in which a game begins.
    pub fn start() -> Position {
        Position::unchecked(&Setup::new(Board::start(), Side::Silver))
    }

    /// The pieces.
    #[inline(always)]
    pub fn board(&self) -> &Board {
        &self.board
    }

    /// The army to move.
    #[inline(always)]
    pub fn turn(&self) -> Side {
        self.turn
    }

    /// The castlings whose king and rook never moved.
    #[inline(always)]
    pub fn castling(&self) -> CastlingRights {
        self.castling
    }

    /// The square where a pawn can legally capture en passant.
    #[inline(always)]
    pub fn en_passant(&self) -> Option<Square> {
        if self.en_passant_files == 0 { None } else { self.passed }
    }

    /// As [`Position::en_passant`], even if the capture would expose the king.
    #[inline(always)]
    pub(crate) fn passed(&self) -> Option<Square> {
        self.passed
    }

    /// The pawns that can legally capture en passant.
    #[inline(always)]
    pub(crate) fn en_passant_capturers(&self) -> Bitboard {
        Bitboard(u64::from(self.en_passant_files) << self.turn.pick(32, 24))
    }

    /// Half-moves since the last capture or pawn move.
    #[inline(always)]
    pub fn halfmove_clock(&self) -> u32 {
        self.halfmove_clock.into()
    }

    /// The move's number on a score sheet, from 1.
    #[inline(always)]
    pub fn fullmove_number(&self) -> u32 {
        self.fullmove_number.into()
    }

    /// A Zobrist hash of the pieces, turn, castling rights and legal en passant square.
    #[inline(always)]
    pub fn hash(&self) -> u64 {
        self.hash
    }

    /// Where that army's king stands.
    #[inline(always)]
    pub fn king(&self, side: Side) -> Square {
        Square::from_index(self.board.pieces(side, Role::King).0.trailing_zeros() as usize)
    }

    /// The pieces that give check.
    #[inline(always)]
    pub fn checkers(&self) -> Bitboard {
        self.checkers
    }

    /// Whether the king of the army to move is attacked.
    #[inline(always)]
    pub fn is_check(&self) -> bool {
        self.checkers.any()
    }

    /// The pieces of the army to move that alone shield their king from a line piece.
    #[inline(always)]
    pub fn pinned(&self) -> Bitboard {
        self.pinned
    }

    /// The pieces of either army that are pinned to their king, each with the piece that pins it.
    pub fn pins(&self, side: Side) -> impl Iterator<Item = (Square, Square)> + '_ {
        let king = self.king(side);
        self.snipers(king, !side).into_iter().filter_map(move |sniper| {
            let shield =
                (crate::attacks::between(king, sniper) & self.board.occupied()).single()?;
            self.board.side(side).contains(shield).then_some((shield, sniper))
        })
    }

    /// The piece that a legal move moves: the king when it castles, the pawn when it promotes.
    #[inline(always)]
    pub fn mover(&self, mv: Move) -> Piece {
        Piece::new(self.turn, self.board.role_at(mv.from()).unwrap_or(Role::Pawn))
    }

    /// The kind of piece that a legal move captures.
    #[inline(always)]
    pub fn captured(&self, mv: Move) -> Option<Role> {
        self.board.role_at(mv.capture_square())
    }

    /// Whether a legal move captures.
    #[inline(always)]
    pub fn is_capture(&self, mv: Move) -> bool {
        self.captured(mv).is_some()
    }

    /// Whether two positions count as the same for repetition: the counters are ignored.
    #[inline]
    pub fn repeats(&self, other: &Position) -> bool {
        self.hash == other.hash
            && self.board == other.board
            && (self.turn, self.castling, self.en_passant())
                == (other.turn, other.castling, other.en_passant())
    }
}

impl Default for Position {
    fn default() -> Position {
        Position::start()
    }
}

/// Two positions are equal when their FENs are.
impl PartialEq for Position {
    fn eq(&self, other: &Position) -> bool {
        self.repeats(other)
            && self.halfmove_clock == other.halfmove_clock
            && self.fullmove_number == other.fullmove_number
    }
}

impl Eq for Position {}

impl Hash for Position {
    fn hash<H: Hasher>(&self, state: &mut H) {
        state.write_u64(self.hash);
    }
}

impl fmt::Debug for Position {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "Position({self})")
    }
}
