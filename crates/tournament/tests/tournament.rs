//! Whole tournaments, with seeded results and absences.

use std::collections::HashSet;

use anneau_tournament::BoardResult::{BronzeForfeits, BronzeWins, Draw, SilverWins};
use anneau_tournament::{Board, BoardResult, Flaw, System, Tournament};

fn play_round(cup: &mut Tournament, present: &[usize], dice: &mut fastrand::Rng) -> bool {
    let mut boards = cup.pair(present);
    for board in boards.iter_mut().filter(|board| board.awaits_result()) {
        board.outcome = dice.choice([SilverWins, SilverWins, BronzeWins, BronzeWins, Draw]);
    }
    let is_paired = !boards.is_empty();
    cup.rounds.extend(is_paired.then_some(boards));
    is_paired
}

/// Counted afresh, with none of the crate's own judgement. Gives the number of games.
fn assert_fair(cup: &Tournament) -> usize {
    let (mut met, mut byes) = (HashSet::new(), HashSet::new());
    let mut armies = vec![String::new(); cup.players];
    for &Board { silver, bronze, .. } in cup.rounds.iter().flatten() {
        let Some(bronze) = bronze else {
            assert!(byes.insert(silver), "a second bye: {cup:?}");
            continue;
        };
        assert!(met.insert((silver.min(bronze), silver.max(bronze))), "met twice: {cup:?}");
        armies[silver].push('s');
        armies[bronze].push('b');
    }
    for had in armies {
        let is_even = had.matches('s').count().abs_diff(had.matches('b').count()) <= 2;
        assert!(is_even && !had.contains("sss") && !had.contains("bbb"), "{had}");
    }
    met.len()
}

#[test]
fn a_swiss_seats_everyone_present_and_breaks_no_rule() {
    for seed in 0..60 {
        let mut dice = fastrand::Rng::with_seed(seed);
        let mut cup =
            Tournament { system: System::Swiss, players: dice.usize(14..30), rounds: vec![] };
        for round in 0..6 {
            cup.players += usize::from(round == 2);
            let present: Vec<_> = (0..cup.players).filter(|_| dice.u8(..12) > 0).collect();
            play_round(&mut cup, &present, &mut dice);
            let seats = cup.rounds[round].iter().flat_map(|it| [Some(it.silver), it.bronze]);
            let mut seated: Vec<_> = seats.flatten().collect();
            seated.sort_unstable();
            assert_eq!(seated, present);
        }
        assert_fair(&cup);
    }
}

#[test]
fn in_a_round_robin_everyone_meets_once() {
    for players in 2..=17_usize {
        let mut cup = Tournament { system: System::RoundRobin, players, rounds: vec![] };
        let (everyone, mut dice) = (Vec::from_iter(0..players), fastrand::Rng::with_seed(1));
        while play_round(&mut cup, &everyone, &mut dice) {}
        assert_eq!(cup.rounds.len(), players.next_multiple_of(2) - 1);
        assert_eq!(assert_fair(&cup), players * (players - 1) / 2);
    }
}

#[test]
fn a_round_robin_s_missed_game_comes_back() {
    let mut cup = Tournament { system: System::RoundRobin, players: 6, rounds: vec![] };
    let mut dice = fastrand::Rng::with_seed(1);
    play_round(&mut cup, &[0, 1, 2, 3, 4], &mut dice);
    while play_round(&mut cup, &[0, 1, 2, 3, 4, 5], &mut dice) {}
    assert_eq!(cup.rounds.iter().flatten().filter(|board| board.bronze.is_some()).count(), 15);
}

fn swiss(players: usize, rounds: &[&[(usize, usize, BoardResult)]]) -> Tournament {
    let board = |&(silver, bronze, outcome): &(usize, usize, BoardResult)| match silver == bronze {
        true => Board::new(silver, None),
        false => Board { silver, bronze: Some(bronze), outcome: Some(outcome) },
    };
    let rounds = rounds.iter().map(|round| round.iter().map(board).collect()).collect();
    Tournament { system: System::Swiss, players, rounds }
}

#[test]
fn winners_meet_winners_and_the_bye_goes_to_the_last() {
    let cup = swiss(5, &[&[(0, 2, BronzeWins), (3, 1, SilverWins), (4, 4, Draw)]]);
    let boards = cup.pair(&[0, 1, 2, 3]);
    assert_eq!(boards, [Board::new(2, Some(3)), Board::new(1, Some(0))]);
    assert!([0, 1].contains(&cup.pair(&[0, 1, 2, 3, 4])[2].silver));
}

#[test]
fn with_no_fair_pairing_the_least_bad_is_flagged() {
    let cup = swiss(2, &[&[(0, 1, Draw)]]);
    let boards = cup.pair(&[0, 1]);
    assert_eq!(boards, [Board::new(1, Some(0))]);
    assert_eq!(cup.flaws(1, &boards), [Some(Flaw::MetBefore)]);
}

#[test]
fn ties_are_broken_by_opponents_then_by_an_early_lead() {
    let cup = swiss(
        5,
        &[
            &[(0, 1, SilverWins), (2, 3, Draw), (4, 4, Draw)],
            &[(4, 0, BronzeWins), (1, 2, SilverWins)],
            &[(0, 2, BronzeWins), (1, 4, BronzeForfeits)],
        ],
    );
    let table: Vec<_> = (cup.standings().iter())
        .map(|it| (it.player, it.score, it.cut_buchholz, it.buchholz, it.cumulative))
        .collect();
    // Player 3 left after a draw, and counts 1.5 for player 2. Player 4's forfeit is cut.
    assert_eq!(
        table,
        [(1, 4, 8, 11, 6), (0, 4, 7, 9, 10), (2, 3, 8, 11, 5), (4, 2, 6, 8, 6), (3, 1, 4, 5, 3)]
    );

    let trf = cup.trf("Cup", &["Ana", "Bob", "Zoé", "Dan", "Eve"], 5);
    let eve = trf.lines().last().unwrap();
    assert_eq!(
        (&eve[4..8], &eve[14..17], &eve[80..84], &eve[85..89]),
        ("   5", "Eve", " 1.0", "   4")
    );
    assert_eq!(&eve[89..], "  0000 - U     1 w 0     2 b -");
}
