//! The players of a household.

use anneau_game::{GameId, HouseholdId, PlayerId};
use serde_json::{Map, Value};

use crate::driver::Session;
use crate::error::Result;
use crate::store::Store;

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Profile {
    pub id: PlayerId,
    pub household: HouseholdId,
    pub name: String,
    pub settings: Map<String, Value>,
    /// When her file was last saved, in milliseconds since 1970.
    pub saved_at: Option<i64>,
}

impl Profile {
    pub fn new(id: PlayerId, household: &HouseholdId, name: &str) -> Profile {
        let (household, name) = (household.clone(), name.into());
        Profile { id, household, name, settings: Map::new(), saved_at: None }
    }

    /// Adds her, or else changes her name and settings.
    pub(crate) async fn write(&self, to: &mut Session, date: i64) -> Result<()> {
        let sql = "INSERT INTO profiles (id, household, name, settings, created_at)
                   VALUES ($1, $2, $3, $4, $5)
                   ON CONFLICT (id) DO UPDATE SET name = excluded.name, settings = excluded.settings";
        let settings = serde_json::to_string(&self.settings)?;
        to.execute(sql, values![&self.id, &self.household, &self.name, settings, date]).await?;
        Ok(())
    }
}

/// Whatever the case. Having no name is not having the same one.
pub fn same_name(one: &str, other: &str) -> bool {
    !one.is_empty() && one.to_lowercase() == other.to_lowercase()
}

pub(crate) async fn read(from: &mut Session, household: &HouseholdId) -> Result<Vec<Profile>> {
    let sql = "SELECT id, name, settings, saved_at FROM profiles WHERE household = $1
               ORDER BY created_at, id";
    let profile = |(id, name, settings, saved_at): (_, _, String, _)| {
        let (household, settings) = (household.clone(), serde_json::from_str(&settings)?);
        Ok(Profile { id, household, name, settings, saved_at })
    };
    from.all(sql, values![household]).await?.into_iter().map(profile).collect()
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
            profiles.push(Profile::new(self.new_id().into(), household, ""));
            profiles[0].write(&mut transaction, self.date()).await?;
        }
        transaction.commit().await?;
        Ok(profiles)
    }

    pub async fn note_saved_copy(&self, player: &PlayerId) -> Result<()> {
        let sql = "UPDATE profiles SET saved_at = $2 WHERE id = $1";
        self.execute(sql, values![player, self.date()]).await.map(drop)
    }

    /// The oldest first.
    pub async fn games_of_profile(&self, profile: &PlayerId) -> Result<Vec<GameId>> {
        let sql = "SELECT game FROM listings WHERE owner = $1 ORDER BY rank, game";
        self.all(sql, values![profile]).await
    }
}
