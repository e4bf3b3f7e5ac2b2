//! A broken game is reported where it breaks, and costs no other.

use anneau_rules::Notation;
use anneau_rules::pgn::{Doubt, Hint};
use anneau_rules::pgn::{Fault, FileKind, MAX_DEPTH, MAX_GAME_BYTES, MAX_PLIES, MAX_TAGS, Reader};

use super::{game, movetext, read};

const BEFORE: &str = "[Event \"Before\"]\n\n1. d4 {fine} d5 *\n\n";
const AFTER: &str = "\n\n[Event \"After\"]\n\n1. c4 {fine} c5 *\n";

/// The error of a game that starts on line 5, between two sound ones.
#[track_caller]
fn error_of(broken: &str) -> String {
    let read = read(format!("{BEFORE}{broken}{AFTER}"));
    let [Ok(before), Err(error), Ok(after)] = &read[..] else {
        let read: Vec<_> = read.iter().map(|game| game.as_ref().map(movetext)).collect();
        panic!("{broken:.200} gave {read:?}")
    };
    assert_eq!(movetext(before), "1. d4 { fine } 1... d5 *");
    assert_eq!(movetext(after), "1. c4 { fine } 1... c5 *");
    assert_eq!(after.tags.iter().count(), 1);
    error.to_string()
}

#[test]
fn each_fault_has_its_place_and_cause() {
    for (broken, error) in [
        ("1. e4 e5\r\n2. Ke3 Nc6 *", r#"line 6, move 2. "Ke3": e1e3 is refused: wrong-shape"#),
        ("1. e4 (1. d4 d4 e5 *", r#"line 5, move 1... "d4": d7d4 is refused: wrong-shape"#),
        (
            "[FEN \"rk5r/8/8/8/8/8/8/RK5R w KQkq - 0 1\"]\n1. O-O *",
            r#"line 6, move 1. "O-O": a game of Chess960"#,
        ),
        ("1. e4 e5 2. d4 D f6 *", r#"line 5, move 2... "D": not a move"#),
        ("1. f3 e5 2. g4 Qh4# 3. a3", r#"line 5, move 3. "a3": the move is refused: game-over"#),
        (
            "1. e4 e5 2. Re2 Cf6 3. Cc4",
            r#"line 5, move 3. "Cc4": the move is refused: no-such-piece"#,
        ),
        ("1. Nf3 Cf6 *", r#"line 5, move 1... "Cf6": unexpected French letters"#),
        ("1. Cf3 Nf6 *", r#"line 5, move 1... "Nf6": unexpected English letters"#),
        ("1. e4 oops e5 *", r#"line 5, move 1... "oops": not a move"#),
        ("1. e4 e5 2. N f3 *", r#"line 5, move 2. "N": not a move"#),
        ("1. e4 — 2. e5 *", r#"line 5, move 1... "—": not a move"#),
        ("1. e4 0.35 e5 *", r#"line 5, move 1... "35": not a move"#),
        ("1. e4 mat e5 *", r#"line 5, move 1... "mat": not a move"#),
        ("1. e4 resigns e5 *", r#"line 5, move 1... "resigns": not a move"#),
        ("1. e4 e5) 2. d4 *", r#"line 5, move 2. ")": not a move"#),
        ("1. e4 $999 *", r#"line 5, move 1... "$999": not a move"#),
        ("Ma partie : 1. e4 e5", r#"line 5, move 1. "Ma": not a move"#),
        ("1. e4 e5 1-0 2. Nf3 *", r#"line 5, move 2. "2.": a move after the result"#),
        ("Suite\n12. Nf3 Nc6 *", r#"line 6 "12.": the first moves are missing"#),
        ("1. e4 f5 2. Qh5+ -- *", r#"line 5, move 2... "--": a null move in check"#),
        ("(1. d4) 1. e4 *", r#"line 5, move 1. "(1.": a variation before any move"#),
        ("1. e4\n(1. d4 *", r#"line 6 "(1. d4 *": the variation is never closed"#),
        ("1. e4\n{oops e5 *", r#"line 6 "{oops e5 *": the comment is never closed"#),
        ("[Event \"A]\n[Site \"B\"]\n1. e4 *", r#"line 5 "[Event \"A]": a malformed tag"#),
        (
            "[FEN \"8/8 w\"]\n[Variant \"Horde\"]\n\n1. e4 *",
            r#"line 6 "Horde": a variant of chess"#,
        ),
        ("[FEN \"8/8 w\"]\n\n1. e4 *", r#"line 5 "8/8 w": 2 ranks, instead of eight"#),
        (
            "1. D4 e6 2. Nc3 Bb4 3. Bd2 Bxc3 4. Bxc3 *",
            r#"line 5, move 4. "Bxc3": either a pawn's move or a piece's"#,
        ),
    ] {
        assert_eq!(error_of(broken), error);
    }
}

#[test]
fn a_fault_comes_with_the_moves_that_lead_to_it() {
    for (broken, lead_up) in [
        ("1. e4 e5 2. Nf3 {Good.} Nc6 3. Ke3 Nf6", Some("1. e4 e5 2. Nf3 { Good. } 2... Nc6 *")),
        ("1. e4 e5 2. Cf3 Cc6 3. Re3", Some("1. e4 e5 2. Nf3 Nc6 *")),
        ("1. e4 e5 (1... c5 2. Nf3 (2. d4 Ke7", Some("1. e4 c5 2. d4 *")),
        ("1. d4 d5 2. c4 {never closed", Some("1. d4 d5 2. c4 *")),
        ("[White \"Tom\"]\n\n1. e5", None),
    ] {
        let error = read(broken).remove(0).unwrap_err();
        assert_eq!(error.lead_up.as_deref().map(movetext).as_deref(), lead_up, "{broken}");
    }
}

#[test]
fn a_comment_may_quote_another_game() {
    let game = game("1. e4 {As in\n[Event \"Paris\"]\n\n1. e4 1-0} e5 *");
    assert_eq!(game.moves.len(), 2);
}

#[test]
fn games_without_tags_survive_a_broken_neighbour() {
    for broken in ["1. e5 e4 *", "1. e4 e4", "1. e4 {oops e5 1-0"] {
        let read = read(format!("{broken}\n\n1. d4 {{fine}} *"));
        assert!(matches!(read[..], [Err(_), Ok(_)]), "{broken}");
    }
}

#[test]
fn a_file_cut_short_anywhere_never_gives_other_moves() {
    let whole = "[Event \"A\"]\n\n1. e4 {good} e5 (1... c5) 2. Nf3 Nc6 3. Bb5 a6 4. O-O 1-0";
    let moves: Vec<_> = game(whole).main_line().collect();
    for length in 1..whole.len() {
        match &read(&whole[..length])[..] {
            [Ok(game)] => assert!(moves.starts_with(&game.main_line().collect::<Vec<_>>())),
            read => assert!(matches!(read, [Err(_)]), "{length}"),
        }
    }
}

#[test]
fn letters_other_than_those_asked_for_are_named() {
    let read = Reader::with_letters("1. Cf3".as_bytes(), Some(Notation::English)).next();
    assert!(matches!(read.unwrap().unwrap_err().fault, Fault::UnexpectedLetters(Notation::French)));
}

#[test]
fn limits_hold_exactly() {
    let nested = |depth| format!("1. e4 {}{} *", "(1. d4 ".repeat(depth), ")".repeat(depth));
    assert!(movetext(&game(nested(MAX_DEPTH))).starts_with("1. e4 (1. d4 (1. d4"));
    assert!(error_of(&nested(MAX_DEPTH + 1)).ends_with("variations over 255 deep"));

    let shuffle = "Nf3 Nf6 Ng1 Ng8 ".repeat(MAX_PLIES / 4);
    assert_eq!(game(&shuffle).moves.len(), MAX_PLIES);
    assert!(error_of(&format!("{shuffle} e4 *")).ends_with("over 200000 moves"));

    let tags = |count| (0..count).map(|n| format!("[T{n} \"\"]\n")).collect::<String>() + "*";
    assert_eq!(game(tags(MAX_TAGS)).tags.iter().count(), MAX_TAGS);
    assert!(error_of(&tags(MAX_TAGS + 1)).ends_with("over 1000 tags"));

    let comment = |bytes| format!("1. e4 {{{}}} *", "x".repeat(bytes - 10));
    assert_eq!(game(comment(MAX_GAME_BYTES)).moves[0].comment.len(), MAX_GAME_BYTES - 10);
    for bytes in [MAX_GAME_BYTES + 1, 2 * MAX_GAME_BYTES] {
        assert_eq!(error_of(&comment(bytes)), "line 5: a game of over 4194304 bytes");
    }
}

#[test]
fn files_that_hold_no_game_say_what_they_are() {
    let fault = |file: &[u8]| read(file).remove(0).unwrap_err().fault;
    let noise: Vec<u8> =
        (0..4000u32).map(|n| (n.wrapping_mul(2_654_435_761) >> 13) as u8).collect();
    assert!(matches!(fault(&noise), Fault::NotText(FileKind::Other)));
    assert!(matches!(fault(b"\x1f\x8b\x08"), Fault::NotText(FileKind::Archive)));
    assert!(matches!(fault(br"{\rtf1 1. e4}"), Fault::NotText(FileKind::Document)));
    assert!(matches!(fault("Liste des courses\n1. pain".as_bytes()), Fault::NoGame));
    assert!(read("\u{feff} \r\n").is_empty());
}

#[test]
fn a_slip_in_a_variation_costs_the_rest_of_it_and_a_warning() {
    let read = game("1. e4 e5 2. Nf3\n(2. Bc4 Nf6 3. Bb6 {oops} (3. d3) d5) Nc6 (2... Nf6) 1-0");
    let kept = "1. e4 e5 2. Nf3 (2. Bc4 Nf6 { Bb6 (oops) (3. d3) d5 }) 2... Nc6 (2... Nf6) 1-0";
    assert_eq!(movetext(&read), kept);
    let [warning] = &read.warnings[..] else { panic!("{:?}", read.warnings) };
    let Doubt::Slip { turn, text, refused: Some(refused) } = &warning.doubt else { panic!() };
    assert_eq!((warning.line, turn.to_string(), text.as_str()), (2, "3.".into(), "Bb6"));
    assert_eq!(refused.refusal.reason.code(), "no-such-piece");

    let remark = game("1. e4 (bien joué !) e5");
    assert_eq!(
        (movetext(&remark).as_str(), remark.warnings.len()),
        ("1. e4 { bien joué ! } 1... e5 *", 0)
    );
    assert_eq!(game(format!("1. e4 {}", "(1. e5)".repeat(500))).warnings.len(), 20);
}

#[test]
fn a_refused_move_may_come_from_a_missing_one() {
    let missing = |text| match read(text).remove(0).unwrap_err().hint {
        Some(Hint::MissingMove(turn)) => Some(turn.to_string()),
        _ => None,
    };
    assert_eq!(missing("1. e4 e5 2. Cf3 3. Fb5 a6").as_deref(), Some("2..."));
    assert_eq!(missing("1. e4 e5 2. Cc6 3. Fb5").as_deref(), Some("2."));
    assert_eq!(missing("1. e4 e5 3. Fb5 a6 4. Cxe5").as_deref(), Some("2."));
    assert_eq!(missing("1. e4 e5 2. Cf4"), None);
}

#[test]
fn a_castling_that_was_read_before_is_judged_like_the_first() {
    let game = |fen: &str| format!("[FEN \"{fen} 0 1\"]\n\n1. O-O Kd8 *\n\n        \n");
    for (fen, is_legal) in [
        ("4k2r/8/8/8/8/8/8/4K2R w K -", true),
        ("4k1r1/8/8/8/8/8/6P1/4K2R w K -", true),
        ("4k3/8/8/8/8/8/8/4K2R w - -", false),
        ("4k3/8/8/8/8/8/8/4K1NR w K -", false),
        ("4k3/4r3/8/8/8/8/8/4K2R w K -", false),
        ("4k3/8/b7/8/8/8/8/4K2R w K -", false),
        ("4k3/8/8/8/8/8/7p/4K2R w K -", false),
    ] {
        let file = game("4k3/8/8/8/8/8/8/4K2R w K -") + &game(fen);
        assert_eq!(super::read(file)[1].is_ok(), is_legal, "{fen}");
    }
}
