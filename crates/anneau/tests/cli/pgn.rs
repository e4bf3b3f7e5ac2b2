//! `anneau pgn`

use serde_json::json;

use crate::{Ran, anneau, run};

const GAMES: &str = "[White \"Éowyn\"]\n1. e4 e5 1-0\n\n1. d4 d5\n2. Bb5 *\n\n1. Cf3 *\n";

fn piped(args: &[&str], input: &str) -> Ran {
    Ran::with(anneau(&["pgn"]).args(args).arg("-"), input)
}

#[test]
fn a_broken_game_is_placed_and_explained_and_costs_no_other() {
    let ran = piped(&["convert", "--to", "json"], GAMES);
    let games = ran.json_lines();
    let fen = "rnbqkbnr/pppp1ppp/8/4p3/4P3/8/PPPP1PPP/RNBQKBNR w KQkq - 0 2";
    let first =
        json!({"tags": {"White": "Éowyn"}, "moves": ["e2e4", "e7e5"], "result": "1-0", "fen": fen});
    assert_eq!((&games[0], &games[1]["moves"], games.len()), (&first, &json!(["g1f3"]), 2));
    assert_eq!(ran.status, 1);
    assert!(ran.errors.starts_with("-:5: game 2, move 2. Bb5: Frodo can’t jump"), "{ran:?}");

    let checked = piped(&["check"], GAMES);
    assert_eq!(checked.out, "-: 2 games read, 3 half-moves, 1 broken game.\n");
    assert_eq!((checked.status, checked.errors), (1, ran.errors));
}

#[test]
fn games_are_written_in_the_letters_asked_for() {
    for (notation, written) in [("en", "1. Nf3 *"), ("fr", "1. Cf3 *"), ("figurine", "1. ♘f3 *")]
    {
        piped(&["convert", "--to", "pgn", "--notation", notation], "Cf3").says(&[written]);
    }
}

#[test]
fn an_ambiguous_game_says_how_to_settle_it() {
    let game = "[FEN \"4k3/8/8/8/8/8/8/4K2R w - - 0 1\"]\n1. Rf1 *";
    let guessed = piped(&["convert"], game);
    guessed.says(&["1. Rf1 *"]);
    assert!(guessed.status == 0 && guessed.errors.contains("--input-notation fr"));
    let settled = piped(&["convert", "--input-notation", "fr"], game);
    settled.says(&["1. Kf1 *"]);
    assert_eq!(settled.errors, "");
}

#[test]
fn threads_change_nothing_in_the_output() {
    let game =
        |round| format!("[Round \"{round}\"]\n1. e4 e{} *\n", if round % 999 == 0 { 4 } else { 5 });
    let file: String = (1..12_000).map(game).collect();
    let [one, many] = ["1", "4"].map(|threads| piped(&["convert", "--threads", threads], &file));
    assert!(one.out == many.out && one.errors == many.errors);
    assert_eq!(one.errors.lines().count(), 12);
    assert!(one.errors.contains("-:23976: game 11988,"));
}

#[test]
fn a_file_that_cannot_be_read_is_named_and_the_next_is_read() {
    let folder = tempfile::tempdir().unwrap();
    let path = |name| folder.path().join(name).to_str().unwrap().to_owned();
    std::fs::write(path("list.txt"), "bread, milk").unwrap();
    std::fs::write(path("game.pgn"), "1. e4 *").unwrap();
    let ran =
        run(&["pgn", "check", &path("absent"), &path(""), &path("list.txt"), &path("game.pgn")]);
    ran.says(&["game.pgn: 1 game read"]);
    assert_eq!(ran.status, 1);
    for cause in ["absent: there is no such file", "is a folder", "list.txt: There is no game"] {
        assert!(ran.errors.contains(cause), "{ran:?}");
    }
}

#[test]
fn a_file_cannot_send_orders_to_the_terminal() {
    let ran = piped(&["check"], "[Variant \"\u{1b}[2J\"]\n1. e4 *");
    assert!(ran.errors.contains("a variant") && !ran.errors.contains('\u{1b}'), "{ran:?}");
}

#[test]
fn an_empty_file_is_no_fault_but_is_never_passed_over_in_silence() {
    let converted = piped(&["convert"], "\r\n");
    assert_eq!((converted.status, converted.out.as_str()), (0, ""));
    assert!(converted.errors.starts_with("-: There is no game"), "{converted:?}");
    piped(&["check"], "").says(&["0 games read"]);
}

#[test]
fn a_compressed_file_reads_as_the_plain_one() {
    use ruzstd::encoding::{CompressionLevel, compress_to_vec};
    let packed = compress_to_vec(GAMES.as_bytes(), CompressionLevel::Fastest);
    let check = |bytes: &[u8]| Ran::with(&mut anneau(&["pgn", "check", "-"]), bytes);
    let (unpacked, plain) = (check(&packed), check(GAMES.as_bytes()));
    assert_eq!((unpacked.out, unpacked.errors), (plain.out, plain.errors));
    let cut = check(&packed[..20]);
    assert!(cut.status == 1 && cut.errors.contains("damaged or cut short"), "{cut:?}");
}

#[test]
fn a_wrong_move_on_a_sheet_gets_its_true_cause() {
    for (sheet, cause) in [
        ("1. e4 e5 2. Cc4", "A knight jumps in an L"),
        ("1. e4 e5 2. Cf3 3. Fb5", "Move 2 of the bronze army seems to be missing."),
        ("1. e4 e5 2. Rd3", "In French, R is the king. Gandalf can’t go to d3."),
        (
            "1. Nf3 Sf6",
            "“Sf6” is in German letters (K D T L S), but the rest of the game is in English",
        ),
        ("1. e4 (1. e5) e5", "warning: A variation stops at 1. e5"),
        ("1. f3 e5 2. g4 Qh4 1-0", "the last move is checkmate, which makes 0-1"),
        ("1. Pf3", "--input-notation en or --input-notation nl"),
    ] {
        let ran = piped(&["check"], sheet);
        assert!(ran.errors.contains(cause), "{ran:?}");
    }
}
