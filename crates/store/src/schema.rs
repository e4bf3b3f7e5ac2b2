//! The versioned schema.

use crate::conversions::convert;
use crate::driver::{Driver, Session};
use crate::error::{Result, StoreError};

/// A released migration is never edited: add the next one. A backup is restored at its own
/// version and then migrated, so a migration may also move rows.
const MIGRATIONS: &[&str] = &[
    include_str!("../migrations/1-games-and-players.sql"),
    include_str!("../migrations/2-terminals.sql"),
    include_str!("../migrations/3-listings.sql"),
    include_str!("../migrations/4-players-that-travel.sql"),
    include_str!("../migrations/5-clubs.sql"),
];

pub(crate) const VERSION: i64 = MIGRATIONS.len() as i64;

/// The tables of a version, each after those that it refers to.
pub(crate) fn tables(version: i64) -> Vec<&'static str> {
    let mut tables = Vec::new();
    for line in MIGRATIONS.iter().take(version as usize).flat_map(|sql| sql.lines()) {
        match line.trim_end_matches(';').split(' ').collect::<Vec<_>>()[..] {
            ["CREATE", "TABLE", name, ..] => tables.push(name),
            ["DROP", "TABLE", name] => tables.retain(|table| *table != name),
            ["ALTER", "TABLE", old, "RENAME", "TO", new] => {
                tables.iter_mut().filter(|table| **table == old).for_each(|table| *table = new);
            }
            _ => {}
        }
    }
    tables
}

/// The schema's version, 0 for an empty database, unless this program must leave it alone.
pub(crate) async fn examine(session: &mut Session) -> Result<i64> {
    let sql = if session.is_postgres {
        "SELECT tablename::TEXT FROM pg_tables WHERE schemaname = current_schema()"
    } else {
        "SELECT name FROM sqlite_schema WHERE type = 'table' AND name NOT LIKE 'sqlite%'"
    };
    let found: Vec<String> = session.all(sql, values![]).await?;
    let has = |table: &str| found.iter().any(|name| name == table);
    if !has("anneau_schema") {
        return if found.is_empty() { Ok(0) } else { Err(StoreError::Foreign) };
    }
    let version = version(session).await?;
    match tables(version).into_iter().find(|table| !has(table)) {
        Some(table) => Err(StoreError::Damaged(format!("no table {table}"))),
        None => Ok(version),
    }
}

async fn version(session: &mut Session) -> Result<i64> {
    match session.one("SELECT COALESCE(MAX(version), 0) FROM anneau_schema", values![]).await? {
        version if version > VERSION => Err(StoreError::Newer(version)),
        version => Ok(version),
    }
}

/// All or nothing, and safe when several servers start at once.
pub(crate) async fn upgrade(driver: &dyn Driver, from: i64) -> Result<()> {
    if from == VERSION {
        return Ok(());
    }
    let mut transaction = driver.begin().await?;
    if transaction.is_postgres {
        transaction.script("SET LOCAL lock_timeout = 0").await?;
    }
    transaction.lock("anneau_schema").await?;
    bring_up_to_date(&mut transaction).await?;
    transaction.commit().await
}

pub(crate) async fn bring_up_to_date(transaction: &mut Session) -> Result<()> {
    let from = migrate(transaction, VERSION).await?;
    convert(transaction, from).await
}

/// Gives the version that it found.
pub(crate) async fn migrate(transaction: &mut Session, up_to: i64) -> Result<i64> {
    transaction
        .script("CREATE TABLE IF NOT EXISTS anneau_schema (version BIGINT NOT NULL)")
        .await?;
    let found = version(transaction).await?;
    for version in found + 1..=up_to {
        transaction.script(MIGRATIONS[version as usize - 1]).await?;
        transaction.execute("INSERT INTO anneau_schema VALUES ($1)", values![version]).await?;
    }
    Ok(found)
}

#[cfg(test)]
mod tests {
    use std::sync::Arc;

    use super::*;
    use crate::driver::{Inline, Memory};

    /// A table that [`tables`] missed would be in no backup.
    #[tokio::test]
    async fn every_table_is_known_at_every_version() {
        let mut transaction = Inline::new(Arc::new(Memory)).begin().await.unwrap();
        for version in 1..=VERSION {
            migrate(&mut transaction, version).await.unwrap();
            let sql = "SELECT name FROM sqlite_schema
                       WHERE type = 'table' AND name <> 'anneau_schema' ORDER BY name";
            let mut known = tables(version);
            known.sort_unstable();
            assert_eq!(transaction.all::<String>(sql, values![]).await.unwrap(), known);
        }
    }

    /// Until 3.51.3, two programs writing to one file could lose a commit.
    #[test]
    fn sqlite_is_free_of_the_wal_reset_bug() {
        assert!(rusqlite::version_number() >= 3_051_003);
    }
}
