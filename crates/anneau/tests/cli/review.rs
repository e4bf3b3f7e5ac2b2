use serde_json::json;

use crate::{Ran, anneau};

const SCHOLAR: &str =
    "[White \"Léa\"]\n\n1. e4 e5 2. Bc4 Nc6 3. Qh5 {Watch f7.} Nf6 4. Qxf7# 1-0\n";

fn review(options: &[&str], games: &str) -> Ran {
    Ran::with(&mut anneau(&[&["review", "-"], options].concat()), games)
}

#[test]
fn json_has_an_entry_for_each_ply_whatever_the_threads() {
    let ran = review(&["--json", "--threads", "3"], SCHOLAR);
    let [game] = &ran.json_lines()[..] else { panic!("{ran:?}") };
    let moves = game["moves"].as_array().unwrap();
    assert_eq!(moves.len(), 7);
    assert_eq!([&moves[5]["move"], &moves[5]["verdict"]], [&json!("g8f6"), &json!("blunder")]);
    assert_eq!(
        moves[5]["message"],
        "Move 3, Nf6: a blunder. Now Galadriel can give checkmate on f7."
    );
    assert_eq!([&moves[6]["best"], &moves[6]["verdict"]], [&json!("h5f7"), &json!("best")]);
    assert_eq!(review(&["--json", "--threads", "1"], SCHOLAR).out, ran.out);
}

#[test]
fn text_shows_the_graph_the_moments_and_the_praise_in_french() {
    let ran = review(&["--lang", "fr"], SCHOLAR);
    ran.says(&["Léa – Bronze  1-0", "3... Cf6??", "████", "Les moments", "une gaffe", "h5→f7"]);
    ran.says(&["Mieux", "Bien joué", "Galadriel fait échec et mat en f7"]);
}

#[test]
fn annotated_pgn_keeps_the_comments_and_can_be_reviewed_again() {
    let once = review(&["--pgn"], SCHOLAR);
    once.says(&["Watch f7.", "Nf6 $4", "Galadriel", "Rh5f7]", "#1]", "(", "Qxf7#"]);
    assert_eq!(review(&["--pgn"], &once.out).out, once.out);
}

#[test]
fn a_null_move_and_a_broken_game_do_not_stop_the_others() {
    let ran =
        review(&["--json"], "1. e4 -- 2. d4 *\n\n[Round \"2\"]\n1. e5 *\n\n[Round \"3\"]\n*\n");
    let games = ran.json_lines();
    let moves: Vec<_> =
        games[0]["moves"].as_array().unwrap().iter().map(|it| &it["move"]).collect();
    assert_eq!(moves, ["e2e4", "0000", "d2d4"]);
    assert_eq!((games.len(), &games[1]["moves"], ran.status), (2, &json!([]), 1));
    assert!(ran.errors.contains("e5"), "{ran:?}");
}
