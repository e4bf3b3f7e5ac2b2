//! Chess values as the data files write them.

use anneau_rules::{Piece, Role, Setup, Side, Square, UciMove, Wing};
use serde::de::{Deserialize, Deserializer, Error};

/// A value that is a string in JSON: `"e4"`, `"silver-rook"`, a FEN.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) struct Written<T>(pub T);

/// Moves in UCI, with a space between two.
pub(super) type Moves = Vec<UciMove>;

pub(super) trait Readable: Sized {
    fn read(text: &str) -> Option<Self>;
}

impl<'de, T: Readable> Deserialize<'de> for Written<T> {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        let text = String::deserialize(deserializer)?;
        let expected = std::any::type_name::<T>();
        let unreadable = || D::Error::custom(format!("{text:?} is not a {expected}"));
        T::read(&text).map(Written).ok_or_else(unreadable)
    }
}

macro_rules! readable {
    ($($type:ty: $read:expr),* $(,)?) => {$(
        impl Readable for $type {
            fn read(text: &str) -> Option<Self> {
                $read(text)
            }
        }
    )*};
}

readable! {
    Piece: Piece::from_name,
    Role: Role::from_name,
    Side: Side::from_name,
    Square: Square::from_name,
    UciMove: UciMove::parse,
    Moves: |text: &str| text.split(' ').map(UciMove::parse).collect(),
    Setup: |fen| Setup::from_fen(fen).ok(),
    Wing: |name| Wing::ALL.into_iter().find(|&wing| wing_name(wing) == name),
}

pub(super) fn wing_name(wing: Wing) -> &'static str {
    match wing {
        Wing::Short => "short",
        Wing::Long => "long",
    }
}

pub(super) fn values<T: Copy>(list: &[Written<T>]) -> impl Iterator<Item = T> + '_ {
    list.iter().map(|written| written.0)
}
