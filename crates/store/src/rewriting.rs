//! Changing who a stored game names.

use anneau_game::GameId;

use crate::driver::Session;
use crate::error::Result;
use crate::game_record::GameRecord;
use crate::game_writes::lock_games;
use crate::store::Store;
use crate::summary::GameRow;

/// Games that one transaction rewrites or adds, since every move waits for it.
pub(crate) const GAMES_PER_BATCH: usize = 20;

impl Store {
    pub(crate) async fn begin_on(&self, games: &[GameId]) -> Result<Session> {
        let mut transaction = self.begin().await?;
        let ids: Vec<_> = games.iter().collect();
        lock_games(&mut transaction, &ids).await?;
        Ok(transaction)
    }
}

/// If the edit changes anything, a row with no event is appended, which tells whoever has the game
/// in memory to read it again. A damaged game is left as it is.
pub(crate) async fn rewrite(
    transaction: &mut Session,
    id: &GameId,
    edit: impl FnOnce(&mut GameRecord),
) -> Result<()> {
    let Some(mut record) = GameRecord::read(transaction, id).await? else { return Ok(()) };
    let before = record.bodies()?;
    edit(&mut record);
    if record.bodies()? == before {
        return Ok(());
    }
    record.events.push(Vec::new());
    let row = GameRow::new(id, record.events.len() as u32, &record.replay()?, record.played_at)?;
    let upsert = "INSERT INTO events VALUES ($1, $2, $3)
                  ON CONFLICT (game, seq) DO UPDATE SET body = excluded.body";
    for (seq, body) in record.bodies()?.into_iter().enumerate() {
        if before.get(seq) != Some(&body) {
            transaction.execute(upsert, values![id, seq as i64, body]).await?;
        }
    }
    let sql =
        "UPDATE games SET seq = $2, summary = $3, flag_at = $4, needs_page = $5 WHERE id = $1";
    transaction
        .execute(sql, values![id, row.seq, row.summary, row.flag_at, row.needs_page])
        .await?;
    Ok(())
}
