//! Ids. Each kind is a type of its own, so that none is passed for another.

use std::borrow::Cow;
use std::fmt;
use std::ops::Deref;

use serde::{Deserialize, Serialize};
use utoipa::ToSchema;

macro_rules! id {
    ($(#[$doc:meta])* $name:ident) => {
        $(#[$doc])*
        #[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize, ToSchema)]
        #[serde(transparent)]
        #[schema(value_type = String)]
        pub struct $name(Cow<'static, str>);

        impl From<String> for $name {
            fn from(text: String) -> $name {
                $name(text.into())
            }
        }

        impl From<&str> for $name {
            fn from(text: &str) -> $name {
                text.to_owned().into()
            }
        }

        impl Deref for $name {
            type Target = str;

            fn deref(&self) -> &str {
                &self.0
            }
        }

        impl fmt::Display for $name {
            fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
                f.pad(&self.0)
            }
        }
    };
}

id! {
    /// A player's profile.
    PlayerId
}
id! {
    /// Unguessable, since it lets its holder watch the game.
    GameId
}
id! {
    /// The players who share a key.
    HouseholdId
}
id! {
    /// The hash of the key that a device holds.
    DeviceId
}

/// Sixty bits of an id's 128.
pub const MARK_LENGTH: usize = 12;

/// The start of an id. It is the same in every database that a file brings it to, and lets nobody
/// watch.
pub fn mark(id: &str) -> &str {
    id.get(..MARK_LENGTH).unwrap_or(id)
}

impl GameId {
    pub fn mark(&self) -> &str {
        mark(self)
    }
}

impl PlayerId {
    /// The start of the id, by which a file knows her.
    pub fn mark(&self) -> &str {
        mark(self)
    }
}

/// The household of whoever runs the program. Each guest has one of their own.
pub static HOST: HouseholdId = HouseholdId(Cow::Borrowed("host"));
