//! What the application heeds in the settings that a player's pages keep.

use anneau_store::Profile;

#[derive(Clone, Copy)]
pub(crate) struct Settings {
    /// A club player's table.
    pub club: bool,
    /// Only the figurines tell the story.
    pub story: bool,
}

impl Settings {
    /// An imported profile may hold anything, which reads as the default.
    pub(crate) fn of(Profile { settings, .. }: &Profile) -> Settings {
        let club = settings.get("club").is_some_and(|club| club == true);
        let classic = settings.get("set").is_some_and(|set| set == "classic");
        Settings { club, story: !club && !classic }
    }
}
