//! Making, listing, changing and erasing classes. The host's family is one too.

use anneau_game::{HOST, HouseholdId, PlayerId};
use anneau_store::{Class, Member, Profile};
use anneau_words::Phrase;
use serde::{Deserialize, Serialize};
use utoipa::ToSchema;

use super::cards::Card;
use super::name_list::names_in;
use super::seats::Named;
use crate::app::App;
use crate::caller::Caller;
use crate::error::{Error, Result};
use crate::limits;
use crate::players::{HouseholdFile, check_room, free_name};
use crate::policy::Right;

const LISTED_GUESTS: u32 = 500;

#[derive(Deserialize, ToSchema)]
#[serde(deny_unknown_fields)]
pub struct NewClass {
    name: String,
    #[serde(default)]
    pupils: Vec<String>,
}

#[derive(Default, Deserialize, ToSchema)]
#[serde(default, deny_unknown_fields)]
pub struct ClassChange {
    name: Option<String>,
    /// For the host. An empty id gives the class back to the host alone.
    teacher: Option<PlayerId>,
    /// More pupils.
    pupils: Vec<String>,
}

/// Names as a spreadsheet gives them.
#[derive(Deserialize, ToSchema)]
pub struct NameList {
    text: String,
}

#[derive(Serialize, ToSchema)]
pub struct Enrolled {
    id: HouseholdId,
    /// Those who were just added.
    pupils: Vec<Card>,
}

#[derive(Serialize, ToSchema)]
pub struct ClassView {
    /// `host` for the host's family, which has no name.
    id: HouseholdId,
    name: String,
    #[schema(required)]
    teacher: Option<PlayerId>,
    size: u32,
}

/// Only the host is given teachers and guests.
#[derive(Serialize, ToSchema)]
pub struct ClubView {
    classes: Vec<ClassView>,
    teachers: Vec<Named>,
    guests: Vec<GuestView>,
}

#[derive(Serialize, ToSchema)]
#[serde(rename_all = "camelCase")]
struct GuestView {
    id: PlayerId,
    name: String,
    came_at: i64,
}

impl App {
    pub async fn view_club(&self, caller: &Caller) -> Result<ClubView> {
        self.allow(caller, Right::OpenClasses)?;
        let family = (
            Class { id: HOST.clone(), name: String::new(), teacher: None },
            // A family has a first player, even before anyone has asked for her.
            self.roll(&HOST).await?.len().max(1) as u32,
        );
        let classes = ([family].into_iter().chain(self.store.classes().await?))
            .filter(|(class, _)| self.may(caller, Right::Teach(class)))
            .map(|(Class { id, name, teacher }, size)| ClassView { id, name, teacher, size });
        let mut view =
            ClubView { classes: classes.collect(), teachers: Vec::new(), guests: Vec::new() };
        if self.may(caller, Right::Administer) {
            view.teachers = self
                .store
                .teachers()
                .await?
                .into_iter()
                .map(|(id, name)| Named { id, name })
                .collect();
            let guests = self.store.guests(LISTED_GUESTS).await?.into_iter();
            view.guests =
                guests.map(|(id, name, came_at)| GuestView { id, name, came_at }).collect();
        }
        Ok(view)
    }

    /// Nothing is stored, so that a teacher sees the names before they are pupils.
    pub fn read_names(&self, caller: &Caller, list: &NameList) -> Result<Vec<String>> {
        self.allow(caller, Right::OpenClasses)?;
        let unclear = |row: String| {
            let shown: String = row.chars().take(limits::NAME_CHARS).collect();
            Error::Invalid(Phrase::new("error-pupil-columns").text("line", shown))
        };
        checked_names(&names_in(&list.text).map_err(unclear)?)
    }

    pub async fn create_class(&self, caller: &Caller, wish: NewClass) -> Result<Enrolled> {
        self.allow(caller, Right::OpenClasses)?;
        let (name, pupils) = (limits::required_name(&wish.name)?, checked_names(&wish.pupils)?);
        let class =
            Class { id: self.host.new_id().into(), name, teacher: caller.teacher().cloned() };
        self.store.save_class(&class).await?;
        self.enrol(class.id, pupils).await
    }

    pub async fn change_class(
        &self,
        caller: &Caller,
        id: &HouseholdId,
        change: ClassChange,
    ) -> Result<Enrolled> {
        let (mut class, pupils) =
            (self.taught_class(caller, id).await?, checked_names(&change.pupils)?);
        if let Some(name) = &change.name {
            class.name = limits::required_name(name)?;
        }
        if let Some(wanted) = &change.teacher {
            self.allow(caller, Right::Administer)?;
            class.teacher =
                self.store.teachers().await?.into_iter().map(|(id, _)| id).find(|id| id == wanted);
            if class.teacher.is_none() && !wanted.is_empty() {
                return Err(Error::not_found());
            }
        }
        if *id != HOST {
            self.store.save_class(&class).await?;
        }
        self.enrol(class.id, pupils).await
    }

    /// With its pupils and all that they did.
    pub async fn erase_class(&self, caller: &Caller, id: &HouseholdId) -> Result<()> {
        if self.taught_class(caller, id).await?.id == HOST {
            return Err(Error::not_found());
        }
        for pupil in self.store.pupils(id).await? {
            self.erase_profile(caller, &pupil.id).await?;
        }
        let games = self.store.games_of_household(id).await?;
        for game in &games {
            self.store.delete_game(game, id).await?;
        }
        self.live.games_changed(games).await;
        Ok(self.store.delete_class(id).await?)
    }

    /// Its name, and its pupils as one household's file.
    pub async fn export_class(
        &self,
        caller: &Caller,
        id: &HouseholdId,
    ) -> Result<(String, HouseholdFile)> {
        Ok((self.taught_class(caller, id).await?.name, self.household_file(id).await?))
    }

    /// Its pupils, less the nameless player that a family starts with, if others came and nobody
    /// has used it.
    pub(super) async fn roll(&self, class: &HouseholdId) -> Result<Vec<Profile>> {
        let mut pupils = self.store.pupils(class).await?;
        if let [first, _, ..] = &pupils[..]
            && first.name.is_empty()
            && self.store.activity(&first.id).await?.1.is_none()
        {
            pupils.remove(0);
        }
        Ok(pupils)
    }

    /// A name that is taken gets a number, as two cards must not look the same.
    async fn enrol(&self, id: HouseholdId, names: Vec<String>) -> Result<Enrolled> {
        let add = |members: &mut Vec<Member>| {
            let add_one = |name: String| {
                check_room(members)?;
                let pupil =
                    Profile::new(self.host.new_id().into(), &id, &free_name(&name, members));
                members.push(Member::new(pupil.clone()));
                Ok(pupil)
            };
            names.into_iter().map(add_one).collect::<Result<Vec<_>>>()
        };
        let added = self.store.edit_household(&id, add).await?;
        Ok(Enrolled { pupils: self.issue_cards(&added).await?, id })
    }
}

fn checked_names(names: &[String]) -> Result<Vec<String>> {
    let most = limits::PROFILES_PER_HOUSEHOLD;
    if names.len() > most {
        return Err(Error::Invalid(Phrase::new("error-class-too-large").number("most", most)));
    }
    let check = |name: &String| {
        let shown: String = name.chars().filter(|c| !c.is_control()).take(20).collect();
        let refusal =
            Phrase::new("error-pupil-name").text("name", shown).number("most", limits::NAME_CHARS);
        limits::required_name(name).map_err(|_| Error::Invalid(refusal))
    };
    names.iter().map(check).collect()
}
