//! A sentence before it has a language.

use std::collections::BTreeMap;

use anneau_rules::{Piece, Role, Side, Square};
use serde::{Deserialize, Serialize};
use utoipa::ToSchema;

/// The id of a Fluent message, with its arguments.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, ToSchema)]
pub struct Phrase {
    pub id: String,
    pub args: BTreeMap<String, Argument>,
}

/// A value in a sentence. Pieces, roles and sides are named in the reader's words: an argument
/// `piece` gives Fluent `$piece`, `$Piece`, `$pieceOf`, `$pieceTo`, `$pieceName` and
/// `$pieceGender`.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, ToSchema)]
#[serde(untagged)]
pub enum Argument {
    Number(i64),
    Text(String),
    Piece { piece: String },
    Role { role: String },
    Side { side: String },
    Square { square: String },
    San { san: String },
}

impl Phrase {
    pub fn new(id: impl Into<String>) -> Phrase {
        Phrase { id: id.into(), args: BTreeMap::new() }
    }

    /// A figurine, or its classic name when the reader chose that set.
    pub fn piece(self, name: &str, piece: Piece) -> Phrase {
        self.with(name, Argument::Piece { piece: piece.to_string() })
    }

    /// A classic piece of no army, whatever the set: « la tour ».
    pub fn role(self, name: &str, role: Role) -> Phrase {
        self.with(name, Argument::Role { role: role.name().into() })
    }

    pub fn side(self, name: &str, side: Side) -> Phrase {
        self.with(name, Argument::Side { side: side.name().into() })
    }

    pub fn square(self, name: &str, square: Square) -> Phrase {
        self.with(name, Argument::Square { square: square.to_string() })
    }

    /// A move in English SAN, shown in the reader's letters.
    pub fn san(self, name: &str, san: impl ToString) -> Phrase {
        self.with(name, Argument::San { san: san.to_string() })
    }

    pub fn number(self, name: &str, number: impl TryInto<i64>) -> Phrase {
        self.with(name, Argument::Number(number.try_into().unwrap_or(i64::MAX)))
    }

    /// Text shown as it is, or the key of a Fluent selector.
    pub fn text(self, name: &str, text: impl ToString) -> Phrase {
        self.with(name, Argument::Text(text.to_string()))
    }

    fn with(mut self, name: &str, argument: Argument) -> Phrase {
        self.args.insert(name.into(), argument);
        self
    }
}
