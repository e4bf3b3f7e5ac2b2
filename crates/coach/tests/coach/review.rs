use anneau_coach::review::{
    ReviewedMove, done_well, explain_move, moments, review_stretch, stretches,
};
use anneau_coach::{CAUSES, MoveQuality};
use anneau_engine::ladder::Manner;
use anneau_rules::{History, Side};
use anneau_words::{Explanation, Phrase};

use crate::{START, arrows, game, read, said};

fn review(game: &History) -> Vec<ReviewedMove> {
    stretches(game).into_iter().flat_map(|plies| review_stretch(game, plies, || false)).collect()
}

fn last_move(fen: &str, moves: &str) -> ReviewedMove {
    let game = game(fen, moves);
    let plies = game.moves().len();
    review_stretch(&game, plies - 1..plies, || false).remove(0)
}

#[test]
fn each_cause_is_named_and_drawn() {
    for (fen, moves, cause, arrow, sentence) in [
        (START, "e4 d5 Qg4", "hanging", "c8g4", "Nobody protects the queen on g4"),
        (START, "e4 e5 Qh5 Nc6 Qxe5+", "bad-trade", "c6e5", "the knight takes back"),
        (START, "e4 e5 Qh5 g6 Qxe5+ Be7 a3", "missed-capture", "e5h8", "the rook on h8"),
        (START, "e4 e5 Qh5 g6", "fork", "e5h8", "attacks both the king and the rook"),
        (START, "f3 e5 g4", "allowed-mate", "d8h4", "the queen can give checkmate on h4"),
        (START, "f3 e5 g4 d5", "missed-mate", "d8h4", "The queen could give it on h4"),
        (
            "4k3/pp3ppp/2q5/8/8/5P2/PP4PP/3R1K2 b - -",
            "Qe6",
            "pin",
            "e1e8",
            "the queen on e6 cannot run away",
        ),
        ("6r1/pp4pp/3k4/8/8/8/PP2BPPP/6K1 b - -", "Ke6", "skewer", "c4g8", "That is a skewer"),
        ("6k1/pp1q1ppp/8/8/8/3B4/PP3PPP/3R2K1 b - -", "a6", "discovered", "d1d7", "the rook"),
        ("7k/8/5K2/8/8/8/8/6Q1 w - -", "Qg6", "stalemate", "", "nobody wins"),
    ] {
        let mv = last_move(fen, moves);
        let (text, drawn) =
            (said(&mv.demonstration.explanation), arrows(&mv.demonstration.explanation));
        assert_eq!(mv.cause(), Some(cause), "{moves}: {text}");
        assert!(text.contains(sentence), "{moves}: {text}");
        assert!(arrow.is_empty() || drawn.iter().any(|it| it == arrow), "{moves}: {drawn:?}");
    }
}

/// Most positions are from games played on Lichess (CC0).
#[test]
fn a_cause_says_what_is_lost_and_by_which_idea() {
    for (fen, moves, cause, sentence) in [
        ("8/1ppk2pp/1p2p3/3pP3/2n2rPK/2P5/P2Q3P/8 w", "Kg5", "ignored-threat", "The queen on d2"),
        ("3r2k1/5pp1/7p/8/3N4/2P5/5PPP/R5K1 w", "c4", "guard-moved", "stops protecting the knight"),
        (
            "r2q1rk1/1pp2ppp/1p6/6B1/1PBpb1n1/P6N/1N4PP/R3Q1K1 b",
            "Nf6",
            "guard-removed",
            "The knight was protecting the bishop on e4.",
        ),
        (
            "rnbqk2r/ppp1bppp/3p1n2/4Q3/4P3/5N2/PPPP1PPP/RNB1KB1R w",
            "Qg3",
            "trapped",
            "wins the queen, and gives only the knight.",
        ),
        (
            "r4rk1/1pp2ppp/2q2B2/6N1/1Pppb2Q/P7/1N4PP/R5K1 b",
            "gxf6",
            "wrong-capture",
            "with the queen from c6",
        ),
        (
            "r1bqkbnr/2pp1ppp/p1p5/4N3/4P3/8/PPPP1PPP/RNBQK2R b",
            "f6",
            "open-king",
            "the pawn opens the way to the king",
        ),
        ("r3k3/2p4p/p1n5/6p1/2N1brP1/N6P/PPP2P2/R3R1K1 w", "Rad1", "pin", "the rook would attack"),
        ("3r2k1/5ppp/8/8/8/8/4RPPP/6K1 w", "Ra2", "back-rank", "shut in on the back rank"),
    ] {
        assert_cause(fen, moves, cause, sentence);
    }
}

#[test]
fn draws_and_endings_are_named() {
    let shuffle = "Qa2+ Kh8 Qa1+ Kg8 Qa2+ Kh8 Qa1+";
    for (fen, moves, cause, sentence) in [
        ("7K/5k2/8/4R3/8/8/5p2/8 b", "f1=Q", "stalemate", "That leads to stalemate"),
        ("6k1/8/8/8/8/8/8/Q3K3 w", shuffle, "repetition", "for the third time"),
        ("rr6/p1Q3pp/4q1k1/4P3/P4p2/1P4P1/5P1P/4RRK1 w", "gxf4", "perpetual", "perpetual check"),
        ("rr6/p1Q3pp/6k1/4P3/P4Pq1/1P6/5P1P/4RR1K b", "Rc8", "perpetual", "a way to save the game"),
        ("6k1/6p1/8/5PKP/8/3B4/8/8 w", "f6", "drawn-ending", "The bishop can never attack h8"),
        ("8/8/4k3/8/4K3/8/4P3/8 w", "Ke3", "opposition", "from e2 to e3"),
        ("4k3/8/8/8/8/8/4P3/4K3 w", "e4", "key-squares", "from d6 to f6"),
        ("8/8/8/5k2/1P6/8/8/K7 b", "Kg6", "pawn-square", "outside the square of the pawn on b4"),
    ] {
        assert_cause(fen, moves, cause, sentence);
    }
}

fn assert_cause(fen: &str, moves: &str, cause: &str, sentence: &str) {
    let mv = last_move(&format!("{fen} - -"), moves);
    let text = said(&mv.demonstration.explanation);
    assert!(mv.cause() == Some(cause) && text.contains(sentence), "{moves}: {text}");
}

#[test]
fn a_move_that_ends_in_a_draw_says_so_and_wins_nothing() {
    for (fen, moves, sentence) in [
        ("7K/5k2/8/5R2/8/8/8/5q2 b - -", "Qxf5", "That is stalemate"),
        ("8/8/8/4k3/8/4p3/8/2B3K1 w - -", "Bxe3", "Too few pieces are left"),
    ] {
        let review = review(&game(fen, moves));
        assert!(said(&review[0].demonstration.explanation).starts_with(sentence), "{moves}");
        assert!(!review[0].is_fault() && done_well(&review, None).is_empty(), "{moves}");
    }
}

#[test]
fn a_missed_mate_is_a_fault_only_when_it_is_short_or_costly() {
    assert_cause("4k3/8/8/8/8/8/R7/1R2K3 w", "Kd1", "missed-mate", "checkmate in 2 moves");
    let wins_queen = last_move("r1b5/2p2k2/p3pNpQ/1p1qPr2/1n1p4/N6R/PPP2PPP/R5K1 w - -", "Nxd5");
    assert!(!wins_queen.is_fault());
}

#[test]
fn a_queen_that_is_lost_anyway_is_not_said_to_be_safe() {
    let review = review(&game("8/4k3/4pn2/6Bp/8/Q7/P2q1PPP/2R3K1 b - -", "Qd6"));
    assert!(!said(&review[0].demonstration.explanation).contains("safe"));
    assert!(done_well(&review, None).is_empty());
}

#[test]
fn with_no_cause_the_better_move_is_shown_and_nothing_is_claimed() {
    let mv = last_move(START, "e4 e5 Ke2");
    assert!(mv.is_fault() && mv.cause().is_none());
    assert!(said(&mv.demonstration.explanation).starts_with("It was stronger to move"));
    assert_eq!(mv.demonstration.line[0], mv.best());
}

#[test]
fn any_move_can_be_explained() {
    let history = game(START, "e4 e5 Bc4 Nc6 Qh5");
    let told = |text| said(&explain_move(&history, read(&history, text)).demonstration.explanation);
    assert!(told("g6").ends_with("That stops a threat: checkmate by the queen on f7."));
    assert_eq!(told("Nf6"), "Now the queen can give checkmate on f7.");
}

#[test]
fn every_cause_has_a_name() {
    CAUSES
        .iter()
        .for_each(|code| drop(said(&Explanation::new(Phrase::new(format!("cause-{code}"))))));
}

#[test]
fn a_game_has_its_moments_and_its_praise() {
    let review = review(&game(START, "e4 e5 Bc4 Nc6 Qh5 Nf6 Qxf7#"));
    let plies = |moves: Vec<&ReviewedMove>| moves.iter().map(|mv| mv.ply).collect::<Vec<_>>();
    assert_eq!(plies(moments(&review, Some(Side::Bronze))), [5]);
    assert_eq!(plies(done_well(&review, Some(Side::Silver))), [6]);
    assert_eq!((review[5].quality, review[6].quality), (MoveQuality::Blunder, MoveQuality::Best));
    assert_eq!((review[5].evaluation().unwrap(), review[6].evaluation()), ("#1".into(), None));
    assert!((0.35..0.65).contains(&review[3].silver_chances()));
    assert_eq!(review[6].silver_chances(), 1.0);
}

#[test]
fn an_army_that_did_nothing_well_is_not_praised() {
    let review = review(&game(START, "f3 e5 g4 Qh4#"));
    assert_eq!(done_well(&review, None).iter().map(|mv| mv.ply).collect::<Vec<_>>(), [3]);
}

#[test]
fn a_trick_on_the_way_is_not_given_as_the_cause() {
    // The queen is simply lost, though a skewer turns up two moves later.
    let mv = last_move("rnb1r1k1/ppp2ppp/5n2/8/4P3/6P1/qPPQN1BP/2KR3R w - -", "Qd8");
    assert!(mv.is_fault() && mv.cause() != Some("skewer"));
}

#[test]
fn stretches_cover_each_move_once_and_a_stopped_one_ends() {
    let shuffle = ["Nf3", "Nf6", "Ng1", "Ng8"].iter().cycle();
    for plies in 0..16 {
        let game = game(START, &shuffle.clone().take(plies).copied().collect::<Vec<_>>().join(" "));
        assert!(stretches(&game).into_iter().flatten().eq(0..plies));
    }
    assert!(review_stretch(&game(START, "e4 e5"), 0..2, || true).is_empty());
}

/// What each sentence claims is checked again here, on the board alone.
#[test]
fn every_claim_holds_in_a_game_of_beginners() {
    let mut game = History::default();
    while game.moves().len() < 50
        && let Some(mv) = Manner::at_rating(500).choose(&game, 7)
    {
        game.push(mv);
    }
    let review = review(&game);
    assert!(review.iter().filter(|mv| mv.cause().is_some()).count() >= 3);
    for mv in &review {
        let (scene, text) = (&mv.demonstration, said(&mv.demonstration.explanation));
        let mut line = History::new(scene.position);
        for &next in &scene.line {
            assert!(line.position().legal_moves().contains(&next), "{text}");
            line.push(next);
        }
        assert_eq!(mv.is_fault(), mv.mistake().is_some_and(|it| it.best != it.played), "{text}");
        assert_eq!(mv.quality >= MoveQuality::Inaccuracy, mv.loss() >= 0.05, "{text}");
        if text.contains("Nobody protects") {
            let (capture, after) = (scene.line[0], line.positions()[1]);
            assert!(scene.position.is_capture(capture), "{text}");
            assert!(after.legal_moves().iter().all(|reply| reply.to() != capture.to()), "{text}");
        }
        if text.contains("can give checkmate") || text.contains("could give it") {
            assert!(line.positions()[1].is_checkmate(), "{text}");
        }
    }
    assert!(
        moments(&review, None).len() == 3 && moments(&review, None).is_sorted_by_key(|mv| mv.ply)
    );
}

#[test]
fn an_under_promotion_is_named() {
    for (fen, played, becomes) in [
        ("8/k1P5/2K5/8/8/8/8/8 w - -", "Kd5", "the rook"),
        ("6bq/5Ppk/6pp/8/8/8/8/K7 w - -", "Ka2", "the knight"),
        ("8/2q1P1k1/8/8/8/8/7P/7K w - -", "h3", "the knight"),
    ] {
        let sentences = said(&last_move(fen, played).demonstration.explanation);
        assert!(
            ["becomes", "become"]
                .iter()
                .any(|verb| sentences.contains(&format!("{verb} {becomes}"))),
            "{sentences}"
        );
    }
}

/// From games played on Lichess (CC0).
#[test]
fn what_is_said_of_a_move_is_its_real_point() {
    for (fen, played, wanted, unwanted) in [
        (
            "r3r1k1/pp1Q1ppp/2n5/8/8/2PB1NP1/PP3qP1/RN2R2K b - -",
            "Rxe1+",
            "",
            "silver army can go on",
        ),
        ("4r1k1/1p3ppp/3N1n2/PN5q/3p4/5Pbb/3B2P1/2RQ3K w - -", "Nxe8", "", "Well played"),
        ("2kr3r/3bq3/p1n1p1pb/1p1pPp2/PPpP3P/2P2QP1/1B4R1/RN2N1K1 b - -", "Na7", "", "wins a pawn"),
        (
            "B2qk3/2pn2b1/1p1p2p1/p4p2/3Pn3/1NP4r/PP1BN3/R2QKR2 b Q -",
            "Qxa8",
            "checkmate",
            "wins the",
        ),
        ("r7/3B1k2/4p3/P2b1p1p/1r3P1K/6PP/8/4R3 w - -", "Kxh5", "checkmate", "points"),
        ("2rq1rk1/Bp4pp/3bp3/3Pnp1b/4P3/2NB4/PP1Q2PP/R4RK1 w - -", "dxe6", "bishop", "on f5"),
        ("2rq1rk1/Bp4pp/3bP3/4np1b/4P3/2NB4/PP1Q2PP/R4RK1 b - -", "Qh4", "Taking back", "Well"),
        (
            "r1bq1rk1/pp2bpp1/2n1p2p/2pp4/2PP4/2NBPNP1/PP3PP1/R2QK2R w KQ -",
            "g4",
            "",
            "capture to make",
        ),
    ] {
        let text = said(&last_move(fen, played).demonstration.explanation);
        assert!(text.contains(wanted) && !text.contains(unwanted), "{played}: {text}");
    }
}
