//! What still trips a player, and where she can work on it.

use std::cmp::Reverse;
use std::collections::BTreeMap;

use anneau_words::Phrase;
use serde::Serialize;
use utoipa::ToSchema;

use super::learner::Learner;
use crate::lessons::{MOST_STARS, journey, lesson_for_cause};
use crate::puzzle::Theme;

/// A slip that has not come back for this long is taken as outgrown.
const RECENT_DAYS: i64 = 30;
const MOST_OF_A_KIND: usize = 4;

/// Each topic, how the reasons start that show it is not yet understood, its rule and its lesson.
const REFUSED: [(&str, &[&str], &str, Option<&str>); 11] = [
    ("turn", &["not-your-piece", "empty-square"], "R1", None),
    ("shape", &["wrong-shape"], "R5", None),
    ("blocked", &["blocked", "own-piece"], "R10", Some("rook")),
    ("pawn", &["pawn-backward", "pawn-double-step", "pawn-blocked"], "R5", Some("pawn")),
    ("pawn-capture", &["pawn-nothing-to-capture"], "R6", Some("pawn-capture")),
    ("promotion", &["promotion-"], "R7", Some("promotion")),
    ("en-passant", &["en-passant-"], "R14", Some("en-passant")),
    ("castling", &["castle-"], "R15", Some("castling")),
    ("king", &["king-into-check"], "R13", Some("safe-steps")),
    ("check", &["still-in-check"], "R17", Some("escape")),
    ("pinned", &["pinned"], "R13", Some("pin")),
];

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, ToSchema)]
#[serde(rename_all = "lowercase")]
pub enum TroubleKind {
    Refused,
    Mistakes,
    Puzzles,
    Lessons,
}

#[derive(Clone, Debug, Serialize, ToSchema)]
pub struct Trouble {
    pub kind: TroubleKind,
    pub title: Phrase,
    pub detail: Phrase,
    /// An entry of the rulebook.
    #[schema(required)]
    pub rule: Option<&'static str>,
    #[schema(required)]
    pub lesson: Option<&'static str>,
    #[schema(required)]
    pub theme: Option<Theme>,
}

impl Trouble {
    fn new(kind: TroubleKind, title: String, detail: Phrase) -> Trouble {
        Trouble { kind, title: Phrase::new(title), detail, rule: None, lesson: None, theme: None }
    }
}

/// Those of no weight are left out.
fn heaviest(troubles: impl Iterator<Item = (u64, Trouble)>) -> impl Iterator<Item = Trouble> {
    let mut troubles: Vec<_> = troubles.filter(|(weight, _)| *weight > 0).collect();
    troubles.sort_by_key(|(weight, _)| Reverse(*weight));
    troubles.into_iter().take(MOST_OF_A_KIND).map(|(_, trouble)| trouble)
}

impl Learner {
    /// Kind by kind, the worst first.
    pub fn troubles(&self) -> Vec<Trouble> {
        (heaviest(self.refused()).chain(heaviest(self.causes())))
            .chain(heaviest(self.hard_themes()).chain(heaviest(self.shaky_lessons())))
            .collect()
    }

    fn refused(&self) -> impl Iterator<Item = (u64, Trouble)> {
        REFUSED.into_iter().filter_map(|(topic, reasons, rule, lesson)| {
            let is_own = |reason: &str| reasons.iter().any(|start| reason.starts_with(start));
            let own = self.refusals.iter().filter(|(reason, _)| is_own(reason)).map(|(_, it)| it);
            let last = self.calendar.day(own.clone().map(|it| it.at).max()?);
            let days =
                Some((self.calendar.today() - last).max(0)).filter(|&it| it < RECENT_DAYS)?;
            let count: u64 = own.map(|it| u64::from(it.value)).sum();
            let detail =
                Phrase::new("parent-refused-times").number("count", count).number("days", days);
            let trouble =
                Trouble::new(TroubleKind::Refused, format!("parent-refused-{topic}"), detail);
            Some((count, Trouble { rule: Some(rule), lesson, ..trouble }))
        })
    }

    fn causes(&self) -> impl Iterator<Item = (u64, Trouble)> {
        let (reviews, mut counts) = (self.recent_reviews(), BTreeMap::<_, u64>::new());
        for (cause, &count) in reviews.iter().flat_map(|review| &review.value) {
            *counts.entry(cause).or_default() += u64::from(count);
        }
        counts.into_iter().filter_map(|(cause, count)| {
            // An imported file may name any cause.
            let theme = Some(Theme::for_cause(cause)?);
            let detail = Phrase::new("parent-mistake-times").number("count", count);
            let detail = detail.number("games", reviews.len());
            let trouble = Trouble::new(TroubleKind::Mistakes, format!("cause-{cause}"), detail);
            let lesson = lesson_for_cause(cause).map(|lesson| lesson.id.as_str());
            Some((count, Trouble { lesson, theme, ..trouble }))
        })
    }

    /// The themes in which puzzles are missed as often as solved.
    fn hard_themes(&self) -> impl Iterator<Item = (u64, Trouble)> {
        self.standing.themes.iter().map(|(&theme, tally)| {
            let missed = tally.tried.saturating_sub(tally.solved);
            let detail = Phrase::new("parent-puzzle-trouble").number("solved", tally.solved);
            let (title, detail) =
                (format!("puzzle-theme-{}", theme.code()), detail.number("tried", tally.tried));
            let lesson = theme.lesson().map(|lesson| lesson.id.as_str());
            let trouble = Trouble::new(TroubleKind::Puzzles, title, detail);
            let weight = if missed > 1 && missed >= tally.solved { missed } else { 0 };
            (weight.into(), Trouble { lesson, theme: Some(theme), ..trouble })
        })
    }

    fn shaky_lessons(&self) -> impl Iterator<Item = (u64, Trouble)> {
        journey().filter_map(|lesson| {
            let record = &self.lessons.get(&lesson.id)?.value;
            let shaky =
                lesson.exercises.iter().filter(|it| (1..MOST_STARS).contains(&record.stars(it)));
            let (slips, shaky) = (u64::from(record.slips()), shaky.count() as u64);
            let state = if record.is_finished(lesson) { "finished" } else { "begun" };
            let detail = Phrase::new("parent-lesson-trouble").text("state", state);
            let detail = detail.number("slips", slips).number("shaky", shaky);
            let trouble =
                Trouble::new(TroubleKind::Lessons, format!("lesson-{}", lesson.id), detail);
            // One slip is how anybody learns.
            let weight = if slips > 1 || shaky > 1 { slips + shaky } else { 0 };
            Some((weight, Trouble { lesson: Some(&lesson.id), ..trouble }))
        })
    }
}
