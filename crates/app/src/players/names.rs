//! What a household's players may be called, and how much they may hold.

use anneau_store::{Member, same_name};
use anneau_words::Phrase;
use serde_json::{Map, Value};

use crate::error::{Error, Result};
use crate::limits::{self, NAME_CHARS};

pub(super) fn is_taken<'a>(name: &str, others: impl IntoIterator<Item = &'a Member>) -> bool {
    others.into_iter().any(|other| same_name(name, &other.profile.name))
}

/// The name itself, or else "Léa 2", "Léa 3"…
pub(crate) fn free_name(name: &str, others: &[Member]) -> String {
    let numbered =
        (2..).map(|number| format!("{} {number}", format!("{name:.*}", NAME_CHARS - 4).trim_end()));
    let mut names = std::iter::once(name.to_owned()).chain(numbered);
    names.find(|name| !is_taken(name, others)).expect("there is no end of numbers")
}

/// For one more player.
pub(crate) fn check_room(members: &[Member]) -> Result<()> {
    let most = limits::PROFILES_PER_HOUSEHOLD;
    if members.len() >= most {
        return Err(Error::Invalid(Phrase::new("error-too-many-profiles").number("most", most)));
    }
    Ok(())
}

/// Key by key. A null removes its key.
pub(super) fn merge_settings(
    settings: &mut Map<String, Value>,
    change: Map<String, Value>,
) -> Result<()> {
    settings.extend(change);
    settings.retain(|_, value| !value.is_null());
    let fits = serde_json::to_string(settings).is_ok_and(|json| json.len() <= limits::VALUE_BYTES);
    if fits { Ok(()) } else { Err(limits::too_much_to_keep()) }
}
