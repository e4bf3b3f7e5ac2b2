//! `anneau show` and `anneau perft`

use serde_json::json;

use crate::{Ran, anneau, run};

#[test]
fn a_position_is_written_as_json() {
    let fen = "7k/8/8/8/8/8/1r6/K6r w - - 99 80";
    let expected = json!({
        "fen": fen, "turn": "silver", "check": true, "status": "playing", "claimable": [],
        "legal": ["a1b2"], "opening": null,
    });
    assert_eq!(run(&["show", "--json", "--fen", fen]).json_lines(), [expected]);
    let mate = &run(&["show", "--json", "f3", "e7e5", "g4", "Qh4"]).json_lines()[0];
    assert_eq!((&mate["status"], &mate["legal"]), (&json!("checkmate"), &json!([])));
}

#[test]
fn a_refused_move_exits_1_with_its_reason() {
    let ran = run(&["show", "--json", "Bc4"]);
    let message = "Frodo can’t jump over the Hobbit on e2. Only a knight jumps over pieces.";
    let refused =
        json!({"move": "Bc4", "reason": "blocked", "squares": ["e2"], "message": message});
    assert_eq!(ran.json_lines(), [json!({ "refused": refused })]);
    assert!(ran.status == 1 && ran.errors.contains(message));
    assert!(run(&["show", "--classic", "Bc4"]).errors.contains("The silver bishop can’t jump"));
}

#[test]
fn the_locale_changes_the_words_but_never_how_moves_are_read() {
    let in_france = |args| Ran::with(anneau(args).env("LC_ALL", "fr_FR.UTF-8"), "");
    assert!(in_france(&["show", "Cf3"]).errors.contains("Je n’arrive pas à lire"));
    in_france(&["show", "h4", "h5", "Rh2"]).says(&["PPPPPPPR/RNBQKBN1"]);
    run(&["show", "--lang", "fr", "e4", "e5", "Re2"]).says(&["PPPPKPPP"]);
}

#[test]
fn an_unplayable_position_is_refused_with_its_cause() {
    for command in [&["show"][..], &["perft", "1"]] {
        let ran = run(&[command, &["--fen", "8/8/8/8/8/8/8/4K3 w - -"]].concat());
        assert_eq!((ran.status, ran.out.as_str()), (1, ""));
        assert!(ran.errors.starts_with("The bronze army has no king."));
    }
    let ran = run(&["show", "--fen", "8/8/8/8/8/8/4k3/4K3 w - -"]);
    assert!(ran.errors.starts_with("Gandalf and Saruman stand side by side"));
}

#[test]
fn perft_ends_with_the_bare_number_on_any_threads() {
    for (depth, threads, total) in [("0", "1", "1"), ("1", "2", "20"), ("4", "3", "197281")] {
        let ran = run(&["perft", depth, "--threads", threads]);
        assert_eq!(ran.out.lines().last(), Some(total));
    }
    run(&["perft", "3"]).says(&["e2e4: 600\n"]);
}

#[test]
fn the_opening_is_that_of_the_last_named_position() {
    let opening = |args: &[&str]| {
        run(&[&["show", "--json"], args].concat()).json_lines()[0]["opening"].take()
    };
    let moves = ["g1f3", "b8c6", "e4", "e5", "f1c4", "h5"];
    assert_eq!(opening(&moves), serde_json::json!({"eco": "C50", "name": "Italian Game"}));
    assert_eq!(opening(&[&["--lang", "fr"][..], &moves].concat())["name"], "Partie italienne");
    assert!(opening(&[]).is_null());
}
