//! `--help` in French. The English is in the commands' doc comments, and is its own key.

use std::cmp::Reverse;

/// Paragraphs of two lines: the English, then the French.
const TRANSLATIONS: &str = include_str!("../../../locales/fr/help.txt");

/// The words that clap puts around ours.
const FRAME: [(&str, &str); 7] = [
    ("Usage:", "Usage\u{a0}:"),
    ("Commands:", "Commandes\u{a0}:"),
    ("Arguments:", "Arguments\u{a0}:"),
    ("Options:", "Options\u{a0}:"),
    ("default: ", "par défaut\u{a0}: "),
    ("possible values: ", "au choix\u{a0}: "),
    ("env: ", "variable\u{a0}: "),
];

fn translations() -> impl Iterator<Item = (&'static str, &'static str)> {
    let mut lines = TRANSLATIONS.lines().filter(|line| !line.is_empty());
    std::iter::from_fn(move || lines.next().zip(lines.next()))
}

pub fn translate(help: &str) -> String {
    let mut pairs: Vec<_> = translations().chain(FRAME).collect();
    // A short text may be part of a longer one.
    pairs.sort_by_key(|(english, _)| Reverse(english.len()));
    pairs.iter().fold(help.into(), |help, (english, french)| help.replace(english, french))
}

#[cfg(test)]
mod tests {
    use std::collections::BTreeSet;

    use clap::{Command, CommandFactory};

    fn texts(command: &Command) -> Vec<String> {
        let own =
            command.get_arguments().filter_map(|arg| arg.get_help()).chain(command.get_about());
        own.map(ToString::to_string).chain(command.get_subcommands().flat_map(texts)).collect()
    }

    #[test]
    fn every_text_has_its_french_and_none_is_left_over() {
        let mut command = crate::Cli::command();
        command.build();
        let english: BTreeSet<_> = texts(&command).into_iter().collect();
        let translated: BTreeSet<_> = super::translations().map(|pair| pair.0.to_owned()).collect();
        let unmatched: Vec<_> = english.symmetric_difference(&translated).collect();
        assert!(unmatched.is_empty(), "mend locales/fr/help.txt: {unmatched:#?}");
    }
}
