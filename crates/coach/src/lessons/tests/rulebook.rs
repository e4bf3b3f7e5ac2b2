//! The rulebook's entries and boards.

use std::collections::HashSet;

use anneau_rules::{History, Notation, Position};
use anneau_words::{Phrase, explain};

use super::*;

#[test]
fn rules_read_in_both_languages_with_both_sets() {
    for rule in rulebook() {
        let title = Phrase::new(format!("rulebook-{}", rule.id));
        assert_sayable(&rule.invitation().then(rule.text()).then(title));
        for mv in rule.diagram.stage().setup.legal_moves() {
            let judgement = rule.explore(&[mv]);
            assert!(judgement.verdict.stands(), "{} {mv}", rule.id);
            assert_sayable(&judgement.explanation);
        }
    }
}

#[test]
fn the_rulebooks_boards_show_the_endings_that_they_promise() {
    let perpetual = "e8h5 h7g8 h5e8 g8h7 e8h5 h7g8 h5e8 g8h7";
    for (id, moves, shown) in [
        ("R18", "d1d8", "R18"),
        ("stalemate", "b1g6", "stalemate"),
        ("dead-position", "e3d4", "dead-position"),
        ("repetition", perpetual, "threefold-repetition"),
        ("fifty-moves", "f2h2", "fifty-moves"),
    ] {
        let rule = rulebook().iter().find(|rule| rule.id == id).unwrap();
        let moves: Vec<_> = moves.split(' ').map(|mv| UciMove::parse(mv).unwrap()).collect();
        assert_eq!(rule.explore(&moves).explanation.rule.as_deref(), Some(shown));
    }
}

#[test]
fn every_kind_of_refusal_links_to_a_rule() {
    let start = "rnbqkbnr/pppppppp/8/8/8/8/PPPPPPPP/RNBQKBNR w KQkq -";
    let promotion = "7k/P7/8/3pP3/8/8/8/1N2KN2 w - -";
    let mut reasons = HashSet::new();
    for (fen, moves) in [
        (start, "hello Ne5 e4e5 e7e5 e1g1 e2e1 e2e5 e2d3 b1b3 a1a3 a1a2"),
        (promotion, "Nd2 e1g1 e5e7 e5d6 a7a8 a7a8k e5e6q"),
        ("4k3/8/8/b7/4p3/4P3/3N4/4K3 w - -", "e3e4 d2f3"),
        ("4r1k1/8/8/8/8/8/8/4K2R w K -", "e1g1 e1e2 h1h2"),
        ("2r2rk1/8/8/8/8/8/8/R3K2R w KQ -", "e1g1 e1c1"),
        ("6k1/8/8/8/8/8/5PPP/4r1K1 w - -", "g1h1"),
        ("6k1/8/8/8/8/8/5q2/7K w - -", "h1h2"),
    ] {
        let history = History::new(Position::from_fen(fen).unwrap());
        for text in moves.split(' ') {
            let refusal = history.read_move(text, &[Notation::English]).unwrap_err();
            let explanation = explain::refusal(&history.position().setup(), &refusal);
            assert!(explanation.rule.is_some(), "{fen} {text}");
            assert_sayable(&explanation);
            reasons.insert(refusal.reason.code());
        }
    }
    assert_eq!(reasons.len(), 25, "{reasons:?}");
}
