//! Proofs about the lesson files, made through the same door as a player's steps.

use anneau_rules::{Bitboard, UciMove};
use anneau_words::{Explanation, Lang, PieceSet, Words};

use super::*;

mod course;
mod proofs;
mod records;
mod rulebook;
mod steps;

fn exercises() -> impl Iterator<Item = (&'static str, &'static Exercise)> {
    super::course::exercises().map(|exercise| (&*exercise.id, exercise))
}

fn begin(id: &str) -> Attempt<'static> {
    exercise(id).unwrap().begin()
}

fn possible_steps(attempt: &Attempt) -> Vec<String> {
    match attempt.input() {
        Input::Move => attempt.moves().iter().map(UciMove::to_string).collect(),
        Input::Tap => Bitboard::ALL.into_iter().map(|square| square.to_string()).collect(),
        Input::Choice(choices) => choices.iter().map(|&choice| choice.into()).collect(),
    }
}

/// Each possible step, with its judgement and the attempt after it.
fn tries<'a>(attempt: &Attempt<'a>) -> Vec<(String, Judgement, Attempt<'a>)> {
    let judged = |step: String| {
        let mut next = attempt.clone();
        let judgement = next.step(&step).unwrap();
        (step, judgement, next)
    };
    possible_steps(attempt).into_iter().map(judged).collect()
}

fn accepted(name: &str) -> Vec<String> {
    let standing = tries(&begin(name)).into_iter().filter(|(_, j, _)| j.verdict.stands());
    let mut steps: Vec<_> = standing.map(|(step, ..)| step).collect();
    steps.sort();
    steps
}

fn assert_sayable(explanation: &Explanation) {
    assert!(!explanation.phrases.is_empty());
    for (lang, set) in Lang::ALL.into_iter().flat_map(|lang| PieceSet::ALL.map(|set| (lang, set))) {
        for phrase in &explanation.phrases {
            Words::new(lang, set).render(phrase).unwrap();
        }
    }
    if let Some(name) = &explanation.rule {
        let has_name = |rule: &Rule| rule.id == *name || rule.aliases.contains(name);
        assert!(rulebook().iter().any(has_name), "no rule {name}");
    }
}

fn english(judgement: &Judgement) -> String {
    Words::default().explain(&judgement.explanation)
}

/// The longest that some sentences are, in either language and with either set.
fn words_in(explanation: &Explanation) -> usize {
    let readers =
        Lang::ALL.into_iter().flat_map(|lang| PieceSet::ALL.map(|set| Words::new(lang, set)));
    let count = |reader: Words| {
        let text = reader.explain(explanation);
        text.split_whitespace().filter(|word| word.chars().any(char::is_alphanumeric)).count()
    };
    readers.map(count).max().unwrap()
}
