//! What the review of a game leaves in a player's progress.

use std::collections::BTreeMap;

use anneau_coach::puzzle::Revision;
use anneau_coach::review::{ReviewedMove, moments};
use anneau_game::PlayerId;
use anneau_store::StoredGame;
use serde::{Deserialize, Serialize};

use crate::app::App;
use crate::error::Result;
use crate::limits::PROGRESS_ROWS;
use crate::progress::Record;

/// How often each cause tripped her in one game, whose mark is the key.
#[derive(PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub(crate) struct Faults {
    /// Of the game, which a take-back can reopen.
    #[serde(default)]
    version: u32,
    pub(crate) causes: BTreeMap<String, u32>,
}

impl Record for Faults {
    const KIND: &'static str = "review";

    fn merge(self, other: Faults) -> Faults {
        self.max(other)
    }
}

impl App {
    pub(super) async fn has_learnt_from(
        &self,
        player: &PlayerId,
        game: &StoredGame,
    ) -> Result<bool> {
        let faults = self.record::<Faults>(player, game.id.mark()).await?;
        Ok(faults.is_some_and(|faults| faults.version == game.game.version()))
    }

    /// Counts the causes of the player's faults in a game, and keeps the worst as puzzles.
    pub(super) async fn learn_from(
        &self,
        player: &PlayerId,
        game: &StoredGame,
        review: &[ReviewedMove],
    ) -> Result<()> {
        if self.has_learnt_from(player, game).await? || !self.has_room(player).await? {
            return Ok(());
        }
        let is_theirs = |side| game.game.player(side).profile.as_ref() == Some(player);
        // Moves that the game was set up with were played by somebody else.
        let explained: Vec<_> = (review.iter().skip(game.game.setup().moves.len()))
            .filter(|mv| mv.cause().is_some() && is_theirs(mv.position().turn()))
            .cloned()
            .collect();
        for mv in moments(&explained, None) {
            let Some(mistake) = mv.mistake() else { continue };
            let revision = Revision::new(&mistake, mv.cause(), self.host.date());
            self.update_record(player, &mistake.id(), |_| revision).await?;
        }
        let mut faults = Faults { version: game.game.version(), causes: BTreeMap::new() };
        for cause in explained.iter().filter_map(ReviewedMove::cause) {
            *faults.causes.entry(cause.into()).or_default() += 1;
        }
        self.update_record(player, game.id.mark(), |_| faults).await.map(drop)
    }

    pub(crate) async fn has_room(&self, player: &PlayerId) -> Result<bool> {
        // One game adds four rows at most.
        Ok(self.store.count_progress(player).await? + 4 < PROGRESS_ROWS)
    }
}
