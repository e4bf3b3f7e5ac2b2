//! What a migration cannot say in SQL.

use anneau_game::{GameId, PlayerId};

use crate::driver::Session;
use crate::error::{Result, StoreError};
use crate::game_record::GameRecord;
use crate::outcomes::ResultChange;

/// Runs on the latest schema, for rows that were written at version `from`.
pub(crate) async fn convert(transaction: &mut Session, from: i64) -> Result<()> {
    if from < 4 {
        move_kept_games(transaction).await?;
        record_results(transaction).await?;
    }
    Ok(())
}

async fn move_kept_games(transaction: &mut Session) -> Result<()> {
    let sql = "DELETE FROM progress WHERE kind = 'kept' RETURNING profile, key, value, updated_at";
    let rows: Vec<(PlayerId, String, String, i64)> = transaction.all(sql, values![]).await?;
    for (profile, id, json, kept_at) in rows {
        let pgn = serde_json::from_str::<String>(&json).unwrap_or(json).replace('\0', "");
        let sql = "INSERT INTO kept_games (profile, id, pgn, kept_at) VALUES ($1, $2, $3, $4)";
        transaction.execute(sql, values![&profile, id, pgn, kept_at]).await?;
    }
    Ok(())
}

async fn record_results(transaction: &mut Session) -> Result<()> {
    let sql = r#"SELECT id FROM games WHERE summary LIKE '%"opponent":"%'"#;
    for id in transaction.all::<GameId>(sql, values![]).await? {
        // A damaged game must not keep the others from opening.
        let record = match GameRecord::read(transaction, &id).await {
            Err(StoreError::Damaged(_)) => None,
            read => read?,
        };
        let Some(record) = record else { continue };
        if let Some(result) = record.replay().ok().and_then(|game| ResultChange::of(None, &game)) {
            result.write(transaction, &id, record.played_at).await?;
        }
    }
    Ok(())
}
