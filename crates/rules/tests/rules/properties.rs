//! What holds in every position of seeded random games.

use anneau_rules::pgn::{Batches, Parser};
use anneau_rules::{Bitboard, Move, Notation, Position, Reason, Role, San, Setup, Square, UciMove};
use proptest::prelude::*;
use proptest::test_runner::RngSeed;

use crate::perft::USUAL_POSITIONS;
use crate::position;

const NOTATIONS: [Notation; 3] = [Notation::English, Notation::French, Notation::Figurine];

/// The positions of a random game. They start from perft's, which are rich in special moves.
fn any_game(most_plies: usize) -> impl Strategy<Value = Vec<Position>> {
    let choices = prop::collection::vec(0..4096usize, 0..most_plies);
    (prop::sample::select(&USUAL_POSITIONS[..]), choices).prop_map(|((fen, ..), choices)| {
        let mut positions = vec![position(fen)];
        for choice in choices {
            let last = positions[positions.len() - 1];
            let moves = last.legal_moves();
            positions.extend(moves.get(choice % moves.len().max(1)).map(|&mv| last.play(mv)));
        }
        positions
    })
}

fn every_attempt() -> impl Iterator<Item = UciMove> {
    let pairs = Bitboard::ALL
        .into_iter()
        .flat_map(|from| (!from.bit()).into_iter().map(move |to| (from, to)));
    pairs.flat_map(|(from, to)| {
        [None, Some(Role::Knight), Some(Role::King)].map(|promotion| UciMove {
            from,
            to,
            promotion,
        })
    })
}

/// Every piece's letter and every pawn's file, to every square.
fn every_short_san() -> impl Iterator<Item = String> {
    let heads = ["", "N", "B", "R", "Q", "K", "ax", "bx", "cx", "dx", "ex", "fx", "gx", "hx"];
    heads
        .into_iter()
        .flat_map(|head| Bitboard::ALL.into_iter().map(move |to| format!("{head}{to}")))
}

fn derived(position: &Position) -> (u64, Bitboard, Bitboard, Option<Square>) {
    (position.hash(), position.checkers(), position.pinned(), position.en_passant())
}

fn seeded(cases: u32) -> ProptestConfig {
    let rng_seed = RngSeed::Fixed(2002);
    ProptestConfig { cases, rng_seed, failure_persistence: None, ..ProptestConfig::default() }
}

proptest! {
    #![proptest_config(seeded(48))]

    #[test]
    fn a_fen_reads_back_with_the_hash_checks_and_pins_that_play_kept(game in any_game(200)) {
        for played in game.iter().flat_map(|position| [Some(*position), position.play_null()]).flatten() {
            let afresh = position(&played.fen());
            prop_assert_eq!((afresh, derived(&afresh)), (played, derived(&played)));
        }
    }

    #[test]
    fn every_move_reads_back_from_san_and_uci(game in any_game(60)) {
        for position in game {
            for mv in position.legal_moves() {
                prop_assert_eq!(position.parse_uci(&mv.to_string()), Ok(mv));
                prop_assert_eq!(Move::from_bits(mv.to_bits()), Some(mv));
                for letters in NOTATIONS {
                    prop_assert_eq!(position.read_move(&position.san(mv, letters), &[letters]), Ok(mv));
                }
            }
        }
    }

    #[test]
    fn noisy_and_quiet_moves_share_out_the_legal_ones(game in any_game(200)) {
        for position in game {
            let (mut noisy, mut quiet) = (position.legal_moves(), position.legal_moves());
            prop_assert_eq!(position.count_legal_moves(), noisy.len());
            let is_noisy = |mv: Move| position.is_capture(mv) || mv.promotion().is_some();
            noisy.retain(is_noisy);
            quiet.retain(|mv| !is_noisy(mv));
            prop_assert_eq!(&position.noisy_moves()[..], &noisy[..]);
            prop_assert_eq!(&position.quiet_moves()[..], &quiet[..]);
        }
    }

    #[test]
    fn over_every_pair_of_squares_a_move_is_refused_exactly_when_not_legal(game in any_game(60)) {
        for position in game.iter().rev().step_by(12) {
            let legal = position.legal_moves();
            for attempt in every_attempt() {
                let judged = position.resolve(attempt);
                prop_assert_eq!(judged.ok(), legal.iter().copied().find(|mv| mv.uci() == attempt));
                // The reason of last resort never stands in for another.
                let could_go = position.board().targets(attempt.from).contains(attempt.to);
                prop_assert!(!(could_go && judged.is_err_and(|r| r.reason == Reason::WrongShape)));
            }
        }
    }

    /// The reasons are worked out apart from the generator, and judge alone where it cannot run.
    #[test]
    fn the_reasons_alone_allow_the_generator_s_moves(game in any_game(200)) {
        for position in game {
            let mut setup: Setup = position.setup();
            let idle_king = position.king(!position.turn());
            let mut piece = setup.board.remove(idle_king).unwrap();
            piece.role = Role::Pawn;
            setup.board.put(idle_king, piece);
            let near = anneau_rules::attacks::king(idle_king) | idle_king.bit();
            let comparable = |mv: &UciMove| mv.from != position.king(position.turn()) && !near.contains(mv.to);
            let mut judged: Vec<_> = setup.legal_moves().into_iter().filter(comparable).collect();
            let generated = position.legal_moves().into_iter().map(Move::uci).filter(comparable);
            for mv in generated {
                prop_assert!(judged.contains(&mv), "{} in {}", mv, position);
                judged.retain(|other| *other != mv);
            }
            prop_assert_eq!(judged, []);
        }
    }
}

/// A parser plays the words that it has met before by a quicker route.
#[test]
fn known_words_are_judged_as_new_ones_are() {
    let parser = std::cell::RefCell::new(Parser::new(Some(Notation::English)));
    proptest!(seeded(64), |(game in any_game(80))| {
        let position = game[game.len() - 1];
        let words: Vec<_> = every_short_san().collect();
        let file: String = words.iter().map(|word| format!("[FEN \"{position}\"]\n{word} *        \n")).collect();
        let mut read = Vec::new();
        for batch in Batches::new(file.as_bytes()) {
            read.extend(parser.borrow_mut().games(&batch.unwrap()).map(|game| game.ok().map(|game| game.moves[0].mv)));
        }
        prop_assert_eq!(read.len(), words.len());
        for (word, read) in words.iter().zip(read) {
            let resolved = position.resolve_san(San::parse(word.as_bytes(), Notation::English).unwrap());
            // The reader also takes `bxe5` for a bishop's move, which no pawn's could be.
            if !word.starts_with("bx") {
                prop_assert_eq!(read.flatten(), resolved.ok(), "{} in {}", word, position);
            }
        }
    });
}
