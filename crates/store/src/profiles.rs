//! The players of a household.

use anneau_game::{Event, GameId, HouseholdId, PlayerId};
use serde_json::{Map, Value};

use crate::driver::Session;
use crate::error::Result;
use crate::game_record::GameRecord;
use crate::game_writes::{NewGame, lock_games};
use crate::listings::unlist;
use crate::progress::Progress;
use crate::store::Store;
use crate::summary::Summary;

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Profile {
    pub id: PlayerId,
    pub household: HouseholdId,
    pub name: String,
    pub settings: Map<String, Value>,
}

impl Profile {
    pub fn new(id: PlayerId, household: &HouseholdId, name: &str) -> Profile {
        Profile { id, household: household.clone(), name: name.into(), settings: Map::new() }
    }

    async fn insert(&self, to: &mut Session, date: i64) -> Result<()> {
        let settings = serde_json::to_string(&self.settings)?;
        let values = values![&self.id, &self.household, &self.name, settings, date];
        to.execute("INSERT INTO profiles VALUES ($1, $2, $3, $4, $5)", values).await?;
        Ok(())
    }
}

async fn read(from: &mut Session, household: &HouseholdId) -> Result<Vec<Profile>> {
    let sql =
        "SELECT id, name, settings FROM profiles WHERE household = $1 ORDER BY created_at, id";
    let rows: Vec<(PlayerId, String, String)> = from.all(sql, values![household]).await?;
    let profile = |(id, name, settings): (_, _, String)| {
        Ok(Profile {
            id,
            household: household.clone(),
            name,
            settings: serde_json::from_str(&settings)?,
        })
    };
    rows.into_iter().map(profile).collect()
}

impl Store {
    /// Oldest first, and never empty: a household with none gets a nameless one, so that nobody
    /// is asked anything before playing.
    pub async fn profiles(&self, household: &HouseholdId) -> Result<Vec<Profile>> {
        let profiles = read(&mut self.reader().await?, household).await?;
        if !profiles.is_empty() {
            return Ok(profiles);
        }
        let mut transaction = self.begin().await?;
        transaction.lock(household).await?;
        let mut profiles = read(&mut transaction, household).await?;
        if profiles.is_empty() {
            profiles.push(Profile::new(self.world.new_id().into(), household, ""));
            profiles[0].insert(&mut transaction, self.date()).await?;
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
        let mut transaction = self.begin().await?;
        profile.insert(&mut transaction, self.date()).await?;
        for row in progress {
            row.write(&mut transaction, &profile.id).await?;
        }
        for mut record in games {
            let taken = "SELECT seq FROM games WHERE id = $1";
            if transaction.optional::<i64>(taken, values![&record.id]).await?.is_some() {
                record.id = self.world.new_id().into();
            }
            NewGame::new(&record, &record.replay()?)?.insert(&mut transaction).await?;
        }
        transaction.commit().await
    }

    /// Changes the name or settings, with no other change in between. Nothing is written when
    /// `change` answers false or the household has no such profile.
    pub async fn update_profile(
        &self,
        household: &HouseholdId,
        id: &PlayerId,
        change: impl FnOnce(&mut Profile) -> bool,
    ) -> Result<Option<Profile>> {
        let mut transaction = self.begin().await?;
        transaction.lock(id).await?;
        let profiles = read(&mut transaction, household).await?;
        let Some(mut profile) = profiles.into_iter().find(|profile| profile.id == *id) else {
            return Ok(None);
        };
        if !change(&mut profile) {
            return Ok(None);
        }
        let values = values![id, &profile.name, serde_json::to_string(&profile.settings)?];
        transaction
            .execute("UPDATE profiles SET name = $2, settings = $3 WHERE id = $1", values)
            .await?;
        transaction.commit().await?;
        Ok(Some(profile))
    }

    pub async fn games_of_profile(&self, profile: &PlayerId) -> Result<Vec<GameId>> {
        self.all("SELECT game FROM listings WHERE owner = $1 ORDER BY rank", values![profile]).await
    }

    /// Erases a profile, its progress and its games. A game that somebody else also played stays
    /// theirs, without the erased player's name. Gives the games that changed or went.
    pub async fn erase_profile(&self, profile: &Profile) -> Result<Vec<GameId>> {
        let mut transaction = self.begin().await?;
        transaction.lock(&profile.id).await?;
        let sql = "DELETE FROM appearances WHERE profile = $1 RETURNING game";
        let games: Vec<GameId> = transaction.all(sql, values![&profile.id]).await?;
        let ids: Vec<_> = games.iter().map(|game| &**game).collect();
        lock_games(&mut transaction, &ids).await?;
        for game in &games {
            let sql =
                "SELECT owner FROM listings WHERE game = $1 AND household = $2 AND owner <> $2";
            let kept_by: Vec<String> =
                transaction.all(sql, values![game, &profile.household]).await?;
            if kept_by == [&*profile.id] {
                unlist(&mut transaction, game, &profile.household).await?;
            }
            forget(&mut transaction, game, &profile.id).await?;
        }
        for sql in ["DELETE FROM listings WHERE owner = $1", "DELETE FROM profiles WHERE id = $1"] {
            transaction.execute(sql, values![&profile.id]).await?;
        }
        transaction.commit().await?;
        self.driver.scrub().await;
        Ok(games)
    }
}

/// Rewrites a game without a player's name, and appends the event that tells servers which have
/// it in memory.
async fn forget(transaction: &mut Session, game: &GameId, profile: &PlayerId) -> Result<()> {
    transaction.execute("UPDATE games SET seq = seq + 1 WHERE id = $1", values![game]).await?;
    let Some(mut record) = GameRecord::read(transaction, game).await? else { return Ok(()) };
    anneau_game::rewrite_players(&mut record.setup, &mut record.events, |player| {
        player.forget(profile)
    });
    record.events.push(vec![Event::Forgotten { profile: profile.clone() }]);
    let upsert = "INSERT INTO events VALUES ($1, $2, $3) ON CONFLICT (game, seq)
                  DO UPDATE SET body = excluded.body WHERE events.body <> excluded.body";
    for (seq, body) in (0_i64..).zip(record.bodies()?) {
        transaction.execute(upsert, values![game, seq, body]).await?;
    }
    let summary = serde_json::to_string(&Summary::of(&record.replay()?))?;
    transaction
        .execute("UPDATE games SET summary = $2 WHERE id = $1", values![game, summary])
        .await?;
    Ok(())
}
