use anneau_coach::{danger, hint_steps, last_move_did, warning};

use crate::{START, arrows, game, read, said};

const TWO_VICTIMS: &str = "6k1/5ppp/8/2p1q3/3P4/8/5PPP/5RK1 w - -";
/// The rook is protected, and the knight is not.
const BAIT: &str = "8/1p3ppk/r6p/7n/8/7P/4QPPK/8 w - -";
const PERPETUAL: &str = "rr6/p1Q3pp/6k1/4P3/P4Pq1/1P6/5P1P/4RR1K b - -";

fn warned(fen: &str, moves: &str, intended: &str) -> Option<String> {
    let history = game(fen, moves);
    warning(&history, read(&history, intended)).as_ref().map(said)
}

fn hinted(fen: &str, moves: &str) -> [String; 3] {
    hint_steps(&game(fen, moves)).unwrap().each_ref().map(said)
}

#[test]
fn only_pieces_that_would_be_lost_are_in_danger() {
    assert_eq!(danger(game(START, "e4 e5 Nf3 Nc6").position()), None);
    let shown = danger(game(START, "e4 e5 Qh5 Nf6").position()).unwrap();
    assert_eq!(said(&shown), "Watch out: 2 of your pieces are in danger, like the queen on h5.");
    assert_eq!(arrows(&shown), ["f6h5", "f6e4"]);
}

#[test]
fn a_warning_comes_before_a_gift_a_mate_or_a_stalemate() {
    assert_eq!(
        warned(START, "e4 d5", "Qg4").unwrap(),
        "Nobody protects the queen on g4: the bishop can simply capture."
    );
    assert!(warned(START, "e4 e5 Qh5 Nc6", "Qxe5+").unwrap().starts_with("That is a bad trade"));
    assert_eq!(warned(START, "f3 e5", "g4").unwrap(), "Now the queen can give checkmate on h4.");
    let stalemate = warned("7k/8/5K2/8/8/8/8/6Q1 w - -", "", "Qg6").unwrap();
    assert!(stalemate.starts_with("That is stalemate"));
}

#[test]
fn sound_moves_and_losses_that_cannot_be_avoided_pass() {
    for (fen, moves, intended) in [
        (START, "", "e4"),
        (START, "d4 d5", "c4"),
        (START, "e4 e5 Nf3 Nc6 Bb5 a6", "Bxc6"),
        ("4kb1r/p2n1ppp/4q3/4p1B1/4P3/1Q6/PPP2PPP/2KR4 w k -", "", "Qb8+"),
        ("r3k3/2N2ppp/8/8/8/8/5PPP/6K1 b - -", "", "Kd7"),
        ("k7/P7/8/1K6/8/8/8/8 w - -", "", "Kb6"),
    ] {
        assert_eq!(warned(fen, moves, intended), None, "{intended}");
    }
}

#[test]
fn the_strongest_victim_is_advised_unless_it_costs_more() {
    assert!(hinted(TWO_VICTIMS, "")[0].ends_with("Look at the strongest victim first!"));
    assert!(warned(TWO_VICTIMS, "", "dxc5").unwrap().ends_with("the queen on e5 instead."));
    assert_eq!(warned(TWO_VICTIMS, "", "dxe5"), None);

    assert!(hinted(BAIT, "")[0].contains("The strongest victim would cost too much"));
    assert!(warned(BAIT, "", "Qxa6").unwrap().starts_with("The strongest victim costs too much"));
    assert_eq!(warned(BAIT, "", "Qxh5"), None);
}

#[test]
fn hints_give_the_idea_then_the_piece_then_the_move() {
    let history = game("r3k3/5ppp/8/3N4/8/8/5PPP/6K1 w - -", "");
    let steps = hint_steps(&history).unwrap();
    assert!(said(&steps[0]).starts_with("Look for a fork"));
    assert_eq!(steps[0].picture, Default::default());
    assert_eq!(said(&steps[1]), "Look at the knight on d5.");
    assert!(arrows(&steps[1]).is_empty());
    assert_eq!(arrows(&steps[2]), ["d5c7"]);
    assert!(steps[2].picture.marks.iter().map(|mark| &mark.square).eq(["e8", "a8"]));
    assert!(said(&steps[2]).ends_with("That is a fork! In the end, the army wins the rook."));

    assert_eq!(hinted(START, "f3 e5 g4")[0], "You can give checkmate right now!");
    assert!(
        hinted(START, "e4 e5 Bc4 Nc6 Qh5")[0].contains("a threat: checkmate by the queen on f7")
    );
    assert!(hint_steps(&game(START, "f3 e5 g4 Qh4#")).is_none());
}

#[test]
fn the_last_hint_says_why() {
    for (fen, moves, why) in [
        (START, "f3 e5 g4", "That is checkmate!"),
        (
            "4kb1r/p2n1ppp/4q3/4p1B1/4P3/1Q6/PPP2PPP/2KR4 w k -",
            "",
            "That forces checkmate on the next move.",
        ),
        (START, "e4 e5 Bc4 Nc6 Qh5", "That stops a threat: checkmate by the queen on f7."),
        (START, "e4 d5 exd5 Qxd5 Nc3", "The queen was in danger on d5, and is now safe."),
        (START, "d4 e6 c4 Bb4+", "Then the king is out of check."),
        (TWO_VICTIMS, "", "Nobody was protecting the queen."),
        (
            "N2k1b1r/pp2ppp1/7p/n3N3/3P4/6P1/PPP1Q1PP/R4RK1 w - -",
            "",
            "whatever the other army plays.",
        ),
        ("8/8/4k3/8/8/4K3/4P3/8 w - -", "", "the one who has to move gives way."),
        (PERPETUAL, "", "perpetual check: a draw, and nobody wins."),
        (
            "rn2kb1r/p4ppp/2pqpn2/8/2B5/2N2Q2/PPPP1PPP/R1B2RK1 w kq - 0 9",
            "",
            "opens the way for the bishop on c1.",
        ),
        (
            "1r1qkb1r/p2bp1pp/Q2p1p1n/1Bp5/4P3/2N2N2/PPP2PPP/R1B1K2R w KQk - 5 10",
            "",
            "the pawn protects the bishop on b5.",
        ),
    ] {
        let [_, _, how] = hinted(fen, moves);
        assert!(how.ends_with(why), "{how}");
    }
}

#[test]
fn hints_open_a_game_as_the_lessons_teach() {
    for moves in ["", "e4", "d4", "a3", "e4 e5", "e4 c5", "d4 d5", "e4 e5 Nf3 Nc6 Bc4 Bc5"] {
        let [idea, ..] = hinted(START, moves);
        let taught = ["middle of the board", "Bring it into play", "shelter"];
        assert!(taught.iter().any(|words| idea.contains(words)), "{moves}: {idea}");
    }
}

#[test]
fn a_check_that_only_puts_a_capture_off_is_no_rescue() {
    let [idea, _, how] = hinted("3k4/8/8/8/8/8/1r5P/R3K3 w Q -", "");
    assert!(how.starts_with("Castle: move the king from e1 to c1, with check."), "{how}");
    assert!(!idea.contains("danger") && !how.contains("danger"), "{idea} {how}");
}

#[test]
fn a_hint_marks_both_pieces_of_a_pin() {
    let steps = hint_steps(&game("8/7p/3k2p1/4r1B1/P1P4P/8/8/5K2 w - -", "")).unwrap();
    assert!(steps[2].picture.marks.iter().map(|mark| &mark.square).eq(["d6", "e5"]));
}

#[test]
fn a_warning_names_the_greater_loss_though_a_check_takes_a_pawn_first() {
    let fen = "r2qkb2/pbp4p/1p1pP2p/6r1/8/5N2/PPP2KPP/RN1QR3 w q -";
    let warning = warned(fen, "", "Ne5").unwrap();
    assert!(warning.contains("the knight on e5"), "{warning}");
}

#[test]
fn a_hint_takes_a_free_piece_and_names_an_en_passant() {
    let [_, _, how] = hinted("8/R1p2k2/1p6/8/4p3/3Nr3/PPP2KPP/R7 w - -", "");
    assert!(how.starts_with("Capture the rook on e3 with the king from f2."), "{how}");
    let [_, _, how] = hinted("7k/3p4/8/4P3/8/8/8/K7 b - -", "d5");
    assert!(how.starts_with("Capture the pawn on d5 en passant"), "{how}");
}

#[test]
fn danger_does_not_send_a_child_away_from_a_mate() {
    let shown = danger(game("3Qq1k1/5ppp/8/8/1B6/8/5PPP/6K1 w - -", "").position()).unwrap();
    assert!(said(&shown).ends_with("But first, look at the checks that you can give!"));
}

#[test]
fn the_first_hint_fits_the_checks_and_threats_on_the_board() {
    let [idea, ..] = hinted(START, "e4 e5 d4 Bb4+ Nc3 Bxc3+");
    assert!(idea.starts_with("The king is in check."), "{idea}");
    let [idea, ..] = hinted("6k1/5ppp/8/8/8/8/3B1PPP/r5K1 w - -", "");
    assert!(idea.starts_with("The other army can force checkmate, but has to find it."), "{idea}");
    assert!(idea.ends_with("There is only one way out: put a piece in between."), "{idea}");
    let [idea, ..] = hinted(START, "e4 e5 Ba6 Nf6");
    assert!(idea.starts_with("Something of yours is in danger"), "{idea}");
}

#[test]
fn a_hint_does_not_develop_a_knight_to_the_rim() {
    let [_, _, how] = hinted(START, "e4 e5 Ba6 Nf6 Bd3 Nc6 Nf3 Nd4 O-O Nxf3+ Qxf3 d5");
    assert!(!how.contains("to a3"), "{how}");
}

#[test]
fn a_hint_names_the_piece_that_a_pawn_becomes() {
    let [_, _, how] = hinted("8/2q1P1k1/8/8/8/8/P7/7K w - -", "");
    assert!(how.contains("and choose the knight, with check. From there, the knight"), "{how}");
}

#[test]
fn a_hint_names_the_piece_in_danger_when_another_saves_it() {
    let steps = hinted("rnb1k2r/ppp2p2/3ppqpp/3P4/4P3/2P2N2/P1P2PPP/R2QKB1R w - - 0 9", "");
    assert!(steps[0].starts_with("The pawn on c3 is in danger."), "{steps:?}");
    assert!(steps[1].ends_with("can help."), "{steps:?}");
}

#[test]
fn a_hint_in_a_lost_game_says_so_kindly() {
    let [idea, ..] = hinted("rnbqkbnr/pppppppp/8/8/8/8/PPPPPPPP/1NB1KBN1 w kq -", "");
    assert!(idea.starts_with("This game is very hard now, but keep trying"), "{idea}");
    assert!(!hinted(START, "")[0].contains("hard"));
}

#[test]
fn the_last_move_is_told_with_its_threat() {
    for (fen, moves, told, arrow) in [
        (START, "e4 e5 Bc4 Nc6 Qh5", "on f7, with check. That is checkmate!", "h5f7"),
        ("r3k3/5ppp/8/8/8/2N5/5PPP/6K1 w - -", "Nd5", "That is a fork!", "d5c7"),
        (START, "e4 e5 Qh5 g6 Qxe5+", "in check. Watch out: the rook is in danger on h8.", "e5h8"),
        (START, "e4", "I see no threat for now.", "e2e4"),
    ] {
        let shown = last_move_did(&game(fen, moves)).unwrap();
        assert!(said(&shown).contains(told), "{}", said(&shown));
        assert!(arrows(&shown).contains(&arrow.into()), "{moves}");
    }
    assert_eq!(last_move_did(&game(START, "")), None);
}

/// From games played on Lichess (CC0).
#[test]
fn a_hint_gives_no_reason_that_the_reply_undoes() {
    for (fen, wanted, unwanted) in [
        ("rnbq1rk1/pp2bppp/2p2n2/3pp3/2B1P3/2NPB3/PPP1QPPP/R3K1NR w KQ -", "", "now safe"),
        ("r1bqk1nr/pp3ppp/2n1p3/2bpP3/3N4/2P5/PP3PPP/RNBQKB1R w KQkq -", "", "threat"),
        ("rnbq2k1/p2p1pbp/1p1Nr1p1/2p5/8/1P1P1N2/P1P1BPPP/1R1QK2R w K -", "in danger", "further"),
        ("rnq3k1/p2p1pbp/1p2r1p1/2p5/8/1P1P1N2/P1P1BPPP/1R1Q1RK1 b - -", "threat", "stand better"),
    ] {
        let text = hinted(fen, "").join(" ");
        assert!(text.contains(wanted) && !text.contains(unwanted), "{fen}: {text}");
    }
}
