//! The two languages stay in step, and the French is typeset as French.

use std::collections::{BTreeMap, BTreeSet};

use anneau_words::{Lang, PieceSet, messages, piece_names};
use fluent_syntax::ast::{Entry, Expression, InlineExpression, Pattern, PatternElement};
use fluent_syntax::parser::parse;

#[derive(Default)]
struct Contents {
    arguments: BTreeSet<String>,
    text: String,
}

fn read(source: &str) -> BTreeMap<String, Contents> {
    let resource = parse(source).unwrap_or_else(|(_, errors)| {
        let entry = errors[0].slice.clone().map(|range| &source[range]);
        panic!("{} in {entry:?}", errors[0])
    });
    let mut found = BTreeMap::new();
    for entry in resource.body {
        let Entry::Message(message) = entry else { continue };
        let mut contents = Contents::default();
        for pattern in message.value.iter().chain(message.attributes.iter().map(|a| &a.value)) {
            walk(pattern, &mut contents);
        }
        let id = message.id.name;
        assert!(found.insert(id.to_owned(), contents).is_none(), "{id} is defined twice");
    }
    found
}

fn walk(pattern: &Pattern<&str>, contents: &mut Contents) {
    for element in &pattern.elements {
        let (inline, variants) = match element {
            PatternElement::TextElement { value } => {
                contents.text += value;
                continue;
            }
            PatternElement::Placeable { expression } => match expression {
                Expression::Inline(inline) => (inline, &[][..]),
                Expression::Select { selector, variants } => (selector, &variants[..]),
            },
        };
        if let InlineExpression::VariableReference { id } = inline {
            contents.arguments.insert(argument_of(id.name));
        }
        contents.text.push('_');
        for variant in variants {
            walk(&variant.value, contents);
            contents.text.push('_');
        }
    }
}

/// `$Piece` and `$pieceOf` are forms of the argument `piece`.
fn argument_of(variable: &str) -> String {
    let forms = ["Of", "To", "Name", "Gender"];
    forms.iter().find_map(|form| variable.strip_suffix(form)).unwrap_or(variable).to_lowercase()
}

fn everything(lang: Lang, set: PieceSet) -> BTreeMap<String, Contents> {
    read(&(messages(lang) + &piece_names(lang, set)))
}

#[test]
fn both_languages_have_the_same_messages_and_arguments() {
    for set in PieceSet::ALL {
        let [english, french] = Lang::ALL.map(|lang| everything(lang, set));
        let arguments = |all: &BTreeMap<String, Contents>, id: &str| {
            all.get(id).map(|contents| contents.arguments.clone())
        };
        let differing: BTreeSet<_> = (english.keys().chain(french.keys()))
            .filter(|id| arguments(&english, id) != arguments(&french, id))
            .collect();
        assert!(differing.is_empty(), "{differing:?}");
    }
}

#[test]
fn french_has_curly_apostrophes_and_no_break_spaces() {
    let slips = [" :", " ;", " !", " ?", "« ", " »", "\u{a0}!", "\u{a0}?", "\u{a0};", "Echec"];
    let is_glued = |text: &str| {
        text.chars().zip(text.chars().skip(1)).any(|(a, b)| a.is_alphabetic() && "!?'".contains(b))
    };
    for set in PieceSet::ALL {
        let faulty: Vec<_> = everything(Lang::Fr, set)
            .into_iter()
            .filter(|(_, m)| slips.iter().any(|slip| m.text.contains(slip)) || is_glued(&m.text))
            .map(|(id, _)| id)
            .collect();
        assert!(faulty.is_empty(), "scripts/french-spacing mends most of {faulty:?}");
    }
}
