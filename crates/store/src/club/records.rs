//! What a household keeps together, each thing as one typed value.

use anneau_game::{HouseholdId, MARK_LENGTH};
use serde::Serialize;
use serde::de::DeserializeOwned;

use crate::error::{Result, StoreError};
use crate::store::Store;

/// Its shape is stored, so it only ever grows. It names players by id, and so outlives none.
pub trait ClubRecord: Serialize + DeserializeOwned {
    const KIND: &'static str;
}

#[derive(Clone, Debug)]
pub struct Filed<T> {
    pub id: String,
    pub household: HouseholdId,
    pub created_at: i64,
    pub value: T,
}

const COLUMNS: &str = "SELECT id, household, created_at, body FROM club_records";

fn filed<T: ClubRecord>(
    (key, household, created_at, body): (String, HouseholdId, i64, String),
) -> Result<Filed<T>> {
    let id = key.split_once(' ').map_or(&*key, |(_, id)| id).into();
    Ok(Filed { id, household, created_at, value: serde_json::from_str(&body)? })
}

/// Records of two kinds may have the same id, such as their player's.
fn key<T: ClubRecord>(id: &str) -> String {
    format!("{} {id}", T::KIND)
}

impl Store {
    /// Replaces any of its kind that has this id.
    pub async fn file_record<T: ClubRecord>(
        &self,
        household: &HouseholdId,
        id: &str,
        value: &T,
    ) -> Result<()> {
        let sql = "INSERT INTO club_records VALUES ($1, $2, $3, $4, $5) ON CONFLICT (id) DO UPDATE
                   SET household = excluded.household, body = excluded.body, created_at = excluded.created_at";
        let body = serde_json::to_string(value)?;
        self.execute(sql, values![key::<T>(id), household, T::KIND, body, self.date()])
            .await
            .map(drop)
    }

    /// Adds one that a file brings, unless the household has one whose id has the same mark. Gives
    /// that one's id then.
    pub async fn file_unless_known<T: ClubRecord>(&self, new: &Filed<T>) -> Result<Option<String>> {
        let (key, mut transaction) = (key::<T>(&new.id), self.begin().await?);
        transaction.lock(&new.household).await?;
        let start: String = key.chars().take(T::KIND.len() + 1 + MARK_LENGTH).collect();
        let kin = format!("{COLUMNS} WHERE household = $1 AND id LIKE $2 || '%'");
        let known = transaction.optional(&kin, values![&new.household, start]).await?;
        if known.is_none() {
            let body = serde_json::to_string(&new.value)?;
            let row = values![key, &new.household, T::KIND, body, new.created_at];
            transaction
                .execute("INSERT INTO club_records VALUES ($1, $2, $3, $4, $5)", row)
                .await?;
        }
        transaction.commit().await?;
        Ok(known.map(filed::<T>).transpose()?.map(|it| it.id))
    }

    pub async fn club_record<T: ClubRecord>(&self, id: &str) -> Result<Option<Filed<T>>> {
        self.optional(&format!("{COLUMNS} WHERE id = $1"), values![key::<T>(id)])
            .await?
            .map(filed)
            .transpose()
    }

    /// The latest first.
    pub async fn club_records<T: ClubRecord>(
        &self,
        household: &HouseholdId,
    ) -> Result<Vec<Filed<T>>> {
        let sql =
            format!("{COLUMNS} WHERE household = $1 AND kind = $2 ORDER BY created_at DESC, id");
        self.all(&sql, values![household, T::KIND]).await?.into_iter().map(filed).collect()
    }

    /// Changes one with no other change in between. Nothing is written when `edit` fails, and
    /// nothing is given when there is no such record.
    pub async fn edit_record<T: ClubRecord, R, E: From<StoreError>>(
        &self,
        id: &str,
        edit: impl FnOnce(&mut T) -> std::result::Result<R, E>,
    ) -> std::result::Result<Option<R>, E> {
        let (key, mut transaction) = (key::<T>(id), self.begin().await?);
        transaction.lock(&key).await?;
        let row = transaction.optional(&format!("{COLUMNS} WHERE id = $1"), values![&key]).await?;
        let Some(Filed { mut value, .. }) = row.map(filed::<T>).transpose()? else {
            return Ok(None);
        };
        let outcome = edit(&mut value)?;
        let body = serde_json::to_string(&value).map_err(StoreError::from)?;
        transaction
            .execute("UPDATE club_records SET body = $2 WHERE id = $1", values![key, body])
            .await?;
        transaction.commit().await?;
        Ok(Some(outcome))
    }

    /// False when it was gone already, so that of two who ask, one wins.
    pub async fn delete_record<T: ClubRecord>(&self, id: &str) -> Result<bool> {
        Ok(self.execute("DELETE FROM club_records WHERE id = $1", values![key::<T>(id)]).await?
            == 1)
    }
}
