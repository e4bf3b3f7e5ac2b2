//! A stop, as a page shows it.

use anneau_coach::journey::Stop;
use anneau_coach::lessons::{Road, roads};
use serde::Serialize;
use utoipa::ToSchema;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, ToSchema)]
#[serde(rename_all = "lowercase")]
pub enum StopKind {
    Scene,
    Lesson,
    Challenge,
    Finale,
    Test,
}

#[derive(Clone, Debug, Serialize, ToSchema)]
pub struct StopView {
    pub kind: StopKind,
    /// The lesson's, the land's, or for a finale or a test the road's. A test may be `placement`.
    pub id: &'static str,
    #[schema(required)]
    pub road: Option<&'static str>,
    #[schema(required)]
    pub land: Option<&'static str>,
    /// The piece that pictures a lesson or a captain.
    #[schema(required)]
    pub piece: Option<String>,
    /// The opponent of a challenge.
    #[schema(required)]
    pub captain: Option<&'static str>,
    pub done: bool,
    /// Of a finished lesson, from 1 to 3.
    pub stars: u8,
}

/// As it stands before it is done.
impl From<Stop> for StopView {
    fn from(stop: Stop) -> StopView {
        let view = |kind, id: &'static str, land: Option<&'static str>| {
            let holds = |road: &&Road| match land {
                Some(land) => road.lands.iter().any(|other| other.id == land),
                None => road.id == id,
            };
            let road = roads().iter().find(holds).map(|road| road.id.as_str());
            StopView { kind, id, road, land, piece: None, captain: None, done: false, stars: 0 }
        };
        match stop {
            Stop::Scene(land) => view(StopKind::Scene, &land.id, Some(&land.id)),
            Stop::Lesson(lesson) => StopView {
                piece: Some(lesson.piece().to_string()),
                ..view(StopKind::Lesson, &lesson.id, Some(&lesson.land))
            },
            Stop::Challenge(challenge) => StopView {
                piece: Some(challenge.captain.character().to_string()),
                captain: Some(challenge.captain.id()),
                ..view(StopKind::Challenge, &challenge.land.id, Some(&challenge.land.id))
            },
            Stop::Finale(road) => view(StopKind::Finale, &road.id, None),
            Stop::Test(exam) => view(StopKind::Test, exam.id(), None),
        }
    }
}
