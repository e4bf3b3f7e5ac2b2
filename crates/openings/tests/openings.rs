use anneau_openings::{Opening, add_tags, known_plies};
use anneau_rules::pgn::{Game, Reader};
use anneau_rules::{History, Position};
use anneau_words::Lang;

fn game(text: &str) -> Game {
    Reader::new(text.as_bytes()).next().unwrap().unwrap()
}

fn positions(text: &str) -> Vec<Position> {
    let mut history = History::new(game(text).start);
    game(text).main_line().flatten().for_each(|mv| history.push(mv));
    history.positions().to_vec()
}

#[test]
fn a_game_has_the_name_of_its_last_named_position_by_any_road() {
    let najdorf = "Sicilian Defense: Najdorf Variation";
    for text in [
        "1. e4 c5 2. Nf3 d6 3. d4 cxd4 4. Nxd4 Nf6 5. Nc3 a6",
        "1. Nf3 Nf6 2. Nc3 a6 3. e4 d6 4. d4 c5 5. Ng1 cxd4 6. Nge2 Ng8 7. Nxd4 Nf6 8. Ke2 Kd7",
        "rnbqkb1r/1p2pppp/p2p1n2/8/3NP3/2N5/PPP2PPP/R1BQKB1R w KQkq - 0 6",
    ] {
        let opening = Opening::of(&positions(text)).unwrap();
        assert_eq!((opening.eco, opening.name(Lang::En).as_str()), ("B90", najdorf), "{text}");
        assert_eq!(Opening::of_record(&game(text)), Some(opening));
        assert_eq!(opening.family().moves.len(), 2);
    }
    assert_eq!(Opening::at(&Position::start()), None);
}

#[test]
fn a_game_leaves_the_known_paths_after_its_last_position_on_one() {
    assert_eq!(known_plies(&positions("1. e4 e5 2. Nf3 Nc6 3. Bb5 h5 4. d4")), Some(5));
    assert_eq!(known_plies(&positions("k7/8/8/8/8/8/8/KR6 w - -\n1. Rb2")), None);
}

#[test]
fn tags_are_added_but_never_overruled() {
    let tagged = |text| {
        let mut game = game(text);
        add_tags(&mut game);
        ["ECO", "Opening"].map(|name| game.tags.get(name).unwrap_or("").to_owned())
    };
    assert_eq!(tagged("1. e4 e6"), ["C00", "French Defense"]);
    assert_eq!(tagged("[ECO \"C00\"] 1. e4 e6"), ["C00", "French Defense"]);
    assert_eq!(tagged("[ECO \"C01\"] 1. e4 e6"), ["C01", ""]);
    assert_eq!(tagged("[Opening \"Ma partie\"] 1. e4 e6"), ["", "Ma partie"]);
}

#[test]
fn names_have_their_usual_french() {
    for (english, french) in [
        (
            "Sicilian Defense: Najdorf Variation, English Attack",
            "Défense sicilienne : variante Najdorf, attaque anglaise",
        ),
        ("Queen's Gambit Declined: Exchange Variation", "Gambit dame refusé : variante d’échange"),
        ("King's Gambit Accepted: Bishop's Gambit", "Gambit du roi accepté : gambit du fou"),
        (
            "King's Indian Defense: Four Pawns Attack",
            "Défense est-indienne : attaque des quatre pions",
        ),
        (
            "Nimzo-Indian Defense: Classical Variation",
            "Défense nimzo-indienne : variante classique",
        ),
        (
            "Caro-Kann Defense: Accelerated Panov Attack",
            "Défense Caro-Kann : attaque Panov accélérée",
        ),
        (
            "Sicilian Defense: Accelerated Dragon, Maróczy Bind",
            "Défense sicilienne : Dragon accéléré, étau Maróczy",
        ),
        ("Ruy Lopez: Closed", "Partie espagnole : variante fermée"),
        ("London System, with Bd3", "Système de Londres, avec Fd3"),
    ] {
        let opening = Opening::all().iter().find(|opening| opening.name(Lang::En) == english);
        assert_eq!(opening.expect(english).name(Lang::Fr).replace('\u{a0}', " "), french);
    }
}

#[test]
fn no_common_english_word_is_left_in_any_french_name() {
    let english = [
        "Variation",
        "Defense",
        "Attack",
        "Opening",
        "Game",
        "Line",
        "Accepted",
        "Declined",
        "Pawn",
        "Knight",
        "Queen",
        "with",
        "'",
    ];
    assert!(Opening::all().len() > 3000);
    for opening in Opening::all() {
        let french = opening.name(Lang::Fr);
        let words = french.split([' ', ',', '\u{a0}']);
        assert!(
            !words.into_iter().any(|word| english.contains(&word) || word.contains('\'')),
            "{french}"
        );
    }
}
