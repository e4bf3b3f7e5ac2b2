//! A class at a glance, and one pupil up close.

use std::cmp::Reverse;

use anneau_coach::lessons::{Skill, journey};
use anneau_coach::practice::SKILL_LEVELS;
use anneau_game::{HouseholdId, PlayerId};
use anneau_words::Phrase;
use serde::Serialize;
use utoipa::ToSchema;

use super::cards::CardDeviceView;
use super::tries::TryView;
use crate::app::App;
use crate::caller::Caller;
use crate::error::Result;

const COMMON_TROUBLES: usize = 3;
const WRONG_ANSWERS_SHOWN: usize = 48;

#[derive(Serialize, ToSchema)]
#[serde(rename_all = "camelCase")]
pub struct ClassProgress {
    pub name: String,
    pub(super) pupils: Vec<PupilRow>,
    /// The columns of each pupil's `skills`, whose levels go from 0 to `mostLevel`.
    pub(super) skills: Vec<Skill>,
    most_level: u8,
    all_lessons: usize,
    troubles: Vec<ClassTrouble>,
}

#[derive(Serialize, ToSchema)]
#[serde(rename_all = "camelCase")]
pub(super) struct PupilRow {
    id: PlayerId,
    pub(super) name: String,
    /// Finished.
    pub(super) lessons: usize,
    pub(super) skills: Vec<u8>,
    /// Solved at the first try.
    pub(super) puzzles: u32,
    /// Those in progress too.
    pub(super) games: u32,
    /// In milliseconds since 1970.
    #[schema(required)]
    pub(super) last_active: Option<i64>,
    has_card: bool,
}

#[derive(Serialize, ToSchema)]
struct ClassTrouble {
    title: Phrase,
    /// How many have it.
    pupils: usize,
    #[schema(required)]
    lesson: Option<&'static str>,
}

#[derive(Serialize, ToSchema)]
#[serde(rename_all = "camelCase")]
pub struct PupilReport {
    name: String,
    class: HouseholdId,
    has_card: bool,
    devices: Vec<CardDeviceView>,
    /// The latest first.
    wrong_answers: Vec<TryView>,
}

impl App {
    pub async fn class_progress(&self, caller: &Caller, id: &HouseholdId) -> Result<ClassProgress> {
        let name = self.taught_class(caller, id).await?.name;
        let with_cards = self.store.card_holders(id).await?;
        let (mut pupils, mut troubles) = (Vec::new(), Vec::<ClassTrouble>::new());
        for pupil in self.roll(id).await? {
            let (learner, _) = self.learner(caller, &pupil).await?;
            let mut hers = learner.troubles();
            hers.sort_by(|a, b| a.title.id.cmp(&b.title.id));
            hers.dedup_by(|a, b| a.title == b.title);
            for trouble in hers {
                match troubles.iter_mut().find(|known| known.title == trouble.title) {
                    Some(known) => known.pupils += 1,
                    None => troubles.push(ClassTrouble {
                        title: trouble.title,
                        pupils: 1,
                        lesson: trouble.lesson,
                    }),
                }
            }
            let (states, (games, last_active)) =
                (learner.skills(), self.store.activity(&pupil.id).await?);
            let level = |skill: &Skill| {
                states.iter().find(|it| it.skill == *skill).map_or(0, |it| it.level())
            };
            pupils.push(PupilRow {
                lessons: journey().filter(|lesson| learner.journey.is_finished(lesson)).count(),
                skills: Skill::ALL.iter().map(level).collect(),
                puzzles: learner.standing.total.solved,
                has_card: with_cards.contains(&pupil.id),
                id: pupil.id,
                name: pupil.name,
                games,
                last_active,
            });
        }
        troubles.sort_by_key(|trouble| Reverse(trouble.pupils));
        troubles.truncate(COMMON_TROUBLES);
        let (skills, all_lessons) = (Skill::ALL.to_vec(), journey().count());
        Ok(ClassProgress { name, pupils, skills, most_level: SKILL_LEVELS, all_lessons, troubles })
    }

    pub async fn pupil_report(&self, caller: &Caller, id: &PlayerId) -> Result<PupilReport> {
        let pupil = self.ward(caller, id).await?;
        let tries = self.store.tries_since(id, 0).await?;
        let wrong = tries.iter().filter(|it| !it.is_right).take(WRONG_ANSWERS_SHOWN);
        Ok(PupilReport {
            has_card: self.store.card_holders(&pupil.household).await?.contains(id),
            devices: self.devices_of(id).await?,
            wrong_answers: wrong.map(Into::into).collect(),
            name: pupil.name,
            class: pupil.household,
        })
    }
}
