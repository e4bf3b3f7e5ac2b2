//! Pieces on squares, with no rule about which placements make sense.

use std::fmt;

use crate::{Bitboard, Piece, Role, Side, Square, attacks};

/// Any placement of pieces: it needs no king and has no turn. It displays as a FEN's first field.
///
/// ```
/// use anneau_rules::{Board, Square};
///
/// let mut board = Board::from_fen("8/8/8/8/8/p7/8/RP6")?;
/// assert_eq!(board.targets(Square::A1), Square::A2.bit() | Square::A3.bit());
/// board.move_piece(Square::A1, Square::A3, None);
/// assert_eq!(board.to_string(), "8/8/8/8/8/R7/8/1P6");
/// # Ok::<(), anneau_rules::FenError>(())
/// ```
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
#[repr(C)]
pub struct Board {
    roles: [Bitboard; 6],
    sides: [Bitboard; 2],
    mailbox: [Option<Role>; 64],
}

impl Board {
    /// A board with no piece.
    pub const EMPTY: Board =
        Board { roles: [Bitboard::EMPTY; 6], sides: [Bitboard::EMPTY; 2], mailbox: [None; 64] };

    /// Both armies as a game begins.
    pub fn start() -> Board {
        use Role::{Bishop, King, Knight, Pawn, Queen, Rook};
        let mut board = Board::EMPTY;
        for (file, role) in (0..).zip([Rook, Knight, Bishop, Queen, King, Bishop, Knight, Rook]) {
            for side in Side::ALL {
                board.put(Square::new(file, 0).relative(side), Piece::new(side, role));
                board.put(Square::new(file, 1).relative(side), Piece::new(side, Pawn));
            }
        }
        board
    }

    /// The squares that hold a piece.
    #[inline(always)]
    pub fn occupied(&self) -> Bitboard {
        self.sides[0] | self.sides[1]
    }

    /// The squares of one army.
    #[inline(always)]
    pub fn side(&self, side: Side) -> Bitboard {
        self.sides[side.index()]
    }

    /// The squares of one kind of piece, in both armies.
    #[inline(always)]
    pub fn role(&self, role: Role) -> Bitboard {
        self.roles[role.index()]
    }

    /// The squares of one kind of piece in one army.
    #[inline(always)]
    pub fn pieces(&self, side: Side, role: Role) -> Bitboard {
        self.side(side) & self.role(role)
    }

    /// The rooks and queens of both armies.
    #[inline(always)]
    pub fn straight_sliders(&self) -> Bitboard {
        self.role(Role::Rook) | self.role(Role::Queen)
    }

    /// The bishops and queens of both armies.
    #[inline(always)]
    pub fn diagonal_sliders(&self) -> Bitboard {
        self.role(Role::Bishop) | self.role(Role::Queen)
    }

    /// Where that army's king stands, if it has exactly one.
    #[inline]
    pub fn king(&self, side: Side) -> Option<Square> {
        self.pieces(side, Role::King).single()
    }

    /// The kind of piece on a square.
    #[inline(always)]
    pub fn role_at(&self, square: Square) -> Option<Role> {
        self.mailbox[square.index()]
    }

    /// The piece on a square.
    #[inline(always)]
    pub fn piece_at(&self, square: Square) -> Option<Piece> {
        let side =
            if self.side(Side::Bronze).contains(square) { Side::Bronze } else { Side::Silver };
        Some(Piece::new(side, self.role_at(square)?))
    }

    /// Every piece with its square, from a1 to h8.
    #[inline]
    pub fn iter(&self) -> impl Iterator<Item = (Square, Piece)> + '_ {
        self.occupied().into_iter().filter_map(|square| Some((square, self.piece_at(square)?)))
    }

    /// Sets a piece down, and returns the one that it replaces.
    pub fn put(&mut self, square: Square, piece: Piece) -> Option<Piece> {
        let replaced = self.remove(square);
        self.toggle(piece, square.bit());
        self.label(square, Some(piece.role));
        replaced
    }

    /// Lifts a piece off the board.
    pub fn remove(&mut self, square: Square) -> Option<Piece> {
        let piece = self.piece_at(square)?;
        self.toggle(piece, square.bit());
        self.label(square, None);
        Some(piece)
    }

    /// Carries a piece to any square, under no rule, and returns what it captures there.
    pub fn move_piece(
        &mut self,
        from: Square,
        to: Square,
        promotion: Option<Role>,
    ) -> Option<Piece> {
        let piece = self.remove(from)?;
        self.put(to, Piece::new(piece.side, promotion.unwrap_or(piece.role)))
    }

    /// Changes the bitboards alone: the caller brings the mailbox in line with [`Board::label`].
    #[inline(always)]
    pub(crate) fn toggle(&mut self, piece: Piece, squares: Bitboard) {
        self.roles[piece.role.index()] ^= squares;
        self.sides[piece.side.index()] ^= squares;
    }

    #[inline(always)]
    pub(crate) fn label(&mut self, square: Square, role: Option<Role>) {
        self.mailbox[square.index()] = role;
    }

    /// The squares that the piece on `from` attacks or guards; none if the square is empty.
    #[inline]
    pub fn attacks_from(&self, from: Square) -> Bitboard {
        self.piece_at(from)
            .map_or(Bitboard::EMPTY, |piece| attacks::of(piece, from, self.occupied()))
    }

    /// Where the piece on `from` can go by its own way of moving, with no thought for checks,
    /// castling or en passant.
    #[inline]
    pub fn targets(&self, from: Square) -> Bitboard {
        let Some(piece @ Piece { side, role }) = self.piece_at(from) else {
            return Bitboard::EMPTY;
        };
        let attacked = attacks::of(piece, from, self.occupied());
        if role != Role::Pawn {
            return attacked & !self.side(side);
        }
        let one = from.bit().forward(side) & !self.occupied();
        let two = (one & Bitboard::rank(2).relative(side)).forward(side) & !self.occupied();
        one | two | (attacked & self.side(!side))
    }

    /// The pieces of the army `by` that attack or guard a square, pinned or not.
    #[inline(always)]
    pub fn attackers(&self, square: Square, by: Side) -> Bitboard {
        self.attackers_through(square, by, self.occupied())
    }

    /// As [`Board::attackers`], if only the pieces on `occupied` were on the board.
    #[inline(always)]
    pub fn attackers_through(&self, square: Square, by: Side, occupied: Bitboard) -> Bitboard {
        let attackers = (attacks::pawn(!by, square) & self.role(Role::Pawn))
            | (attacks::knight(square) & self.role(Role::Knight))
            | (attacks::king(square) & self.role(Role::King))
            | (attacks::bishop(square, occupied) & self.diagonal_sliders())
            | (attacks::rook(square, occupied) & self.straight_sliders());
        attackers & self.side(by) & occupied
    }

    /// Every square that an army attacks or guards.
    pub fn attacked_by(&self, side: Side) -> Bitboard {
        self.side(side).into_iter().fold(Bitboard::EMPTY, |all, from| all | self.attacks_from(from))
    }
}

impl fmt::Debug for Board {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "Board({self})")
    }
}
