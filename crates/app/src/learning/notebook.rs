//! What the coach keeps in a player's progress. `docs/coach.md` describes the rows.

use std::collections::{BTreeMap, HashSet};

use anneau_coach::puzzle::{Mistake, Puzzle, Revision, Standing};
use anneau_coach::review::{ReviewedMove, moments};
use anneau_game::PlayerId;
use anneau_store::{Store, StoredGame};
use serde::{Deserialize, Serialize};

use crate::app::App;
use crate::error::Result;
use crate::limits::PROGRESS_ROWS;

const STANDING: (&str, &str) = ("puzzles", "standing");
const PUZZLE: &str = "puzzle";
const MISTAKE: &str = "mistake";
const REVIEW: &str = "review";
/// A puzzle met again sooner than this is remembered, not solved.
const FORGETTING_MILLIS: i64 = 24 * 60 * 60 * 1000;

#[derive(Serialize, Deserialize)]
struct Encounter {
    at: i64,
}

#[derive(Serialize, Deserialize)]
struct Faults {
    /// Of the game, which a take-back can reopen.
    version: u32,
    causes: BTreeMap<String, u32>,
}

pub(super) struct Notebook<'a> {
    store: &'a Store,
    profile: &'a PlayerId,
    now: i64,
}

impl App {
    pub(super) fn notebook<'a>(&'a self, profile: &'a PlayerId) -> Notebook<'a> {
        Notebook { store: &self.store, profile, now: self.host.date() }
    }
}

impl Notebook<'_> {
    pub(super) async fn standing(&self) -> Result<Standing> {
        Ok(self.store.progress(self.profile, STANDING.0, STANDING.1).await?.unwrap_or_default())
    }

    pub(super) async fn puzzles_seen(&self) -> Result<HashSet<String>> {
        let rows = self.store.list_progress(self.profile, Some(PUZZLE)).await?;
        Ok(rows.into_iter().map(|row| row.key).collect())
    }

    /// Only the first thing that happens to a puzzle counts: a solution, a wrong try or a hint.
    pub(super) async fn record_puzzle(
        &self,
        puzzle: &Puzzle,
        solved: bool,
    ) -> Result<Option<Standing>> {
        let (now, mut is_first) = (self.now, true);
        let meet = |last: Option<Encounter>| {
            let recent = last.filter(|last| last.at > now - FORGETTING_MILLIS);
            is_first = recent.is_none();
            recent.unwrap_or(Encounter { at: now })
        };
        if self.has_room().await? {
            self.store.update_progress(self.profile, PUZZLE, puzzle.id(), meet).await?;
        }
        if !is_first {
            return Ok(None);
        }
        let count = |standing: Option<Standing>| standing.unwrap_or_default().after(puzzle, solved);
        Ok(Some(self.store.update_progress(self.profile, STANDING.0, STANDING.1, count).await?))
    }

    /// The longest overdue first.
    pub(super) async fn mistakes_due(&self) -> Result<Vec<Mistake>> {
        let (rows, now) = (self.store.list_progress(self.profile, Some(MISTAKE)).await?, self.now);
        let revisions = rows.into_iter().filter_map(|row| serde_json::from_value(row.value).ok());
        let mut due: Vec<Revision> = revisions.filter(|it: &Revision| it.is_due(now)).collect();
        due.sort_by_key(|revision| revision.due);
        Ok(due.iter().filter_map(Revision::mistake).collect())
    }

    /// Does nothing for a mistake that is not this player's.
    pub(super) async fn record_mistake(&self, mistake: &Mistake, solved: bool) -> Result<()> {
        let id = mistake.id();
        if let Some(mut revision) =
            self.store.progress::<Revision>(self.profile, MISTAKE, &id).await?
        {
            revision.record(solved, self.now);
            self.store.save_progress(self.profile, MISTAKE, &id, &revision).await?;
        }
        Ok(())
    }

    pub(super) async fn has_learnt_from(&self, game: &StoredGame) -> Result<bool> {
        let faults = self.store.progress::<Faults>(self.profile, REVIEW, game.id.mark()).await?;
        Ok(faults.is_some_and(|faults| faults.version == game.game.version()))
    }

    /// Counts the causes of the player's faults in a game, and keeps the worst as puzzles.
    pub(super) async fn learn_from(
        &self,
        game: &StoredGame,
        review: &[ReviewedMove],
    ) -> Result<()> {
        if self.has_learnt_from(game).await? || !self.has_room().await? {
            return Ok(());
        }
        let is_theirs = |side| game.game.player(side).profile.as_ref() == Some(self.profile);
        // Moves that the game was set up with were played by somebody else.
        let explained: Vec<_> = (review.iter().skip(game.game.setup().moves.len()))
            .filter(|mv| mv.cause().is_some() && is_theirs(mv.position().turn()))
            .cloned()
            .collect();
        for mv in moments(&explained, None) {
            let Some(mistake) = mv.mistake() else { continue };
            let revision = Revision::new(&mistake, mv.cause(), self.now);
            self.store.save_progress(self.profile, MISTAKE, &mistake.id(), &revision).await?;
        }
        let mut faults = Faults { version: game.game.version(), causes: BTreeMap::new() };
        for cause in explained.iter().filter_map(ReviewedMove::cause) {
            *faults.causes.entry(cause.into()).or_default() += 1;
        }
        Ok(self.store.save_progress(self.profile, REVIEW, game.id.mark(), &faults).await?)
    }

    async fn has_room(&self) -> Result<bool> {
        // One game adds four rows at most.
        Ok(self.store.count_progress(self.profile).await? + 4 < PROGRESS_ROWS)
    }
}
