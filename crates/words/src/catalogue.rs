//! The Fluent sources, embedded in the binary.

use rust_embed::{Embed, EmbeddedFile};

use crate::{Lang, PieceSet};

#[derive(Embed)]
#[folder = "../../locales"]
struct Locales;

#[derive(Embed)]
#[folder = "../../themes"]
struct Themes;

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
    text(Themes::get(&format!("{}/names.{}.ftl", set.folder(), lang.code())))
}

fn text(file: Option<EmbeddedFile>) -> String {
    file.map(|file| String::from_utf8_lossy(&file.data).into_owned()).unwrap_or_default()
}
