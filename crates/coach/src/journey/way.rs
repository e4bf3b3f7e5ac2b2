//! The order of the stops, and where a player stands among them.

use std::collections::BTreeSet;

use super::challenge::Challenge;
use super::exam::Exam;
use super::record::{QuestRecord, rank};
use crate::lessons::{Land, Lesson, LessonRecord, Road, journey, roads};

#[derive(Clone, Copy, Debug)]
pub enum Stop {
    Scene(&'static Land),
    Lesson(&'static Lesson),
    Challenge(Challenge),
    Finale(&'static Road),
    Test(Exam),
}

pub fn lands() -> impl Iterator<Item = &'static Land> {
    roads().iter().flat_map(|road| &road.lands)
}

pub fn land(id: &str) -> Option<&'static Land> {
    lands().find(|land| land.id == id)
}

pub fn road(id: &str) -> Option<&'static Road> {
    roads().iter().find(|road| road.id == id)
}

fn stops() -> impl Iterator<Item = Stop> {
    let across = |land: &'static Land| {
        let lessons = land.lessons.iter().map(Stop::Lesson);
        [Stop::Scene(land)].into_iter().chain(lessons).chain([Stop::Challenge(Challenge::of(land))])
    };
    roads().iter().flat_map(move |road| {
        road.lands.iter().flat_map(across).chain([Stop::Finale(road), Stop::Test(Exam::Road(road))])
    })
}

fn last_land(road: &Road) -> &str {
    road.lands.last().map_or("", |land| &land.id)
}

/// One player's progress. No stop is locked: this only says which one to suggest.
#[derive(Clone, Debug)]
pub struct Journey {
    finished: BTreeSet<&'static str>,
    has_stars: bool,
    record: QuestRecord,
    tells_story: bool,
}

impl Journey {
    /// `lessons` are her records, by lesson id.
    pub fn of<'a, Id: AsRef<str>>(
        lessons: impl IntoIterator<Item = (Id, &'a LessonRecord)>,
        record: &QuestRecord,
    ) -> Journey {
        let (mut finished, mut has_stars) = (BTreeSet::new(), false);
        for (id, results) in lessons {
            let lesson = journey().find(|lesson| lesson.id == id.as_ref());
            finished.extend(lesson.filter(|it| results.is_finished(it)).map(|it| it.id.as_str()));
            has_stars |= results.is_begun();
        }
        Journey { finished, has_stars, record: record.clone(), tells_story: true }
    }

    /// With no scene and no finale, as for the classic set.
    pub fn without_story(self) -> Journey {
        Journey { tells_story: false, ..self }
    }

    pub fn tells_story(&self) -> bool {
        self.tells_story
    }

    pub fn record(&self) -> &QuestRecord {
        &self.record
    }

    /// She has neither begun a lesson nor said whether she can play.
    pub fn is_new(&self) -> bool {
        !self.has_stars && self.record == QuestRecord::default()
    }

    /// Whether her placement test put her past this land.
    pub fn starts_after(&self, land: &str) -> bool {
        rank(land) < self.record.start().and_then(rank)
    }

    pub fn is_taught(&self, lesson: &Lesson) -> bool {
        self.is_finished(lesson) || self.starts_after(&lesson.land)
    }

    pub fn is_finished(&self, lesson: &Lesson) -> bool {
        self.finished.contains(lesson.id.as_str())
    }

    /// `None` at the journey's end. What she put off comes back once all else is done.
    pub fn next(&self) -> Option<Stop> {
        if self.is_being_placed() {
            return Some(Stop::Test(Exam::Placement));
        }
        let waiting = || stops().filter(|&stop| self.waits(stop));
        waiting().find(|&stop| !self.is_put_off(stop)).or_else(|| waiting().next())
    }

    pub fn next_lesson(&self) -> Option<&'static Lesson> {
        journey().find(|lesson| !self.is_taught(lesson))
    }

    /// The captain of a land whose lessons are all done; one that she put off comes last.
    pub fn next_challenge(&self) -> Option<Challenge> {
        let is_ready = |land: &&Land| land.lessons.iter().all(|lesson| self.is_finished(lesson));
        let ready = lands().filter(is_ready).map(Challenge::of);
        let waiting = ready.filter(|&challenge| self.waits(Stop::Challenge(challenge)));
        waiting.min_by_key(|&challenge| self.is_put_off(Stop::Challenge(challenge)))
    }

    fn is_being_placed(&self) -> bool {
        let is_sitting = self.record.sittings.contains_key(Exam::Placement.id());
        is_sitting && self.record.start().is_none() && !self.has_stars
    }

    fn has_beaten(&self, land: &str) -> bool {
        self.record.challenges.get(land).is_some_and(|challenge| challenge.won)
    }

    fn waits(&self, stop: Stop) -> bool {
        let is_untold = |id: &str| self.tells_story && !self.record.seen.contains(id);
        let is_ahead = |land: &str| !self.starts_after(land) && !self.has_beaten(land);
        match stop {
            Stop::Scene(land) => is_untold(&land.id) && is_ahead(&land.id),
            Stop::Lesson(lesson) => !self.is_taught(lesson),
            Stop::Challenge(challenge) => is_ahead(&challenge.land.id),
            // It tells of the victory over the road's last captain.
            Stop::Finale(road) => is_untold(&road.id) && self.has_beaten(last_land(road)),
            Stop::Test(Exam::Road(road)) => {
                self.record.test(&road.id).passed_at.is_none()
                    && !self.starts_after(last_land(road))
            }
            Stop::Test(Exam::Placement) => false,
        }
    }

    fn is_put_off(&self, stop: Stop) -> bool {
        match stop {
            Stop::Challenge(challenge) => self.record.put_off.contains(&challenge.land.id),
            Stop::Test(exam) => self.record.put_off.contains(exam.id()),
            _ => false,
        }
    }
}
