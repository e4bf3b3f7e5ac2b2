//! The bronze captain who waits at the end of each land.

use anneau_engine::ladder::Rung;
use anneau_rules::{Piece, Position, Setup, Square};

use crate::lessons::{Exercise, Land, roads};

/// The marshes teach endings, so their game is one: the player is a rook ahead.
const ENDING: &str = "6k1/pp3ppp/2n5/8/8/2N5/PP3PPP/4R1K1 w - - 0 1";

/// Each land's captain, the pieces that he leaves in the box, and those that he adds to them, one
/// for each game that the player does not win. Where the course sets a mini-game, he only hosts it.
const CAPTAINS: [(&str, &str, &str, &str); 16] = [
    ("shire", "goblin", "", ""),
    ("old-forest", "goblin", "", ""),
    ("bree", "orc", "", ""),
    ("weathertop", "ringwraith", "", ""),
    ("trollshaws", "troll", "d8 a8 h8 b8 g8", "f8 c8"),
    ("rivendell", "goblin", "d8 a8", "h8 b8 g8"),
    ("caradhras", "troll", "d8", "a8 h8 b8"),
    ("moria", "goblin", "", "a8 d8 h8"),
    ("lothlorien", "troll", "a8", "d8 h8 b8"),
    ("anduin", "orc", "d8 a8", "h8 b8 g8"),
    ("rohan", "uruk-hai", "d8 a8 h8 b8", "g8 c8 f8"),
    ("fangorn", "troll", "", "a8 d8 h8"),
    ("isengard", "uruk-hai", "d8 a8", "h8 b8 g8"),
    ("gondor", "orc", "", "a8 d8 h8"),
    ("marshes", "ringwraith", "", "c6 b7 a7"),
    ("mordor", "saruman", "d8 a8 h8", "b8 g8 c8 f8"),
];

#[derive(Clone, Copy, Debug)]
pub struct Challenge {
    pub land: &'static Land,
    pub captain: Rung,
    odds: &'static str,
    further_odds: &'static str,
}

impl Challenge {
    pub fn of(land: &'static Land) -> Challenge {
        let row = CAPTAINS.into_iter().find(|(id, ..)| *id == land.id);
        let (_, captain, odds, further_odds) = row.expect("every land has a captain");
        let captain = Rung::from_id(captain).expect("a captain is on the ladder");
        Challenge { land, captain, odds, further_odds }
    }

    /// Played in place of a game, where the rules are not all taught yet.
    pub fn mini_game(&self) -> Option<&'static Exercise> {
        self.land.challenge.as_ref()
    }

    /// On the first road, the coach shows dangers and warns before a blunder.
    pub fn is_guided(&self) -> bool {
        roads()[0].lands.iter().any(|land| land.id == self.land.id)
    }

    /// Where the game starts after that many setbacks, and the pieces that the captain gave up.
    pub fn opening(&self, setbacks: u8) -> (Position, Vec<Piece>) {
        let whole = match self.land.id.as_str() {
            "marshes" => ENDING.to_owned(),
            _ => Position::start().to_string(),
        };
        let mut setup = Setup::from_fen(&whole).expect("a FEN");
        let further = self.further_odds.split_whitespace().take(setbacks.into());
        let squares = self.odds.split_whitespace().chain(further);
        let given = squares.filter_map(|name| setup.board.remove(Square::from_name(name)?));
        let given = given.collect();
        (Position::from_fen(&setup.to_string()).expect("odds leave a position playable"), given)
    }
}
