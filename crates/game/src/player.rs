//! Who sits at the table, and with what help or handicap.

use std::ops::{Index, IndexMut};

use serde::{Deserialize, Serialize};
use utoipa::ToSchema;

use crate::ids::{HouseholdId, PlayerId};

/// A chair. The first starts with silver; a swap of sides changes the army, never the chair.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Seat {
    #[default]
    First,
    Second,
}

impl Seat {
    pub const BOTH: [Seat; 2] = [Seat::First, Seat::Second];

    pub fn other(self) -> Seat {
        match self {
            Seat::First => Seat::Second,
            Seat::Second => Seat::First,
        }
    }
}

/// One value for each chair.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct BySeat<T>(pub [T; 2]);

impl<T> BySeat<T> {
    pub fn from_fn(value: impl FnMut(Seat) -> T) -> BySeat<T> {
        BySeat(Seat::BOTH.map(value))
    }
}

impl<T> Index<Seat> for BySeat<T> {
    type Output = T;

    fn index(&self, seat: Seat) -> &T {
        &self.0[seat as usize]
    }
}

impl<T> IndexMut<Seat> for BySeat<T> {
    fn index_mut(&mut self, seat: Seat) -> &mut T {
        &mut self.0[seat as usize]
    }
}

/// The help that the coach gives one player during the game.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize, ToSchema)]
#[serde(default)]
pub struct CoachSettings {
    /// Show my pieces in danger.
    pub danger: bool,
    /// Ask "are you sure?" before a bad move.
    pub warnings: bool,
    pub hints: bool,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, ToSchema)]
#[serde(rename_all = "camelCase")]
pub struct TimeControl {
    pub initial_ms: u32,
    #[serde(default)]
    pub increment_ms: u32,
}

/// The piece that the stronger player starts without.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, ToSchema)]
#[serde(rename_all = "kebab-case")]
pub enum Odds {
    Queen,
    Rook,
    Knight,
}

/// What proves the right to a chair. It is empty while it waits for a guest.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "camelCase")]
pub struct Holder {
    pub household: Option<HouseholdId>,
    pub token_hash: Option<String>,
    /// Of a chair: the player whose own devices hold it. Of a caller: the one that it speaks for.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub player: Option<PlayerId>,
    /// Of a caller: it holds only what is that player's, as with a card.
    #[serde(skip)]
    pub confined: bool,
}

impl Holder {
    pub fn of(household: &HouseholdId) -> Holder {
        Holder { household: Some(household.clone()), ..Holder::default() }
    }
}

#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default)]
pub struct Player {
    /// Empty when nobody gave one: pages then name the army.
    pub name: String,
    pub profile: Option<PlayerId>,
    /// The computer opponent in this chair.
    pub opponent: Option<String>,
    pub coach: CoachSettings,
    pub clock: Option<TimeControl>,
    pub odds: Option<Odds>,
    pub holder: Holder,
}

impl Player {
    pub fn named(name: impl Into<String>) -> Player {
        Player { name: name.into(), ..Player::default() }
    }

    pub fn is_computer(&self) -> bool {
        self.opponent.is_some()
    }

    /// Drops the name of an erased profile, if this is its chair.
    pub fn forget(&mut self, profile: &PlayerId) {
        if self.profile.as_ref() == Some(profile) {
            (self.name, self.profile) = (String::new(), None);
        }
    }
}
