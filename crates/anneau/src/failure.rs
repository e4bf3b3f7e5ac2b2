//! How a command ends badly, and the exit status that goes with it.

use std::io::{self, Write};
use std::process::ExitCode;

use anneau_words::{Explanation, Phrase, Words};

use crate::audience::printable;

pub(crate) type Fallible<T = ()> = Result<T, Failure>;

#[derive(Debug)]
pub(crate) enum Failure {
    /// Input was refused, for the cause that these sentences give.
    Refused(Vec<Phrase>),
    /// Input was refused, and the command has already said why.
    Reported,
    /// Standard input or output failed.
    Stream(io::Error),
}

impl Failure {
    /// A named file could not be read or written.
    pub(crate) fn file(path: impl AsRef<std::path::Path>, error: &io::Error) -> Failure {
        Failure::file_phrase(path.as_ref(), error).into()
    }

    pub(crate) fn file_phrase(path: &std::path::Path, error: &io::Error) -> Phrase {
        let id = match error.kind() {
            io::ErrorKind::NotFound => "cli-file-missing",
            io::ErrorKind::PermissionDenied => "cli-file-forbidden",
            io::ErrorKind::IsADirectory => "cli-file-is-folder",
            io::ErrorKind::StorageFull => "cli-file-disk-full",
            _ => "cli-file-failed",
        };
        Phrase::new(id).text("path", path.display()).text("cause", error)
    }

    /// Tells the user, and gives the exit status.
    pub(crate) fn report(self, words: Words) -> ExitCode {
        let phrases = match self {
            Failure::Stream(error) if error.kind() == io::ErrorKind::BrokenPipe => {
                return ExitCode::SUCCESS;
            }
            Failure::Reported => return ExitCode::FAILURE,
            Failure::Stream(error) => vec![Phrase::new("cli-stream-failed").text("cause", error)],
            Failure::Refused(phrases) => phrases,
        };
        warn(&words.explain(&Explanation { phrases, ..Explanation::default() }));
        ExitCode::FAILURE
    }
}

/// Writes a line to standard error. `eprintln!` would panic if that were closed.
pub(crate) fn warn(text: &str) {
    let _ = writeln!(io::stderr(), "{}", printable(text));
}

impl From<io::Error> for Failure {
    fn from(error: io::Error) -> Failure {
        Failure::Stream(error)
    }
}

impl From<Phrase> for Failure {
    fn from(phrase: Phrase) -> Failure {
        Failure::Refused(vec![phrase])
    }
}

impl From<Explanation> for Failure {
    fn from(explanation: Explanation) -> Failure {
        Failure::Refused(explanation.phrases)
    }
}
