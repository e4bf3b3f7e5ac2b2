//! The positions and files of `tests/cases`, each a kind of input that trips chess programs up.

use anneau_rules::{History, Notation, Position};
use serde_json::{Value, json};

use crate::run;

const FOLDER: &str = concat!(env!("CARGO_MANIFEST_DIR"), "/tests/cases");

fn cases(kind: &str) -> Vec<Value> {
    let all = include_str!("../cases/cases.jsonl").lines();
    let all = all.map(|line| serde_json::from_str::<Value>(line).unwrap());
    let cases: Vec<_> = all.filter(|case| case["kind"] == kind).collect();
    assert!(!cases.is_empty());
    cases
}

fn texts(list: &Value) -> impl Iterator<Item = &str> {
    list.as_array().into_iter().flatten().map(|text| text.as_str().unwrap())
}

#[test]
fn positions() {
    for case in cases("position") {
        let (why, expected) = (&case["why"], &case["expect"]);
        let start = case["fen"].as_str().map(|fen| fen.parse().unwrap());
        let mut game = History::new(start.unwrap_or_default());
        for text in texts(&case["moves"]) {
            game.push(game.read_move(text, &[Notation::English]).unwrap());
        }
        assert_eq!(expected["fen"], game.position().fen(), "{why}");
        assert_eq!(expected["status"], game.status().code(), "{why}");
        let claims: Vec<_> = game.claims().iter().map(|claim| claim.code()).collect();
        assert!(expected.get("claimable").is_none_or(|listed| *listed == json!(claims)), "{why}");
        let is_legal = |uci| game.position().parse_uci(uci).is_ok();
        assert!(texts(&expected["legal_has"]).all(is_legal), "{why}");
        assert!(!texts(&expected["legal_lacks"]).any(is_legal), "{why}");
    }
}

#[test]
fn bad_fens() {
    for case in cases("bad-fen") {
        assert!(Position::from_fen(case["fen"].as_str().unwrap()).is_err(), "{}", case["why"]);
    }
}

#[test]
fn game_files() {
    for case in cases("pgn") {
        let (why, expected) = (&case["why"], case["expect"]["games"].as_array().unwrap());
        let path = format!("{FOLDER}/{}", case["file"].as_str().unwrap());
        let ran = run(&["pgn", "convert", &path, "--to", "json"]);
        assert_eq!(ran.status, i32::from(case["expect"]["errors"] != 0), "{why} {ran:?}");
        assert!(ran.errors.contains(case["expect"]["stderr_has"].as_str().unwrap_or("")), "{why}");
        assert_eq!(ran.json_lines().len(), expected.len(), "{why}");
        for (read, expected) in ran.json_lines().iter().zip(expected) {
            assert_eq!(read["moves"], expected["moves"], "{why}");
            assert!(expected.get("result").is_none_or(|result| *result == read["result"]), "{why}");
            for (name, value) in expected["tags"].as_object().into_iter().flatten() {
                assert_eq!(read["tags"][name], *value, "{why}");
            }
        }
    }
}
