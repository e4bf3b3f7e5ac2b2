//! Why the database could not do what was asked.

use thiserror::Error;

#[derive(Clone, Debug, Error, PartialEq, Eq)]
pub enum StoreError {
    #[error("the disk is full")]
    Full,
    #[error("another program has locked the database")]
    Locked,
    #[error("the database does not answer: {0}")]
    Unreachable(String),
    #[error("the database cannot be opened or written: {0}")]
    Forbidden(String),
    #[error("the database is damaged: {0}")]
    Damaged(String),
    #[error("the schema is at version {0}, newer than this program")]
    Newer(i64),
    #[error("the database belongs to another program")]
    Foreign,
    #[error("the database already holds games or players")]
    NotEmpty,
    #[error("a server is running on the database")]
    InUse,
    #[error("{0}")]
    Failed(String),
}

pub(crate) type Result<T> = std::result::Result<T, StoreError>;

impl StoreError {
    /// The id of the Fluent message that tells this to a user.
    pub fn code(&self) -> &'static str {
        match self {
            StoreError::Full => "store-full",
            StoreError::Locked => "store-locked",
            StoreError::Unreachable(_) => "store-unreachable",
            StoreError::Forbidden(_) => "store-forbidden",
            StoreError::Damaged(_) => "store-damaged",
            StoreError::Newer(_) => "store-newer",
            StoreError::Foreign => "store-foreign",
            StoreError::NotEmpty => "store-not-empty",
            StoreError::InUse => "store-in-use",
            StoreError::Failed(_) => "store-failed",
        }
    }

    /// What the database itself said, for whoever runs the server.
    pub fn detail(&self) -> Option<&str> {
        match self {
            StoreError::Unreachable(detail)
            | StoreError::Forbidden(detail)
            | StoreError::Damaged(detail)
            | StoreError::Failed(detail) => Some(detail),
            _ => None,
        }
    }

    fn from_sqlite(code: &str, detail: String) -> StoreError {
        // The low byte of an extended result code is the primary code.
        match code.parse::<u32>().unwrap_or(0) & 0xff {
            5 | 6 => StoreError::Locked,
            3 | 8 | 10 | 14 => StoreError::Forbidden(detail),
            11 | 26 => StoreError::Damaged(detail),
            13 => StoreError::Full,
            _ => StoreError::Failed(detail),
        }
    }

    fn from_postgres(code: &str, detail: String) -> StoreError {
        match (code, code.get(..2).unwrap_or_default()) {
            ("53100", _) => StoreError::Full,
            ("55P03" | "40P01", _) => StoreError::Locked,
            ("42501" | "25006", _) | (_, "28" | "3D") => StoreError::Forbidden(detail),
            ("XX001" | "XX002", _) => StoreError::Damaged(detail),
            (_, "08" | "53" | "57") => StoreError::Unreachable(detail),
            _ => StoreError::Failed(detail),
        }
    }
}

impl From<sqlx::Error> for StoreError {
    fn from(error: sqlx::Error) -> StoreError {
        match error {
            sqlx::Error::Database(error) => {
                let (code, detail) = (error.code().unwrap_or_default(), error.message().into());
                match error.try_downcast_ref::<sqlx::sqlite::SqliteError>() {
                    Some(_) => StoreError::from_sqlite(&code, detail),
                    None => StoreError::from_postgres(&code, detail),
                }
            }
            sqlx::Error::Io(_)
            | sqlx::Error::Tls(_)
            | sqlx::Error::PoolTimedOut
            | sqlx::Error::PoolClosed => StoreError::Unreachable(error.to_string()),
            sqlx::Error::ColumnDecode { .. } => StoreError::Damaged(error.to_string()),
            other => StoreError::Failed(other.to_string()),
        }
    }
}

impl From<serde_json::Error> for StoreError {
    fn from(error: serde_json::Error) -> StoreError {
        StoreError::Damaged(error.to_string())
    }
}

impl From<std::io::Error> for StoreError {
    fn from(error: std::io::Error) -> StoreError {
        match error.kind() {
            std::io::ErrorKind::StorageFull => StoreError::Full,
            _ => StoreError::Forbidden(error.to_string()),
        }
    }
}
