//! What a reader chooses: a language, and the set that names the pieces.

use serde::{Deserialize, Serialize};
use utoipa::ToSchema;

/// A language that every sentence exists in.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash, Serialize, Deserialize, ToSchema)]
#[serde(rename_all = "lowercase")]
pub enum Lang {
    #[default]
    En,
    Fr,
}

impl Lang {
    pub const ALL: [Lang; 2] = [Lang::En, Lang::Fr];

    /// The first language that we speak in a locale (`fr_CA.UTF-8`), a `LANGUAGE` list or an
    /// `Accept-Language` header.
    pub fn from_tags(tags: &str) -> Option<Lang> {
        tags.split([',', ':']).find_map(|tag| {
            let language = tag.trim().split(['-', '_', '.', ';', '@']).next()?;
            Lang::ALL.into_iter().find(|lang| language.eq_ignore_ascii_case(lang.code()))
        })
    }

    pub fn code(self) -> &'static str {
        match self {
            Lang::En => "en",
            Lang::Fr => "fr",
        }
    }
}

/// A folder under `themes/`.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash, Serialize, Deserialize, ToSchema)]
#[serde(rename_all = "lowercase")]
pub enum PieceSet {
    #[default]
    Fellowship,
    Classic,
}

impl PieceSet {
    pub const ALL: [PieceSet; 2] = [PieceSet::Fellowship, PieceSet::Classic];
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_first_spoken_language_of_a_list_wins() {
        assert_eq!(Lang::from_tags("fr_CA.UTF-8"), Some(Lang::Fr));
        assert_eq!(Lang::from_tags("de-DE, FR;q=0.8, en;q=0.5"), Some(Lang::Fr));
        assert_eq!(Lang::from_tags("de:en_GB:fr"), Some(Lang::En));
        assert_eq!(Lang::from_tags("frr_DE"), None);
        assert_eq!(Lang::from_tags("C.UTF-8"), None);
    }
}
