//! The roads, their lands and their lessons, as `course.json` orders them.

use std::sync::LazyLock;

use rust_embed::Embed;
use serde::{Deserialize, Deserializer};

use super::exercise::Exercise;
use super::lesson::Lesson;

#[derive(Embed)]
#[folder = "lessons"]
pub(super) struct Files;

#[derive(Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Road {
    pub id: String,
    pub lands: Vec<Land>,
}

#[derive(Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Land {
    pub id: String,
    #[serde(deserialize_with = "read_lessons")]
    pub lessons: Vec<Lesson>,
    /// The mini-game that ends a land where a whole game cannot be played yet.
    pub challenge: Option<Exercise>,
}

impl Road {
    pub fn lessons(&self) -> impl Iterator<Item = &Lesson> + Clone {
        self.lands.iter().flat_map(|land| &land.lessons)
    }
}

pub fn roads() -> &'static [Road] {
    static ROADS: LazyLock<Vec<Road>> = LazyLock::new(|| {
        let mut roads: Vec<Road> = serde_json::from_str(include_str!("../../course.json"))
            .unwrap_or_else(|error| panic!("course.json: {error}"));
        for land in roads.iter_mut().flat_map(|road| &mut road.lands) {
            land.lessons.iter_mut().for_each(|lesson| lesson.land.clone_from(&land.id));
        }
        roads
    });
    &ROADS
}

fn read_lessons<'de, D: Deserializer<'de>>(ids: D) -> Result<Vec<Lesson>, D::Error> {
    let read = |id: &String| {
        let name = format!("{id}.json");
        let file = Files::get(&name).unwrap_or_else(|| panic!("lessons/{name} is missing"));
        serde_json::from_slice(&file.data).unwrap_or_else(|error| panic!("lessons/{name}: {error}"))
    };
    Ok(Vec::<String>::deserialize(ids)?.iter().map(read).collect())
}

/// Every lesson of every road, in order.
pub fn journey() -> impl Iterator<Item = &'static Lesson> + Clone {
    roads().iter().flat_map(Road::lessons)
}

pub fn lesson(id: &str) -> Option<&'static Lesson> {
    journey().find(|lesson| lesson.id == id)
}

/// The lesson that teaches a puzzle theme, given by Lichess's name.
pub fn lesson_for_theme(name: &str) -> Option<&'static Lesson> {
    journey().find(|lesson| lesson.themes.iter().any(|theme| theme == name))
}

/// The lesson that deals with the cause of a mistake.
pub fn lesson_for_cause(code: &str) -> Option<&'static Lesson> {
    journey().find(|lesson| lesson.causes.iter().any(|cause| cause == code))
}

/// `None` for a land's challenge.
pub fn lesson_of(exercise_id: &str) -> Option<&'static Lesson> {
    journey().find(|lesson| lesson.exercises.iter().any(|exercise| exercise.id == exercise_id))
}

/// A lesson's exercise, or a land's challenge.
pub fn exercise(id: &str) -> Option<&'static Exercise> {
    exercises().find(|exercise| exercise.id == id)
}

pub(super) fn exercises() -> impl Iterator<Item = &'static Exercise> {
    let challenges = roads().iter().flat_map(|road| &road.lands).flat_map(|land| &land.challenge);
    journey().flat_map(|lesson| &lesson.exercises).chain(challenges)
}
