//! What the lessons teach, in a few broad skills.

use serde::{Deserialize, Serialize};
use utoipa::ToSchema;

#[derive(
    Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize, ToSchema,
)]
#[serde(rename_all = "kebab-case")]
pub enum Skill {
    Moves,
    Rules,
    Capturing,
    Guarding,
    Mating,
    Defending,
    Opening,
    Forks,
    Pins,
    Discoveries,
    Combinations,
    PawnEndings,
    Endings,
    Plans,
}

impl Skill {
    pub const ALL: [Skill; 14] = [
        Skill::Moves,
        Skill::Rules,
        Skill::Capturing,
        Skill::Guarding,
        Skill::Mating,
        Skill::Defending,
        Skill::Opening,
        Skill::Forks,
        Skill::Pins,
        Skill::Discoveries,
        Skill::Combinations,
        Skill::PawnEndings,
        Skill::Endings,
        Skill::Plans,
    ];

    pub fn name(self) -> &'static str {
        match self {
            Skill::Moves => "moves",
            Skill::Rules => "rules",
            Skill::Capturing => "capturing",
            Skill::Guarding => "guarding",
            Skill::Mating => "mating",
            Skill::Defending => "defending",
            Skill::Opening => "opening",
            Skill::Forks => "forks",
            Skill::Pins => "pins",
            Skill::Discoveries => "discoveries",
            Skill::Combinations => "combinations",
            Skill::PawnEndings => "pawn-endings",
            Skill::Endings => "endings",
            Skill::Plans => "plans",
        }
    }

    pub fn from_name(name: &str) -> Option<Skill> {
        Skill::ALL.into_iter().find(|skill| skill.name() == name)
    }
}
