//! What every command shares: wrong usage, and a closed pipe.

use std::io::Write;

use crate::{anneau, run};

#[test]
fn wrong_usage_exits_2_in_the_user_s_language() {
    for args in
        [&["fly"][..], &["perft"], &["perft", "deep"], &["pgn", "convert", "-", "--to", "x"]]
    {
        let ran = run(args);
        assert!(ran.status == 2 && ran.out.is_empty() && !ran.errors.is_empty(), "{ran:?}");
    }
    assert!(run(&["perft", "--lang", "fr"]).errors.starts_with("Il manque quelque chose"));
    assert_eq!(run(&["show", "--help"]).status, 0);
    run(&["play", "--lang", "fr", "--help"])
        .says(&["Joue une partie", "Qui joue l’armée de bronze"]);
}

#[test]
fn a_closed_pipe_ends_a_command_quietly() {
    let folder = tempfile::tempdir().unwrap();
    let database = folder.path().join("games.db");
    let play = ["play", "--database", database.to_str().unwrap()];
    for args in
        [&["show"][..], &["perft", "2"], &["pgn", "convert", "-"], &["pgn", "check", "-"], &play]
    {
        let (reader, writer) = std::io::pipe().unwrap();
        drop(reader);
        let mut child = anneau(args).stdout(writer).spawn().unwrap();
        // Some of these commands read nothing, and may be gone already.
        let _ = child.stdin.take().unwrap().write_all(b"1. e4 *\n");
        let output = child.wait_with_output().unwrap();
        assert!(output.status.success() && output.stderr.is_empty(), "{args:?}: {output:?}");
    }
}
