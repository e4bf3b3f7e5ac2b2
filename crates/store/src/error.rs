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
    #[error("the database's file was deleted, moved or replaced")]
    Gone,
    #[error("the database is damaged: {0}")]
    Damaged(String),
    #[error("the schema is at version {0}, newer than this program")]
    Newer(i64),
    #[error("the database belongs to another program")]
    Foreign,
    #[error("the database already holds games or players")]
    NotEmpty,
    #[error("the backup holds no game and no player")]
    EmptyBackup,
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
            StoreError::Gone => "store-gone",
            StoreError::Damaged(_) => "store-damaged",
            StoreError::Newer(_) => "store-newer",
            StoreError::Foreign => "store-foreign",
            StoreError::NotEmpty => "store-not-empty",
            StoreError::EmptyBackup => "store-empty-backup",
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

    pub(crate) fn closed() -> StoreError {
        StoreError::Unreachable("the database is closed".into())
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
