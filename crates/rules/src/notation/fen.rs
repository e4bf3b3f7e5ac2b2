//! Forsyth-Edwards notation.

use std::str::FromStr;
use std::{error, fmt};

use crate::{Board, CastlingRights, Piece, Position, Setup, SetupError, Side, Square, Wing};

const CASTLING_LETTERS: [(char, Side, Wing); 4] = [
    ('K', Side::Silver, Wing::Short),
    ('Q', Side::Silver, Wing::Long),
    ('k', Side::Bronze, Wing::Short),
    ('q', Side::Bronze, Wing::Long),
];

/// Why a FEN is refused.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[allow(missing_docs)]
pub enum FenError {
    /// The text does not begin with ranks separated by slashes.
    NotFen,
    /// There are not four to six fields.
    FieldCount { found: usize },
    /// There are not eight ranks.
    RankCount { found: usize },
    /// The rank of that number, from 1 to 8, does not have eight squares.
    RankLength { rank: u8, found: usize },
    /// The rank of that number has two digits in a row.
    AdjacentDigits { rank: u8 },
    /// The rank of that number has a sign that is neither a piece nor a count of empty squares.
    PieceLetter { rank: u8, letter: char },
    /// The turn is neither `w` nor `b`.
    Turn,
    /// The castling field is neither `-` nor made of `KQkq`, each once at most.
    Castling,
    /// The en passant field is neither `-` nor a square of the third or sixth rank.
    EnPassant,
    /// The half-move clock is not a number from 0 to 65,535.
    HalfmoveClock,
    /// The move number is not a number from 0 to 65,535.
    FullmoveNumber,
    /// The text is well formed, but the position cannot be played.
    Unplayable(SetupError),
}

impl fmt::Display for FenError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::NotFen => write!(f, "not a FEN"),
            Self::FieldCount { found } => write!(f, "{found} fields, instead of four to six"),
            Self::RankCount { found } => write!(f, "{found} ranks, instead of eight"),
            Self::RankLength { rank, found } => write!(f, "rank {rank} has {found} squares"),
            Self::AdjacentDigits { rank } => write!(f, "rank {rank} has two digits in a row"),
            Self::PieceLetter { rank, letter } => {
                write!(f, "{letter:?} on rank {rank} is no piece")
            }
            Self::Turn => write!(f, "the turn is neither w nor b"),
            Self::Castling => write!(f, "the castling field is malformed"),
            Self::EnPassant => write!(f, "the en passant field is malformed"),
            Self::HalfmoveClock => write!(f, "the half-move clock is not from 0 to 65535"),
            Self::FullmoveNumber => write!(f, "the move number is not from 0 to 65535"),
            Self::Unplayable(cause) => cause.fmt(f),
        }
    }
}

impl error::Error for FenError {}

impl Board {
    /// Reads the first field of a FEN, and ignores the others.
    pub fn from_fen(fen: &str) -> Result<Board, FenError> {
        let placement = fen.split_whitespace().next().unwrap_or_default();
        match placement.split('/').count() {
            8 => {}
            1 => return Err(FenError::NotFen),
            found => return Err(FenError::RankCount { found }),
        }
        let mut board = Board::EMPTY;
        for (rank, text) in (1..=8).rev().zip(placement.split('/')) {
            read_rank(&mut board, rank, text)?;
        }
        Ok(board)
    }
}

fn read_rank(board: &mut Board, rank: u8, text: &str) -> Result<(), FenError> {
    let (mut found, mut after_digit) = (0, false);
    for letter in text.chars() {
        if let Some(empty @ 1..) = letter.to_digit(10) {
            if after_digit {
                return Err(FenError::AdjacentDigits { rank });
            }
            found += empty as usize;
        } else {
            let piece = Piece::from_letter(letter).ok_or(FenError::PieceLetter { rank, letter })?;
            board.put(Square::new(found as u8, rank - 1), piece);
            found += 1;
        }
        after_digit = letter.is_ascii_digit();
    }
    if found == 8 { Ok(()) } else { Err(FenError::RankLength { rank, found }) }
}

impl Setup {
    /// Reads a FEN without asking whether it can be played. The two counters may be left out.
    pub fn from_fen(fen: &str) -> Result<Setup, FenError> {
        let board = Board::from_fen(fen)?;
        let found = fen.split_whitespace().count();
        if !(4..=6).contains(&found) {
            return Err(FenError::FieldCount { found });
        }
        let field = |index| fen.split_whitespace().nth(index);
        let turn = match field(1) {
            Some("w") => Side::Silver,
            Some("b") => Side::Bronze,
            _ => return Err(FenError::Turn),
        };
        Ok(Setup {
            board,
            turn,
            castling: field(2).and_then(read_castling).ok_or(FenError::Castling)?,
            en_passant: read_en_passant(field(3).unwrap_or_default())?,
            halfmove_clock: field(4)
                .map_or(Some(0), read_counter)
                .ok_or(FenError::HalfmoveClock)?,
            fullmove_number: field(5)
                .map_or(Some(1), read_counter)
                .ok_or(FenError::FullmoveNumber)?,
        })
    }
}

fn read_castling(field: &str) -> Option<CastlingRights> {
    if field == "-" {
        return Some(CastlingRights::NONE);
    }
    field.chars().try_fold(CastlingRights::NONE, |rights, found| {
        let (_, side, wing) = CASTLING_LETTERS.into_iter().find(|&(letter, ..)| letter == found)?;
        (!rights.has(side, wing)).then(|| rights.with(side, wing))
    })
}

fn read_en_passant(field: &str) -> Result<Option<Square>, FenError> {
    match Square::from_name(field) {
        Some(square) if matches!(square.rank(), 2 | 5) => Ok(Some(square)),
        None if field == "-" => Ok(None),
        _ => Err(FenError::EnPassant),
    }
}

fn read_counter(field: &str) -> Option<u16> {
    field.parse().ok().filter(|_| !field.starts_with('+'))
}

impl Position {
    /// Reads and validates a FEN, as [`Setup::from_fen`] and [`Position::from_setup`] do.
    ///
    /// ```
    /// use anneau_rules::{FenError, Position, SetupError, Side};
    ///
    /// let position = Position::from_fen("4k3/8/8/8/8/8/8/R3K3 w KQkq -")?;
    /// assert_eq!(position.fen(), "4k3/8/8/8/8/8/8/R3K3 w Q - 0 1");
    ///
    /// let kingless = SetupError::NoKing { side: Side::Bronze };
    /// assert_eq!(Position::from_fen("8/8/8/8/8/8/8/4K3 w - -"), Err(FenError::Unplayable(kingless)));
    /// # Ok::<(), FenError>(())
    /// ```
    pub fn from_fen(fen: &str) -> Result<Position, FenError> {
        Position::from_setup(&Setup::from_fen(fen)?).map_err(FenError::Unplayable)
    }

    /// The FEN, which names an en passant square only when the capture is legal.
    pub fn fen(&self) -> String {
        self.to_string()
    }
}

impl FromStr for Position {
    type Err = FenError;

    fn from_str(fen: &str) -> Result<Position, FenError> {
        Position::from_fen(fen)
    }
}

impl fmt::Display for Board {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let mut text = String::with_capacity(71);
        for rank in (0..8).rev() {
            let mut empty = 0;
            for file in 0..8 {
                let piece = self.piece_at(Square::new(file, rank));
                empty += u8::from(piece.is_none());
                if empty > 0 && (piece.is_some() || file == 7) {
                    text.push(char::from(b'0' + std::mem::take(&mut empty)));
                }
                text.extend(piece.map(Piece::letter));
            }
            text.extend((rank > 0).then_some('/'));
        }
        f.write_str(&text)
    }
}

impl fmt::Display for Setup {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{} {} ", self.board, self.turn.pick('w', 'b'))?;
        if self.castling == CastlingRights::NONE {
            f.write_str("-")?;
        }
        for (letter, side, wing) in CASTLING_LETTERS {
            if self.castling.has(side, wing) {
                write!(f, "{letter}")?;
            }
        }
        match self.en_passant {
            Some(square) => write!(f, " {square}")?,
            None => f.write_str(" -")?,
        }
        write!(f, " {} {}", self.halfmove_clock, self.fullmove_number)
    }
}

impl fmt::Display for Position {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.setup().fmt(f)
    }
}
