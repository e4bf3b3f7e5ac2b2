//! Which player of the household each player of a file becomes.

use anneau_game::HouseholdId;
use anneau_store::{Member, Profile, same_name};
use anneau_words::Phrase;
use serde::Deserialize;
use utoipa::ToSchema;

use super::format::SavedPlayer;
use crate::error::{Error, Result};
use crate::host::Host;
use crate::limits;
use crate::players::names::{check_room, free_name, merge_settings};

/// What to do with a player who is, or may be, already here. By default she is merged when the
/// file descends from her, and is kept apart when only the name is the same.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Deserialize, ToSchema)]
#[serde(rename_all = "lowercase")]
pub enum Known {
    /// Merges a namesake too.
    Merge,
    /// Adds a separate copy.
    Copy,
    /// Changes nothing, and answers `already-here` or `same-name`.
    Ask,
}

/// More than a player gathers in a life of moving between devices.
const MOST_IDENTITIES: usize = 1000;

/// Adds or completes members. Gives the place of each of the file's players among them, and
/// whether she was there before.
pub(super) fn find_places(
    host: &dyn Host,
    household: &HouseholdId,
    members: &mut Vec<Member>,
    players: &[SavedPlayer],
    known: Option<Known>,
) -> Result<Vec<(usize, bool)>> {
    let mut places = vec![None; players.len()];
    let mut match_by = |is_her: &dyn Fn(&SavedPlayer, &Member) -> bool| {
        let mut names = Vec::new();
        for (index, player) in players.iter().enumerate() {
            let is_free = |place: &usize| !places.contains(&Some(*place));
            let found = (0..members.len()).filter(is_free).find(|&at| is_her(player, &members[at]));
            if places[index].is_none() && found.is_some() {
                places[index] = found;
                names.extend(found.map(|at| members[at].profile.name.clone()));
            }
        }
        names
    };
    if known != Some(Known::Copy) {
        let descendants = match_by(&descends);
        let namesakes = match known {
            Some(_) => {
                match_by(&|player, member| same_name(player.name.trim(), &member.profile.name))
            }
            None => Vec::new(),
        };
        let (id, names) = match namesakes.is_empty() {
            true => ("error-already-here", descendants),
            false => ("error-same-name", namesakes),
        };
        if known == Some(Known::Ask) && !names.is_empty() {
            return Err(question(id, &names));
        }
    }
    let was_here: Vec<_> = places.iter().map(Option::is_some).collect();
    places.iter().flatten().for_each(|&place| members[place].is_blank = false);
    let mut found = Vec::new();
    for ((player, place), was_here) in players.iter().zip(places).zip(was_here) {
        let place = match place.or_else(|| members.iter().position(|member| member.is_blank)) {
            Some(place) => place,
            None => {
                check_room(members)?;
                members.push(Member::new(Profile::new(host.new_id().into(), household, "")));
                members.len() - 1
            }
        };
        // A separate copy must not be taken for her by the next file.
        let is_copy = known == Some(Known::Copy) && members.iter().any(|it| descends(player, it));
        let name = free_name(&limits::name(&player.name)?, members);
        complete(&mut members[place], player, name, was_here, is_copy)?;
        found.push((place, was_here));
    }
    Ok(found)
}

/// A file of version 1 knows her by her name alone.
fn descends(player: &SavedPlayer, member: &Member) -> bool {
    if player.identities.is_empty() {
        !member.is_blank && player.name.trim().to_lowercase() == member.profile.name.to_lowercase()
    } else {
        !player.identities.is_disjoint(&member.identities)
    }
}

fn question(id: &'static str, names: &[String]) -> Error {
    let named: Vec<_> = names.iter().map(String::as_str).filter(|name| !name.is_empty()).collect();
    Error::Conflict(Phrase::new(id).text("names", named.join(", ")).number("count", named.len()))
}

/// A player who was here keeps the name and the settings that she has here.
fn complete(
    member: &mut Member,
    player: &SavedPlayer,
    name: String,
    was_here: bool,
    is_copy: bool,
) -> Result<()> {
    let profile = &mut member.profile;
    if profile.name.is_empty() {
        profile.name = name;
    }
    let mut settings = player.settings.clone();
    settings.retain(|key, _| !was_here || !profile.settings.contains_key(key));
    let mut completed = profile.settings.clone();
    match merge_settings(&mut completed, settings) {
        Ok(()) => profile.settings = completed,
        Err(too_much) if !was_here => return Err(too_much),
        Err(_) => {}
    }
    let is_mark = |text: &&String| {
        text.len() == anneau_game::MARK_LENGTH
            && text.bytes().all(|byte| byte.is_ascii_alphanumeric())
    };
    let room = if is_copy { 0 } else { MOST_IDENTITIES.saturating_sub(member.identities.len()) };
    member.identities.extend(player.identities.iter().filter(is_mark).take(room).cloned());
    member.is_blank = false;
    Ok(())
}
