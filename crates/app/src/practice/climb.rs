//! The climb: ever harder puzzles, for a best score.

use anneau_coach::puzzle::{Climb, Themes, Wish};
use serde::{Deserialize, Serialize};
use utoipa::ToSchema;

use super::puzzles::focus;
use crate::app::App;
use crate::caller::Caller;
use crate::error::Result;
use crate::wire::{PuzzleTask, PuzzleTurn};

/// The key of the one record.
pub(super) const CLIMB: &str = "latest";

#[derive(Default, Deserialize, ToSchema)]
#[serde(default)]
pub struct ClimbRequest {
    /// Begins a new climb. Without it, the latest goes on.
    pub begin: bool,
    /// Ends the latest, with the score that it has.
    pub stop: bool,
    /// Three minutes.
    pub timed: bool,
    /// Any theme, taught or not.
    pub all: bool,
}

#[derive(Debug, Serialize, ToSchema)]
#[serde(rename_all = "camelCase")]
pub struct ClimbView {
    /// The puzzle that waits; null when no climb is under way.
    #[schema(required)]
    pub turn: Option<PuzzleTurn>,
    pub score: u16,
    /// Misses that she may still make, and in all.
    pub lives: u8,
    pub most_lives: u8,
    #[schema(required)]
    pub millis_left: Option<i64>,
    /// The score beats her earlier ones.
    pub record: bool,
    pub best: u16,
    pub best_timed: u16,
    /// With no theme taught, a climb must ask for all.
    pub has_themes: bool,
}

impl App {
    /// Asking again gives the same puzzle, until a try at it is judged.
    pub async fn climb(&self, caller: &Caller, request: ClimbRequest) -> Result<ClimbView> {
        let profile = self.named_player(caller).await?;
        let (player, now) = (&profile.id, self.host.date());
        let (learner, seen) = self.learner(caller, &profile).await?;
        let taught = learner.taught();
        let has_themes = taught != Themes::NONE;
        let begin =
            |old: Option<Climb>| old.unwrap_or_default().begin(request.timed, request.all, now);
        let stop = |old: Option<Climb>| {
            let mut climb = old.unwrap_or_default();
            climb.stopped = true;
            climb
        };
        let mut climb = match request.begin && (has_themes || request.all) {
            true => self.update_record(player, CLIMB, begin).await?,
            false if request.stop => self.update_record(player, CLIMB, stop).await?,
            false => self.record(player, CLIMB).await?.unwrap_or_default(),
        };
        if climb.is_under_way(now) && climb.waiting().is_none() {
            let wish = Wish::new(focus(None, None, climb.all_themes), taught, |_| climb.aim());
            let puzzle =
                self.choose_puzzle(&wish, |id| climb.has_set(id) || seen.contains(id)).await?;
            let set = |climb: Option<Climb>| {
                let mut climb = climb.unwrap_or_default();
                climb.set(puzzle.id());
                climb
            };
            climb = self.update_record(player, CLIMB, set).await?;
        }
        let puzzle = match climb.waiting().filter(|_| climb.is_under_way(now)) {
            Some(id) => self.find_puzzle(id).await?,
            None => None,
        };
        let turn = puzzle.and_then(|puzzle| {
            let task =
                PuzzleTask::Puzzle { id: puzzle.id().into(), found: 0, way: None, climbing: true };
            Some(PuzzleTurn::of_puzzle(&puzzle, 0)?.for_task(task))
        });
        Ok(ClimbView {
            turn,
            score: climb.score,
            lives: Climb::LIVES.saturating_sub(climb.misses),
            most_lives: Climb::LIVES,
            millis_left: climb.millis_left(now),
            record: climb.is_record(),
            best: climb.best(false),
            best_timed: climb.best(true),
            has_themes,
        })
    }
}
