//! The three roads, and the stop that comes next.

use anneau_coach::journey::{Challenge, Exam, Stop, land, lands, road};
use anneau_coach::lessons::{Land, Lesson, MOST_STARS, Road, journey, roads};
use anneau_game::PlayerId;
use anneau_store::{ListPage, Owner, Profile};
use serde::Serialize;
use utoipa::ToSchema;

use super::quest::off_the_map;
use super::stop::StopView;
use crate::app::App;
use crate::caller::Caller;
use crate::error::Result;

#[derive(Debug, Serialize, ToSchema)]
pub struct NextStop {
    /// She has done nothing yet, and is first asked whether she can play.
    pub welcome: bool,
    /// Null at the journey's end.
    #[schema(required)]
    pub stop: Option<StopView>,
}

#[derive(Debug, Serialize, ToSchema)]
#[serde(rename_all = "camelCase")]
pub struct JourneyView {
    pub next: NextStop,
    pub roads: Vec<RoadView>,
    /// Those of all her exercises.
    pub stars: usize,
    pub most_stars: usize,
}

#[derive(Debug, Serialize, ToSchema)]
pub struct RoadView {
    pub id: &'static str,
    pub lands: Vec<LandView>,
    pub test: StopView,
}

#[derive(Debug, Serialize, ToSchema)]
pub struct LandView {
    pub id: &'static str,
    /// Her placement test put her past it.
    pub known: bool,
    /// She has its keepsake.
    pub won: bool,
    /// Its lessons, then its captain.
    pub stops: Vec<StopView>,
}

impl App {
    pub async fn read_journey(&self, caller: &Caller, id: &PlayerId) -> Result<JourneyView> {
        let player = self.player(caller, id).await?;
        let (way, records) = (self.journey_of(&player).await?, self.lesson_records(id).await?);
        let stars = |lesson: &Lesson| -> usize {
            let Some(record) = records.get(lesson.id.as_str()) else { return 0 };
            lesson.exercises.iter().map(|exercise| usize::from(record.stars(exercise))).sum()
        };
        let lesson_view = |lesson: &'static Lesson| {
            let stars = records.get(lesson.id.as_str()).map_or(0, |record| record.grade(lesson));
            StopView { done: way.is_finished(lesson), stars, ..Stop::Lesson(lesson).into() }
        };
        let land_view = |land: &'static Land| {
            let won = way.record().challenge(&land.id).won;
            let captain = StopView { done: won, ..Stop::Challenge(Challenge::of(land)).into() };
            let stops = land.lessons.iter().map(lesson_view).chain([captain]).collect();
            LandView { id: &land.id, known: way.starts_after(&land.id), won, stops }
        };
        let road_view = |road: &'static Road| RoadView {
            id: &road.id,
            lands: road.lands.iter().map(land_view).collect(),
            test: StopView {
                done: way.record().test(&road.id).passed_at.is_some(),
                ..Stop::Test(Exam::Road(road)).into()
            },
        };
        let exercises: usize = journey().map(|lesson| lesson.exercises.len()).sum();
        Ok(JourneyView {
            roads: roads().iter().map(road_view).collect(),
            stars: journey().map(stars).sum(),
            most_stars: usize::from(MOST_STARS) * exercises,
            next: self.next_stop_of(&player).await?,
        })
    }

    pub async fn next_stop(&self, caller: &Caller, id: &PlayerId) -> Result<NextStop> {
        self.next_stop_of(&self.player(caller, id).await?).await
    }

    async fn next_stop_of(&self, player: &Profile) -> Result<NextStop> {
        let way = self.journey_of(player).await?;
        let welcome = way.is_new() && !self.has_played(&player.id).await?;
        Ok(NextStop { welcome, stop: way.next().map(Into::into) })
    }

    /// Whether she has a game or a puzzle to her name.
    async fn has_played(&self, player: &PlayerId) -> Result<bool> {
        let one = ListPage { owner: Owner::Player(player), finished: None, after: None, limit: 1 };
        let has_games = !self.find_games(one, |game| game.summary.plies > 0).await?.is_empty();
        Ok(has_games || !self.store.list_progress(player, None).await?.is_empty())
    }

    /// For someone who has never played: she starts in the first land.
    pub async fn start_journey(&self, caller: &Caller, id: &PlayerId) -> Result<NextStop> {
        let player = self.player(caller, id).await?;
        let first = lands().next().ok_or_else(off_the_map)?;
        self.change_quest(id, |record| record.start_at(&first.id)).await?;
        self.next_stop_of(&player).await
    }

    /// A scene that she only peeps at from afar is told again when she gets there.
    pub async fn see_scene(&self, caller: &Caller, id: &PlayerId, place: &str) -> Result<NextStop> {
        let player = self.player(caller, id).await?;
        check_place(place)?;
        let is_due = match self.journey_of(&player).await?.next() {
            Some(Stop::Scene(Land { id, .. }) | Stop::Finale(Road { id, .. })) => id == place,
            _ => false,
        };
        if is_due {
            self.change_quest(id, |record| record.seen.extend([place.to_owned()])).await?;
        }
        self.next_stop_of(&player).await
    }

    /// Leaves a land's challenge, or a road's test, until all else is done.
    pub async fn put_off(&self, caller: &Caller, id: &PlayerId, place: &str) -> Result<NextStop> {
        let player = self.player(caller, id).await?;
        check_place(place)?;
        let is_due = match self.journey_of(&player).await?.next() {
            Some(Stop::Challenge(challenge)) => challenge.land.id == place,
            Some(Stop::Test(exam)) => exam.id() == place,
            _ => false,
        };
        if is_due {
            self.change_quest(id, |record| record.put_off.extend([place.to_owned()])).await?;
        }
        self.next_stop_of(&player).await
    }
}

fn check_place(id: &str) -> Result<()> {
    if land(id).is_some() || road(id).is_some() { Ok(()) } else { Err(off_the_map()) }
}
