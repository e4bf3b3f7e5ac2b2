//! Reads the command line, with help and usage errors in the user's language.

use std::process::ExitCode;

use anneau_words::{Lang, Phrase, Words};
use clap::error::{ContextKind, ErrorKind};
use clap::{Error, Parser};

use crate::audience::Audience;
use crate::failure::warn;
use crate::help;

const WRONG_USAGE: u8 = 2;

/// The arguments, or the exit status once help or an error has been shown.
pub(crate) fn parse<T: Parser>() -> Result<T, ExitCode> {
    let words = Audience::new(lang_flag().as_deref(), false).words;
    let command =
        if words.lang() == Lang::Fr { help::in_french(T::command()) } else { T::command() };
    command
        .try_get_matches()
        .and_then(|matches| T::from_arg_matches(&matches))
        .map_err(|error| show(&error, words))
}

/// `--lang`, found by hand because it is needed when the rest does not parse.
fn lang_flag() -> Option<String> {
    let mut args = std::env::args_os().map(|arg| arg.to_string_lossy().into_owned());
    let flag = args.find(|arg| arg == "--lang" || arg.starts_with("--lang="))?;
    flag.strip_prefix("--lang=").map(str::to_owned).or_else(|| args.next())
}

fn show(error: &Error, words: Words) -> ExitCode {
    match complaint(error).filter(|_| words.lang() != Lang::En) {
        Some(phrase) => {
            warn(&words.say(&phrase));
            warn(&words.say(&Phrase::new("cli-usage-help")));
        }
        None => drop(error.print()),
    }
    if error.use_stderr() { ExitCode::from(WRONG_USAGE) } else { ExitCode::SUCCESS }
}

fn complaint(error: &Error) -> Option<Phrase> {
    let context = |kind| error.get(kind).map(ToString::to_string).unwrap_or_default();
    let (value, choices) = (context(ContextKind::InvalidValue), context(ContextKind::ValidValue));
    let id = match error.kind() {
        ErrorKind::DisplayHelp
        | ErrorKind::DisplayVersion
        | ErrorKind::DisplayHelpOnMissingArgumentOrSubcommand => return None,
        ErrorKind::InvalidSubcommand => "cli-usage-unknown-command",
        ErrorKind::UnknownArgument => "cli-usage-unknown-argument",
        ErrorKind::MissingRequiredArgument => "cli-usage-missing",
        ErrorKind::InvalidValue if value.is_empty() => "cli-usage-no-value",
        ErrorKind::InvalidValue if !choices.is_empty() => "cli-usage-not-a-choice",
        ErrorKind::InvalidValue | ErrorKind::ValueValidation => "cli-usage-bad-value",
        ErrorKind::ArgumentConflict => "cli-usage-conflict",
        _ => "cli-usage-other",
    };
    let phrase = Phrase::new(id)
        .text("argument", context(ContextKind::InvalidArg))
        .text("other", context(ContextKind::PriorArg))
        .text("command", context(ContextKind::InvalidSubcommand));
    Some(phrase.text("value", value).text("choices", choices))
}
