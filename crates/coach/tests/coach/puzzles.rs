use std::collections::HashSet;

use anneau_coach::puzzle::{Answer, Mistake, Puzzle, Revision, Standing, Theme};
use anneau_rules::{Move, Position};

use crate::{START, game, read, said};

const DAY: i64 = 86_400_000;

fn answer(puzzle: &Puzzle, found: usize, text: &str) -> Answer {
    let turn = puzzle.at(found).unwrap();
    puzzle.answer(&turn, read(&turn, text))
}

fn mates(position: &Position) -> Vec<Move> {
    position.legal_moves().into_iter().filter(|&mv| position.play(mv).is_checkmate()).collect()
}

#[test]
fn a_thousand_different_puzzles_ship_with_every_theme_and_the_easiest_are_mates_in_one() {
    let shipped = Puzzle::shipped();
    assert_eq!(shipped.len(), include_str!("../../data/puzzles.csv").lines().count() - 1);
    assert!(shipped.len() >= 1000);
    assert_eq!(shipped.iter().map(Puzzle::id).collect::<HashSet<_>>().len(), shipped.len());
    for theme in Theme::ALL.into_iter().filter(|&theme| theme != Theme::BestMove) {
        assert!(shipped.iter().filter(|puzzle| puzzle.theme == theme).count() >= 30, "{theme:?}");
    }
    assert!(shipped.is_sorted_by_key(|puzzle| puzzle.rating));
    assert!(shipped[..50].iter().all(|puzzle| puzzle.theme == Theme::MateIn1));
}

#[test]
fn every_shipped_solution_is_accepted_and_its_hints_lead_to_it() {
    for puzzle in Puzzle::shipped() {
        let solution: Vec<_> = puzzle.moves().iter().skip(1).step_by(2).collect();
        for (found, &&mv) in solution.iter().enumerate() {
            let turn = puzzle.at(found).unwrap();
            let [idea, _, how] = puzzle.hints(&turn).unwrap();
            said(&idea);
            assert!(mv.to_string().starts_with(&crate::arrows(&how)[0]));
            match puzzle.answer(&turn, mv) {
                Answer::Right(_) => assert!(found + 1 < solution.len()),
                Answer::Solved(_) => assert_eq!(found + 1, solution.len()),
                Answer::Wrong(_) => panic!("{}", puzzle.start()),
            }
        }
    }
}

#[test]
fn shipped_mates_in_one_and_two_have_one_first_move() {
    for puzzle in Puzzle::shipped() {
        let position = *puzzle.at(0).unwrap().position();
        let forces_mate = |&mv: &Move| {
            let (defence, replies) = (position.play(mv), position.play(mv).legal_moves());
            !replies.is_empty() && replies.iter().all(|&it| !mates(&defence.play(it)).is_empty())
        };
        let mut winners = mates(&position);
        if puzzle.theme != Theme::MateIn1 {
            winners.extend(position.legal_moves().into_iter().filter(forces_mate));
        }
        let expected = if puzzle.theme <= Theme::MateIn2 { &puzzle.moves()[1..2] } else { &[] };
        assert_eq!(winners, expected, "{}", puzzle.start());
    }
}

#[test]
fn any_mate_counts_and_a_wrong_try_is_refuted() {
    let fen = "7k/p4ppp/8/8/8/8/5PPP/2RR2K1 b - -";
    let puzzle = Puzzle::parse(fen, "a7a6 d1d8", 500, Theme::BestMove).unwrap();
    assert_eq!(puzzle.theme, Theme::MateIn1);
    assert!(matches!(answer(&puzzle, 0, "Rc8#"), Answer::Solved(_)));
    let Answer::Wrong(scene) = answer(&puzzle, 0, "h3") else { panic!() };
    assert!(said(&scene.explanation).ends_with("It is not checkmate. Look again!"));

    let fen = "r3k3/p4ppp/8/3N4/8/8/5PPP/6K1 b - -";
    let puzzle = Puzzle::parse(fen, "h7h6 d5c7 e8d7 c7a8", 900, Theme::Fork).unwrap();
    let Answer::Wrong(scene) = answer(&puzzle, 0, "Nf6+") else { panic!() };
    assert!(said(&scene.explanation).starts_with("Nobody protects the knight on f6"));
    assert_eq!(scene.line[0].to_string(), "g7f6");
    assert!(matches!(answer(&puzzle, 0, "Nc7+"), Answer::Right(_)));
    let Answer::Solved(scene) = answer(&puzzle, 1, "Nxa8") else { panic!() };
    assert!(said(&scene.explanation).ends_with("That was a fork."));
    assert!(puzzle.at(2).is_none());
}

/// The rating of the fortieth puzzle of a player who solves all those below her strength.
fn settles_at(strength: u16) -> u16 {
    let (mut standing, mut seen, mut rating) = (Standing::default(), HashSet::new(), 0);
    for round in 0..40_u64 {
        let seed = round.wrapping_mul(0x9e37_79b9_7f4a_7c15);
        let puzzle = standing.choose(Puzzle::shipped().iter(), |it| seen.contains(it.id()), seed);
        let puzzle = puzzle.unwrap();
        assert!(seen.insert(puzzle.id()), "a puzzle came twice");
        assert!(round > 0 || puzzle.theme == Theme::MateIn1);
        (standing, rating) = (standing.after(puzzle, puzzle.rating < strength), puzzle.rating);
    }
    rating
}

#[test]
fn difficulty_follows_the_player() {
    for strength in [400, 800, 1200] {
        assert!(settles_at(strength).abs_diff(strength) < 250, "{strength}");
    }
}

fn hung_queen() -> Mistake {
    Mistake::parse(&game(START, "e4 d5").position().fen(), "d1g4", "e4d5").unwrap()
}

#[test]
fn a_mistake_accepts_any_sound_move_but_not_itself() {
    let mistake = hung_queen();
    let answer = |uci| mistake.answer(mistake.position.parse_uci(uci).unwrap());
    assert!(matches!([answer("e4d5"), answer("b1c3")], [Answer::Solved(_), Answer::Solved(_)]));
    assert!(matches!(answer("f1a6"), Answer::Wrong(_)));
    let Answer::Wrong(scene) = answer("d1g4") else { panic!() };
    assert!(said(&scene.explanation).starts_with("That is the move from the game. Nobody"));
    assert!(said(&mistake.hints().unwrap()[2]).starts_with("Capture the pawn on d5"));
}

#[test]
fn a_mistake_comes_back_at_growing_intervals_until_it_is_learnt() {
    let mut revision = Revision::new(&hung_queen(), Some("hanging"), 0);
    revision.record(false, 0);
    revision.record(true, 1);
    assert_eq!(revision.due, Some(600_000), "solving it just after failing proves nothing");
    let mut waits = Vec::new();
    while let Some(now) = revision.due {
        assert!(revision.is_due(now) && !revision.is_due(now - 1));
        revision.record(true, now);
        waits.extend(revision.due.map(|due| (due - now) / DAY));
    }
    assert_eq!(waits, [1, 3, 7, 21, 60]);
    assert_eq!(revision.mistake(), Some(hung_queen()));
}
