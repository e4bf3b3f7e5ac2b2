//! What a puzzle is about.

use std::fmt;

use serde::{Deserialize, Serialize};
use utoipa::ToSchema;

macro_rules! themes {
    ($($(#[$doc:meta])* $theme:ident = $code:literal,)*) => {
        /// In the order in which they are met, the plain before the particular.
        #[derive(
            Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize, ToSchema,
        )]
        #[schema(as = PuzzleTheme)]
        pub enum Theme {
            $($(#[$doc])* #[serde(rename = $code)] $theme,)*
        }

        impl Theme {
            pub const ALL: &[Theme] = &[$(Theme::$theme,)*];

            /// Its stable name: Lichess's, where Lichess has the theme.
            pub fn code(self) -> &'static str {
                match self {
                    $(Theme::$theme => $code,)*
                }
            }
        }
    };
}

themes! {
    /// An imported puzzle with none of the other themes: its goal may be only to hold on.
    BestMove = "bestMove",
    HangingPiece = "hangingPiece",
    /// A capture that wins though the victim is protected.
    Material = "material",
    MateIn1 = "mateIn1",
    MateIn2 = "mateIn2",
    /// In three moves or more.
    Mate = "mate",
    /// Material won in several moves, by no trick with a name.
    Combination = "combination",
    /// A draw is the best to be had.
    Equality = "equality",
    Promotion = "promotion",
    DefendMate = "defendMate",
    DefensiveMove = "defensiveMove",
    Fork = "fork",
    Pin = "pin",
    Skewer = "skewer",
    DiscoveredAttack = "discoveredAttack",
    CapturingDefender = "capturingDefender",
    BackRankMate = "backRankMate",
    ScholarsMate = "attackingF2F7",
    /// A piece that was already pinned is attacked again.
    PinAttack = "pinAttack",
    TrappedPiece = "trappedPiece",
    Deflection = "deflection",
    Attraction = "attraction",
    Overload = "overload",
    Intermezzo = "intermezzo",
    DoubleCheck = "doubleCheck",
    XRayAttack = "xRayAttack",
    SmotheredMate = "smotheredMate",
    ArabianMate = "arabianMate",
    AnastasiaMate = "anastasiaMate",
    PerpetualCheck = "perpetualCheck",
    Stalemate = "stalemate",
    PawnEndgame = "pawnEndgame",
    PawnSquare = "pawnSquare",
    Opposition = "opposition",
    QueenEndgame = "queenEndgame",
    RookEndgame = "rookEndgame",
}

impl Theme {
    pub fn from_code(code: &str) -> Option<Theme> {
        Theme::ALL.iter().copied().find(|theme| theme.code().eq_ignore_ascii_case(code))
    }

    pub fn of_mate(moves: usize) -> Theme {
        match moves {
            1 => Theme::MateIn1,
            2 => Theme::MateIn2,
            _ => Theme::Mate,
        }
    }

    pub fn is_mate(self) -> bool {
        (Theme::MateIn1..=Theme::Mate).contains(&self)
    }

    pub fn is_ending(self) -> bool {
        self >= Theme::PawnEndgame
    }
}

/// A set of themes. As text, their codes with spaces between.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Themes(u64);

impl Themes {
    pub const NONE: Themes = Themes(0);
    pub const ALL: Themes = Themes((1 << Theme::ALL.len()) - 1);

    /// Those of our themes that a list of names holds.
    pub fn among(names: &str) -> Themes {
        names.split(|c: char| !c.is_ascii_alphanumeric()).filter_map(Theme::from_code).collect()
    }

    pub fn contains(self, theme: Theme) -> bool {
        self.0 >> theme as u32 & 1 == 1
    }

    pub fn with(self, theme: Theme) -> Themes {
        Themes(self.0 | 1 << theme as u32)
    }

    pub fn is_within(self, others: Themes) -> bool {
        self.0 & !others.0 == 0
    }

    pub fn meets(self, others: Themes) -> bool {
        self.0 & others.0 != 0
    }

    /// With the puzzle's true length of mate, and never empty. Lichess names the kind of ending of
    /// every puzzle, where ours name it only when nothing else is the point.
    pub(super) fn settled(self, mate: Option<Theme>) -> Themes {
        let is_trick =
            |it| it == Theme::HangingPiece || (Theme::Fork..Theme::PawnEndgame).contains(&it);
        let has_point = mate.is_some() || self.iter().any(is_trick);
        let is_true = |it: &Theme| !(it.is_mate() || has_point && it.is_ending());
        let themes: Themes = self.iter().filter(is_true).chain(mate).collect();
        themes.with(themes.main())
    }

    pub fn iter(self) -> impl Iterator<Item = Theme> {
        Theme::ALL.iter().copied().filter(move |&theme| self.contains(theme))
    }

    /// The most particular of them.
    pub fn main(self) -> Theme {
        self.0
            .checked_ilog2()
            .and_then(|bit| Theme::ALL.get(bit as usize))
            .map_or(Theme::BestMove, |it| *it)
    }
}

impl FromIterator<Theme> for Themes {
    fn from_iter<I: IntoIterator<Item = Theme>>(themes: I) -> Themes {
        themes.into_iter().fold(Themes::NONE, Themes::with)
    }
}

impl fmt::Display for Themes {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.write_str(&self.iter().map(Theme::code).collect::<Vec<_>>().join(" "))
    }
}
