//! The static evaluation and the exchange count.

use anneau_engine::{Searcher, Term, see, term_scores};
use anneau_rules::Position;

use crate::{position, random_positions};

/// The same position with the armies swapped.
fn mirrored(original: &Position) -> Position {
    let fen = original.fen();
    let fields: Vec<&str> = fen.split(' ').collect();
    let swap_case = |text: &str| -> String {
        let swap = |c: char| if c.is_ascii_alphabetic() { (c as u8 ^ 32) as char } else { c };
        text.chars().map(swap).collect()
    };
    let board = swap_case(&fields[0].rsplit('/').collect::<Vec<_>>().join("/"));
    let mut castling: Vec<char> = swap_case(fields[2]).chars().collect();
    castling.sort_unstable();
    let turn = original.turn().pick('b', 'w');
    position(&format!("{board} {turn} {} -", String::from_iter(castling)))
}

#[test]
fn neither_army_is_favoured() {
    let mut searcher = Searcher::new(1);
    for position in random_positions(30) {
        let [one, other] = [position, mirrored(&position)].map(|it| searcher.evaluate(&it));
        assert_eq!(one, other, "{position}");
    }
}

/// The terms are counted afresh, so this also checks the cache of pawn terms.
#[test]
fn the_named_terms_add_up_to_the_evaluation() {
    let mut searcher = Searcher::new(1);
    for position in random_positions(10) {
        let sum: i32 = term_scores(&position).iter().map(|(_, score)| score).sum();
        assert_eq!(sum, searcher.evaluate(&position), "{position}");
    }
}

#[test]
fn each_term_sees_what_its_name_says() {
    for (term, fen) in [
        (Term::Material, "rnb1kbnr/pppppppp/8/8/8/8/PPPPPPPP/RNBQKBNR w KQkq -"),
        (Term::PassedPawns, "6k1/5ppp/1P6/8/8/8/5PP1/6K1 w - -"),
        (Term::PawnStructure, "6k1/2p1p1p1/2p1p1p1/8/8/8/1PPPPPP1/6K1 w - -"),
        (Term::KingSafety, "r1b2rk1/ppq5/2n5/6NQ/8/3B4/5PPP/R4RK1 w - -"),
        (Term::Threats, "6k1/5ppp/2r1n3/3P4/8/8/5PPP/RN4K1 w - -"),
        (Term::Mobility, "rnbqkbnr/pppppppp/8/8/2BPPB2/2NQ1N2/PPP2PPP/3RR1K1 w kq -"),
    ] {
        let (_, score) = term_scores(&position(fen)).into_iter().find(|it| it.0 == term).unwrap();
        assert!(score > 40, "{term:?} gives {score} in {fen}");
    }
}

#[test]
fn endings_of_theory_are_known_without_a_search() {
    let mut searcher = Searcher::new(1);
    for drawn in [
        "8/8/4k3/8/4K3/4P3/8/8 w - -",
        "7k/8/8/7P/7P/8/4B3/4K3 w - -",
        "8/8/4k3/8/8/8/8/1N2K1N1 w - -",
        "k7/8/K7/P7/8/8/8/8 w - -",
    ] {
        assert_eq!(searcher.evaluate(&position(drawn)), 0, "{drawn}");
    }
    for lost in ["8/8/4k3/8/4K3/4P3/8/8 b - -", "8/8/4k3/8/8/8/8/1N2KB2 b - -"] {
        assert!(searcher.evaluate(&position(lost)) < -400, "{lost}");
    }
}

#[test]
fn a_lead_that_cannot_win_counts_for_little() {
    let mut searcher = Searcher::new(1);
    for (drawn, won) in [
        ("1k6/8/8/P1K3p1/8/4B3/8/8 w - -", "1k6/8/8/P1K3p1/8/3B4/8/8 w - -"),
        ("8/8/4k3/4p3/8/2N5/4K3/8 w - -", "8/8/4k3/4p3/8/2R5/4K3/8 w - -"),
        ("K7/8/8/4Q3/8/8/2p5/1k6 w - -", "K7/8/8/4Q3/8/8/3p4/2k5 w - -"),
    ] {
        assert!(searcher.evaluate(&position(drawn)).abs() < 50, "{drawn}");
        assert!(searcher.evaluate(&position(won)) > 200, "{won}");
    }
}

#[test]
fn an_exchange_counts_batteries_pins_and_promotions() {
    for (fen, mv, gain) in [
        ("4k3/8/4p3/3p4/8/8/8/3RK3 w - -", "d1d5", -400),
        ("3rk3/8/8/3p4/8/8/3R4/3RK3 w - -", "d2d5", 100),
        ("4k3/4n3/8/3p4/8/8/8/3RR1K1 w - -", "d1d5", 100),
        ("4k3/8/8/3pP3/8/8/8/4K3 w - d6", "e5d6", 100),
        ("7r/P3k3/8/8/8/8/8/4K3 w - -", "a7a8q", -100),
    ] {
        let position = position(fen);
        assert_eq!(see(&position, position.parse_uci(mv).unwrap()), gain, "{fen}");
    }
}
