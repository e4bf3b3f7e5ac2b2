//! The referee's rulings in the rook endings, written down.
//!
//! Their tables take seconds and a hundred megabytes, which is too much for a phone. So each
//! position that an exercise can reach is listed, and a test works the list out again.

use std::collections::BTreeMap;
use std::sync::LazyLock;

use anneau_rules::{Move, Position, Role};
use serde::{Deserialize, Serialize};

use super::play::Ruling;
use crate::lessons::judgement::StepVerdict;

#[derive(Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub(super) struct Page {
    pub hint: String,
    /// By verdict: each move, then the moves that follow it, in UCI.
    pub lines: BTreeMap<StepVerdict, Vec<String>>,
}

pub(super) type Book = BTreeMap<String, Page>;

pub(super) static BOOK: LazyLock<Book> = LazyLock::new(|| {
    serde_json::from_str(include_str!("../../../../rook-endings.json")).expect("a test wrote it")
});

pub(super) fn is_needed(start: &Position) -> bool {
    start.board().role(Role::Rook).several()
}

/// A FEN without its counters.
pub(super) fn key(position: &Position) -> String {
    position.to_string().split(' ').take(2).collect::<Vec<_>>().join(" ")
}

pub(super) fn hint(position: &Position) -> Option<Move> {
    position.parse_uci(&BOOK.get(&key(position))?.hint).ok()
}

pub(super) fn ruling(position: &Position, mv: Move) -> Option<Ruling> {
    let name = mv.to_string();
    let (verdict, line) = BOOK.get(&key(position))?.lines.iter().find_map(|(verdict, lines)| {
        Some((*verdict, lines.iter().find(|line| line.split(' ').next() == Some(&name))?))
    })?;
    let mut position = position.play(mv);
    let play = |uci| {
        let mv = position.parse_uci(uci).ok()?;
        position = position.play(mv);
        Some(mv)
    };
    Some((verdict, line.split(' ').skip(1).map_while(play).collect()))
}
