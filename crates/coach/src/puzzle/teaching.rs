//! Where the course teaches each theme, and which theme trains against each cause of mistakes.

use std::sync::LazyLock;

use super::theme::Theme;
use crate::lessons::{Lesson, Skill, lesson_for_theme};

impl Theme {
    pub fn lesson(self) -> Option<&'static Lesson> {
        static LESSONS: LazyLock<Vec<Option<&Lesson>>> = LazyLock::new(|| {
            // Puzzles with no theme are as mixed as combinations.
            let named = |&it| if it == Theme::BestMove { Theme::Combination } else { it };
            Theme::ALL.iter().map(|theme| lesson_for_theme(named(theme).code())).collect()
        });
        LESSONS[self as usize]
    }

    pub fn skill(self) -> Option<Skill> {
        self.lesson().map(|lesson| lesson.skill)
    }

    /// By the code that a review gives the cause.
    pub fn for_cause(code: &str) -> Option<Theme> {
        Some(match code {
            "hanging" | "missed-capture" | "guard-moved" => Theme::HangingPiece,
            "exchange" | "bad-trade" | "wrong-capture" => Theme::Material,
            "lost-material" | "missed-material" => Theme::Combination,
            "fork" => Theme::Fork,
            "pin" => Theme::Pin,
            "skewer" => Theme::Skewer,
            "discovered" => Theme::DiscoveredAttack,
            "guard-removed" => Theme::CapturingDefender,
            "overload" => Theme::Overload,
            "lure" => Theme::Attraction,
            "trapped" => Theme::TrappedPiece,
            "in-between" => Theme::Intermezzo,
            "missed-mate" => Theme::MateIn1,
            "open-king" => Theme::MateIn2,
            "back-rank" => Theme::BackRankMate,
            "allowed-mate" => Theme::DefendMate,
            "ignored-threat" => Theme::DefensiveMove,
            "passed-pawn" => Theme::Promotion,
            "stalemate" => Theme::Stalemate,
            "perpetual" | "repetition" => Theme::PerpetualCheck,
            "too-little-material" | "drawn-ending" => Theme::Equality,
            "pawn-square" => Theme::PawnSquare,
            "key-squares" | "opposition" => Theme::Opposition,
            _ => return None,
        })
    }
}
