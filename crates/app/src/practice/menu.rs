//! What stands beside the puzzles: the themes to choose from, and how the player is doing.

use anneau_coach::lessons::Skill;
use anneau_coach::puzzle::Theme;
use serde::Serialize;
use utoipa::ToSchema;

use super::puzzles::PuzzleStanding;
use super::today::{TodayTask, task_views};
use crate::app::App;
use crate::caller::Caller;
use crate::error::Result;

#[derive(Debug, Serialize, ToSchema)]
#[serde(rename_all = "camelCase")]
pub struct PuzzleMenu {
    pub standing: PuzzleStanding,
    pub mistakes_due: usize,
    themes: Vec<ThemeView>,
    /// Her card's mistakes and puzzles, if she has been given today's.
    pub today: Vec<TodayTask>,
}

#[derive(Debug, Serialize, ToSchema)]
struct ThemeView {
    theme: Theme,
    skill: Skill,
    taught: bool,
}

impl App {
    pub async fn puzzle_menu(&self, caller: &Caller) -> Result<PuzzleMenu> {
        let (learner, _) = self.learner(caller, &self.named_player(caller).await?).await?;
        let taught = learner.taught();
        // No puzzle of ours is without a theme.
        let offered = Theme::ALL.iter().filter(|&&theme| theme != Theme::BestMove);
        let view = |&theme: &Theme| {
            Some(ThemeView { theme, skill: theme.skill()?, taught: taught.contains(theme) })
        };
        let mut themes: Vec<_> = offered.filter_map(view).collect();
        themes.sort_by_key(|view| view.skill);
        let plan = learner.days.get(&learner.calendar.today());
        Ok(PuzzleMenu {
            standing: (&learner.standing).into(),
            mistakes_due: learner.mistakes_due().len(),
            themes,
            today: plan.map(|plan| task_views(&learner, plan, None)).unwrap_or_default(),
        })
    }
}
