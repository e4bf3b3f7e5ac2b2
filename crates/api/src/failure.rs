//! The one place where an error becomes a status and a sentence.

use anneau_app::{Error, limits};
use anneau_game::Denial;
use anneau_store::StoreError;
use anneau_words::{Explanation, Lang, Phrase, PieceSet, Words};
use axum::extract::Request;
use axum::http::{HeaderValue, StatusCode, header};
use axum::middleware::Next;
use axum::response::{IntoResponse, Response};
use axum::{Extension, Json};
use serde::Serialize;
use utoipa::ToSchema;

pub type Answer<T> = Result<T, Failure>;

/// An error on its way to [`in_our_words`], which knows the request's language.
#[derive(Clone, Debug)]
pub struct Failure {
    status: StatusCode,
    error: Error,
}

impl Failure {
    /// For what only HTTP has a status for.
    pub fn with_status(status: StatusCode, error: Error) -> Failure {
        Failure { status, error }
    }
}

impl From<Error> for Failure {
    fn from(error: Error) -> Failure {
        if let Error::Store(error) = &error {
            tracing::warn!(%error, "the database refused a request");
        }
        Failure { status: status(&error), error }
    }
}

impl IntoResponse for Failure {
    fn into_response(self) -> Response {
        (self.status, Extension(self)).into_response()
    }
}

fn status(error: &Error) -> StatusCode {
    match error {
        Error::Malformed(_) => StatusCode::BAD_REQUEST,
        Error::Unidentified(_) => StatusCode::UNAUTHORIZED,
        Error::Forbidden(_) | Error::Denied(Denial::NoSeat | Denial::NotYourTurn) => {
            StatusCode::FORBIDDEN
        }
        Error::NotFound(_) | Error::Denied(Denial::Deleted) => StatusCode::NOT_FOUND,
        Error::CutShort => StatusCode::REQUEST_TIMEOUT,
        Error::Conflict(_)
        | Error::Denied(Denial::StaleVersion | Denial::SeatTaken | Denial::NoSuchOffer) => {
            StatusCode::CONFLICT
        }
        Error::TooLarge(_) => StatusCode::PAYLOAD_TOO_LARGE,
        Error::Invalid(_) | Error::Explained(_) | Error::Refused(_) | Error::Denied(_) => {
            StatusCode::UNPROCESSABLE_ENTITY
        }
        Error::TooFast(_) => StatusCode::TOO_MANY_REQUESTS,
        Error::Internal | Error::Store(StoreError::Damaged(_)) => StatusCode::INTERNAL_SERVER_ERROR,
        Error::Store(StoreError::Full) => StatusCode::INSUFFICIENT_STORAGE,
        Error::Busy | Error::Store(_) => StatusCode::SERVICE_UNAVAILABLE,
    }
}

/// A middleware that words every failure, the framework's own rejections too, in the language of
/// `Accept-Language`.
pub async fn in_our_words(request: Request, next: Next) -> Response {
    let tags = request.headers().get(header::ACCEPT_LANGUAGE).and_then(|tags| tags.to_str().ok());
    let lang = tags.and_then(Lang::from_tags).unwrap_or_default();
    let (mut head, body) = next.run(request).await.into_parts();
    let error = match (head.extensions.remove::<Failure>(), head.status) {
        (Some(failure), _) => failure.error,
        (None, status) if !status.is_client_error() => return Response::from_parts(head, body),
        (None, StatusCode::PAYLOAD_TOO_LARGE) => limits::too_large(),
        (None, StatusCode::NOT_FOUND | StatusCode::METHOD_NOT_ALLOWED) => Error::not_found(),
        (None, _) => {
            let detail = axum::body::to_bytes(body, 1024).await.unwrap_or_default();
            // The framework says what it could not read in English only.
            let detail = if lang == Lang::En { &detail[..] } else { &[] };
            Error::malformed(String::from_utf8_lossy(detail))
        }
    };
    let body = ErrorBody::new(error, Words::new(lang, PieceSet::default()));
    let mut response = (head.status, Json(body)).into_response();
    let advice = match head.status.as_u16() {
        401 => Some((header::WWW_AUTHENTICATE, HeaderValue::from_static("Bearer"))),
        405 => head.headers.remove(header::ALLOW).map(|methods| (header::ALLOW, methods)),
        429 | 503 => Some((header::RETRY_AFTER, HeaderValue::from_static("2"))),
        _ => None,
    };
    response.headers_mut().extend(advice);
    response
}

impl ErrorBody {
    fn new(error: Error, words: Words) -> ErrorBody {
        let phrase = error.phrase();
        let (explanation, refused) = match error {
            Error::Explained(explanation) => (Some(*explanation), None),
            Error::Refused(mv) => {
                let refused = Refused {
                    message: words.explain(&mv.explanation),
                    attempt: mv.attempt,
                    reason: mv.reason,
                    squares: mv.squares,
                    explanation: mv.explanation,
                };
                (None, Some(refused))
            }
            _ => (None, None),
        };
        let code = phrase.id.strip_prefix("error-").unwrap_or(&phrase.id).into();
        let message =
            explanation.as_ref().map_or_else(|| words.say(&phrase), |all| words.explain(all));
        ErrorBody { error: Problem { code, message, phrase, explanation }, refused }
    }
}

#[derive(Clone, Debug, Serialize, ToSchema)]
struct Refused {
    #[serde(rename = "move")]
    attempt: String,
    reason: &'static str,
    squares: Vec<String>,
    /// The explanation, in the language of `Accept-Language`.
    message: String,
    explanation: Explanation,
}

#[derive(Clone, Debug, Serialize, ToSchema)]
struct Problem {
    /// Stable, for programs: `stale-version`.
    code: String,
    /// The phrase, in the language of `Accept-Language`.
    message: String,
    phrase: Phrase,
    /// When there is more to say or to draw, as for a position that cannot be played.
    #[serde(skip_serializing_if = "Option::is_none")]
    #[schema(nullable = false)]
    explanation: Option<Explanation>,
}

/// The body of every 4xx and 5xx answer.
#[derive(Clone, Debug, Serialize, ToSchema)]
pub(crate) struct ErrorBody {
    error: Problem,
    /// Present when a move was refused, with status 422.
    #[serde(skip_serializing_if = "Option::is_none")]
    #[schema(nullable = false)]
    refused: Option<Refused>,
}
