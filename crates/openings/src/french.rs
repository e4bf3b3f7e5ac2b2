//! An opening's name in French. The noun comes first, and what describes it follows in the reverse
//! of the English order: "Accelerated Panov Attack" is « attaque Panov accélérée ».

use std::collections::HashMap;
use std::sync::LazyLock;

use anneau_rules::{Notation, San};
use anneau_words::{Lang, PieceSet, Words, capitalised};

/// The most words in a term of the glossary.
const LONGEST_TERM: usize = 4;

#[derive(Clone, Copy)]
enum Term {
    Noun { word: &'static str, is_feminine: bool },
    Describing { masculine: &'static str, feminine: &'static str },
}

/// Whole parts of a name, then terms within one.
static GLOSSARY: LazyLock<[HashMap<&str, Term>; 2]> = LazyLock::new(|| {
    let mut glossary = [HashMap::new(), HashMap::new()];
    for line in include_str!("../french.txt").lines().filter(|line| !line.starts_with('#')) {
        let Some((english, french)) = line.split_once(" = ") else { continue };
        let term = match (french.split_once(" ("), french.split_once('/')) {
            (Some((word, gender)), _) => Term::Noun { word, is_feminine: gender == "f)" },
            (_, Some((masculine, feminine))) => Term::Describing { masculine, feminine },
            _ => Term::Describing { masculine: french, feminine: french },
        };
        let whole = english.strip_prefix('"').and_then(|english| english.strip_suffix('"'));
        glossary[usize::from(whole.is_none())].insert(whole.unwrap_or(english), term);
    }
    glossary
});

pub(crate) fn name(english: &str) -> String {
    let parts = |text: &str| text.split(", ").map(part).collect::<Vec<_>>().join(", ");
    capitalised(&english.split(": ").map(parts).collect::<Vec<_>>().join("\u{a0}: "))
}

fn part(english: &str) -> String {
    if let Some(whole) = GLOSSARY[0].get(english) {
        return whole.agreeing(false).into();
    }
    if let Some(rest) = english.strip_prefix("with ") {
        return format!("avec {}", rest.split(" and ").map(part).collect::<Vec<_>>().join(" et "));
    }
    let mut units = units(english);
    // "Gambit Accepted" already has its noun first.
    let noun = units.iter().rposition(|unit| matches!(unit.term, Some(Term::Noun { .. })));
    let head = noun.unwrap_or(units.len().saturating_sub(1));
    units[..=head].reverse();
    // With no noun, the name is that of a « variante » or a « défense ».
    let is_feminine = !matches!(units[0].term, Some(Term::Noun { is_feminine: false, .. }));
    let words = units.iter().enumerate().map(|(place, Unit { name, term })| match term {
        Some(Term::Noun { word, .. }) if place > 0 => capitalised(word),
        Some(term) => format!("{name}{}", term.agreeing(is_feminine)),
        None => name.clone(),
    });
    let implied = (noun.is_none() && units[0].term.is_some()).then(|| "variante".to_owned());
    implied.into_iter().chain(words).collect::<Vec<_>>().join(" ")
}

/// A proper name, a term, or a term with its prefix: « nimzo- » and « indienne ».
struct Unit {
    name: String,
    term: Option<Term>,
}

fn units(english: &str) -> Vec<Unit> {
    let (mut words, mut units) = (&english.split(' ').collect::<Vec<_>>()[..], Vec::<Unit>::new());
    while let [word, rest @ ..] = words {
        let term = |length: usize| Some((length, *GLOSSARY[1].get(&*words[..length].join(" "))?));
        if let Some((length, term)) = (1..=words.len().min(LONGEST_TERM)).rev().find_map(term) {
            units.push(Unit { name: String::new(), term: Some(term) });
            words = &words[length..];
            continue;
        }
        let compound =
            word.rsplit_once('-').and_then(|(prefix, last)| match GLOSSARY[1].get(last)? {
                term @ Term::Describing { masculine, .. } if !masculine.contains([' ', '’']) => {
                    Some((prefix, *term))
                }
                _ => None,
            });
        match (compound, units.last_mut()) {
            (Some((prefix, term)), _) => {
                units.push(Unit { name: format!("{}-", prefix.to_lowercase()), term: Some(term) });
            }
            (None, Some(Unit { name, term: None })) => *name += &format!(" {}", proper_name(word)),
            (None, _) => units.push(Unit { name: proper_name(word), term: None }),
        }
        words = rest;
    }
    units
}

/// A person, a place or a move.
fn proper_name(word: &str) -> String {
    if San::parse(word.as_bytes(), Notation::English).is_some() {
        return Words::new(Lang::Fr, PieceSet::Classic).local_san(word);
    }
    let bare = word.strip_suffix("'s").or(word.strip_suffix('\'')).unwrap_or(word);
    bare.replace("Anti-", "anti-").replace("Neo-", "néo-").replace('\'', "’")
}

impl Term {
    fn agreeing(self, is_feminine: bool) -> &'static str {
        match self {
            Term::Noun { word, .. } => word,
            Term::Describing { feminine, .. } if is_feminine => feminine,
            Term::Describing { masculine, .. } => masculine,
        }
    }
}
