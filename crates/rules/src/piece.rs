//! The two armies and their pieces.

use std::fmt;
use std::ops::Not;

/// One of the two armies. `!side` is the other one.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub enum Side {
    /// White in every file and protocol. Moves first.
    Silver,
    /// Black in every file and protocol.
    Bronze,
}

impl Side {
    /// Silver, then bronze.
    pub const ALL: [Side; 2] = [Side::Silver, Side::Bronze];

    /// 0 for silver and 1 for bronze.
    #[inline(always)]
    pub const fn index(self) -> usize {
        self as usize
    }

    /// The first value for silver, the second for bronze.
    #[inline(always)]
    pub fn pick<T>(self, silver: T, bronze: T) -> T {
        match self {
            Side::Silver => silver,
            Side::Bronze => bronze,
        }
    }

    /// `"silver"` or `"bronze"`.
    pub fn name(self) -> &'static str {
        self.pick("silver", "bronze")
    }

    /// The inverse of [`Side::name`].
    pub fn from_name(name: &str) -> Option<Side> {
        Side::ALL.into_iter().find(|side| side.name() == name)
    }
}

impl Not for Side {
    type Output = Side;

    #[inline(always)]
    fn not(self) -> Side {
        self.pick(Side::Bronze, Side::Silver)
    }
}

impl fmt::Display for Side {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(self.name())
    }
}

/// A kind of piece, ordered from the pawn up to the king.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
#[allow(missing_docs)]
pub enum Role {
    Pawn,
    Knight,
    Bishop,
    Rook,
    Queen,
    King,
}

impl Role {
    /// From the pawn up to the king.
    pub const ALL: [Role; 6] =
        [Role::Pawn, Role::Knight, Role::Bishop, Role::Rook, Role::Queen, Role::King];

    /// What a pawn may become, strongest first.
    pub const PROMOTIONS: [Role; 4] = [Role::Queen, Role::Rook, Role::Bishop, Role::Knight];

    /// The place in [`Role::ALL`].
    #[inline(always)]
    pub const fn index(self) -> usize {
        self as usize
    }

    /// `"pawn"`, `"knight"` and so on.
    pub const fn name(self) -> &'static str {
        ["pawn", "knight", "bishop", "rook", "queen", "king"][self.index()]
    }

    /// The inverse of [`Role::name`].
    pub fn from_name(name: &str) -> Option<Role> {
        Role::ALL.into_iter().find(|role| role.name() == name)
    }

    /// The lower-case English letter of FEN and UCI.
    pub const fn letter(self) -> char {
        b"pnbrqk"[self.index()] as char
    }

    /// Reads an English letter of either case.
    pub fn from_letter(letter: char) -> Option<Role> {
        Role::ALL.into_iter().find(|role| role.letter() == letter.to_ascii_lowercase())
    }

    /// The worth in pawns that beginners are taught: 1, 3, 3, 5 and 9. The king has none.
    pub const fn worth(self) -> u8 {
        [1, 3, 3, 5, 9, 0][self.index()]
    }
}

impl fmt::Display for Role {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(self.name())
    }
}

/// A piece of one army. It displays as `silver-king`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Piece {
    /// Its army.
    pub side: Side,
    /// Its kind.
    pub role: Role,
}

impl Piece {
    /// The piece of that army and kind.
    #[inline(always)]
    pub const fn new(side: Side, role: Role) -> Piece {
        Piece { side, role }
    }

    /// Reads a name such as `silver-king`.
    pub fn from_name(name: &str) -> Option<Piece> {
        let (side, role) = name.split_once('-')?;
        Some(Piece::new(Side::from_name(side)?, Role::from_name(role)?))
    }

    /// The FEN letter: upper case for silver.
    pub fn letter(self) -> char {
        self.side.pick(self.role.letter().to_ascii_uppercase(), self.role.letter())
    }

    /// The inverse of [`Piece::letter`].
    pub fn from_letter(letter: char) -> Option<Piece> {
        let side = if letter.is_ascii_uppercase() { Side::Silver } else { Side::Bronze };
        Some(Piece::new(side, Role::from_letter(letter)?))
    }

    /// The Unicode chess symbol: outlined for silver, filled for bronze.
    pub const fn symbol(self) -> char {
        const SYMBOLS: [[char; 6]; 2] =
            [['♙', '♘', '♗', '♖', '♕', '♔'], ['♟', '♞', '♝', '♜', '♛', '♚']];
        SYMBOLS[self.side.index()][self.role.index()]
    }
}

impl fmt::Display for Piece {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}-{}", self.side, self.role)
    }
}
