//! Who is at the terminal: their language and their set of pieces.

use anneau_words::{Lang, PieceSet, Words};

#[derive(Clone, Copy)]
pub(crate) struct Audience {
    pub words: Words,
    /// The language named by `--lang`. Only that, never the locale, changes how a script's
    /// moves are read.
    pub chosen_lang: Option<Lang>,
}

impl Audience {
    pub(crate) fn new(lang: Option<&str>, classic: bool) -> Audience {
        let chosen_lang = lang.and_then(Lang::from_tags);
        let lang = chosen_lang
            .or_else(|| sys_locale::get_locales().find_map(|locale| Lang::from_tags(&locale)))
            .unwrap_or_default();
        let set = if classic { PieceSet::Classic } else { PieceSet::Fellowship };
        Audience { words: Words::new(lang, set), chosen_lang }
    }
}

/// Text from a file or a player, with nothing left in it that a terminal would obey.
pub(crate) fn printable(text: &str) -> String {
    let reorders = |c| matches!(c, '\u{202a}'..='\u{202e}' | '\u{2066}'..='\u{2069}');
    let obeyed = |c: char| c.is_control() && c != '\n' || reorders(c);
    text.chars().map(|c| if obeyed(c) { char::REPLACEMENT_CHARACTER } else { c }).collect()
}

#[cfg(test)]
mod tests {
    #[test]
    fn escape_sequences_are_disarmed() {
        assert_eq!(super::printable("Éowyn\u{1b}[2J\r\u{9b}\u{202e}"), "Éowyn�[2J���");
    }
}
