//! Classes, their teachers, and the guests who belong to none.

use anneau_game::{HOST, HouseholdId, PlayerId};

use crate::error::Result;
use crate::profiles::{self, Profile};
use crate::store::Store;

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Class {
    pub id: HouseholdId,
    pub name: String,
    /// With none, only the host sees it.
    pub teacher: Option<PlayerId>,
}

impl Store {
    pub async fn save_class(&self, class: &Class) -> Result<()> {
        let sql = "INSERT INTO classes VALUES ($1, $2, $3, $4)
                   ON CONFLICT (id) DO UPDATE SET name = excluded.name, teacher = excluded.teacher";
        self.execute(sql, values![&class.id, &class.name, class.teacher.as_ref(), self.date()])
            .await
            .map(drop)
    }

    pub async fn class(&self, id: &HouseholdId) -> Result<Option<Class>> {
        let row =
            self.optional("SELECT name, teacher FROM classes WHERE id = $1", values![id]).await?;
        Ok(row.map(|(name, teacher)| Class { id: id.clone(), name, teacher }))
    }

    /// By name, each with its number of pupils.
    pub async fn classes(&self) -> Result<Vec<(Class, u32)>> {
        let sql =
            "SELECT id, name, teacher, (SELECT COUNT(*) FROM profiles WHERE household = classes.id)
                   FROM classes ORDER BY name, created_at";
        let rows = self.all(sql, values![]).await?.into_iter();
        Ok(rows.map(|(id, name, teacher, pupils)| (Class { id, name, teacher }, pupils)).collect())
    }

    /// Once its pupils are erased or moved.
    pub async fn delete_class(&self, id: &HouseholdId) -> Result<()> {
        let mut transaction = self.begin().await?;
        for sql in
            ["DELETE FROM club_records WHERE household = $1", "DELETE FROM classes WHERE id = $1"]
        {
            transaction.execute(sql, values![id]).await?;
        }
        transaction.commit().await
    }

    /// Oldest first. Unlike [`Store::profiles`], an empty household stays so.
    pub async fn pupils(&self, household: &HouseholdId) -> Result<Vec<Profile>> {
        profiles::read(&mut self.reader().await?, household).await
    }

    pub async fn profile(&self, id: &PlayerId) -> Result<Option<Profile>> {
        let sql = "SELECT household FROM profiles WHERE id = $1";
        let Some(household) = self.optional(sql, values![id]).await? else { return Ok(None) };
        Ok(self.pupils(&household).await?.into_iter().find(|profile| profile.id == *id))
    }

    /// A teacher is a player too, alone in her household.
    pub async fn add_teacher(&self, teacher: &Profile) -> Result<()> {
        let mut transaction = self.begin().await?;
        teacher.write(&mut transaction, self.date()).await?;
        transaction.execute("INSERT INTO teachers VALUES ($1)", values![&teacher.id]).await?;
        transaction.commit().await
    }

    pub async fn teachers(&self) -> Result<Vec<(PlayerId, String)>> {
        let sql = "SELECT id, name FROM teachers JOIN profiles ON id = profile ORDER BY name, id";
        self.all(sql, values![]).await
    }

    /// The newest first, less the visitors who gave no name and did nothing.
    pub async fn guests(&self, most: u32) -> Result<Vec<(PlayerId, String, i64)>> {
        let sql = "SELECT id, name, created_at FROM profiles
                   WHERE household <> $1 AND household NOT IN (SELECT id FROM classes)
                       AND id NOT IN (SELECT profile FROM teachers)
                       AND (name <> '' OR EXISTS (SELECT 1 FROM progress WHERE profile = profiles.id AND kind <> 'day')
                           OR EXISTS (SELECT 1 FROM listings WHERE owner = profiles.id))
                   ORDER BY created_at DESC, id LIMIT $2";
        self.all(sql, values![&HOST, most]).await
    }

    /// How many games she has, and when she last played or learned anything.
    pub async fn activity(&self, player: &PlayerId) -> Result<(u32, Option<i64>)> {
        let sql = "SELECT COUNT(*), MAX(played_at),
                       (SELECT MAX(updated_at) FROM progress WHERE profile = $1 AND kind <> 'day'),
                       (SELECT MAX(tried_at) FROM tries WHERE profile = $1)
                   FROM listings JOIN games ON id = game WHERE owner = $1";
        let (games, played, learned, tried): (u32, Option<i64>, Option<i64>, Option<i64>) =
            self.one(sql, values![player]).await?;
        Ok((games, played.max(learned).max(tried)))
    }
}
