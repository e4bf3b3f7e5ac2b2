//! `anneau play`

use std::io::{BufRead, BufReader, Write};
use std::process::{Child, Command};

use tempfile::TempDir;

use crate::{Ran, anneau};

/// A data folder of its own.
struct Home(TempDir);

impl Home {
    fn new() -> Home {
        Home(TempDir::new().unwrap())
    }

    fn command(&self, flags: &[&str]) -> Command {
        let mut command = anneau(&["play"]);
        command.args(flags).arg("--database").arg(self.0.path().join("games.db"));
        command
    }

    fn play(&self, flags: &[&str], typed: &str) -> Ran {
        Ran::with(&mut self.command(flags), typed)
    }

    /// A game that is left open once it has said `awaited`.
    fn play_until(&self, flags: &[&str], typed: &str, awaited: &str) -> Child {
        let mut child = self.command(flags).spawn().unwrap();
        child.stdin.as_mut().unwrap().write_all(typed.as_bytes()).unwrap();
        wait_for(&mut child, awaited);
        child
    }
}

#[track_caller]
fn wait_for(child: &mut Child, awaited: &str) {
    let mut lines = BufReader::new(child.stdout.as_mut().unwrap()).lines();
    assert!(lines.any(|line| line.unwrap().contains(awaited)), "never said {awaited:?}");
}

fn kill(mut child: Child) {
    child.kill().unwrap();
    child.wait().unwrap();
}

#[test]
fn a_whole_game_is_played_in_either_language() {
    let english = Home::new().play(&["--silver", "Léa"], "f3\ne7 e5\n2. G4 Dh4\na3\n");
    english.says(&["Léa (silver army), move 1 > f3", "Checkmate!", "bronze army wins", "is over"]);
    assert_eq!((english.status, english.errors.as_str()), (0, ""));

    let french = Home::new().play(&["--lang", "fr"], "\u{feff}f3 e5\r\ng4\r\nQh4\r\n");
    french.says(&["Le Spectre quitte d8", "Échec et mat", "L’armée de bronze gagne"]);
}

#[test]
fn hints_come_one_step_at_a_time() {
    let ran = Home::new().play(&[], "f3 e5 g4\nhint\nindice\nhint\n");
    ran.says(&["checkmate right now", "Type hint again", "Look at the Ringwraith on d8", "d8→h4"]);
}

#[test]
fn a_refused_move_is_explained_and_ends_its_line() {
    let ran = Home::new().play(&[], "e4 e5 Nf3 Nc6 Bb5 d6 O-O Nd4 a6\nfen\n");
    ran.says(&["[B]", "b5→e8", "The Uruk-hai can’t move: Frodo would capture Saruman."]);
    ran.says(&["r1bqkbnr/ppp2ppp/2np4/1B2p3/4P3/5N2/PPPP1PPP/RNBQ1RK1 b kq - 1 4"]);
}

#[test]
fn the_player_is_told_what_to_type() {
    let fen = "4k3/P7/8/8/8/8/8/4K2R w K - 0 1";
    let ran = Home::new().play(&["--fen", fen, "--lang", "fr"], "a8\ne1h1\na7\na8=C\nzut\n");
    ran.says(&["a8=D+, a8=T+, a8=F ou a8=C", "tape O-O", "comme a7a8", "devient Aragorn", "aide"]);
}

#[test]
fn a_stuck_player_is_shown_the_ways_out() {
    let ran = Home::new().play(&[], "e4 f5 Qh5\nmoves\n");
    ran.says(&["Check!", "only one way out: put a piece in between", "The Goblin: g6\n"]);
}

#[test]
fn undo_reopens_even_a_finished_game() {
    let ran = Home::new().play(&[], "undo\nf3 e5 g4 Qh4\nundo\nannuler\nhistory\n");
    ran.says(&["no move to take back", "Checkmate", "taken back", "taken back"]);
    ran.says(&["history\n  1. f3       e5\nSilver army, move 2"]);
    let ran = Home::new().play(&[], "e4 e5\nresign\nundo\nhistory\n");
    ran.says(&["resigns", "goes on, with all its moves", "history\n  1. e4       e5\n"]);
}

#[test]
fn games_end_by_resignation_agreement_and_claim() {
    let home = Home::new();
    home.play(&[], "e4\nresign\n").says(&["The bronze army resigns. The silver army wins!"]);
    home.play(&[], "draw\ne4 e5\ndraw\nno\ndraw\nyes\n").says(&[
        "too soon",
        "the game goes on",
        "agreed to stop",
    ]);
    let shuffle = "Nf3 Nf6 Ng1 Ng8\n";
    let ran = home.play(&[], &format!("{shuffle}claim\n{shuffle}draw\n"));
    ran.says(&["no draw to claim", "You may claim", "at least three times. It is a draw"]);
    assert_eq!(home.play(&["--resume"], "").status, 1);
}

#[test]
fn a_move_that_was_shown_survives_a_kill() {
    let home = Home::new();
    kill(home.play_until(&["--bronze", "Tom"], "d4 d5 c4\n", "from c2 to c4"));
    let ran = home.play(&["--resume"], "dxc4\nhistory\n");
    ran.says(&["Tom (bronze army), move 2", "  1. d4       d5\n  2. c4       dxc4\n"]);
}

#[test]
fn any_unfinished_game_can_be_picked_and_an_untouched_one_is_not_kept() {
    let home = Home::new();
    home.play(&["--silver", "Ana"], "a4\n").says(&["Your game is saved"]);
    home.play(&["--silver", "Nobody"], "help\nKe2\n").says(&["not finished"]);
    home.play(&["--silver", "Bob"], "b4\n");
    let ran = home.play(&[], "games\nresume 3\nresume 2\nhistory\n");
    ran.says(&["1. Bob", "2. Ana", "No game has that number", "1. a4"]);
    assert!(!ran.out.contains("Nobody"));
}

#[test]
fn a_move_played_elsewhere_appears_unasked() {
    let home = Home::new();
    let mut first = home.play_until(&[], "e4\n", "from e2 to e4");
    home.play(&["--resume"], "c5\n");
    wait_for(&mut first, "from c7 to c5");
    kill(first);
}

#[test]
fn a_flag_falls_while_nobody_types() {
    let flags = ["--clock", "60/0.02", "--odds", "bronze-rook"];
    kill(Home::new().play_until(&flags, "e4\n", "The bronze army has run out of time"));
}

#[test]
fn colour_is_for_terminals_and_obeys_no_color() {
    let home = Home::new();
    let is_coloured = |variables: &[(&str, &str)]| {
        Ran::with(home.command(&[]).envs(variables.iter().copied()), "").out.contains('\u{1b}')
    };
    assert!(!is_coloured(&[]));
    assert!(is_coloured(&[("CLICOLOR_FORCE", "1")]));
    assert!(!is_coloured(&[("CLICOLOR_FORCE", "1"), ("NO_COLOR", "1")]));
}

#[test]
fn odd_input_is_harmless() {
    let home = Home::new();
    let typed = [b"\x1b[2J\xff\n", "e4 ".repeat(30_000).as_bytes(), b"\nd4"].concat();
    let ran = Ran::with(&mut home.command(&[]), typed);
    ran.says(&["can’t read that move", "too long", "from d2 to d4"]);
    assert!(!ran.out.contains('\u{1b}') && !ran.out.contains("to e4"));

    assert_eq!(home.play(&["--silver", "\u{1b}[2J"], "").status, 2);
    assert_eq!(home.play(&["--clock", "soon"], "").status, 2);
    assert_eq!(home.play(&["--clock", "0"], "").status, 1);
    assert_eq!(home.play(&["--fen", "8/8/8/8/8/8/8/8 w - -"], "").status, 1);
}

#[test]
fn the_computer_answers_with_either_army_and_practice_leads_up_no_ladder() {
    let home = Home::new();
    home.play(&["--opponent"], "e4\nundo\n").says(&[
        "Captain Hobbit (bronze army) is thinking",
        "Silver army, move 2 > undo",
        "Silver army, move 1 >",
    ]);
    home.play(&["--opponent", "--fen", "6k1/5ppp/8/8/8/8/8/R3K3 w - - 0 1"], "Ra8\n")
        .says(&["Checkmate!"]);
    home.play(&["--opponent", "--army", "bronze", "--lang", "fr"], "")
        .says(&["Le capitaine Hobbit (armée d’argent) réfléchit", "Armée de bronze, coup 1"]);

    let unknown = home.play(&["--opponent", "sauron"], "");
    assert_eq!(unknown.status, 1);
    assert!(unknown.errors.contains("hobbit, goblin"), "{unknown:?}");
}

#[test]
fn a_game_against_an_own_engine_waits_for_it() {
    let (home, engine) = (Home::new(), env!("CARGO_BIN_EXE_anneau"));
    home.play(&["--engine", engine, "--engine-arg", "uci", "--clock", "0.5"], "e4\n")
        .says(&["anneau (bronze army) is thinking", "Silver army, move 2"]);
    home.play(&["--resume"], "d4\n\n").says(&["not here", "Press Enter", "not here"]);
}

#[test]
fn the_clock_of_a_killed_game_does_not_run_during_another() {
    let home = Home::new();
    kill(home.play_until(&["--clock", "60/0.08", "--silver", "Léa"], "e4\n", "from e2 to e4"));
    kill(home.play_until(&["--clock", "60/0.09"], "d4\n", "has run out of time"));
    home.play(&["--resume"], "").says(&["Léa", "Bronze army, move 1"]);
}

#[test]
fn a_game_belongs_to_the_player_last_named() {
    let home = Home::new();
    home.play(&["--player", "Léa"], "a4\n").says(&["Léa (silver army), move 1"]);
    home.play(&["--player", "Tom"], "h4\n");
    home.play(&["--resume"], "history\n").says(&["Tom (silver army)", "1. h4"]);
    home.play(&["--resume", "--player", "léa"], "history\ngames\n")
        .says(&["1. a4", "no unfinished game"]);
}

#[test]
fn a_seat_belongs_to_the_player_whose_name_it_bears() {
    let home = Home::new();
    home.play(&["--player", "Tom"], "");
    home.play(&["--player", "Léa", "--silver", "Léa", "--bronze", "Tom"], "a4\n");
    home.play(&["--resume", "--player", "Tom"], "history\n").says(&["1. a4"]);
    home.play(&["--player", "Léa", "--silver", "Tom", "--bronze", "léa"], "b4\n");
    home.play(&["--resume", "--player", "Tom"], "history\n").says(&["1. b4"]);
}

#[test]
fn the_player_has_silver_against_the_computer_whoever_is_to_move() {
    let flags = ["--opponent", "--fen", "4k3/p7/8/8/8/8/P7/4K3 b - - 0 1"];
    Home::new().play(&flags, "").says(&["Captain Hobbit (bronze army) is thinking"]);
}

#[test]
fn new_swaps_the_armies_and_leaves_the_first_game_to_be_resumed() {
    let home = Home::new();
    home.play(&["--silver", "Ana", "--bronze", "Bob"], "a4\nnew\n")
        .says(&["Bob (silver army), move 1"]);
    home.play(&["--resume"], "history\n").says(&["1. a4"]);
}

#[test]
fn the_clocks_run_in_a_game_that_she_set_up_for_her_brother() {
    let home = Home::new();
    home.play(&["--player", "Tom"], "");
    let flags = ["--player", "Léa", "--silver", "Tom", "--clock", "60/0.02"];
    kill(home.play_until(&flags, "e4\nboard\n", "The bronze army has run out of time"));
}
