//! The Fluent sources, embedded in the binary.

use rust_embed::{Embed, EmbeddedFile};

use crate::{Lang, PieceSet};

#[derive(Embed)]
#[folder = "../../locales"]
struct Locales;

/// All the Fluent files of a language, joined.
pub fn messages(lang: Lang) -> String {
    let folder = format!("{}/", lang.code());
    let mut paths: Vec<_> = Locales::iter()
        .filter(|path| path.starts_with(&folder) && path.ends_with(".ftl"))
        .collect();
    paths.sort();
    paths.iter().map(|path| text(Locales::get(path)) + "\n").collect()
}

/// The Fluent file that names the twelve pieces of a set.
pub fn piece_names(lang: Lang, set: PieceSet) -> String {
    match (set, lang) {
        (PieceSet::Fellowship, Lang::En) => include_str!("../../../themes/fellowship/names.en.ftl"),
        (PieceSet::Fellowship, Lang::Fr) => include_str!("../../../themes/fellowship/names.fr.ftl"),
        (PieceSet::Classic, Lang::En) => include_str!("../../../themes/classic/names.en.ftl"),
        (PieceSet::Classic, Lang::Fr) => include_str!("../../../themes/classic/names.fr.ftl"),
    }
    .to_owned()
}

fn text(file: Option<EmbeddedFile>) -> String {
    file.map(|file| String::from_utf8_lossy(&file.data).into_owned()).unwrap_or_default()
}
