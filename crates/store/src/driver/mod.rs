//! The little that the store asks of a database: execute, query, transaction.

#[macro_use]
mod value;

mod inline;
mod session;
pub(crate) mod sqlite;

pub use inline::Disk;
pub(crate) use inline::{Inline, Memory};
#[cfg(feature = "native")]
pub(crate) use session::{Answer, Connection};
pub(crate) use session::{Driver, Session, placeholders};
pub(crate) use value::{FromRow, Value};
