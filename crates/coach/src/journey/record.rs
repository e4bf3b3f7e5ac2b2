//! What a player has done on the journey, lessons aside.

use std::collections::{BTreeMap, BTreeSet};

use serde::{Deserialize, Serialize};

use crate::lessons::roads;

/// Lands, roads and tests are named by their ids.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default, rename_all = "camelCase")]
pub struct QuestRecord {
    /// The land where she starts. The lands before it count as taught.
    start: Option<String>,
    /// The lands whose scene she has seen, and the roads whose finale.
    pub seen: BTreeSet<String>,
    pub challenges: BTreeMap<String, ChallengeRecord>,
    pub tests: BTreeMap<String, TestRecord>,
    /// The latest go at each test, finished or not.
    pub sittings: BTreeMap<String, Sitting>,
    /// The lands whose challenge she has left for later, and the roads whose test.
    pub put_off: BTreeSet<String>,
}

#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default)]
pub struct ChallengeRecord {
    /// The keepsake is hers for good.
    pub won: bool,
    /// There has been a wrong try or a shown answer in its mini-game since she last won it.
    #[serde(skip_serializing_if = "std::ops::Not::not")]
    pub helped: bool,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default, rename_all = "camelCase")]
pub struct TestRecord {
    /// The most right answers in one sitting.
    pub best: u8,
    /// When she first passed, in milliseconds since 1970.
    pub passed_at: Option<i64>,
}

/// Of two, the greater is the later.
#[derive(Clone, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(default)]
pub struct Sitting {
    /// How many came before it.
    pub earlier: u16,
    /// Chooses the questions.
    pub seed: u32,
    /// Whether each answer so far was right.
    pub marks: Vec<bool>,
}

/// A land's place on the whole journey.
pub(super) fn rank(land: &str) -> Option<usize> {
    roads().iter().flat_map(|road| &road.lands).position(|other| other.id == land)
}

impl QuestRecord {
    pub fn start(&self) -> Option<&str> {
        self.start.as_deref()
    }

    /// Never sends her back to an earlier land.
    pub fn start_at(&mut self, land: &str) {
        if rank(land) > self.start().and_then(rank) {
            self.start = Some(land.to_owned());
        }
    }

    pub fn challenge(&self, land: &str) -> ChallengeRecord {
        self.challenges.get(land).cloned().unwrap_or_default()
    }

    pub fn challenge_mut(&mut self, land: &str) -> &mut ChallengeRecord {
        self.challenges.entry(land.to_owned()).or_default()
    }

    pub fn test(&self, road: &str) -> TestRecord {
        self.tests.get(road).copied().unwrap_or_default()
    }

    /// Keeps all that either has earned, whichever is merged into the other, and however often.
    pub fn merge(&mut self, other: QuestRecord) {
        if let Some(land) = &other.start {
            self.start_at(land);
        }
        self.seen.extend(other.seen);
        self.put_off.extend(other.put_off);
        for (land, theirs) in other.challenges {
            let ours = self.challenge_mut(&land);
            (ours.won, ours.helped) = (ours.won || theirs.won, ours.helped || theirs.helped);
        }
        for (road, theirs) in other.tests {
            let ours = self.tests.entry(road).or_default();
            ours.best = ours.best.max(theirs.best);
            ours.passed_at = ours.passed_at.into_iter().chain(theirs.passed_at).min();
        }
        for (test, theirs) in other.sittings {
            let ours = self.sittings.entry(test).or_default();
            *ours = theirs.max(std::mem::take(ours));
        }
    }
}
