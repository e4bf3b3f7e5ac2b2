//! The lists of games of each household and profile.

use anneau_game::{GameId, HouseholdId, PlayerId};

use crate::error::Result;
use crate::game_writes::lock_games;
use crate::listings::unlist;
use crate::store::Store;
use crate::summary::Summary;

#[derive(Clone, Debug)]
pub struct ListedGame {
    pub id: GameId,
    pub summary: Summary,
    /// Milliseconds since 1970.
    pub created_at: i64,
    pub played_at: i64,
    /// Its place in the list: larger for a game played later.
    pub rank: i64,
}

/// Whose list.
#[derive(Clone, Copy, Debug)]
pub enum Owner<'a> {
    Household(&'a HouseholdId),
    Player(&'a PlayerId),
}

impl Owner<'_> {
    fn id(&self) -> &str {
        match self {
            Owner::Household(id) => id,
            Owner::Player(id) => id,
        }
    }
}

/// One page of a list, most recently played first.
#[derive(Clone, Copy, Debug)]
pub struct ListPage<'a> {
    pub owner: Owner<'a>,
    /// Only finished games, only games in progress, or both.
    pub finished: Option<bool>,
    /// The rank and id of the previous page's last game.
    pub after: Option<(i64, &'a str)>,
    pub limit: u32,
}

impl Store {
    pub async fn list_games(&self, list_page: ListPage<'_>) -> Result<Vec<ListedGame>> {
        let sql =
            "SELECT id, summary, created_at, played_at, rank FROM listings JOIN games ON id = game
                   WHERE owner = $1 AND finished = $2 AND (rank, game) < ($3, $4)
                   ORDER BY rank DESC, game DESC LIMIT $5";
        let (rank, id) = list_page.after.unwrap_or((i64::MAX, ""));
        let mut games = Vec::new();
        // One walk down the index for each half, however many games there are.
        for finished in [false, true].into_iter().filter(|&half| list_page.finished != Some(!half))
        {
            let values = values![list_page.owner.id(), finished, rank, id, list_page.limit];
            let rows: Vec<(GameId, String, i64, i64, i64)> = self.all(sql, values).await?;
            for (id, summary, created_at, played_at, rank) in rows {
                let summary = serde_json::from_str(&summary)?;
                games.push(ListedGame { id, summary, created_at, played_at, rank });
            }
        }
        games.sort_by(|a, b| (b.rank, &b.id).cmp(&(a.rank, &a.id)));
        games.truncate(list_page.limit as usize);
        Ok(games)
    }

    /// How many games an owner keeps, counting no further than `most`.
    pub async fn count_games(&self, owner: Owner<'_>, most: u32) -> Result<u32> {
        let sql = "SELECT COUNT(*) FROM (SELECT 1 FROM listings WHERE owner = $1 LIMIT $2) AS kept";
        self.one(sql, values![owner.id(), most]).await
    }

    /// False when the game is not in this household's lists. The other household of a shared
    /// game keeps it until it deletes it too.
    pub async fn delete_game(&self, id: &GameId, household: &HouseholdId) -> Result<bool> {
        let mut transaction = self.begin().await?;
        lock_games(&mut transaction, &[id]).await?;
        let deleted = unlist(&mut transaction, id, household).await?;
        transaction.commit().await?;
        Ok(deleted)
    }
}
