//! For a parent: a player's skills over time, and what still trips her.

use std::cmp::Ordering;

use anneau_coach::journey::lands;
use anneau_coach::lessons::{Lesson, MOST_STARS, Skill, journey};
use anneau_coach::practice::{Learner, SKILL_LEVELS, SkillState, Trouble};
use anneau_game::PlayerId;
use serde::Serialize;
use utoipa::ToSchema;

use crate::app::App;
use crate::caller::Caller;
use crate::error::Result;
use crate::games::Stage;
use crate::wire::GameSummary;

const GAMES_COUNTED: u32 = 20;
/// The days that the picture of a skill spans, at least and at most, and its points.
const SPAN: [i64; 2] = [7, 84];
const STEPS: i64 = 14;
/// A skill is compared with what it was this many days ago.
const LATELY: i64 = 28;
/// In hundredths of mastery, a change too small to speak of.
const STEADY: u8 = 3;

#[derive(Debug, Serialize, ToSchema)]
#[serde(rename_all = "camelCase")]
pub struct Report {
    /// Finished, earned, solved at the first try, and won among her latest.
    pub lessons: Share,
    pub stars: Share,
    pub puzzles: Share,
    pub games: Share,
    pub draws: usize,
    #[schema(required)]
    pub next_lesson: Option<&'static str>,
    pub skills: Vec<SkillReport>,
    pub most_level: u8,
    /// How many days each skill's `history` spans.
    pub span_days: i64,
    pub troubles: Vec<Trouble>,
    pub lands: Vec<LandReport>,
}

#[derive(Debug, PartialEq, Serialize, ToSchema)]
pub struct Share {
    pub count: usize,
    pub of: usize,
}

#[derive(Debug, Serialize, ToSchema)]
#[serde(rename_all = "camelCase")]
pub struct SkillReport {
    pub skill: Skill,
    /// 0 until it is begun.
    pub level: u8,
    /// Over the last four weeks.
    pub trend: Trend,
    /// Its mastery in hundredths, at even steps up to today.
    pub history: Vec<u8>,
    pub lessons: Share,
    pub puzzles: Share,
    /// In her last games reviewed.
    pub faults: u32,
    /// 0 when it is due; null when it is not begun, or needs no more practice.
    #[schema(required)]
    pub back_in_days: Option<i64>,
}

#[derive(Debug, PartialEq, Serialize, ToSchema)]
#[serde(rename_all = "lowercase")]
pub enum Trend {
    Rising,
    Steady,
    Falling,
}

#[derive(Debug, Serialize, ToSchema)]
pub struct LandReport {
    id: &'static str,
    lessons: Share,
}

impl App {
    pub async fn report(&self, caller: &Caller, player: &PlayerId) -> Result<Report> {
        let profile = self.player(caller, player).await?;
        let ((learner, _), player) = (self.learner(caller, &profile).await?, profile.id);
        let mut games = self.latest_games(caller, &player, Stage::Over, GAMES_COUNTED).await?;
        games.retain(|game| game.plies > 0);
        let count =
            |outcome| games.iter().filter(|game| outcome_of(game, &player) == outcome).count();
        let finished = |lessons: &mut dyn Iterator<Item = &Lesson>| {
            let all: Vec<_> = lessons.map(|it| learner.journey.is_finished(it)).collect();
            Share { count: all.iter().filter(|&&it| it).count(), of: all.len() }
        };
        let stars: Vec<_> = journey()
            .flat_map(|lesson| {
                let record = learner.lessons.get(&lesson.id);
                lesson
                    .exercises
                    .iter()
                    .map(move |it| record.map_or(0, |record| record.value.stars(it).into()))
            })
            .collect();
        let (today, total) = (learner.calendar.today(), learner.standing.total);
        let first_day = learner.days.keys().next().copied().unwrap_or(today);
        let span_days = (today - first_day + 1).clamp(SPAN[0], SPAN[1]);
        Ok(Report {
            lessons: finished(&mut journey()),
            stars: Share { count: stars.iter().sum(), of: stars.len() * usize::from(MOST_STARS) },
            puzzles: Share { count: total.solved as usize, of: total.tried as usize },
            games: Share { count: count(Ordering::Greater), of: games.len() },
            draws: count(Ordering::Equal),
            next_lesson: learner.journey.next_lesson().map(|lesson| lesson.id.as_str()),
            skills: learner
                .skills()
                .iter()
                .map(|it| skill_report(&learner, it, span_days))
                .collect(),
            most_level: SKILL_LEVELS,
            span_days,
            troubles: learner.troubles(),
            lands: lands()
                .map(|land| LandReport {
                    id: &land.id,
                    lessons: finished(&mut land.lessons.iter()),
                })
                .collect(),
        })
    }
}

fn outcome_of(game: &GameSummary, player: &PlayerId) -> Ordering {
    let Some(winner) = game.winner else {
        let both_lost = game.status == anneau_game::Status::DoubleForfeit;
        return if both_lost { Ordering::Less } else { Ordering::Equal };
    };
    let seat = anneau_rules::Side::from(winner).pick(&game.players.silver, &game.players.bronze);
    if seat.profile.as_ref() == Some(player) { Ordering::Greater } else { Ordering::Less }
}

fn skill_report(learner: &Learner, state: &SkillState, span_days: i64) -> SkillReport {
    let today = learner.calendar.today();
    let ago = |days: i64| learner.mastery_on(today - days, state);
    let trend = match ago(LATELY) {
        before if state.mastery.abs_diff(before) < STEADY => Trend::Steady,
        before if state.mastery > before => Trend::Rising,
        _ => Trend::Falling,
    };
    let steps = STEPS.min(span_days);
    SkillReport {
        skill: state.skill,
        level: state.level(),
        trend,
        history: (0..=steps).rev().map(|step| ago(span_days * step / steps)).collect(),
        lessons: Share { count: state.lessons[0], of: state.lessons[1] },
        puzzles: Share { count: state.puzzles.solved as usize, of: state.puzzles.tried as usize },
        faults: state.faults,
        back_in_days: state.due.map(|due| (due - today).max(0)),
    }
}
