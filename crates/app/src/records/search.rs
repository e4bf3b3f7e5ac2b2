//! Looking for a game or an opening by a few words, whatever their case and accents.

use std::collections::HashMap;
use std::sync::LazyLock;

use anneau_openings::Opening;
use anneau_rules::Move;
use anneau_rules::pgn::Tags;
use unicode_normalization::UnicodeNormalization;
use unicode_normalization::char::is_combining_mark;

const SEARCH_CHARS: usize = 100;
#[rustfmt::skip]
const SEARCHED_TAGS: [&str; 9] =
    ["White", "Black", "Event", "Date", "Opening", "ECO", "Site", "Result", "ChapterName"];
const SEARCHED_CHARS: usize = 80;
/// What stands between two players' names.
const LINKS: [&str; 6] = ["vs", "vs.", "v", "versus", "against", "contre"];

static OPENING_WORDS: LazyLock<HashMap<&[Move], String>> = LazyLock::new(|| {
    let words = |opening: &'static Opening| {
        let name = opening.names();
        (&opening.moves[..], folded(&format!("{} {} {}", name.eco, name.en, name.fr)))
    };
    Opening::all().iter().map(words).collect()
});

pub(crate) struct Search(Vec<String>);

/// What a search looks in.
pub(crate) struct Keywords {
    tags: Box<str>,
    opening: Option<&'static Opening>,
}

impl Search {
    pub(crate) fn new(typed: Option<&str>) -> Search {
        let typed =
            folded(&typed.unwrap_or_default().chars().take(SEARCH_CHARS).collect::<String>());
        let words = typed.split(|c: char| c.is_whitespace() || ",:·".contains(c));
        let words =
            words.filter(|word| !LINKS.contains(word) && word.contains(char::is_alphanumeric));
        // "Kasparov-Topalov" is two names, and "1-0" is one result.
        let parts = |word: &str| match word.contains(char::is_alphabetic) {
            true => word.split('-').map(str::to_owned).collect(),
            false => vec![word.to_owned()],
        };
        Search(words.flat_map(parts).collect())
    }

    pub(crate) fn is_empty(&self) -> bool {
        self.0.is_empty()
    }

    /// Whether every word is there.
    pub(crate) fn finds(&self, Keywords { tags, opening }: &Keywords) -> bool {
        let of_opening =
            |word| opening.is_some_and(|it| OPENING_WORDS[&it.moves[..]].contains(word));
        self.0.iter().all(|word| tags.contains(word) || of_opening(word))
    }
}

impl Keywords {
    pub(crate) fn new(tags: &Tags, opening: Option<&'static Opening>) -> Keywords {
        let values = SEARCHED_TAGS.iter().filter_map(|name| tags.get(name));
        let words = values.map(|value| folded(&value[..value.floor_char_boundary(SEARCHED_CHARS)]));
        Keywords { tags: words.collect::<Vec<_>>().join(" ").into(), opening }
    }

    pub(crate) fn bytes(&self) -> usize {
        self.tags.len()
    }
}

fn folded(text: &str) -> String {
    if text.is_ascii() {
        return text.to_ascii_lowercase();
    }
    let plain = |c| match c {
        '’' => '\'',
        '–' | '—' => '-',
        '⁄' => '/',
        c => c,
    };
    text.nfkd().filter(|&c| !is_combining_mark(c)).map(plain).flat_map(char::to_lowercase).collect()
}
