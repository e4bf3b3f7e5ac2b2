//! The one error type of every route.

use anneau_game::{Denial, SetupError};
use anneau_rules::{FenError, Position, Refusal};
use anneau_store::StoreError;
use anneau_words::{Explanation, Lang, Phrase, PieceSet, Words, explain};
use axum::Json;
use axum::http::{HeaderValue, StatusCode, header};
use axum::response::{IntoResponse, Response};

use crate::wire::{ErrorBody, Problem, Refused};

pub type ApiResult<T> = Result<T, ApiError>;

tokio::task_local! {
    /// The language of the request being answered.
    pub static LANG: Lang;
}

/// For sentences that the server writes out itself, in the language of `Accept-Language`.
pub fn words() -> Words {
    Words::new(LANG.try_with(|lang| *lang).unwrap_or_default(), PieceSet::default())
}

#[derive(Debug)]
pub struct ApiError {
    status: StatusCode,
    phrase: Phrase,
    explanation: Option<Box<Explanation>>,
    refused: Option<Box<Refused>>,
}

impl ApiError {
    /// The answer's `code` is the phrase's id, less a leading `error-`.
    pub fn new(status: StatusCode, phrase: Phrase) -> ApiError {
        ApiError { status, phrase, explanation: None, refused: None }
    }

    /// For a message with no arguments.
    pub fn plain(status: StatusCode, id: &str) -> ApiError {
        ApiError::new(status, Phrase::new(id))
    }

    /// 422: well formed, but it cannot be done.
    pub fn invalid(phrase: Phrase) -> ApiError {
        ApiError::new(StatusCode::UNPROCESSABLE_ENTITY, phrase)
    }

    /// 422 with several sentences or a picture. The first sentence gives the `code`.
    pub fn explained(explanation: Explanation) -> ApiError {
        let first = explanation.phrases.first().cloned();
        let error = ApiError::invalid(first.unwrap_or_else(|| Phrase::new("error-internal")));
        ApiError { explanation: Some(explanation.into()), ..error }
    }

    pub fn not_found() -> ApiError {
        ApiError::plain(StatusCode::NOT_FOUND, "error-not-found")
    }

    pub fn busy() -> ApiError {
        ApiError::plain(StatusCode::SERVICE_UNAVAILABLE, "error-busy")
    }

    /// A fault of ours. The cause goes to the log, never to the client.
    pub fn internal(cause: impl std::fmt::Display) -> ApiError {
        tracing::error!(%cause, "internal error");
        ApiError::plain(StatusCode::INTERNAL_SERVER_ERROR, "error-internal")
    }

    /// 422 with `refused`: the rule that `text` breaks in this position, and its picture.
    pub fn refused(position: &Position, text: &str, refusal: &Refusal) -> ApiError {
        let explanation = explain::refusal(&position.setup(), refusal);
        let squares = refusal.squares.into_iter().map(|square| square.to_string()).collect();
        ApiError::refusal(text, refusal.reason.code(), squares, explanation)
    }

    pub fn refusal(
        text: &str,
        reason: &'static str,
        squares: Vec<String>,
        explanation: Explanation,
    ) -> ApiError {
        let phrase = Phrase::new(if reason == "game-over" {
            "error-game-over"
        } else {
            "error-illegal-move"
        });
        let attempt = text.chars().take(40).collect();
        let refused = Refused { attempt, reason, squares, message: String::new(), explanation };
        ApiError { refused: Some(refused.into()), ..ApiError::invalid(phrase) }
    }

    /// The reason of the contract, when this is a refused move.
    pub fn refusal_reason(&self) -> Option<&'static str> {
        self.refused.as_ref().map(|refused| refused.reason)
    }
}

impl IntoResponse for ApiError {
    fn into_response(self) -> Response {
        let (words, phrase) = (words(), self.phrase);
        let code = phrase.id.strip_prefix("error-").unwrap_or(&phrase.id).into();
        let refused = self
            .refused
            .map(|refused| Refused { message: words.explain(&refused.explanation), ..*refused });
        let explanation = self.explanation.map(|explanation| *explanation);
        let message =
            explanation.as_ref().map_or_else(|| words.say(&phrase), |all| words.explain(all));
        let error = Problem { code, message, phrase, explanation };
        let mut response = (self.status, Json(ErrorBody { error, refused })).into_response();
        let advice = match self.status.as_u16() {
            401 => Some((header::WWW_AUTHENTICATE, "Bearer")),
            429 | 503 => Some((header::RETRY_AFTER, "2")),
            _ => None,
        };
        response
            .headers_mut()
            .extend(advice.map(|(name, value)| (name, HeaderValue::from_static(value))));
        response
    }
}

impl From<StoreError> for ApiError {
    fn from(error: StoreError) -> ApiError {
        tracing::warn!(%error, "the database refused a request");
        let status = match error {
            StoreError::Full => StatusCode::INSUFFICIENT_STORAGE,
            StoreError::Damaged(_) => StatusCode::INTERNAL_SERVER_ERROR,
            _ => StatusCode::SERVICE_UNAVAILABLE,
        };
        ApiError::plain(status, error.code())
    }
}

impl From<Denial> for ApiError {
    fn from(denial: Denial) -> ApiError {
        let status = match denial {
            Denial::NoSeat | Denial::NotYourTurn => StatusCode::FORBIDDEN,
            Denial::StaleVersion | Denial::SeatTaken | Denial::NoSuchOffer => StatusCode::CONFLICT,
            Denial::Deleted => StatusCode::NOT_FOUND,
            _ => StatusCode::UNPROCESSABLE_ENTITY,
        };
        ApiError::plain(status, &format!("error-{}", denial.code()))
    }
}

impl From<FenError> for ApiError {
    fn from(error: FenError) -> ApiError {
        ApiError::explained(explain::fen_error(&error))
    }
}

impl From<SetupError> for ApiError {
    fn from(error: SetupError) -> ApiError {
        let id = match error {
            SetupError::Fen(error) => return error.into(),
            SetupError::Move { line, text, refusal } => {
                return ApiError::refused(line.history().position(), &text, &refusal);
            }
            SetupError::OddsNeedUsualStart => "error-odds-need-usual-start",
            SetupError::ClockOutOfRange => "error-clock-out-of-range",
            SetupError::TwoComputers => "error-two-computers",
        };
        ApiError::invalid(Phrase::new(id))
    }
}
