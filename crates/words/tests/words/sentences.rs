//! Sentences word for word, where gender, elision or the picture is at stake.

use anneau_rules::{Claim, Position, Side, Square};
use anneau_words::{Explanation, Tone, explain};

use crate::{START, game, readers, refused};

/// What each reader is told, with plain spaces.
fn told(explanation: &Explanation) -> [String; 4] {
    readers().map(|words| {
        let sentences = explanation.phrases.iter().map(|phrase| words.render(phrase).unwrap());
        sentences.collect::<Vec<_>>().join(" ").replace(['\u{a0}', '\u{202f}'], " ")
    })
}

#[track_caller]
fn assert_french(explanation: &Explanation, with_figurines: &str, classic: &str) {
    let [.., first, second] = told(explanation);
    assert!(first.contains(with_figurines), "{first}");
    assert!(second.contains(classic), "{second}");
}

#[track_caller]
fn assert_english(explanation: &Explanation, part: &str) {
    let [text, ..] = told(explanation);
    assert!(text.contains(part), "{text}");
}

fn arrows(explanation: &Explanation, tone: Tone) -> Vec<String> {
    let arrows = explanation.picture.arrows.iter().filter(|arrow| arrow.tone == tone);
    arrows.map(|arrow| format!("{}{}", arrow.from, arrow.to)).collect()
}

#[test]
fn a_pin_names_its_three_pieces_and_draws_the_attack() {
    let pin = refused(&game(START, "d4 e6 Nc3 Bb4"), "Ne4");
    let expected = [
        "Aragorn can’t move: the Troll would capture Gandalf.",
        "The silver knight can’t move: the bronze bishop would capture the silver king.",
        "Aragorn ne peut pas bouger : le Troll prendrait Gandalf.",
        "Le cavalier d’argent ne peut pas bouger : le fou de bronze prendrait le roi d’argent.",
    ];
    assert_eq!(told(&pin), expected);
    assert_eq!((arrows(&pin, Tone::Danger), pin.rule), (vec!["b4e1".into()], Some("R13".into())));
}

#[test]
fn gender_follows_the_name_on_show() {
    let captured = refused(&game("4k3/pb6/8/8/8/8/8/4K2R b K -", "Bxh1"), "O-O");
    assert_french(&captured, "Boromir a été pris en h1", "La tour d’argent a été prise en h1");
    let pinned_guard = refused(&game("4k3/8/4q3/8/8/2K5/8/4R3 w - -", ""), "Kc4");
    assert_french(&pinned_guard, "Même cloué, le Spectre", "Même clouée, la reine de bronze");
}

#[test]
fn articles_elide_and_contract() {
    let no_rook = refused(&game("4k3/p7/8/8/8/8/8/4K3 b - -", ""), "O-O");
    assert_french(&no_rook, "a besoin de l’Orque en h8", "a besoin de la tour de bronze en h8");
    let kings = refused(&game("8/p7/8/8/8/4k3/8/4K3 w - -", ""), "Ke2");
    assert_french(&kings, "à côté de Saruman", "à côté du roi de bronze");
    let not_yours = refused(&game(START, ""), "g8f6");
    assert_french(&not_yours, "L’Uruk-hai est dans", "C’est à l’armée d’argent de jouer");
}

#[test]
fn a_lost_castling_says_who_moved_and_when() {
    let fen = "r3k2r/p6p/8/8/8/8/P6P/R3K2R w KQkq -";
    for (moves, part) in [
        ("a3 a6 Kf1 a5 Ke1 a4", "Gandalf already moved, on move 2"),
        ("Rg1 a6 Rh1 a5", "Boromir left h1 on move 1"),
        ("O-O-O a6", "Gandalf already castled, on move 1"),
    ] {
        assert_english(&refused(&game(fen, moves), "O-O"), part);
    }
    let unknown = |fen| refused(&game(fen, ""), "O-O");
    assert_english(&unknown("4k3/8/8/8/8/8/8/4K2R w - -"), "Gandalf or Boromir has already moved");
    assert_english(&unknown("4k3/8/8/8/8/8/8/3K3R w - -"), "Gandalf has already moved");
}

#[test]
fn text_that_names_no_single_move_is_answered_with_what_is_on_the_board() {
    let knights = game(START, "Nf3 a6 d3 a5");
    assert_english(&refused(&knights, "Nd2"), "Say which one: b1d2 or f3d2.");
    assert_english(&refused(&knights, "Nh6"), "Aragorn can’t go to h6. A knight jumps in an L");
    assert_english(&refused(&knights, "Rh4"), "Boromir can’t jump over the Hobbit on h2");
    let rooks = game("4k3/8/8/8/8/8/8/RN3KNR w - -", "");
    assert_english(&refused(&rooks, "Rd1"), "can’t reach d1 right now. Boromir can’t jump over");
    assert_english(&refused(&knights, "Nf3"), "Aragorn is already on f3");
    assert_english(&refused(&knights, "Nce4"), "I can’t find Aragorn");
    assert_english(&refused(&game("k7/8/8/8/8/8/P7/K7 w - -", ""), "Qd4"), "is not on the board");
}

#[test]
fn en_passant_is_explained_when_it_happens() {
    let taken = explain::situation(&game(START, "e4 a6 e5 d5 exd6")).unwrap();
    assert_french(&taken, "Le Gobelin venait d’avancer de deux cases", "l’a pris en d6");
    assert_eq!(arrows(&taken, Tone::Info), ["d7d5"]);
}

#[test]
fn mate_and_stalemate_show_who_guards_each_square() {
    let mate = explain::situation(&game("k7/8/1K6/8/8/8/8/7R w - -", "Rh8")).unwrap();
    assert_english(&mate, "nobody can capture or block Boromir. The silver army wins!");
    assert_eq!(arrows(&mate, Tone::Danger), ["h8a8"]);
    assert_eq!(arrows(&mate, Tone::Info), ["b6a7", "b6b7", "h8b8"]);

    let stalemate = explain::situation(&game("k7/8/8/8/8/8/8/1Q2K3 w - -", "Qb6")).unwrap();
    assert_french(&stalemate, "Pat ! Saruman n’est pas en échec", "personne ne gagne");
    assert_eq!(arrows(&stalemate, Tone::Info), ["b6a7", "b6b7", "b6b8"]);
}

#[test]
fn a_draw_is_announced_before_it_comes() {
    let laps = |count| game(START, &"Nf3 Nf6 Ng1 Ng8 ".repeat(count));
    for (count, part) in [(1, "twice"), (2, "three times"), (3, "four times"), (4, "five times")] {
        assert_english(&explain::situation(&laps(count)).unwrap(), part);
    }
    assert_eq!(explain::claimed_draw(&laps(2), Claim::ThreefoldRepetition).picture.arrows.len(), 4);

    let after = |clock| game(&format!("7k/8/8/8/8/8/8/KR6 w - - {clock} 90"), "");
    assert_eq!(explain::situation(&after(99)), None);
    assert_english(&explain::situation(&after(100)).unwrap(), "You may claim a draw");
    assert_english(&explain::claimed_draw(&after(100), Claim::FiftyMoves), "played fifty moves");
    assert_english(&explain::situation(&after(150)).unwrap(), "seventy-five moves");
}

#[test]
fn every_other_ending_says_why_and_who_wins() {
    let dead = |fen| explain::situation(&game(fen, "")).unwrap();
    assert_english(&dead("7k/8/8/8/8/8/8/KN6 w - -"), "not enough to checkmate. It is a draw");
    assert_english(&dead("4k3/8/8/p1p2p1p/P1P2P1P/8/8/4K3 w - -"), "nobody can ever checkmate");

    let start = Position::start();
    assert_english(&explain::agreement(&start), "agreed to stop here. It is a draw");
    let resigned = explain::resignation(&start, Side::Bronze, Some(Side::Silver));
    assert_english(&resigned, "The bronze army resigns. The silver army wins!");
    let flagged = explain::out_of_time(&start, Side::Silver, None);
    assert_english(&flagged, "But the bronze army could never checkmate. It is a draw");
}

#[test]
fn a_piece_with_no_move_says_why() {
    let stuck = |moves, from| explain::stuck_piece(&game(START, moves).position().setup(), from);
    assert_eq!(stuck("", Square::G1), None);
    assert_english(&stuck("", Square::F1).unwrap(), "friends are in the way");
    assert_english(&stuck("e4 e5", Square::E4).unwrap(), "the Goblin stands right in front");
    assert_english(&stuck("e4 f5 Qh5", Square::A7).unwrap(), "can’t help. There is only one way");
}

#[test]
fn every_fault_of_a_fen_has_a_sentence_of_its_own() {
    let fens = [
        "",
        "8/8 w - -",
        "k7/8/8/8/8/8/8/K7",
        "k8/8/8/8/8/8/8/K7 w - -",
        "k7/8/8/44/8/8/8/K7 w - -",
        "k7/8/8/8/8/8/8/KT6 w - -",
        "k7/8/8/8/8/8/8/K7 x - -",
        "k7/8/8/8/8/8/8/K7 w KK -",
        "k7/8/8/8/8/8/8/K7 w - e9",
        "k7/8/8/8/8/8/8/K7 w - - x 1",
        "k7/8/8/8/8/8/8/K7 w - - 0 x",
        "8/8/8/8/8/8/8/K7 w - -",
        "k7/8/8/8/8/8/8/K6K w - -",
        "k7/8/8/8/8/P7/PPPPPPPP/K7 w - -",
        "k7/8/8/8/8/NNNNNNNN/NNNNNNNN/K7 w - -",
        "k7/8/8/8/8/8/8/K6p w - -",
        "k7/8/8/8/8/8/8/RK6 w - -",
    ];
    let all = fens.map(|fen| told(&explain::fen_error(&Position::from_fen(fen).unwrap_err())));
    for reader in 0..4 {
        let different: std::collections::BTreeSet<_> =
            all.iter().map(|told| &told[reader]).collect();
        assert_eq!(different.len(), fens.len());
    }
}
