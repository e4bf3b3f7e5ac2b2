//! What a puzzle is about.

use serde::{Deserialize, Serialize};
use utoipa::ToSchema;

use crate::motif::Motif;

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize, ToSchema)]
#[serde(rename_all = "camelCase")]
#[schema(as = PuzzleTheme)]
pub enum Theme {
    MateIn1,
    MateIn2,
    /// In three moves or more.
    Mate,
    HangingPiece,
    Fork,
    Pin,
    Skewer,
    DiscoveredAttack,
    /// Material won by other means.
    Material,
    /// An imported puzzle with none of these themes: its goal may be only to hold on.
    BestMove,
}

impl Theme {
    pub const ALL: [Theme; 10] = [
        Theme::MateIn1,
        Theme::MateIn2,
        Theme::Mate,
        Theme::HangingPiece,
        Theme::Fork,
        Theme::Pin,
        Theme::Skewer,
        Theme::DiscoveredAttack,
        Theme::Material,
        Theme::BestMove,
    ];

    /// Its stable name: Lichess's, where Lichess has the theme.
    pub fn code(self) -> &'static str {
        match self {
            Theme::MateIn1 => "mateIn1",
            Theme::MateIn2 => "mateIn2",
            Theme::Mate => "mate",
            Theme::HangingPiece => "hangingPiece",
            Theme::Fork => "fork",
            Theme::Pin => "pin",
            Theme::Skewer => "skewer",
            Theme::DiscoveredAttack => "discoveredAttack",
            Theme::Material => "material",
            Theme::BestMove => "bestMove",
        }
    }

    /// The first of our themes that a list of names holds.
    pub fn among(names: &str) -> Theme {
        let names = names.split(|c: char| !c.is_ascii_alphanumeric());
        let is_listed =
            |theme: &Theme| names.clone().any(|name| name.eq_ignore_ascii_case(theme.code()));
        Theme::ALL.into_iter().find(is_listed).unwrap_or(Theme::BestMove)
    }

    pub fn of_motif(motif: Motif) -> Theme {
        match motif {
            Motif::Hanging { victim } if victim.piece.role.worth() > 1 => Theme::HangingPiece,
            Motif::Fork { .. } => Theme::Fork,
            Motif::Pin { .. } | Motif::PinnedGuard { .. } => Theme::Pin,
            Motif::Skewer { .. } => Theme::Skewer,
            Motif::Discovered { .. } | Motif::DoubleCheck { .. } => Theme::DiscoveredAttack,
            _ => Theme::Material,
        }
    }

    pub fn of_mate(moves: usize) -> Theme {
        match moves {
            1 => Theme::MateIn1,
            2 => Theme::MateIn2,
            _ => Theme::Mate,
        }
    }

    pub fn is_mate(self) -> bool {
        self <= Theme::Mate
    }
}
