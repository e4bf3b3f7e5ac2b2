//! The players of a household.

use anneau_game::Event;
use serde_json::{Map, Value};
use sqlx::{AnyConnection, AnyExecutor};

use crate::connect::Store;
use crate::error::Result;
use crate::games::GameRecord;
use crate::group_commit::NewGame;
use crate::progress::Progress;
use crate::shelves::{self, Summary};
use crate::sql::{random_id, wall_millis};

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Profile {
    pub id: String,
    pub household: String,
    pub name: String,
    pub settings: Map<String, Value>,
}

impl Profile {
    pub fn new(household: &str, name: &str) -> Profile {
        Profile {
            id: random_id(),
            household: household.into(),
            name: name.into(),
            settings: Map::new(),
        }
    }

    async fn insert(&self, to: impl AnyExecutor<'_>) -> Result<()> {
        sqlx::query("INSERT INTO profiles VALUES ($1, $2, $3, $4, $5)")
            .bind(&self.id)
            .bind(&self.household)
            .bind(&self.name)
            .bind(serde_json::to_string(&self.settings)?)
            .bind(wall_millis())
            .execute(to)
            .await?;
        Ok(())
    }
}

async fn read(from: impl AnyExecutor<'_>, household: &str) -> Result<Vec<Profile>> {
    let sql =
        "SELECT id, name, settings FROM profiles WHERE household = $1 ORDER BY created_at, id";
    let rows: Vec<(String, String, String)> =
        sqlx::query_as(sql).bind(household).fetch_all(from).await?;
    let profile = |(id, name, settings): (_, _, String)| {
        Ok(Profile {
            id,
            household: household.into(),
            name,
            settings: serde_json::from_str(&settings)?,
        })
    };
    rows.into_iter().map(profile).collect()
}

/// Makes other transactions on this profile wait. SQLite has no `SELECT … FOR UPDATE`.
pub(crate) async fn lock(connection: &mut AnyConnection, profile: &str) -> Result<()> {
    sqlx::query("UPDATE profiles SET name = name WHERE id = $1")
        .bind(profile)
        .execute(connection)
        .await?;
    Ok(())
}

impl Store {
    /// Oldest first, and never empty: a household with none gets a nameless one, so that nobody
    /// is asked anything before playing.
    pub async fn profiles(&self, household: &str) -> Result<Vec<Profile>> {
        let profiles = read(&self.readers, household).await?;
        if !profiles.is_empty() {
            return Ok(profiles);
        }
        let mut transaction = self.writers.begin().await?;
        if self.is_shared() {
            let one_at_a_time = sqlx::query("SELECT pg_advisory_xact_lock(hashtext($1))::TEXT");
            one_at_a_time.bind(household).execute(&mut *transaction).await?;
        }
        let mut profiles = read(&mut *transaction, household).await?;
        if profiles.is_empty() {
            profiles.push(Profile::new(household, ""));
            profiles[0].insert(&mut *transaction).await?;
        }
        transaction.commit().await?;
        Ok(profiles)
    }

    /// Adds a profile with all its progress and games, or nothing. A game keeps its id, which
    /// progress may refer to, unless the database already has that id.
    pub async fn add_profile(
        &self,
        profile: &Profile,
        progress: &[Progress],
        games: Vec<GameRecord>,
    ) -> Result<()> {
        let mut transaction = self.writers.begin().await?;
        profile.insert(&mut *transaction).await?;
        for row in progress {
            row.write(&mut *transaction, &profile.id).await?;
        }
        for mut record in games {
            let taken = sqlx::query("SELECT seq FROM games WHERE id = $1").bind(&record.id);
            if taken.fetch_optional(&mut *transaction).await?.is_some() {
                record.id = random_id();
            }
            NewGame::new(&record, &record.replay()?)?.insert(&mut transaction).await?;
        }
        Ok(transaction.commit().await?)
    }

    /// Changes the name or settings, with no other change in between. Nothing is written when
    /// `change` answers false or the household has no such profile.
    pub async fn update_profile(
        &self,
        household: &str,
        id: &str,
        change: impl FnOnce(&mut Profile) -> bool,
    ) -> Result<Option<Profile>> {
        let mut transaction = self.writers.begin().await?;
        lock(&mut transaction, id).await?;
        let profiles = read(&mut *transaction, household).await?;
        let Some(mut profile) = profiles.into_iter().find(|profile| profile.id == id) else {
            return Ok(None);
        };
        if !change(&mut profile) {
            return Ok(None);
        }
        sqlx::query("UPDATE profiles SET name = $2, settings = $3 WHERE id = $1")
            .bind(id)
            .bind(&profile.name)
            .bind(serde_json::to_string(&profile.settings)?)
            .execute(&mut *transaction)
            .await?;
        transaction.commit().await?;
        Ok(Some(profile))
    }

    pub async fn games_of_profile(&self, profile: &str) -> Result<Vec<String>> {
        let query = sqlx::query_scalar("SELECT game FROM shelves WHERE owner = $1 ORDER BY rank");
        Ok(query.bind(profile).fetch_all(&self.readers).await?)
    }

    /// Erases a profile, its progress and its games. A game that somebody else also played stays
    /// theirs, without the erased player's name. Gives the games that changed or went.
    pub async fn erase_profile(&self, profile: &Profile) -> Result<Vec<String>> {
        let mut transaction = self.writers.begin().await?;
        let query = sqlx::query_scalar("DELETE FROM appearances WHERE profile = $1 RETURNING game");
        let games: Vec<String> = query.bind(&profile.id).fetch_all(&mut *transaction).await?;
        let ids: Vec<_> = games.iter().map(String::as_str).collect();
        self.writers.lock_games(&mut transaction, &ids).await?;
        for game in &games {
            let sql =
                "SELECT owner FROM shelves WHERE game = $1 AND household = $2 AND owner <> $2";
            let query = sqlx::query_scalar(sql).bind(game).bind(&profile.household);
            let kept_by: Vec<String> = query.fetch_all(&mut *transaction).await?;
            if kept_by == [profile.id.as_str()] {
                shelves::unshelve(&mut transaction, game, &profile.household).await?;
            }
            forget(&mut transaction, game, &profile.id).await?;
        }
        for sql in ["DELETE FROM shelves WHERE owner = $1", "DELETE FROM profiles WHERE id = $1"] {
            sqlx::query(sql).bind(&profile.id).execute(&mut *transaction).await?;
        }
        transaction.commit().await?;
        if !self.is_shared() {
            // The log still holds the erased pages. If it is busy, it is overwritten later.
            let _ =
                sqlx::query("PRAGMA wal_checkpoint(TRUNCATE)").execute(&self.writers.pool).await;
        }
        Ok(games)
    }
}

/// Rewrites a game without a player's name, and appends the event that tells servers which have
/// it in memory.
async fn forget(connection: &mut AnyConnection, game: &str, profile: &str) -> Result<()> {
    let claim = sqlx::query("UPDATE games SET seq = seq + 1 WHERE id = $1").bind(game);
    claim.execute(&mut *connection).await?;
    let Some(mut record) = GameRecord::read(&mut *connection, game).await? else { return Ok(()) };
    anneau_game::rewrite_players(&mut record.setup, &mut record.events, |player| {
        player.forget(profile)
    });
    record.events.push(vec![Event::Forgotten { profile: profile.into() }]);
    let upsert = "INSERT INTO events VALUES ($1, $2, $3) ON CONFLICT (game, seq)
                  DO UPDATE SET body = excluded.body WHERE events.body <> excluded.body";
    for (seq, body) in (0_i64..).zip(record.bodies()?) {
        sqlx::query(upsert).bind(game).bind(seq).bind(body).execute(&mut *connection).await?;
    }
    let summary = serde_json::to_string(&Summary::of(&record.replay()?))?;
    let query = sqlx::query("UPDATE games SET summary = $2 WHERE id = $1");
    query.bind(game).bind(summary).execute(connection).await?;
    Ok(())
}
