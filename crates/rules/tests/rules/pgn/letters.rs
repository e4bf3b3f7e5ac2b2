//! The letters of seven languages, told apart game by game.

use anneau_rules::pgn::{Doubt, Fault, Hint, Reader};
use anneau_rules::{Notation, Square};

use super::{game, games, movetext, read};

#[test]
fn each_game_of_a_file_has_its_own_language() {
    let clean = "1. e4 e5 2. Nf3 Nc6 3. Bc4 Qe7 4. Rg1 Kd8 *";
    let file: String = ["NBQRK", "CFDTR", "SLDTK", "CADTR", "CBDTR", "PLDTK"]
        .map(|letters| {
            let local = |c| "NBQRK".find(c).map_or(c, |at| letters.as_bytes()[at].into());
            clean.chars().map(local).collect::<String>() + "\n\n"
        })
        .concat();
    let read = games(file.repeat(2));
    assert_eq!(read.len(), 12);
    for game in read {
        assert_eq!((movetext(&game).as_str(), game.warnings.len()), (clean, 0));
    }
}

#[test]
fn a_p_among_bare_pawn_moves_is_a_dutch_knight() {
    for (dutch, english) in [
        ("1. e4 e5 2. Pf3 Pc6", "1. e4 e5 2. Nf3 Nc6 *"),
        ("1. e4 e5 2. Pf3 Pc6 3. De2", "1. e4 e5 2. Nf3 Nc6 3. Qe2 *"),
        ("1. e4 d5 2. Pxd5", "1. e4 d5 2. exd5 *"),
    ] {
        assert_eq!((movetext(&game(dutch)).as_str(), game(dutch).warnings.len()), (english, 0));
    }
}

#[test]
fn a_game_that_reads_two_ways_is_english_with_a_warning() {
    let start = "[FEN \"4k3/8/8/8/8/8/8/B3K2R w - - 0 1\"]\n\n";
    for (file, other, theirs) in [
        (format!("{start}1. Rf1 *"), Notation::French, "1. Kf1 *"),
        (format!("{start}1. Bb2 ♚e7 2. Rf1 *"), Notation::Portuguese, "1. Bb2 Ke7 2. Kf1 *"),
        ("\n\n1. Pf3 Pc6".into(), Notation::Dutch, "1. Nf3 Nc6 *"),
    ] {
        let english = game(&file);
        let doubt = Doubt::TwoReadings { taken: Notation::English, other };
        assert_eq!((english.warnings[0].line, &english.warnings[0].doubt), (3, &doubt));
        assert_ne!(movetext(&english), theirs);

        let chosen = Reader::with_letters(file.as_bytes(), Some(other)).next().unwrap().unwrap();
        assert_eq!((movetext(&chosen).as_str(), chosen.warnings.len()), (theirs, 0));
    }
    assert_eq!(game(format!("{start}1. ♖f1")).warnings, []);
}

#[test]
fn a_variation_may_be_what_tells_the_language() {
    let read = game("1. e4 (1. Sf3) e5");
    assert_eq!((movetext(&read).as_str(), read.warnings.len()), ("1. e4 (1. Nf3) 1... e5 *", 0));
}

#[test]
fn a_wrong_move_is_judged_in_the_language_of_its_game() {
    let blamed = |file: &str| {
        let error = read(file).remove(0).unwrap_err();
        let Fault::Refused(refused) = error.fault else { panic!("{error}") };
        let rival = match error.hint {
            Some(Hint::OrTheKing(king)) => king.refusal.attempt.map(|attempt| attempt.from),
            _ => None,
        };
        (refused.refusal.attempt.map(|attempt| attempt.from), rival)
    };
    assert_eq!(blamed("1. e4 e5 2. Rd3 Cc6 3. Fc4"), (Some(Square::E1), None));
    assert_eq!(blamed("1. e4 e5 2. Sf3 Sc6 3. Lh6").0, Some(Square::C1));
    assert_eq!(blamed("1. e4 e5 2. Rd3 Nc6"), (None, None));
    assert_eq!(blamed("1. e4 e5 2. Rd3"), (None, Some(Square::E1)));
}
