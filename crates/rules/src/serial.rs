//! With the `serde` feature: squares and pieces by name, boards as FEN, a history as its moves.

use serde::de::Error;
use serde::{Deserialize, Deserializer, Serialize, Serializer};

use crate::{Bitboard, History, Move, Piece, Position, Role, Setup, Side, Square, UciMove};

macro_rules! as_text {
    ($($kind:ty: $read:expr),* $(,)?) => {$(
        impl Serialize for $kind {
            fn serialize<S: Serializer>(&self, to: S) -> Result<S::Ok, S::Error> {
                to.collect_str(self)
            }
        }

        impl<'de> Deserialize<'de> for $kind {
            fn deserialize<D: Deserializer<'de>>(from: D) -> Result<Self, D::Error> {
                let read: fn(&str) -> Option<$kind> = $read;
                read(&String::deserialize(from)?)
                    .ok_or_else(|| Error::custom(concat!("not a ", stringify!($kind))))
            }
        }
    )*};
}

as_text! {
    Side: Side::from_name,
    Role: Role::from_name,
    Piece: Piece::from_name,
    Square: Square::from_name,
    UciMove: UciMove::parse,
    Setup: |fen| Setup::from_fen(fen).ok(),
    Position: |fen| Position::from_fen(fen).ok(),
}

/// As [`Move::to_bits`], since UCI alone does not tell a castling or a capture en passant.
impl Serialize for Move {
    fn serialize<S: Serializer>(&self, to: S) -> Result<S::Ok, S::Error> {
        self.to_bits().serialize(to)
    }
}

impl<'de> Deserialize<'de> for Move {
    fn deserialize<D: Deserializer<'de>>(from: D) -> Result<Move, D::Error> {
        Move::from_bits(u16::deserialize(from)?).ok_or_else(|| Error::custom("not a move"))
    }
}

impl Serialize for Bitboard {
    fn serialize<S: Serializer>(&self, to: S) -> Result<S::Ok, S::Error> {
        to.collect_seq(*self)
    }
}

impl<'de> Deserialize<'de> for Bitboard {
    fn deserialize<D: Deserializer<'de>>(from: D) -> Result<Bitboard, D::Error> {
        Ok(Vec::<Square>::deserialize(from)?.into_iter().collect())
    }
}

impl Serialize for History {
    fn serialize<S: Serializer>(&self, to: S) -> Result<S::Ok, S::Error> {
        (self.start(), self.moves()).serialize(to)
    }
}

impl<'de> Deserialize<'de> for History {
    fn deserialize<D: Deserializer<'de>>(from: D) -> Result<History, D::Error> {
        let (start, moves) = <(Position, Vec<Move>)>::deserialize(from)?;
        let mut history = History::new(start);
        for mv in moves {
            if !history.position().is_legal(mv) {
                return Err(Error::custom("an illegal move"));
            }
            history.push(mv);
        }
        Ok(history)
    }
}
