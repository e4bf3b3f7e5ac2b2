//! The ways in which people and programs write the same game.

use anneau_rules::pgn::{Doubt, GameResult};

use super::{game, games, movetext};

#[track_caller]
fn assert_all_read_as(clean: &str, forms: &[&str]) {
    for form in forms {
        // Twice over, since a parser reads the words that it has met before in a quicker way.
        for game in games(format!("{form}\n\n{form}\n\n        ")) {
            assert_eq!(movetext(&game), clean, "{form}");
            assert_eq!(game.warnings, [], "{form}");
        }
    }
}

#[test]
fn score_sheets_and_word_processors() {
    assert_all_read_as(
        "1. e4 d5 2. exd5 Qxd5 3. Nc3 Qe5+ 4. Be2 *",
        &[
            "1.e4 d5 2.exd5 Qxd5 3.Nc3 Qe5+ 4.Be2",
            "e4 d5 ed5 Qd5 Nc3 Qe5 Be2 *",
            "1 e4 d5 2 e:d5 D:d5 3 Cc3 De5 + 4 Fe2",
            "1) e4 d5 2) ed5: Dd5: 3) Cc3 De5 échec 4) Fe2",
            "1- e4 d5\n2 - e×d5 D×d5\n3– Cc3 De5†\n4: Fe2",
            "1. e4, d5, 2. exd5, Qxd5, 3. Nc3, Qe5ch, 4. Be2.",
            "N°;Blancs;Noirs\n1;e4;d5\n2;exd5;Dxd5\n3;Cc3;De5+\n4;Fe2;\n5;;",
            "| 1 | e4 | d5 |\n| 2 | exd5 | Qxd5 |\n| 3 | Nc3 | Qe5+ |\n| 4 | Be2 | |",
            "1.\ne4\nd5\n2.\nexd5\nQxd5\n3.\nNc3\nQe5+\n4.\nBe2\n5.\n6.",
            "1. e2–e4 d7–d5 2. e4xd5 Dd8xd5 3. Cb1–c3 Dd5–e5+ 4. Ff1–e2",
            "1. e2 – e4 d7 - d5 2. e × d5 D x d5 3. ♘ c3 Dd5 – e5+ 4. Ff1\u{a0}–\u{a0}e2",
            "1. e4 – d5\n2. exd5 – Dxd5\n3. Cc3 - De5+\n4. Fe2",
            "1. e2e4 d7d5 2. e4d5 d8d5 3. b1c3 d5e5 4. f1e2",
            "1. ♙e4 ♟\u{fe0e}d5 2. exd5 ♛xd5 3. ♘c3 ♛e5+ 4. ♗e2",
            "1. Pe4 Pd5 2. Pxd5 Qxd5 3. Nbc3 Q5e5# 4. Bf1e2+",
            "1.\u{a0}e4 1…d5 2.\u{202f}exd5 2. ... Qxd5 3 . Nc3\u{200b} 3 … Qe5+ 4. Be2",
            "1. E4 d5 2. Exd5 Qxd5 3. Nc3 Qe5+ 4. Be2",
            "1. E4 D5 2. EXD5 DXD5 3. CC3 DE5+ 4. FE2",
            "1. e4 d5 2. exd5 qxd5 3. nc3 qe5+ 4. be2",
            "1. e4 d5 2. exd5 dxd5 3. cc3 de5+ 4. fe2",
            "Ma partie du 9 mars (1-0)\n==========\n\n1. e4 d5 2. exd5 Qxd5 3. Nc3 Qe5+ 4. Be2 *",
            "```pgn\n1. e4 d5 2. exd5 Qxd5 3. Nc3 Qe5+ 4. Be2 *\n```",
            "• 1. e4 d5\n• 2. exd5 Dxd5\n• 3. Cc3 De5+\n• 4. Fe2",
            "* 1. e4 d5\n* 2. exd5 Dxd5\n* 3. Cc3 De5+\n* 4. Fe2",
            "- e4 d5\n- exd5 Dxd5\n– Cc3 De5+\n- Fe2 *",
            "% exported\n1. e4 d5 2. exd5 Qxd5\n% page 2\n3. Nc3 Qe5+ 4. Be2 *",
        ],
    );
}

#[test]
fn special_moves() {
    let start = "[FEN \"r3k3/6P1/8/8/4p3/8/3P4/4K2R w Kq - 0 1\"]";
    let forms = [
        "1. d4 exd3 e.p. 2. 0-0 0-0-0 3. g8Q",
        "1. d4 exd3ep 2. o-o o-o-o 3. g8(Q)",
        "1. d4 exd3e.p. 2. O–O O—O—O 3. g8 = Q",
        "1. d4 e×d3 (e.p.) 2. 00 000 3. g8=D",
        "1. d4 ed3 en passant 2. OO OOO 3. g8♕",
        "1. d4 exd3 2. petit roque Grand roque 3. g8=D",
        "1. d4 exd3 2. castles kingside long castle 3. g8=Q",
        "1. d2d4 e4d3 2. e1g1 e8c8 3. g7g8q",
    ];
    let forms = forms.map(|form| format!("{start}\n{form}"));
    assert_all_read_as("1. d4 exd3 2. O-O O-O-O 3. g8=Q *", &forms.each_ref().map(String::as_str));
}

#[test]
fn results() {
    let mate = "1. f3 e5 2. g4 Qh4# 0-1";
    let endings = ["Qh4# 0–1", "Qh4++ 0 - 1", "Dh4 mat 0:1", "Dh4 échec et mat 0-1", "Qh4≠0-1"];
    for ending in endings {
        assert_all_read_as(mate, &[&format!("1. f3 e5 2. g4 {ending}")]);
    }
    for draw in ["1/2-1/2", "½-½", "½ – ½", "1/2", "½", "0.5-0.5", "0,5 : 0,5", "1⁄2-1⁄2"]
    {
        assert_eq!(game(format!("1. e4 {draw}")).result, GameResult::Drawn, "{draw}");
        assert_eq!(game(format!("[Result \"{draw}\"] 1. e4")).tags.get("Result"), Some("1/2-1/2"));
    }
    assert_all_read_as(
        "1. e4 { abandon } 1-0",
        &["1. e4 abandon 1-0", "1. e4 1-0 (abandon)", "1. e4 1-0 {abandon}"],
    );
}

#[test]
fn signs_become_glyphs() {
    assert_all_read_as(
        "1. e4 $1 e5 $6 2. Nf3 $14 Nc6 $18 3. Bb5 $146 $13 *",
        &[
            "1. e4! e5?! 2. Nf3+= Nc6+- 3. Bb5 N $13",
            "1. e4\u{202f}! e5 ⁈ 2. Cf3⩲ Cc6 +– 3. Fb5 $146∞",
        ],
    );
    assert_all_read_as(
        "1. e4 -- 2. d4 *",
        &["1. e4 Z0 2. d4", "1. e4 0000 2. d4", "1. e4 –– 2. d4", "1. e4 <> 2. d4"],
    );
}

#[test]
fn tags() {
    for (form, value) in [
        (r#"[event "Cup"]"#, "Cup"),
        (r#"[ EVENT  "Cup" ]"#, "Cup"),
        (r#"[Event"Cup"]"#, "Cup"),
        (r#"[Event: "Cup"]"#, "Cup"),
        ("[Event Cup]", "Cup"),
        ("[Event 'Cup']", "Cup"),
        ("[Event\u{a0}«\u{a0}Cup\u{a0}»]", "Cup"),
        ("[Event „Cup“]", "Cup"),
        ("[Event \"Cup”]", "Cup"),
        ("[Event “The “A” cup”]", "The “A” cup"),
        ("[Event \"Junior\r\n  cup\"]", "Junior cup"),
        (r#"[Event "C:\games\"]"#, r"C:\games\"),
        (r#"[Event "a \"] b"]"#, r#"a "] b"#),
        ("[Event \"Cup\"]\n; exported\n", "Cup"),
    ] {
        let game = game(format!("{form}\n\n[White \"Léa\"]\n1. e4"));
        assert_eq!(game.tags.iter().collect::<Vec<_>>(), [("Event", value), ("White", "Léa")]);
    }
    let sheet = game("Blancs : Léa\nNoirs : Tom\n1. e4");
    assert_eq!((sheet.tags.get("White"), sheet.tags.get("Black")), (Some("Léa"), Some("Tom")));
}

#[test]
fn games_are_parted_without_results_or_tags() {
    for file in [
        "1. e4 e5\n\n1. d4",
        "1. e4 e5\n\nPartie 2\n1. d4",
        "1. e4 e5\n\nLa revanche\n\n[Event \"B\"]\n1. d4",
        "1. e4 e5 * 1. d4",
        "1. e4 e5 *\n*\n[Nos parties]\n1. d4",
    ] {
        let read: Vec<_> = games(file).iter().map(movetext).collect();
        assert_eq!(read, ["1. e4 e5 *", "1. d4 *"], "{file}");
    }
    let unplayed =
        games("[Event \"A\"]\n[FEN \"k7/8/8/8/8/8/8/K7 w - -\"]\n\n[Event \"B\"]\n1. e4");
    assert_eq!(unplayed.iter().map(|game| game.moves.len()).collect::<Vec<_>>(), [0, 1]);
}

#[test]
fn a_fen_on_its_own_line_starts_a_game() {
    let fen = "6k1/8/6K1/8/8/8/8/R7 w - - 0 1";
    for form in [
        fen,
        "FEN : “6k1/8/6K1/8/8/8/8/R7\u{a0}w – – 0 1”",
        "6k1/8/6K1/8/8/8/8/R7 w - - bm Ra8; id \"mate\";",
    ] {
        assert_eq!(game(form).end().fen(), fen);
        assert_eq!(movetext(&game(format!("{form}\n30. Ra8#"))), "1. Ra8# *");
    }
    assert_eq!(games(format!("{fen}\n{fen}\n")).len(), 2);
}

#[test]
fn skipped_numbers_and_two_results_are_warned_of() {
    let doubts = |file| game(file).warnings.iter().map(|w| w.doubt.clone()).collect::<Vec<_>>();
    assert_eq!(doubts("1. e4 e5 3. Nf3 Nc6"), [Doubt::NumberJump { expected: 2, found: 3 }]);
    let (tag, written) = (GameResult::Drawn, game("1. e4 1-0").result);
    assert_eq!(doubts("[Result \"1/2-1/2\"] 1. e4 1-0"), [Doubt::TwoResults { tag, written }]);
}

#[test]
fn a_result_that_the_board_contradicts_is_warned_of() {
    let board = |file: &str| match &game(file).warnings[..] {
        [] => None,
        [warning] => match warning.doubt {
            Doubt::BoardDisagrees { board, .. } => Some(board.as_str()),
            _ => panic!("{warning:?}"),
        },
        several => panic!("{several:?}"),
    };
    assert_eq!(board("1. f3 e5 2. g4 Qh4# 1-0"), Some("0-1"));
    assert_eq!(board("[Result \"1/2-1/2\"] 1. f3 e5 2. g4 Qh4#"), Some("0-1"));
    assert_eq!(board("k7/8/1K6/8/8/8/8/2Q5 w - -\n1. Qc7 1-0"), Some("1/2-1/2"));
    assert_eq!(board("1. f3 e5 2. g4 Qh4# 0-1"), None);
    assert_eq!(board("1. f3 e5 2. g4 Qh4# *"), None);
}

#[test]
fn a_double_forfeit_is_no_castling() {
    let moves = "1. e4 e5 2. Nf3 Nf6 3. Be2 Be7 4. 0-0";
    let read =
        games(format!("[Event \"A\"] {moves} 0-0 *\n[Result \"0-0\"] {moves} 0-0 {{absent}}\n\n"));
    assert_eq!(read.iter().map(|game| game.moves.len()).collect::<Vec<_>>(), [8, 7]);
}

#[test]
fn marks_for_a_diagram_are_no_moves() {
    let forms = ["1. e4 e5 2. Nf3 D f6", "1. e4 e5 2. Nf3 (D) f6", "1. e4 e5 2. Cf3 [#] f6"];
    assert_all_read_as("1. e4 e5 2. Nf3 { [#] } 2... f6 *", &forms);
}

#[test]
fn tags_that_start_again_are_another_game() {
    let read = games(
        "[Event \"A\"]\n[White \"Léa\"]\n\n[Round \"2\"]\n[White \"Tom\"]\n\n[ECO \"B00\"]\n1. e4",
    );
    let told: Vec<_> =
        read.iter().map(|game| (game.tags.iter().count(), game.moves.len())).collect();
    assert_eq!(told, [(2, 0), (3, 1)]);
}
