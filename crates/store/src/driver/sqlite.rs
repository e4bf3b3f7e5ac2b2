//! Statements on a SQLite connection, whichever thread or browser holds it.

use rusqlite::types::{Assign, ValueRef};
use rusqlite::{Connection, ErrorCode, ToSql, ffi, params_from_iter};

use super::session::Answer;
use super::value::Value;
use crate::error::{Result, StoreError};

/// Erased rows are overwritten, and never spilt into a temporary file.
pub(crate) fn configure(connection: &Connection) -> Result<()> {
    connection.set_prepared_statement_cache_capacity(200);
    let pragmas = "PRAGMA foreign_keys = ON; PRAGMA secure_delete = ON; PRAGMA temp_store = MEMORY";
    Ok(connection.execute_batch(pragmas)?)
}

pub(crate) fn run(connection: &Connection, sql: &str, values: &[Value]) -> Result<Answer> {
    // To SQLite `$2` is a name, numbered where it first appears, and `?2` is the second value.
    let mut statement = connection.prepare_cached(&sql.replace('$', "?"))?;
    let width = statement.column_count();
    let mut found = statement.query(params_from_iter(values))?;
    let mut rows = Vec::new();
    while let Some(row) = found.next()? {
        rows.push((0..width).map(|column| read(row.get_ref(column)?)).collect::<Result<_>>()?);
    }
    Ok(Answer { rows, changed: connection.changes() })
}

/// On a full disk SQLite has already rolled back by itself.
pub(crate) fn roll_back(connection: &Connection) {
    if !connection.is_autocommit() {
        let _ = connection.execute_batch("ROLLBACK");
    }
}

fn read(value: ValueRef) -> Result<Value> {
    match value {
        ValueRef::Null => Ok(Value::Null),
        ValueRef::Integer(number) => Ok(Value::Integer(number)),
        other => other.as_str().map(Value::from).map_err(|e| StoreError::Damaged(e.to_string())),
    }
}

impl ToSql for Value {
    fn to_sql(&self, assign: Assign) -> rusqlite::Result<()> {
        let value = match self {
            Value::Null => ValueRef::Null,
            Value::Integer(number) => ValueRef::Integer(*number),
            Value::Text(text) => ValueRef::Text(text.as_bytes()),
        };
        value.to_sql(assign)
    }
}

impl From<rusqlite::Error> for StoreError {
    fn from(error: rusqlite::Error) -> StoreError {
        let detail = error.to_string();
        let Some(cause) = error.sqlite_error() else { return StoreError::Failed(detail) };
        match cause.code {
            ErrorCode::DatabaseBusy | ErrorCode::DatabaseLocked => StoreError::Locked,
            ErrorCode::DiskFull => StoreError::Full,
            // The log's index could not grow.
            _ if cause.extended_code.get() == ffi::SQLITE_IOERR_SHMSIZE => StoreError::Full,
            ErrorCode::PermissionDenied
            | ErrorCode::ReadOnly
            | ErrorCode::SystemIoFailure
            | ErrorCode::CannotOpen => StoreError::Forbidden(detail),
            ErrorCode::DatabaseCorrupt | ErrorCode::NotADatabase => StoreError::Damaged(detail),
            _ => StoreError::Failed(detail),
        }
    }
}
