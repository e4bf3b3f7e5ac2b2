//! Players and their progress on the wire.

use anneau_game::PlayerId;
use serde::{Deserialize, Serialize};
use serde_json::{Map, Value};
use utoipa::ToSchema;

use crate::settings::Settings;

#[derive(Clone, Debug, Default, Deserialize, ToSchema)]
#[serde(default)]
pub struct SessionRequest {
    /// The household's key, from the fragment of the address printed at start-up.
    pub key: Option<String>,
    /// The code of a card, or the secret at the end of its link.
    pub card: Option<String>,
    /// What kind of device the card is opened on, for an adult's list.
    pub device: String,
    /// The player that this device opens on, and that its requests speak for when they name none.
    pub profile: Option<PlayerId>,
}

#[derive(Clone, Debug, Serialize, ToSchema)]
#[serde(rename_all = "camelCase")]
pub struct Session {
    /// False for a guest, who has profiles of their own and nothing of the host's.
    pub host: bool,
    /// A card opened this one player, and nobody else.
    pub by_card: bool,
    /// The host or a teacher, who may open classes.
    pub teaches: bool,
    /// Her household or class has cards, so a challenge, a game or a question may be waiting.
    pub together: bool,
    pub may_create_games: bool,
    pub profile: Profile,
    pub profiles: Vec<Profile>,
}

#[derive(Clone, Debug, Serialize, ToSchema)]
#[serde(rename_all = "camelCase")]
pub struct Profile {
    pub id: PlayerId,
    /// Empty for the profile that exists from the start, until it is named.
    pub name: String,
    /// Whatever the pages keep here.
    #[schema(value_type = HashMap<String, Value>)]
    pub settings: Map<String, Value>,
    /// With these settings, her journey has its scenes, its map and its names of places.
    pub story: bool,
    /// When her file, or her household's, was last saved, in milliseconds since 1970.
    pub saved_at: Option<i64>,
}

#[derive(Clone, Debug, Default, Deserialize, ToSchema)]
#[serde(default, deny_unknown_fields, rename_all = "camelCase")]
pub struct ProfileChange {
    pub name: Option<String>,
    /// Refuses a name that is empty, or is another player's whatever its case.
    pub distinct_name: bool,
    /// Merged into the stored settings, key by key. A null removes its key.
    #[schema(value_type = HashMap<String, Value>)]
    pub settings: Map<String, Value>,
}

#[derive(Clone, Debug, Serialize, Deserialize, ToSchema)]
#[serde(rename_all = "camelCase")]
pub struct ProgressRow {
    pub kind: String,
    pub key: String,
    pub value: Value,
    /// Milliseconds since 1970.
    pub updated_at: i64,
}

impl From<anneau_store::Profile> for Profile {
    fn from(profile: anneau_store::Profile) -> Profile {
        let story = Settings::of(&profile).story;
        let anneau_store::Profile { id, name, settings, saved_at, .. } = profile;
        Profile { id, name, settings, story, saved_at }
    }
}

impl From<anneau_store::Progress> for ProgressRow {
    fn from(row: anneau_store::Progress) -> ProgressRow {
        ProgressRow { kind: row.kind, key: row.key, value: row.value, updated_at: row.updated_at }
    }
}
