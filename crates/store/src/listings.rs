//! Keeps each game in the lists of its households and players.

use std::collections::BTreeSet;

use anneau_game::{Game, GameId, HouseholdId, Seat};

use crate::driver::{Session, Value, placeholders};
use crate::error::Result;
use crate::summary::GameRow;

/// How a write changes the lists that a game is in.
pub(crate) struct ListChanges {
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

impl ListChanges {
    pub(crate) fn between(before: Option<&Game>, after: &Game) -> ListChanges {
        let (old, new) = (before.map(owners).unwrap_or_default(), owners(after));
        let finished = |game: &Game| game.outcome().is_some();
        ListChanges {
            added: new.difference(&old).map(|&(owner, home)| (owner.into(), home.into())).collect(),
            removed: old.difference(&new).map(|&(owner, _)| owner.into()).collect(),
            ended_or_reopened: before.is_some_and(|before| finished(before) != finished(after)),
        }
    }

    pub(crate) async fn write(&self, transaction: &mut Session, game: &GameRow) -> Result<()> {
        for owner in &self.removed {
            let sql = "DELETE FROM listings WHERE game = $1 AND owner = $2";
            transaction.execute(sql, values![&game.id, owner]).await?;
        }
        for (owner, household) in &self.added {
            let sql = "INSERT INTO listings VALUES ($1, $2, $3, $4, $5) ON CONFLICT DO NOTHING";
            let values = values![&game.id, owner, household, game.finished, game.played_at];
            transaction.execute(sql, values).await?;
            if owner != household {
                let sql = "INSERT INTO appearances VALUES ($1, $2) ON CONFLICT DO NOTHING";
                transaction.execute(sql, values![&game.id, owner]).await?;
            }
        }
        if self.ended_or_reopened {
            let sql = "UPDATE listings SET finished = $2, rank = $3 WHERE game = $1";
            transaction.execute(sql, values![&game.id, game.finished, game.played_at]).await?;
        }
        Ok(())
    }
}

/// A game that is already first in a list, as it is after most moves, costs no write.
pub(crate) async fn bring_to_front(transaction: &mut Session, games: &[&GameRow]) -> Result<()> {
    if games.is_empty() {
        return Ok(());
    }
    let sql = format!(
        "UPDATE listings SET rank = (SELECT played_at FROM games WHERE id = listings.game)
         WHERE game IN {} AND EXISTS (
             SELECT 1 FROM listings AS other
             WHERE other.owner = listings.owner AND other.finished IN (0, 1)
                 AND other.rank >= listings.rank AND other.game <> listings.game)",
        placeholders(1, games.len())
    );
    let ids = games.iter().map(|game| Value::from(&game.id)).collect();
    transaction.execute(&sql, ids).await?;
    Ok(())
}

/// Takes a game off a household's lists, and deletes it when it is on no other.
pub(crate) async fn unlist(
    transaction: &mut Session,
    game: &GameId,
    household: &HouseholdId,
) -> Result<bool> {
    let sql = "DELETE FROM listings WHERE game = $1 AND household = $2";
    if transaction.execute(sql, values![game, household]).await? == 0 {
        return Ok(false);
    }
    let sql =
        "DELETE FROM games WHERE id = $1 AND NOT EXISTS (SELECT 1 FROM listings WHERE game = $1)";
    transaction.execute(sql, values![game]).await?;
    Ok(true)
}
