//! Over seeded games, everything that is said is well formed, and true of the board.

use std::collections::{BTreeMap, BTreeSet};

use anneau_rules::{Bitboard, History, Move, Piece, Position, Role, Square, UciMove, attacks};
use anneau_words::{Argument, Explanation, Phrase, Tone, explain};

use crate::{START, game, readers};

const STARTS: [&str; 4] = [
    START,
    "r3k2r/p1ppqpb1/bn2pnp1/3PN3/1p2P3/2N2Q1p/PPPBBPPP/R3K2R w KQkq -",
    "r3k2r/1P4P1/1b3n2/2PpP3/5q2/2N3B1/1p4p1/R3K2R w KQkq d6",
    "r3k2r/8/8/1Q6/6q1/8/8/R3K2R b KQkq -",
];

/// Every stage of some games whose moves are picked by a fixed sequence.
fn stages() -> Vec<History> {
    let (mut stages, mut dice) = (Vec::new(), 2002u64);
    for fen in STARTS.repeat(3) {
        let mut game = game(fen, "");
        while game.moves().len() < 30 && !game.status().is_over() {
            stages.push(game.clone());
            dice = dice.wrapping_mul(6_364_136_223_846_793_005).wrapping_add(1);
            let moves = game.position().legal_moves();
            game.push(moves[(dice >> 40) as usize % moves.len()]);
        }
    }
    stages
}

/// Each own piece to each square within two steps or on its lines, with and without promotion.
fn attempts(position: &Position) -> Vec<UciMove> {
    let (board, mut attempts) = (position.board(), Vec::new());
    for from in board.side(position.turn()) {
        let lines = attacks::of(board.piece_at(from).unwrap(), from, Bitboard::EMPTY);
        let near = |to: &Square| *to != from && (to.distance(from) <= 2 || lines.contains(*to));
        attempts.extend(Bitboard::ALL.into_iter().filter(near).map(|to| UciMove::new(from, to)));
    }
    let as_king = |mv: Move| UciMove { promotion: Some(Role::King), ..mv.uci() };
    attempts.extend(position.legal_moves().into_iter().map(as_king));
    attempts.extend([UciMove::new(Square::E4, Square::E5), UciMove::new(Square::A8, Square::A1)]);
    attempts
}

fn square(name: &str) -> Square {
    Square::from_name(name).unwrap()
}

fn piece(phrase: &Phrase, name: &str) -> Option<Piece> {
    match phrase.args.get(name)? {
        Argument::Piece { piece } => Piece::from_name(piece),
        _ => None,
    }
}

/// What is wrong with the explanation of a refused move, if anything.
fn lie(position: &Position, attempt: UciMove, told: &Explanation) -> Option<&'static str> {
    let (board, phrase) = (position.board(), &told.phrases[0]);
    let mut after = *board;
    let is_king = board.role_at(attempt.from) == Some(Role::King);
    if !(is_king && attempt.from.distance(attempt.to) == 2) {
        after.move_piece(attempt.from, attempt.to, None);
    }
    let is_pawn = board.role_at(attempt.from) == Some(Role::Pawn);
    if is_pawn && attempt.from.file() != attempt.to.file() && board.role_at(attempt.to).is_none() {
        after.remove(Square::new(attempt.to.file(), attempt.from.rank()));
    }
    let arrows = told.picture.arrows.iter().map(|a| (square(&a.from), square(&a.to), a.tone));
    let mut attacks = arrows.clone().filter(|(.., tone)| *tone == Tone::Danger);
    let mut ways_out = arrows.clone().filter(|(.., tone)| *tone == Tone::Good);
    let marks = told.picture.marks.iter().map(|mark| (square(&mark.square), mark.tone));
    let mut offered = marks.clone().filter(|(_, tone)| *tone == Tone::Hint);
    let mut shown = arrows.map(|(from, ..)| from).chain(marks.map(|(square, _)| square));

    let can_go = |from| position.legal_targets(from);
    let other = piece(phrase, "other");
    if !attacks.all(|(from, to, _)| after.attackers(to, !position.turn()).contains(from)) {
        Some("an attack that is none")
    } else if !ways_out.all(|(from, to, _)| can_go(from).contains(to)) {
        Some("a way out that is illegal")
    } else if !offered.all(|(to, _)| can_go(attempt.from).contains(to)) {
        Some("a square offered that is illegal")
    } else if piece(phrase, "piece").is_some_and(|it| Some(it) != board.piece_at(attempt.from)) {
        Some("another mover")
    } else if other.is_some() && !shown.any(|square| board.piece_at(square) == other) {
        Some("a culprit that is not in the picture")
    } else if phrase.id == "refusal-pinned" && can_go(attempt.from).any() {
        Some("a piece that can move")
    } else if told.rule.is_none() || told.picture == Default::default() {
        Some("no rule or no picture")
    } else {
        None
    }
}

#[track_caller]
fn assert_well_formed(phrase: &Phrase) {
    let slips = [" de le ", " à le ", " de A", "le Orque", "le Uruk", "  ", "the the", "{", "$"];
    for words in readers() {
        let sentence = words.render(phrase).unwrap();
        assert!(sentence.starts_with(|c: char| !c.is_lowercase()), "{sentence}");
        assert!(sentence.ends_with(['.', '!']), "{sentence}");
        let slip = slips.iter().find(|slip| sentence.contains(*slip));
        assert_eq!(slip, None, "{sentence}");
    }
}

#[test]
fn every_refusal_is_true_drawn_and_well_formed() {
    // One phrase for each message and choice of words: squares change no grammar.
    let (mut phrases, mut reasons) = (BTreeMap::new(), BTreeSet::new());
    for game in stages() {
        let position = game.position();
        for attempt in attempts(position) {
            let Err(refusal) = position.resolve(attempt) else { continue };
            let told = explain::refusal(&position.setup(), &refusal);
            assert_eq!(lie(position, attempt, &told), None, "{attempt} in {position}: {told:?}");
            reasons.insert(refusal.reason.code());
            for phrase in told.phrases {
                let pieces = ["piece", "other", "victim"].map(|name| piece(&phrase, name));
                phrases.insert((phrase.id.clone(), pieces), phrase);
            }
        }
    }
    phrases.values().for_each(assert_well_formed);
    assert_eq!(
        reasons.len(),
        21,
        "all that two squares can meet, in a game that goes on: {reasons:?}"
    );
}

#[test]
fn a_check_lists_exactly_the_ways_out_that_exist() {
    let mut checks = 0;
    for game in stages() {
        let position = game.position();
        let Some(told) = explain::ways_out(&position.setup()) else {
            assert!(!position.is_check());
            continue;
        };
        let (king, moves) = (position.king(position.turn()), position.legal_moves());
        let captures = |mv: &&Move| position.checkers().contains(mv.capture_square());
        let mut others = moves.iter().filter(|mv| !captures(mv));
        let sentence = readers()[0].say(&told.phrases[1]);
        assert_eq!(sentence.contains("capture"), moves.iter().any(|mv| captures(&mv)));
        assert_eq!(sentence.contains("move "), others.clone().any(|mv| mv.from() == king));
        assert_eq!(sentence.contains("in between"), others.any(|mv| mv.from() != king));
        told.phrases.iter().for_each(assert_well_formed);
        checks += 1;
    }
    assert!(checks > 10);
}

#[test]
fn every_move_can_be_told_and_every_stuck_piece_explained() {
    for game in stages() {
        let (position, setup) = (game.position(), game.position().setup());
        let mut said: Vec<_> =
            explain::situation(&game).into_iter().flat_map(|it| it.phrases).collect();
        said.extend(position.noisy_moves().iter().map(|&mv| explain::describe_move(position, mv)));
        said.extend(
            game.plies().next_back().map(|(before, mv)| explain::describe_move(before, mv)),
        );
        for from in position.board().side(position.turn()) {
            let stuck = explain::stuck_piece(&setup, from);
            assert_eq!(stuck.is_some(), position.legal_targets(from).is_empty());
            said.extend(stuck.into_iter().flat_map(|it| it.phrases));
        }
        said.iter().for_each(assert_well_formed);
    }
}
