//! What has been measured of each rung, rounded from `docs/figures.md`. No rating has been.

use serde::Serialize;
use utoipa::ToSchema;

#[derive(Serialize, ToSchema)]
#[serde(rename_all = "camelCase")]
pub(crate) struct Strength {
    /// Its score against the rung below, in percent.
    score_below: Option<u8>,
    /// The Lichess rating of people who blunder about as often.
    blunders_like: Option<u16>,
}

impl Strength {
    pub(crate) fn of(opponent: &str) -> Strength {
        let (score_below, blunders_like) = match opponent {
            "goblin" | "uruk-hai" => (Some(80), None),
            "troll" | "ringwraith" => (Some(75), None),
            "frodo" => (Some(75), Some(800)),
            "orc" => (Some(80), Some(1100)),
            "boromir" => (Some(85), Some(1400)),
            "aragorn" => (Some(70), None),
            "galadriel" => (Some(85), None),
            "saruman" => (Some(95), None),
            _ => (None, None),
        };
        Strength { score_below, blunders_like }
    }
}
