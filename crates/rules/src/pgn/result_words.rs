//! A result as a score sheet tells it: « nulle », `Black resigns`, `0 à 1`.

use super::result::GameResult;
use crate::Side;

#[rustfmt::skip]
const DRAW: &[&str] = &[
    "nulle", "nul", "pat", "égalité", "draw", "drawn", "stalemate", "remis", "remise", "tablas",
    "patta", "empate",
];
const SILVER: &[&str] = &["blancs", "blanc", "argent", "white", "silver"];
const BRONZE: &[&str] = &["noirs", "noir", "bronze", "black"];
const WINS: &[&str] = &["victoire", "gain", "gagne", "gagnent", "gagné", "win", "wins", "won"];
#[rustfmt::skip]
const LOSES: &[&str] = &[
    "abandon", "abandonne", "abandonnent", "abandonné", "perd", "perdent", "perdu", "défaite",
    "resigns", "resigned", "loses", "lost",
];
#[rustfmt::skip]
const LINKS: &[&str] = &[
    "le", "les", "l", "de", "des", "du", "a", "ont", "par", "pour", "partie", "match", "the", "for",
    "by", "game",
];

/// Nothing unless every word is known, so that `White should have won` tells no result.
pub(super) fn result_in_words(text: &str) -> Option<GameResult> {
    let text = text.to_lowercase();
    if let Some((silver, bronze)) = text.split_once(" à ").or(text.split_once(" to ")) {
        return GameResult::from_tag(&format!("{silver}-{bronze}"));
    }
    let words = text.split(|c: char| !c.is_alphanumeric());
    let words: Vec<_> = words.filter(|word| !word.is_empty() && !LINKS.contains(word)).collect();
    let army = |word| match word {
        _ if SILVER.contains(word) => Some(Side::Silver),
        _ => BRONZE.contains(word).then_some(Side::Bronze),
    };
    let told = |side: Side, verb| match verb {
        _ if WINS.contains(verb) => Some(GameResult::Won(side)),
        _ => LOSES.contains(verb).then_some(GameResult::Won(!side)),
    };
    match &words[..] {
        [_, ..] if words.iter().all(|word| DRAW.contains(word)) => Some(GameResult::Drawn),
        [one, other] => match army(one) {
            Some(side) => told(side, other),
            None => told(army(other)?, one),
        },
        _ => None,
    }
}
