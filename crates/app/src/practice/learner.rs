//! The records that practice keeps, and a player as all her records describe her.

use std::collections::{BTreeMap, HashSet};

use anneau_coach::lessons::LessonRecord;
use anneau_coach::practice::{Calendar, Dated, DayRecord, Learner};
use anneau_coach::puzzle::{Climb, PuzzleRecord, Revision, SolverStanding};
use anneau_store::{Profile, Progress};
use jiff::Timestamp;

use crate::app::App;
use crate::caller::Caller;
use crate::error::Result;
use crate::learning::Faults;
use crate::progress::{Record, Refusals};

/// Keyed by the puzzle's id.
impl Record for PuzzleRecord {
    const KIND: &'static str = "puzzle";

    fn merge(self, other: PuzzleRecord) -> PuzzleRecord {
        PuzzleRecord::merge(self, other)
    }
}

/// One row, which only the first release wrote.
impl Record for SolverStanding {
    const KIND: &'static str = "puzzles";

    fn merge(self, other: SolverStanding) -> SolverStanding {
        self.max(other)
    }
}

/// Keyed by the mistake's id.
impl Record for Revision {
    const KIND: &'static str = "mistake";

    fn merge(self, other: Revision) -> Revision {
        Revision::merge(self, other)
    }
}

/// Keyed by the day's number.
impl Record for DayRecord {
    const KIND: &'static str = "day";

    fn merge(self, other: DayRecord) -> DayRecord {
        self.max(other)
    }
}

/// One row.
impl Record for Climb {
    const KIND: &'static str = "climb";

    fn merge(self, other: Climb) -> Climb {
        Climb::merge(self, other)
    }
}

fn read<T: Record>(rows: &[Progress]) -> impl Iterator<Item = (String, Dated<T>)> {
    rows.iter().filter(|row| row.kind == T::KIND).filter_map(|row| {
        let value = T::deserialize(&row.value).ok()?;
        Some((row.key.clone(), Dated { at: row.updated_at, value }))
    })
}

impl App {
    /// With the ids of the puzzles that she has met.
    pub(crate) async fn learner(
        &self,
        caller: &Caller,
        player: &Profile,
    ) -> Result<(Learner, HashSet<String>)> {
        let rows = self.store.list_progress(&player.id, None).await?;
        let now = self.host.date();
        let moment = Timestamp::from_millisecond(now).unwrap_or_default();
        let ahead_of_utc = 1000 * i64::from(self.time_zone(caller).to_offset(moment).seconds());

        let (seen, records): (HashSet<_>, Vec<_>) = read::<PuzzleRecord>(&rows).unzip();
        let results = records.into_iter().flat_map(|record| record.value.results).collect();
        let mut reviews: Vec<_> = read::<Faults>(&rows)
            .map(|(_, Dated { at, value })| Dated { at, value: value.causes })
            .collect();
        reviews.sort_by_key(|review| review.at);
        let lessons: BTreeMap<_, _> = read::<LessonRecord>(&rows).collect();
        let mut learner = Learner {
            calendar: Calendar { now, ahead_of_utc },
            journey: self.journey_of(player).await?,
            lessons,
            standing: read::<SolverStanding>(&rows)
                .next()
                .map(|(_, it)| it.value)
                .unwrap_or_default(),
            results,
            mistakes: read::<Revision>(&rows).map(|(_, it)| it.value).collect(),
            reviews,
            refusals: read::<Refusals>(&rows)
                .map(|(reason, Dated { at, value })| (reason, Dated { at, value: value.0.count }))
                .collect(),
            days: read::<DayRecord>(&rows)
                .filter_map(|(day, it)| Some((day.parse::<i32>().ok()?.into(), it.value)))
                .collect(),
            games_today: Vec::new(),
        };
        learner.results.iter().for_each(|result| learner.standing.count(result));
        Ok((learner, seen))
    }
}
