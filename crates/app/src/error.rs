//! The one error of every use case.

use anneau_game::{Denial, SetupError};
use anneau_rules::{FenError, Position, Refusal};
use anneau_store::StoreError;
use anneau_words::{Explanation, Phrase, explain};

pub type Result<T, E = Error> = std::result::Result<T, E>;

#[derive(Clone, Debug)]
pub enum Error {
    /// The request could not be read.
    Malformed(Phrase),
    /// The caller has no key, or one that no longer works.
    Unidentified(Phrase),
    Forbidden(Phrase),
    /// No such thing, or somebody else's.
    NotFound(Phrase),
    /// It cannot be done as things stand.
    Conflict(Phrase),
    /// Well formed, but it cannot be done.
    Invalid(Phrase),
    /// The same, with several sentences or a picture.
    Explained(Box<Explanation>),
    Refused(Box<RefusedMove>),
    Denied(Denial),
    TooLarge(Phrase),
    TooFast(Phrase),
    /// A file stopped arriving.
    CutShort,
    Busy,
    Store(StoreError),
    /// A fault of ours. Its cause went to the log.
    Internal,
}

#[derive(Clone, Debug)]
pub struct RefusedMove {
    pub attempt: String,
    /// A stable name, such as `pinned`.
    pub reason: &'static str,
    pub squares: Vec<String>,
    pub explanation: Explanation,
}

impl Error {
    pub fn internal(cause: impl std::fmt::Display) -> Error {
        tracing::error!(%cause, "internal error");
        Error::Internal
    }

    /// Names the part of a request that could not be read.
    pub fn malformed(detail: impl ToString) -> Error {
        Error::Malformed(Phrase::new("error-bad-request").text("detail", detail))
    }

    pub fn not_found() -> Error {
        Error::NotFound(Phrase::new("error-not-found"))
    }

    pub(crate) fn explained(explanation: Explanation) -> Error {
        Error::Explained(explanation.into())
    }

    /// The rule that `text` breaks in this position, and its picture.
    pub(crate) fn refused(position: &Position, text: &str, refusal: &Refusal) -> Error {
        let explanation = explain::refusal(&position.setup(), refusal);
        let squares = refusal.squares.into_iter().map(|square| square.to_string()).collect();
        Error::refusal(text, refusal.reason.code(), squares, explanation)
    }

    pub(crate) fn refusal(
        text: &str,
        reason: &'static str,
        squares: Vec<String>,
        explanation: Explanation,
    ) -> Error {
        let attempt = text.chars().take(40).collect();
        Error::Refused(RefusedMove { attempt, reason, squares, explanation }.into())
    }

    /// Its first sentence. The id, less a leading `error-`, is the error's code for programs.
    pub fn phrase(&self) -> Phrase {
        match self {
            Error::Malformed(phrase)
            | Error::Unidentified(phrase)
            | Error::Forbidden(phrase)
            | Error::NotFound(phrase)
            | Error::Conflict(phrase)
            | Error::Invalid(phrase)
            | Error::TooLarge(phrase)
            | Error::TooFast(phrase) => phrase.clone(),
            Error::Explained(all) => {
                all.phrases.first().cloned().unwrap_or_else(|| Error::Internal.phrase())
            }
            Error::Refused(mv) if mv.reason == "game-over" => Phrase::new("error-game-over"),
            Error::Refused(_) => Phrase::new("error-illegal-move"),
            Error::Denied(denial) => Phrase::new(format!("error-{}", denial.code())),
            Error::CutShort => Phrase::new("error-file-cut-short"),
            Error::Busy => Phrase::new("error-busy"),
            Error::Store(error) => Phrase::new(error.code()),
            Error::Internal => Phrase::new("error-internal"),
        }
    }
}

impl From<StoreError> for Error {
    fn from(error: StoreError) -> Error {
        Error::Store(error)
    }
}

impl From<Denial> for Error {
    fn from(denial: Denial) -> Error {
        Error::Denied(denial)
    }
}

impl From<FenError> for Error {
    fn from(error: FenError) -> Error {
        Error::explained(explain::fen_error(&error))
    }
}

impl From<SetupError> for Error {
    fn from(error: SetupError) -> Error {
        let id = match error {
            SetupError::Fen(error) => return error.into(),
            SetupError::Move { line, text, refusal } => {
                return Error::refused(line.history().position(), &text, &refusal);
            }
            SetupError::OddsNeedUsualStart => "error-odds-need-usual-start",
            SetupError::ClockOutOfRange => "error-clock-out-of-range",
            SetupError::TwoComputers => "error-two-computers",
        };
        Error::Invalid(Phrase::new(id))
    }
}
