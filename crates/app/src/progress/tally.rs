//! Counts that files can carry back and forth.

use std::collections::BTreeMap;

use anneau_game::PlayerId;
use serde::{Deserialize, Serialize};

use super::record::Record;

/// It remembers where each part was counted, so that merging neither loses nor doubles any.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) struct Tally {
    pub(crate) count: u32,
    /// By the mark of the player's id, which differs in each database.
    #[serde(default, skip_serializing_if = "BTreeMap::is_empty")]
    parts: BTreeMap<String, u32>,
}

impl Tally {
    pub(crate) fn one_more(mut self, player: &PlayerId) -> Tally {
        let part = self.parts.entry(player.mark().into()).or_default();
        (*part, self.count) = (part.saturating_add(1), self.count.saturating_add(1));
        self
    }

    pub(crate) fn merge(mut self, other: Tally) -> Tally {
        let unplaced = self.unplaced().max(other.unplaced());
        for (place, theirs) in other.parts {
            let ours = self.parts.entry(place).or_default();
            *ours = theirs.max(*ours);
        }
        Tally { count: unplaced.saturating_add(self.placed()), ..self }
    }

    fn placed(&self) -> u32 {
        self.parts.values().fold(0, |total, part| total.saturating_add(*part))
    }

    /// What was counted before parts were kept.
    fn unplaced(&self) -> u32 {
        self.count.saturating_sub(self.placed())
    }
}

/// How often her moves were refused for one reason, which is the key.
#[derive(Default, Serialize, Deserialize)]
pub(crate) struct Refusals(pub(crate) Tally);

impl Record for Refusals {
    const KIND: &'static str = "refusal";

    fn merge(self, other: Refusals) -> Refusals {
        Refusals(self.0.merge(other.0))
    }
}
