//! Each skill's level, from lessons, puzzles and games, and the day on which it comes back.

use std::collections::BTreeMap;

use super::learner::Learner;
use crate::lessons::{Lesson, MOST_STARS, Skill, journey, lesson, lesson_for_cause};
use crate::puzzle::{Tally, Theme, Themes};

pub const SKILL_LEVELS: u8 = 5;
/// The days to wait after each good session in a row.
const INTERVALS: [i64; 6] = [1, 2, 4, 8, 16, 32];
/// The same for a lesson done again.
const LESSON_INTERVALS: [i64; 3] = [5, 20, 60];
/// Fewer puzzles of a skill in one day say too little of it.
const SESSION: u32 = 3;
/// The ratings at which a skill's puzzles count for nothing, and in full.
const RATINGS: [f32; 2] = [300.0, 1700.0];
/// What a lesson is worth that her placement test let her skip.
const PLACED: f32 = 0.7;

#[derive(Clone, Debug)]
pub struct SkillState {
    pub skill: Skill,
    /// In hundredths.
    pub mastery: u8,
    /// How many of its lessons she has been taught, and how many there are.
    pub lessons: [usize; 2],
    pub puzzles: Tally,
    /// In her last games reviewed.
    pub faults: u32,
    /// The themes of it that she has been taught.
    pub themes: Themes,
    /// `None` until it is begun, and once it needs no more practice.
    pub due: Option<i64>,
}

impl SkillState {
    /// 0 until it is begun.
    pub fn level(&self) -> u8 {
        self.mastery.div_ceil(100 / SKILL_LEVELS)
    }
}

impl Learner {
    pub fn skills(&self) -> Vec<SkillState> {
        let taught = self.taught();
        Skill::ALL.into_iter().map(|skill| self.skill(skill, taught)).collect()
    }

    /// A skill's mastery at the end of a day, which is where it stood when she next came.
    pub fn mastery_on(&self, day: i64, state: &SkillState) -> u8 {
        let Some((&next, _)) = self.days.range(day + 1..).next() else { return state.mastery };
        // A day on a new device, before her file came in, knows nothing of her.
        let known = self.days.range(..=next).rev().find_map(|(_, it)| it.mastery.get(&state.skill));
        known.map_or(0, |mastery| *mastery.min(&100))
    }

    fn skill(&self, skill: Skill, taught: Themes) -> SkillState {
        let lessons: Vec<_> = journey().filter(|lesson| lesson.skill == skill).collect();
        let own = |theme: &Theme| theme.skill() == Some(skill);
        let mut puzzles = Tally::default();
        for (_, tally) in self.standing.themes.iter().filter(|(theme, _)| own(theme)) {
            puzzles.tried = puzzles.tried.saturating_add(tally.tried);
            puzzles.solved = puzzles.solved.saturating_add(tally.solved);
        }
        let reviews = self.recent_reviews();
        let faults =
            reviews.iter().fold(0, |sum: u32, it| sum.saturating_add(faults(&it.value, skill)));

        let learnt = lessons.iter().map(|it| self.share_learnt(it)).sum::<f32>()
            / lessons.len().max(1) as f32;
        let [least, most] = RATINGS;
        let strength = (self.standing.rating_in(Some(skill)) as f32 - least) / (most - least);
        let solved = puzzles.solved as f32;
        let shown = strength.clamp(0.0, 1.0) * solved / (solved + 4.0);
        let known = if Theme::ALL.iter().any(own) { (learnt + shown) / 2.0 } else { learnt };
        // Each fault a game takes a fifth away, as far as two.
        let slips = (faults as f32 / reviews.len().max(3) as f32).min(2.0);
        let mastery = (100.0 * known * (1.0 - slips / 5.0)).ceil().min(100.0) as u8;

        let themes: Themes = taught.iter().filter(own).collect();
        let due = match themes {
            Themes::NONE => self.lesson_due(skill, &lessons),
            _ => Some(self.puzzles_due(skill)),
        };
        let lessons =
            [lessons.iter().filter(|it| self.journey.is_taught(it)).count(), lessons.len()];
        SkillState { skill, mastery, lessons, puzzles, faults, themes, due }
    }

    /// Its stars, from 0 to 1.
    pub(super) fn share_learnt(&self, lesson: &Lesson) -> f32 {
        let stars = |it| self.lessons.get(&lesson.id).map_or(0, |record| record.value.stars(it));
        let earned: f32 = lesson.exercises.iter().map(|it| f32::from(stars(it))).sum();
        let share = earned / f32::from(MOST_STARS) / lesson.exercises.len() as f32;
        if self.journey.starts_after(&lesson.land) { share.max(PLACED) } else { share }
    }

    /// A good session on its day lengthens the wait, and a poor one shortens it. Two faults in one
    /// game bring the skill back at once.
    fn puzzles_due(&self, skill: Skill) -> i64 {
        let mut sessions = BTreeMap::<i64, Tally>::new();
        for result in self.results.iter().filter(|it| it.theme.skill() == Some(skill)) {
            sessions.entry(self.calendar.day(result.at)).or_default().count(result.solved);
        }
        sessions.retain(|_, tally| tally.tried >= SESSION);
        let (mut due, mut streak) = (0, 0_usize);
        for (&day, tally) in &sessions {
            if 3 * tally.solved < 2 * tally.tried {
                (due, streak) = (day + 1, streak.saturating_sub(1));
            } else if day >= due {
                streak = (streak + 1).min(INTERVALS.len() - 1);
                due = day + INTERVALS[streak];
            }
        }
        let last = sessions.last_key_value().map_or(0, |(day, _)| *day);
        let tripped = self.recent_reviews().iter().filter(|it| faults(&it.value, skill) >= 2);
        tripped.map(|it| self.calendar.day(it.at)).filter(|&day| day > last).fold(due, i64::min)
    }

    /// Counted from her last lesson in the skill, or the last one that was offered again.
    fn lesson_due(&self, skill: Skill, lessons: &[&Lesson]) -> Option<i64> {
        let finished = lessons.iter().filter(|it| self.journey.is_finished(it));
        let last = finished.filter_map(|it| self.lessons.get(&it.id)).map(|it| it.at).max()?;
        let is_own = |id: &str| lesson(id).is_some_and(|it| it.skill == skill);
        let offers = self.days.iter().filter(|(_, it)| it.revision.as_deref().is_some_and(is_own));
        let last = offers.clone().map(|(day, _)| *day).fold(self.calendar.day(last), i64::max);
        Some(last + LESSON_INTERVALS.get(offers.count())?)
    }
}

fn faults(causes: &BTreeMap<String, u32>, skill: Skill) -> u32 {
    let is_own = |cause: &str| lesson_for_cause(cause).is_some_and(|lesson| lesson.skill == skill);
    causes.iter().filter(|(cause, _)| is_own(cause)).fold(0, |sum, (_, it)| sum.saturating_add(*it))
}
