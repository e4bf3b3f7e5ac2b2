//! A player's home: her card for the day, and her unfinished game.

use anneau_coach::journey::Stop;
use anneau_coach::lessons::{Lesson, Skill};
use anneau_coach::practice::{DayRecord, Learner, Task, Work};
use anneau_engine::ladder::Rung;
use anneau_game::PlayerId;
use serde::Serialize;
use utoipa::ToSchema;

use crate::app::App;
use crate::caller::Caller;
use crate::club::{HomeworkTask, OwnHomework};
use crate::error::Result;
use crate::games::{ListQuery, Stage};
use crate::wire::GameSummary;

const GAMES_SOUGHT: u32 = 10;

#[derive(Debug, Serialize, ToSchema)]
pub struct Today {
    /// She has done nothing yet, and starts with the welcome.
    pub welcome: bool,
    /// In the order in which to do them.
    pub tasks: Vec<TodayTask>,
    /// Her own latest game that is begun and not over.
    #[schema(required)]
    pub game: Option<GameSummary>,
}

#[derive(Debug, Serialize, ToSchema)]
pub struct TodayTask {
    pub work: TodayWork,
    /// It is finished when `done` reaches `total`.
    pub done: usize,
    pub total: usize,
    /// Beyond the day's ten minutes.
    pub extra: bool,
}

#[derive(Debug, PartialEq, Serialize, ToSchema)]
#[serde(tag = "kind", rename_all = "lowercase")]
pub enum TodayWork {
    /// Set by her teacher.
    Homework {
        id: String,
        task: HomeworkTask,
        due: String,
    },
    Mistakes,
    /// With `scene`, the journey has a scene to show before it.
    Lesson {
        id: &'static str,
        piece: String,
        scene: bool,
    },
    /// A lesson to do again.
    Revision {
        id: &'static str,
        piece: String,
    },
    /// Mixed, with no skill.
    Puzzles {
        #[schema(required)]
        skill: Option<Skill>,
    },
    /// The captain of a land, or with none, of the ladder.
    Captain {
        opponent: &'static str,
        piece: String,
        #[schema(required)]
        land: Option<&'static str>,
    },
    /// The journey's next stop.
    Finale,
    Test,
}

impl TodayWork {
    /// Whether this is homework that sets the same lesson.
    fn covers(&self, other: &TodayWork) -> bool {
        matches!((self, other), (
            TodayWork::Homework { task: HomeworkTask::Lesson { lesson }, .. },
            TodayWork::Lesson { id, .. },
        ) if lesson == id)
    }
}

impl From<OwnHomework> for TodayTask {
    fn from(OwnHomework { id, task, due, done, total, .. }: OwnHomework) -> TodayTask {
        TodayTask { work: TodayWork::Homework { id, task, due }, done, total, extra: false }
    }
}

impl App {
    /// The first call of a day chooses the card. Later ones tick it off.
    pub async fn today(&self, caller: &Caller) -> Result<Today> {
        let profile = self.named_player(caller).await?;
        let ((mut learner, seen), player) = (self.learner(caller, &profile).await?, profile.id);
        let playing = self.latest_games(caller, &player, Stage::Playing, 1).await?;
        let over = self.latest_games(caller, &player, Stage::Over, GAMES_SOUGHT).await?;
        let against_captains = over.iter().filter(|game| {
            let has_captain =
                [&game.players.silver, &game.players.bronze].iter().any(|it| it.opponent.is_some());
            has_captain && game.plies > 0 && learner.calendar.is_today(game.played_at)
        });
        learner.games_today = against_captains.map(|game| game.challenge.clone()).collect();

        let (today, plan) = (learner.calendar.today(), learner.plan());
        let has_begun =
            !(learner.journey.is_new() && seen.is_empty() && playing.is_empty() && over.is_empty());
        if learner.days.get(&today) != Some(&plan) && self.has_room(&player).await? {
            self.update_record(&player, &today.to_string(), |_| plan.clone()).await?;
        }
        let mut tasks: Vec<_> =
            self.own_homework(caller).await?.into_iter().map(TodayTask::from).collect();
        let welcome = !has_begun && tasks.is_empty();
        let mut own =
            task_views(&learner, &plan, Rung::from_id(self.ladder(caller).await?.suggested));
        own.retain(|task| !tasks.iter().any(|homework| homework.work.covers(&task.work)));
        tasks.extend(own);
        Ok(Today { welcome, tasks, game: playing.into_iter().next() })
    }

    pub(super) async fn latest_games(
        &self,
        caller: &Caller,
        player: &PlayerId,
        state: Stage,
        limit: u32,
    ) -> Result<Vec<GameSummary>> {
        let (state, profile) = (Some(state), Some(player.clone()));
        let query =
            ListQuery { state, profile, begun: Some(true), limit: Some(limit), after: None };
        Ok(self.list_games(caller, query).await?.games)
    }
}

/// With no `suggested` captain, the ladder's is left out.
pub(super) fn task_views(
    learner: &Learner,
    plan: &DayRecord,
    suggested: Option<Rung>,
) -> Vec<TodayTask> {
    let piece = |lesson: &Lesson| lesson.piece().to_string();
    let view = |Task { work, done, total, extra }| {
        let work = match work {
            Work::Mistakes => TodayWork::Mistakes,
            Work::Lesson(lesson) => {
                let scene = matches!(learner.journey.next(), Some(Stop::Scene(land)) if land.id == lesson.land);
                TodayWork::Lesson { id: &lesson.id, piece: piece(lesson), scene }
            }
            Work::Revision(lesson) => TodayWork::Revision { id: &lesson.id, piece: piece(lesson) },
            Work::Puzzles(skill) => TodayWork::Puzzles { skill },
            Work::Captain(challenge) => {
                let captain = challenge.map(|it| it.captain).or(suggested)?;
                let land = challenge.map(|it| it.land.id.as_str());
                TodayWork::Captain {
                    opponent: captain.id(),
                    piece: captain.character().to_string(),
                    land,
                }
            }
            Work::Journey(Stop::Test(_)) => TodayWork::Test,
            Work::Journey(_) => TodayWork::Finale,
        };
        Some(TodayTask { work, done, total, extra })
    };
    learner.tasks(plan).into_iter().filter_map(view).collect()
}
