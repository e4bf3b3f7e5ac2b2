//! Imported puzzles, shared by every player.

use crate::driver::placeholders;
use crate::error::Result;
use crate::store::Store;

const ROWS_PER_INSERT: usize = 200;

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct PuzzleRow {
    pub id: String,
    pub fen: String,
    pub moves: String,
    pub rating: i64,
    pub theme: String,
}

type Columns = (String, String, String, i64, String);

fn row((id, fen, moves, rating, theme): Columns) -> PuzzleRow {
    PuzzleRow { id, fen, moves, rating, theme }
}

impl Store {
    /// Adds them all or none, and says how many were not there yet.
    pub async fn add_puzzles(&self, puzzles: &[PuzzleRow]) -> Result<u64> {
        let mut transaction = self.begin().await?;
        let mut added = 0;
        for rows in puzzles.chunks(ROWS_PER_INSERT) {
            let values = placeholders(rows.len(), 5);
            let sql = format!("INSERT INTO puzzles VALUES {values} ON CONFLICT DO NOTHING");
            let values = rows
                .iter()
                .flat_map(|row| values![&row.id, &row.fen, &row.moves, row.rating, &row.theme])
                .collect();
            added += transaction.execute(&sql, values).await?;
        }
        transaction.commit().await?;
        Ok(added)
    }

    pub async fn puzzle(&self, id: &str) -> Result<Option<PuzzleRow>> {
        let sql = "SELECT id, fen, moves, rating, theme FROM puzzles WHERE id = $1";
        Ok(self.optional(sql, values![id]).await?.map(row))
    }

    /// In the order of their ids.
    pub async fn puzzles_after(&self, id: &str, limit: u32) -> Result<Vec<PuzzleRow>> {
        let sql =
            "SELECT id, fen, moves, rating, theme FROM puzzles WHERE id > $1 ORDER BY id LIMIT $2";
        Ok(self.all(sql, values![id, limit]).await?.into_iter().map(row).collect())
    }

    /// Up to `each_way` puzzles of a theme on either side of a rating. Among the many that share
    /// a rating, `id` says where to start.
    pub async fn puzzles_around(
        &self,
        theme: &str,
        (rating, id): (i64, &str),
        each_way: u32,
    ) -> Result<Vec<PuzzleRow>> {
        let sql = "
            SELECT * FROM (SELECT id, fen, moves, rating, theme FROM puzzles
                WHERE theme = $1 AND (rating, id) >= ($2, $3)
                ORDER BY rating, id LIMIT $4) AS harder
            UNION ALL
            SELECT * FROM (SELECT id, fen, moves, rating, theme FROM puzzles
                WHERE theme = $1 AND (rating, id) < ($2, $3)
                ORDER BY rating DESC, id DESC LIMIT $4) AS easier";
        Ok(self
            .all(sql, values![theme, rating, id, each_way])
            .await?
            .into_iter()
            .map(row)
            .collect())
    }
}
