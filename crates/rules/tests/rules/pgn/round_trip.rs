//! What is written reads back the same.

use anneau_rules::pgn::{Game, Nag, Ply, Reader, Remarks};
use anneau_rules::{Notation, Position};
use proptest::prelude::*;
use proptest::test_runner::RngSeed;

use super::{game, movetext};

#[test]
fn notes_keep_their_places() {
    let text = "{ Intro } 1. e4 $1 { [%clk 0:05:00] [%cal Ge2e4] } ({ Or } 1. d4 -- (1... d5 2. c4) \
                2. c4 { wins }) (1. c4) { Back to the game } 1... e5 1/2-1/2";
    let game = game(text);
    assert_eq!(movetext(&game), text);
    assert_eq!(game.comment, "Intro");
    assert_eq!(game.moves[0].variations[0][0].lead_in, "Or");
    assert_eq!(game.moves[1].lead_in, "Back to the game");
}

#[test]
fn comments_with_no_move_of_their_own_are_kept() {
    let game = game("1. e4 {a} {b\r\n\r\nc} ({d}) e5 (1... c5 1-0) {e} * ; f");
    assert_eq!(game.moves[0].comment, "a b\n\nc d");
    assert_eq!(game.moves[1].variations[0][0].comment, "1-0");
    assert_eq!(game.moves[1].comment, "e f");
}

#[test]
fn the_export_has_the_seven_tags_first_and_its_start() {
    let written = game(
        "[fen \"4k3/8/8/8/8/8/8/R3K3 b Q - 3 9\"][Time \"?\"][ECO \"A00\"][Black \"Tom\"] Kd7 0-1",
    )
    .to_string();
    let expected = "[Event \"?\"]\n[Site \"?\"]\n[Date \"????.??.??\"]\n[Round \"?\"]\n[White \"?\"]\n\
                    [Black \"Tom\"]\n[Result \"0-1\"]\n[ECO \"A00\"]\n\
                    [FEN \"4k3/8/8/8/8/8/8/R3K3 b Q - 3 9\"]\n[SetUp \"1\"]\n[Time \"?\"]\n\n9... Kd7 0-1\n";
    assert_eq!(written, expected);
}

#[test]
fn many_arrows_fit_the_lines_and_are_all_kept() {
    let arrows = ["Ge2e4"; 30].join(",");
    let read = game(format!("1. e4 {{[%clk 0:05:00] [%cal {arrows}] [%csl Ra1] Look}} *"));
    let written = read.to_string();
    assert!(written.lines().all(|line| line.len() < 80), "{written}");
    assert_eq!(Remarks::of(&game(written).moves[0].comment), Remarks::of(&read.moves[0].comment));
}

/// Plays the moves that `choices` pick, with a variation or a note now and then.
fn line(
    mut position: Position,
    choices: &mut impl Iterator<Item = usize>,
    most: usize,
) -> Vec<Ply> {
    let mut plies = Vec::new();
    while let Some(choice) = choices.next().filter(|_| plies.len() < most) {
        let moves = position.legal_moves();
        let Some(mv) = moves.get(choice % moves.len().max(1)) else { break };
        let mut ply = Ply::from(*mv);
        match choice / 256 % 16 {
            0 => ply.nags.push(Nag(choice as u8)),
            1 => ply.comment = "a (long) remark; [%clk 0:01:00] 100 % 1-0".into(),
            2 if !position.is_check() => ply.mv = None,
            3 => ply.variations.push(line(position, choices, most / 4)),
            _ => {}
        }
        ply.variations.retain(|variation| !variation.is_empty());
        position = ply.after(&position);
        plies.push(ply);
    }
    plies
}

proptest! {
    #![proptest_config(ProptestConfig { cases: 64, rng_seed: RngSeed::Fixed(4), failure_persistence: None, ..Default::default() })]

    #[test]
    fn any_tree_in_any_notation(choices in prop::collection::vec(0..4096usize, 0..400)) {
        let moves = line(Position::start(), &mut choices.into_iter(), 300);
        let game = Game { moves, ..Game::default() };
        for notation in Notation::LANGUAGES.into_iter().chain([Notation::Figurine]) {
            let mut text = String::new();
            game.write(notation, &mut text);
            prop_assert!(text.lines().all(|line| line.chars().count() < 80));
            let read = Reader::with_letters(text.as_bytes(), Some(notation)).next().unwrap();
            prop_assert_eq!(&read.unwrap().moves, &game.moves);
        }
    }

    #[test]
    fn no_name_or_comment_can_add_a_move_or_a_tag(
        text in r#"(\}|\{|"|\]|\\|\n|\r|%| |1\. d4|1-0|\[Event "x"\]|”){0,24}"#,
    ) {
        let mut written = game("1. e4 e5");
        written.tags.set("White", text.as_str());
        written.moves[0].comment.clone_from(&text);
        let read = game(written.to_string());
        prop_assert!(read.main_line().eq(written.main_line()));
        prop_assert_eq!(read.tags.iter().count(), 7);
        prop_assert_eq!(read.tags.get("White").unwrap(), text.replace(['\n', '\r'], " "));
    }
}
