//! The lists of games of each household and profile.

use std::collections::BTreeSet;

use anneau_game::{Game, Seat, Status};
use anneau_rules::Side;
use serde::{Deserialize, Serialize};
use sqlx::AnyConnection;

use crate::connect::Store;
use crate::error::Result;
use crate::group_commit::GameRow;
use crate::sql::placeholders;

/// What a list shows of a game, kept ready so that listing replays nothing.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Summary {
    pub silver: SummarizedPlayer,
    pub bronze: SummarizedPlayer,
    pub fen: String,
    pub plies: u32,
    pub status: Status,
    pub shared: bool,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct SummarizedPlayer {
    pub name: String,
    pub profile: Option<String>,
    pub opponent: Option<String>,
    pub won: bool,
}

impl Summary {
    pub(crate) fn of(game: &Game) -> Summary {
        let player = |side| {
            let player = game.player(side);
            SummarizedPlayer {
                name: player.name.clone(),
                profile: player.profile.clone(),
                opponent: player.opponent.clone(),
                won: game.winner() == Some(side),
            }
        };
        Summary {
            silver: player(Side::Silver),
            bronze: player(Side::Bronze),
            fen: game.position().to_string(),
            plies: game.moves().len() as u32,
            status: game.status(),
            shared: game.is_shared(),
        }
    }

    pub fn winner(&self) -> Option<Side> {
        [(Side::Silver, &self.silver), (Side::Bronze, &self.bronze)]
            .into_iter()
            .find_map(|(side, player)| player.won.then_some(side))
    }
}

#[derive(Clone, Debug)]
pub struct ListedGame {
    pub id: String,
    pub summary: Summary,
    /// Milliseconds since 1970.
    pub created_at: i64,
    pub played_at: i64,
    /// Its place in the list: larger for a game played later.
    pub rank: i64,
}

/// One page of a list, most recently played first.
#[derive(Clone, Copy, Debug)]
pub struct Shelf<'a> {
    /// A household, or a profile.
    pub owner: &'a str,
    /// Only finished games, only games in progress, or both.
    pub finished: Option<bool>,
    /// The rank and id of the previous page's last game.
    pub after: Option<(i64, &'a str)>,
    pub limit: u32,
}

/// How a write changes the lists that a game is in.
pub(crate) struct Shelving {
    added: Vec<(String, String)>,
    removed: Vec<String>,
    ended_or_reopened: bool,
}

/// Each owner, with its household.
fn owners(game: &Game) -> BTreeSet<(&str, &str)> {
    let mut owners: BTreeSet<_> =
        game.setup().owner.iter().map(|home| (&**home, &**home)).collect();
    for player in Seat::BOTH.map(|seat| game.player_in(seat)) {
        if let Some(household) = player.holder.household.as_deref() {
            owners.insert((household, household));
            owners.extend(player.profile.as_deref().map(|profile| (profile, household)));
        }
    }
    owners
}

impl Shelving {
    pub fn between(before: Option<&Game>, after: &Game) -> Shelving {
        let (old, new) = (before.map(owners).unwrap_or_default(), owners(after));
        let finished = |game: &Game| game.outcome().is_some();
        Shelving {
            added: new.difference(&old).map(|&(owner, home)| (owner.into(), home.into())).collect(),
            removed: old.difference(&new).map(|&(owner, _)| owner.into()).collect(),
            ended_or_reopened: before.is_some_and(|before| finished(before) != finished(after)),
        }
    }

    pub async fn write(&self, connection: &mut AnyConnection, game: &GameRow) -> Result<()> {
        for owner in &self.removed {
            let query = sqlx::query("DELETE FROM shelves WHERE game = $1 AND owner = $2");
            query.bind(&game.id).bind(owner).execute(&mut *connection).await?;
        }
        for (owner, household) in &self.added {
            sqlx::query("INSERT INTO shelves VALUES ($1, $2, $3, $4, $5) ON CONFLICT DO NOTHING")
                .bind(&game.id)
                .bind(owner)
                .bind(household)
                .bind(i64::from(game.finished))
                .bind(game.played_at)
                .execute(&mut *connection)
                .await?;
            if owner != household {
                let query =
                    sqlx::query("INSERT INTO appearances VALUES ($1, $2) ON CONFLICT DO NOTHING");
                query.bind(&game.id).bind(owner).execute(&mut *connection).await?;
            }
        }
        if self.ended_or_reopened {
            sqlx::query("UPDATE shelves SET finished = $2, rank = $3 WHERE game = $1")
                .bind(&game.id)
                .bind(i64::from(game.finished))
                .bind(game.played_at)
                .execute(connection)
                .await?;
        }
        Ok(())
    }
}

/// A game that is already first on a shelf, as it is after most moves, costs no write.
pub(crate) async fn bring_to_front(
    connection: &mut AnyConnection,
    games: &[&GameRow],
) -> Result<()> {
    if games.is_empty() {
        return Ok(());
    }
    let sql = format!(
        "UPDATE shelves SET rank = (SELECT played_at FROM games WHERE id = shelves.game)
         WHERE game IN {} AND EXISTS (
             SELECT 1 FROM shelves AS other
             WHERE other.owner = shelves.owner AND other.finished IN (0, 1)
                 AND other.rank >= shelves.rank AND other.game <> shelves.game)",
        placeholders(1, games.len())
    );
    games
        .iter()
        .fold(sqlx::query(&sql), |query, game| query.bind(&game.id))
        .execute(connection)
        .await?;
    Ok(())
}

/// Takes a game off a household's lists, and deletes it when it is on no other.
pub(crate) async fn unshelve(
    connection: &mut AnyConnection,
    game: &str,
    household: &str,
) -> Result<bool> {
    let query = sqlx::query("DELETE FROM shelves WHERE game = $1 AND household = $2");
    if query.bind(game).bind(household).execute(&mut *connection).await?.rows_affected() == 0 {
        return Ok(false);
    }
    let sql =
        "DELETE FROM games WHERE id = $1 AND NOT EXISTS (SELECT 1 FROM shelves WHERE game = $1)";
    sqlx::query(sql).bind(game).execute(connection).await?;
    Ok(true)
}

impl Store {
    pub async fn list_games(&self, shelf: Shelf<'_>) -> Result<Vec<ListedGame>> {
        let sql =
            "SELECT id, summary, created_at, played_at, rank FROM shelves JOIN games ON id = game
                   WHERE owner = $1 AND finished = $2 AND (rank, game) < ($3, $4)
                   ORDER BY rank DESC, game DESC LIMIT $5";
        let (rank, id) = shelf.after.unwrap_or((i64::MAX, ""));
        let mut games = Vec::new();
        // One walk down the index for each half, however many games there are.
        for finished in [false, true].into_iter().filter(|&half| shelf.finished != Some(!half)) {
            let rows: Vec<(String, String, i64, i64, i64)> = sqlx::query_as(sql)
                .bind(shelf.owner)
                .bind(i64::from(finished))
                .bind(rank)
                .bind(id)
                .bind(i64::from(shelf.limit))
                .fetch_all(&self.readers)
                .await?;
            for (id, summary, created_at, played_at, rank) in rows {
                let summary = serde_json::from_str(&summary)?;
                games.push(ListedGame { id, summary, created_at, played_at, rank });
            }
        }
        games.sort_by(|a, b| (b.rank, &b.id).cmp(&(a.rank, &a.id)));
        games.truncate(shelf.limit as usize);
        Ok(games)
    }

    /// How many games an owner keeps, counting no further than `most`.
    pub async fn count_games(&self, owner: &str, most: u32) -> Result<u32> {
        let sql = "SELECT COUNT(*) FROM (SELECT 1 FROM shelves WHERE owner = $1 LIMIT $2) AS kept";
        let query = sqlx::query_scalar::<_, i64>(sql).bind(owner).bind(i64::from(most));
        Ok(query.fetch_one(&self.readers).await? as u32)
    }

    /// False when the game is not in this household's lists. The other household of a shared
    /// game keeps it until it deletes it too.
    pub async fn delete_game(&self, id: &str, household: &str) -> Result<bool> {
        let mut transaction = self.writers.begin().await?;
        self.writers.lock_games(&mut transaction, &[id]).await?;
        let deleted = unshelve(&mut transaction, id, household).await?;
        transaction.commit().await?;
        Ok(deleted)
    }
}
