use std::collections::{BTreeMap, HashSet};

use anneau_coach::puzzle::{
    Answer, Climb, Focus, Mistake, Puzzle, PuzzleRecord, PuzzleResult, Revision, Sheet,
    SolverStanding, Theme, Themes, Wish, find_shipped, is_mated_within, mates_within, shipped,
};
use anneau_rules::Side;

use crate::{START, game, read, said};

const DAY: i64 = 86_400_000;

fn puzzle(fen: &str, moves: &str, themes: &str) -> Puzzle {
    Puzzle::parse(fen, moves, 900, Themes::among(themes)).unwrap()
}

fn answer(puzzle: &mut Puzzle, found: usize, text: &str) -> Answer {
    let turn = puzzle.at(found).unwrap();
    puzzle.answer(&turn, read(&turn, text))
}

#[test]
fn ten_thousand_different_puzzles_ship_in_every_theme_and_band() {
    let all: Vec<_> = shipped().collect();
    assert_eq!(all.len(), include_str!("../../data/puzzles.csv").lines().count() - 1);
    assert!(all.len() >= 10_000);
    assert_eq!(all.iter().map(Puzzle::id).collect::<HashSet<_>>().len(), all.len());
    for &theme in Theme::ALL.iter().filter(|&&theme| theme != Theme::BestMove) {
        assert!(all.iter().filter(|it| it.themes.contains(theme)).count() >= 100, "{theme:?}");
    }
    for band in [0, 700, 1000, 1300, 1600, 1900, u16::MAX].windows(2) {
        let count = all.iter().filter(|it| (band[0]..band[1]).contains(&it.rating)).count();
        assert!(count >= 800, "{band:?}");
    }
    assert!(all.is_sorted_by_key(|puzzle| puzzle.rating));
}

#[test]
fn the_puzzles_in_a_first_release_players_file_keep_their_ids() {
    for id in ["5d84ff47f306f236", "5d8a1e0a67bfd64c", "6fdb8c6ad59c80c4", "b22dc996680d0fab"] {
        assert_eq!(find_shipped(id).unwrap().id(), id);
    }
}

#[test]
fn every_shipped_solution_is_accepted_and_hints_lead_to_a_sample() {
    let mut sampled = BTreeMap::<Theme, u32>::new();
    for mut puzzle in shipped() {
        let count = sampled.entry(puzzle.themes.main()).or_default();
        *count += 1;
        let solution: Vec<_> = puzzle.moves().iter().copied().skip(1).step_by(2).collect();
        for (found, &mv) in solution.iter().enumerate() {
            let turn = puzzle.at(found).unwrap();
            let answer = puzzle.answer(&turn, mv);
            let (Answer::Right(scene) | Answer::Solved(scene)) = &answer else {
                panic!("{puzzle:?}")
            };
            assert_eq!(matches!(answer, Answer::Solved(_)), found + 1 == solution.len());
            if *count % 40 == 1 {
                let [idea, _, how] = puzzle.hints(&turn).unwrap();
                let told = [&puzzle.goal(&turn), &idea, &how, &scene.explanation].map(said);
                assert!(told.iter().all(|it| !it.is_empty()));
                assert!(mv.to_string().starts_with(&crate::arrows(&how)[0]));
            }
        }
    }
}

#[test]
fn shipped_mates_in_up_to_three_are_forced_and_have_no_shorter_way() {
    for puzzle in shipped().filter(|it| it.is_mate() && it.moves().len() <= 6) {
        let (position, moves) = (*puzzle.at(0).unwrap().position(), puzzle.moves().len() / 2);
        assert!(!mates_within(&position, moves - 1), "{position}");
        assert!(is_mated_within(&position.play(puzzle.moves()[1]), moves - 1), "{position}");
    }
}

#[test]
fn what_is_exported_is_read_back() {
    let some: Vec<_> = shipped().step_by(37).collect();
    let rows: Vec<_> = some.iter().map(Puzzle::csv_row).collect();
    let file = format!("{}\n{}\n", Puzzle::CSV_HEADER, rows.join("\n"));
    assert_eq!(Sheet::new(file.as_bytes()).unwrap().map(Result::unwrap).collect::<Vec<_>>(), some);
}

#[test]
fn any_mate_counts_and_a_wrong_try_is_refuted() {
    let mut mate = puzzle("7k/p4ppp/8/8/8/8/5PPP/2RR2K1 b - -", "a7a6 d1d8", "mate rookEndgame");
    assert_eq!(mate.themes.to_string(), "mateIn1");
    assert!(matches!(answer(&mut mate, 0, "Rc8#"), Answer::Solved(_)));
    let Answer::Wrong(scene) = answer(&mut mate, 0, "h3") else { panic!() };
    assert!(said(&scene.explanation).ends_with("It is not checkmate. Look again!"));

    let mut fork = puzzle("r3k3/p4ppp/8/3N4/8/8/5PPP/6K1 b - -", "h7h6 d5c7 e8d7 c7a8", "fork");
    let Answer::Wrong(scene) = answer(&mut fork, 0, "Nf6+") else { panic!() };
    assert!(said(&scene.explanation).starts_with("Nobody protects the knight on f6"));
    assert_eq!(scene.line[0].to_string(), "g7f6");
    assert!(matches!(answer(&mut fork, 0, "Nc7+"), Answer::Right(_)));
    let Answer::Solved(scene) = answer(&mut fork, 1, "Nxa8") else { panic!() };
    assert!(said(&scene.explanation).ends_with("That was a fork."));
    assert!(fork.at(2).is_none());
}

#[test]
fn another_mate_as_quick_is_right_and_a_slower_one_is_not() {
    let in_two = puzzle("5k2/8/8/8/8/8/R7/1R2K3 b - -", "f8g8 a2a7 g8h8 b1b8", "");
    let mut other = in_two.clone();
    assert!(matches!(answer(&mut other, 0, "Rb7"), Answer::Right(_)));
    assert!(matches!(answer(&mut other, 1, "Ra8#"), Answer::Solved(_)));
    assert_eq!(in_two.by_way_of(&other.moves_text()).unwrap().moves(), other.moves());
    assert!(matches!(answer(&mut in_two.clone(), 0, "Rb6"), Answer::Wrong(_)));
    assert_eq!(in_two.by_way_of("f8g8 b1b6 g8h8 a2a7 h8g8 b6b8"), None);

    let moves = "g6h6 a1a5 h6g6 b2b6 g6g7 a5a7 g7g8 b6b8";
    let mut in_four = puzzle("8/8/6k1/8/8/8/1R6/R3K3 b - -", moves, "");
    assert!(matches!(answer(&mut in_four, 0, "Rg2"), Answer::Right(_)));
    assert!(in_four.is_mate() && in_four.moves().len() <= 8);
}

fn count(standing: &mut SolverStanding, rating: u16, solved: bool) {
    standing.count(&PuzzleResult { at: 0, rating, theme: Theme::MateIn1, solved });
}

#[test]
fn a_level_once_reached_is_kept() {
    let (mut standing, mut levels) = (SolverStanding::default(), Vec::new());
    for solved in [true, true, true, false, true, false, false, true, true, false, true] {
        let rating = standing.aim(Theme::MateIn1) as u16;
        count(&mut standing, rating, solved);
        levels.push(standing.level().0);
    }
    assert!(levels.is_sorted() && levels[0] == 1 && levels[10] > 1, "{levels:?}");
}

#[test]
fn a_puzzle_counts_once_a_day_and_two_copies_keep_both_results() {
    let puzzle = shipped().next().unwrap();
    let missed = PuzzleRecord::after(None, &puzzle, false, DAY);
    assert_eq!(PuzzleRecord::after(Some(missed.clone()), &puzzle, true, DAY + 5), missed);
    let elsewhere = PuzzleRecord::after(None, &puzzle, true, 3 * DAY);
    let merged = missed.clone().merge(elsewhere.clone());
    assert_eq!(merged, PuzzleRecord::after(Some(missed.clone()), &puzzle, true, 3 * DAY));
    assert_eq!(
        (merged.results.len(), &merged),
        (2, &elsewhere.merge(missed).merge(merged.clone()))
    );
}

#[test]
fn early_puzzles_are_played_as_silver_and_an_untaught_theme_must_be_asked_for() {
    let (taught, standing) = (Themes::among("hangingPiece mateIn1"), SolverStanding::default());
    let choose = |focus, taught, seed| {
        Wish::new(focus, taught, |it| standing.aim(it)).choose(Vec::new(), |_| false, seed)
    };
    for seed in 0..30 {
        let set = choose(Focus::Taught, taught, seed).unwrap();
        assert!(set.themes.is_within(taught) && set.player() == Side::Silver && set.rating < 400);
        let asked = choose(Focus::Theme(Theme::Fork), taught, seed).unwrap();
        assert!(asked.themes.contains(Theme::Fork) && asked.player() == Side::Silver);
    }
    assert_eq!(choose(Focus::Taught, Themes::NONE, 0), None);
}

#[test]
fn a_climb_ends_at_the_third_miss_or_on_time_and_keeps_the_best_score() {
    let mut climb = Climb::default().begin(false, false, 0);
    for (id, solved) in [("a", true), ("b", false), ("c", true), ("d", false), ("e", false)] {
        assert!(climb.is_under_way(DAY));
        climb.set(id);
        climb.set("asked again");
        climb.count(id, solved, DAY);
        climb.count(id, true, DAY);
    }
    assert!(!climb.is_under_way(DAY) && climb.is_record() && climb.score == 2);

    let mut timed = climb.clone().begin(true, false, DAY);
    timed.set("a");
    timed.count("a", true, DAY + 180_000);
    assert_eq!((timed.score, timed.best(false), timed.best(true)), (0, 2, 0));
    let elsewhere = Climb::default().begin(false, false, 2 * DAY);
    assert_eq!(elsewhere.clone().merge(climb.clone()).best(false), 2);
    assert_eq!(elsewhere.clone().merge(climb.clone()), climb.clone().merge(elsewhere));
    assert_eq!(climb.clone().merge(climb.clone()), climb);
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
