//! The versioned schema.

use std::path::Path;

use sqlx::{AnyConnection, Executor};

use crate::backup::suffixed;
use crate::connect::{Database, Writers};
use crate::error::{Result, StoreError};

/// A released migration is never edited: add the next one.
const MIGRATIONS: &[&str] = &[
    include_str!("../migrations/1-games-and-players.sql"),
    include_str!("../migrations/2-terminals.sql"),
];

/// Every table, each after those that it refers to. A backup copies exactly these.
pub(crate) const TABLES: &[&str] = &[
    "settings",
    "uptime",
    "profiles",
    "device_keys",
    "progress",
    "games",
    "events",
    "shelves",
    "appearances",
    "invitations",
    "puzzles",
];

pub(crate) const VERSION: i64 = MIGRATIONS.len() as i64;

/// Reading a larger file through would make start-up slower with every game. Its damage is
/// reported when a query meets it.
const LARGEST_FILE_CHECKED: u64 = 16 << 20;

/// The schema's version, 0 for an empty database, unless this program must leave it alone.
pub(crate) async fn examine(connection: &mut AnyConnection, database: &Database) -> Result<i64> {
    let tables = tables(connection, database).await?;
    if !tables.iter().any(|table| table == "anneau_schema") {
        return if tables.is_empty() { Ok(0) } else { Err(StoreError::Foreign) };
    }
    let version = version(connection).await?;
    if let Database::Sqlite(path) = database {
        check_length(connection, path).await?;
        if path.metadata()?.len() <= LARGEST_FILE_CHECKED {
            check_pages(connection).await?;
        }
    }
    match TABLES.iter().find(|&table| !tables.iter().any(|found| found == table)) {
        Some(table) if version == VERSION => Err(StoreError::Damaged(format!("no table {table}"))),
        _ => Ok(version),
    }
}

/// SQLite notices a missing page, but reads the missing end of the last one as zeros, and that is
/// where a page keeps its rows.
async fn check_length(connection: &mut AnyConnection, path: &Path) -> Result<()> {
    let sql = "SELECT page_count * page_size FROM pragma_page_count, pragma_page_size";
    let whole: i64 = sqlx::query_scalar(sql).fetch_one(connection).await?;
    // The latest pages may be in the log alone. It is looked at first, since they only ever move
    // from there to the file.
    let log = suffixed(&path.canonicalize()?, "-wal");
    if log.metadata().is_ok_and(|log| log.len() > 0) {
        return Ok(());
    }
    match path.metadata()?.len() {
        length if length < whole as u64 => {
            Err(StoreError::Damaged(format!("the file stops at byte {length} of {whole}")))
        }
        _ => Ok(()),
    }
}

pub(crate) async fn check_pages(connection: &mut AnyConnection) -> Result<()> {
    let verdict: String = sqlx::query_scalar("PRAGMA quick_check(1)").fetch_one(connection).await?;
    if verdict == "ok" { Ok(()) } else { Err(StoreError::Damaged(verdict.replace('\n', " "))) }
}

pub(crate) async fn tables(
    connection: &mut AnyConnection,
    database: &Database,
) -> Result<Vec<String>> {
    let sql = if database.is_postgres() {
        "SELECT tablename::TEXT FROM pg_tables WHERE schemaname = current_schema()"
    } else {
        "SELECT name FROM sqlite_schema WHERE type = 'table' AND name NOT LIKE 'sqlite%'"
    };
    Ok(sqlx::query_scalar(sql).fetch_all(connection).await?)
}

async fn version(connection: &mut AnyConnection) -> Result<i64> {
    let sql = "SELECT COALESCE(MAX(version), 0) FROM anneau_schema";
    match sqlx::query_scalar(sql).fetch_one(connection).await? {
        version if version > VERSION => Err(StoreError::Newer(version)),
        version => Ok(version),
    }
}

/// All or nothing, and safe when several servers start at once.
pub(crate) async fn migrate(writers: &Writers, database: &Database) -> Result<()> {
    let mut transaction = writers.begin().await?;
    if database.is_postgres() {
        let one_at_a_time = "SET LOCAL lock_timeout = 0; DO $$ BEGIN
            PERFORM pg_advisory_xact_lock(hashtext('anneau_schema')); END $$";
        transaction.execute(one_at_a_time).await?;
    }
    transaction
        .execute("CREATE TABLE IF NOT EXISTS anneau_schema (version BIGINT NOT NULL)")
        .await?;
    let done = version(&mut transaction).await?;
    for (version, migration) in (1_i64..).zip(MIGRATIONS).filter(|(version, _)| *version > done) {
        transaction.execute(*migration).await?;
        let record = sqlx::query("INSERT INTO anneau_schema VALUES ($1)").bind(version);
        record.execute(&mut *transaction).await?;
    }
    Ok(transaction.commit().await?)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_table_is_listed_for_backups() {
        let created = MIGRATIONS.iter().flat_map(|sql| sql.split("CREATE TABLE ").skip(1));
        let created: Vec<_> = created.filter_map(|rest| rest.split(' ').next()).collect();
        assert_eq!(created, TABLES);
    }
}
