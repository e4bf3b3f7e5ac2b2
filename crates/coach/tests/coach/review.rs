use anneau_coach::Verdict;
use anneau_coach::review::{ReviewedMove, done_well, moments, review_stretch, stretches};
use anneau_engine::ladder::Manner;
use anneau_rules::{History, Side};

use crate::{START, arrows, game, said};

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
        ("4k3/pp3ppp/2q5/8/8/5P2/PP4PP/3R1K2 b - -", "Qe6", "pin", "e1e8", "pins the queen"),
        ("6r1/pp4pp/3k4/8/8/8/PP2BPPP/6K1 b - -", "Ke6", "skewer", "c4g8", "That is a skewer"),
        ("6k1/pp1q1ppp/8/8/8/3B4/PP3PPP/3R2K1 b - -", "a6", "discovered", "d1d7", "the rook"),
        ("7k/8/5K2/8/8/8/8/6Q1 w - -", "Qg6", "stalemate", "", "nobody wins"),
    ] {
        let mv = last_move(fen, moves);
        let (text, drawn) = (said(&mv.scene.explanation), arrows(&mv.scene.explanation));
        assert_eq!(mv.cause(), Some(cause), "{moves}: {text}");
        assert!(text.contains(sentence), "{moves}: {text}");
        assert!(arrow.is_empty() || drawn.iter().any(|it| it == arrow), "{moves}: {drawn:?}");
    }
}

#[test]
fn with_no_cause_the_line_is_shown_and_nothing_is_claimed() {
    // The king gives up the opposition: the win goes, and no piece does.
    let mv = last_move("8/8/4k3/8/4K3/8/4P3/8 w - -", "Ke3");
    assert_eq!((mv.verdict, mv.cause()), (Verdict::Blunder, None));
    let sentences = said(&mv.scene.explanation);
    assert!(
        sentences.starts_with("It was stronger to move the pawn from e2 to e3."),
        "{sentences}"
    );
    assert!(sentences.contains("After the move played, the king can go to"));
    assert_eq!(mv.scene.line[0], mv.played());
}

#[test]
fn a_game_has_its_moments_and_its_praise() {
    let review = review(&game(START, "e4 e5 Bc4 Nc6 Qh5 Nf6 Qxf7#"));
    let plies = |moves: Vec<&ReviewedMove>| moves.iter().map(|mv| mv.ply).collect::<Vec<_>>();
    assert_eq!(plies(moments(&review, Some(Side::Bronze))), [5]);
    assert_eq!(plies(done_well(&review, Some(Side::Silver))), [6]);
    assert_eq!((review[5].verdict, review[6].verdict), (Verdict::Blunder, Verdict::Best));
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
        let (scene, text) = (&mv.scene, said(&mv.scene.explanation));
        let mut line = History::new(scene.position);
        for &next in &scene.line {
            assert!(line.position().legal_moves().contains(&next), "{text}");
            line.push(next);
        }
        assert_eq!(mv.is_fault(), mv.mistake().is_some_and(|it| it.best != it.played), "{text}");
        assert_eq!(mv.verdict >= Verdict::Inaccuracy, mv.loss() >= 0.05, "{text}");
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
        let sentences = said(&last_move(fen, played).scene.explanation);
        assert!(sentences.ends_with(&format!("the pawn becomes {becomes}.")), "{sentences}");
    }
}
