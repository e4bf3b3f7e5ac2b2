//! The opponents, and how each of them chooses a move.

use anneau_rules::Side::{Bronze, Silver};
use anneau_rules::{Piece, Role};

/// How an opponent plays. Budgets are in nodes, so they mean the same on any computer.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Manner {
    /// The Lichess rating that it stands for.
    pub(super) rating: u16,
    /// Above one it strays further from the likeliest moves than people do; below, less.
    pub(super) temperature: f32,
    /// For checking the likeliest moves, or for the whole search once `care` is infinite.
    pub(super) nodes: u64,
    /// A move's odds are divided by e to the power of this, times the expected score it loses.
    pub(super) care: f32,
}

/// One of the opponents.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Rung(usize);

const fn manner(rating: u16, temperature: f32, nodes: u64, care: f32) -> Manner {
    Manner { rating, temperature, nodes, care }
}

const RUNGS: [(&str, Piece, Manner); 12] = [
    ("hobbit", Piece::new(Silver, Role::Pawn), manner(400, 1.5, 0, 0.0)),
    ("goblin", Piece::new(Bronze, Role::Pawn), manner(530, 1.22, 0, 0.0)),
    ("troll", Piece::new(Bronze, Role::Bishop), manner(660, 1.0, 0, 0.0)),
    ("frodo", Piece::new(Silver, Role::Bishop), manner(800, 0.8, 300, 0.5)),
    ("orc", Piece::new(Bronze, Role::Rook), manner(1100, 0.75, 300, 0.7)),
    ("boromir", Piece::new(Silver, Role::Rook), manner(1400, 0.66, 600, 1.8)),
    ("uruk-hai", Piece::new(Bronze, Role::Knight), manner(1650, 0.6, 1_800, 6.5)),
    ("aragorn", Piece::new(Silver, Role::Knight), manner(1900, 0.6, 3_300, 12.0)),
    ("ringwraith", Piece::new(Bronze, Role::Queen), manner(2150, 0.6, 7_000, 26.0)),
    ("galadriel", Piece::new(Silver, Role::Queen), manner(2400, 0.6, 22_000, 70.0)),
    ("saruman", Piece::new(Bronze, Role::King), manner(2650, 0.6, 18_000, f32::INFINITY)),
    ("gandalf", Piece::new(Silver, Role::King), manner(2900, 0.6, 4_000_000, f32::INFINITY)),
];

impl Rung {
    pub const FIRST: Rung = Rung(0);
    pub const LAST: Rung = Rung(RUNGS.len() - 1);

    /// Weakest first.
    pub fn all() -> impl Iterator<Item = Rung> {
        (0..RUNGS.len()).map(Rung)
    }

    pub fn from_id(id: &str) -> Option<Rung> {
        Rung::all().find(|rung| rung.id().eq_ignore_ascii_case(id))
    }

    pub fn id(self) -> &'static str {
        RUNGS[self.0].0
    }

    /// The figurine that it is named for.
    pub fn character(self) -> Piece {
        RUNGS[self.0].1
    }

    pub const fn manner(self) -> Manner {
        RUNGS[self.0].2
    }
}

impl Manner {
    /// The manner between two rungs that stands for a rating, or the nearest end of the ladder.
    pub fn at_rating(rating: u16) -> Manner {
        let below = Rung::all().map(Rung::manner).take_while(|rung| rung.rating <= rating).last();
        let above = Rung::all().map(Rung::manner).find(|rung| rung.rating > rating);
        let (Some(low), Some(high)) = (below, above) else {
            return below.unwrap_or(Rung::FIRST.manner());
        };
        let share = f32::from(rating - low.rating) / f32::from(high.rating - low.rating);
        let between = |a: f32, b: f32| if b.is_finite() { a + (b - a) * share } else { a };
        Manner {
            rating,
            temperature: between(low.temperature, high.temperature),
            nodes: between(low.nodes as f32, high.nodes as f32) as u64,
            care: between(low.care, high.care),
        }
    }

    /// A setting, not a measure: nothing shows it to a player.
    pub const fn rating(self) -> u16 {
        self.rating
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn ratings_reach_each_rung_and_stop_at_the_ends() {
        for rung in Rung::all() {
            assert_eq!(Manner::at_rating(rung.manner().rating), rung.manner());
        }
        assert_eq!(Manner::at_rating(0), Rung::FIRST.manner());
        assert_eq!(Manner::at_rating(u16::MAX), Rung::LAST.manner());
        let halfway = Manner::at_rating(500).temperature;
        assert!(Rung(1).manner().temperature < halfway && halfway < Rung(0).manner().temperature);
    }
}
