//! The moves that a game was set up with, as they were written.

use serde::{Deserialize, Serialize};

/// One text with a move on each line, since a string for each would outweigh the game itself.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(from = "Vec<String>", into = "Vec<String>")]
pub struct MoveList(Box<str>);

impl MoveList {
    pub fn iter(&self) -> impl Iterator<Item = &str> {
        self.0.split_terminator('\n')
    }

    pub fn len(&self) -> usize {
        self.iter().count()
    }

    pub fn is_empty(&self) -> bool {
        self.0.is_empty()
    }
}

impl From<Vec<String>> for MoveList {
    fn from(moves: Vec<String>) -> MoveList {
        MoveList(moves.iter().map(|text| text.replace('\n', " ") + "\n").collect())
    }
}

impl From<MoveList> for Vec<String> {
    fn from(moves: MoveList) -> Vec<String> {
        moves.iter().map(String::from).collect()
    }
}
