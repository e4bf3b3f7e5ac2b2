//! A household as a whole: all its players at once, and its joining another.

use std::collections::BTreeSet;

use anneau_game::{GameId, HouseholdId, PlayerId, rewrite_players};

use crate::driver::Session;
use crate::error::{Result, StoreError};
use crate::game_record::GameRecord;
use crate::profiles::{self, Profile};
use crate::rewriting::{GAMES_PER_BATCH, rewrite};
use crate::store::Store;

/// A player, with what a file knows her by.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Member {
    pub profile: Profile,
    /// Her own mark, and those that she has in the databases that her files came from.
    pub identities: BTreeSet<String>,
    /// She has no name, no progress and no game.
    pub is_blank: bool,
}

impl Member {
    pub fn new(profile: Profile) -> Member {
        Member { identities: [profile.id.mark().into()].into(), profile, is_blank: false }
    }
}

async fn members(from: &mut Session, household: &HouseholdId) -> Result<Vec<Member>> {
    let sql = "SELECT profile, identity FROM identities JOIN profiles ON id = profile
               WHERE household = $1";
    let identities: Vec<(PlayerId, String)> = from.all(sql, values![household]).await?;
    let sql = "SELECT id FROM profiles WHERE household = $1 AND name = ''
               AND NOT EXISTS (SELECT 1 FROM progress WHERE profile = profiles.id)
               AND NOT EXISTS (SELECT 1 FROM kept_games WHERE profile = profiles.id)
               AND NOT EXISTS (SELECT 1 FROM listings WHERE owner = profiles.id)";
    let blank: Vec<PlayerId> = from.all(sql, values![household]).await?;
    let member = |profile: Profile| {
        let hers = identities.iter().filter(|(id, _)| *id == profile.id).map(|row| row.1.clone());
        let identities = hers.chain([profile.id.mark().into()]).collect();
        Member { is_blank: blank.contains(&profile.id), identities, profile }
    };
    Ok(profiles::read(from, household).await?.into_iter().map(member).collect())
}

impl Store {
    /// Oldest first.
    pub async fn members(&self, household: &HouseholdId) -> Result<Vec<Member>> {
        members(&mut self.reader().await?, household).await
    }

    /// Changes players or adds some at the end, with no other change in between. Nothing is
    /// written when `edit` fails.
    pub async fn edit_household<T, E: From<StoreError>>(
        &self,
        household: &HouseholdId,
        edit: impl FnOnce(&mut Vec<Member>) -> std::result::Result<T, E>,
    ) -> std::result::Result<T, E> {
        let mut transaction = self.begin().await?;
        transaction.lock(household).await?;
        let before = members(&mut transaction, household).await?;
        let mut after = before.clone();
        let outcome = edit(&mut after)?;
        for (place, member) in
            after.iter().enumerate().filter(|(at, it)| before.get(*at) != Some(it))
        {
            // A millisecond apart, so that those added together keep their order.
            member.profile.write(&mut transaction, self.date() + place as i64).await?;
            for identity in &member.identities {
                let sql = "INSERT INTO identities VALUES ($1, $2) ON CONFLICT DO NOTHING";
                transaction.execute(sql, values![&member.profile.id, identity]).await?;
            }
        }
        transaction.commit().await?;
        Ok(outcome)
    }

    /// Every game in the household's list, the oldest first.
    pub async fn games_of_household(&self, household: &HouseholdId) -> Result<Vec<GameId>> {
        let sql = "SELECT game FROM listings WHERE owner = $1 ORDER BY rank, game";
        self.all(sql, values![household]).await
    }

    /// Gives `to` the players and games of `from`, and voids the keys of `from`. Says which games
    /// changed. The keys go last, so that an interrupted move can be asked for again.
    pub async fn join_household(
        &self,
        from: &HouseholdId,
        to: &HouseholdId,
    ) -> Result<Vec<GameId>> {
        let games = self.games_of_household(from).await?;
        for batch in games.chunks(GAMES_PER_BATCH) {
            let mut transaction = self.begin_on(batch).await?;
            for game in batch {
                move_game(&mut transaction, game, from, to).await?;
            }
            transaction.commit().await?;
        }
        let mut transaction = self.begin().await?;
        transaction.lock(to).await?;
        for blank in members(&mut transaction, from).await?.iter().filter(|it| it.is_blank) {
            transaction
                .execute("DELETE FROM profiles WHERE id = $1", values![&blank.profile.id])
                .await?;
        }
        let sql = "UPDATE profiles SET household = $2 WHERE household = $1";
        transaction.execute(sql, values![from, to]).await?;
        transaction.execute("DELETE FROM device_keys WHERE household = $1", values![from]).await?;
        transaction.commit().await?;
        Ok(games)
    }
}

async fn move_game(
    transaction: &mut Session,
    game: &GameId,
    from: &HouseholdId,
    to: &HouseholdId,
) -> Result<()> {
    let hand_over = |household: &mut Option<HouseholdId>| {
        if household.as_ref() == Some(from) {
            *household = Some(to.clone());
        }
    };
    let edit = |record: &mut GameRecord| {
        hand_over(&mut record.setup.owner);
        rewrite_players(&mut record.setup, &mut record.events, |it| {
            hand_over(&mut it.holder.household)
        });
    };
    match rewrite(transaction, game, edit).await {
        Err(StoreError::Damaged(_)) => {}
        rewritten => rewritten?,
    }
    for sql in [
        "DELETE FROM listings WHERE game = $1 AND owner = $2
             AND EXISTS (SELECT 1 FROM listings WHERE game = $1 AND owner = $3)",
        "UPDATE listings SET household = $3, owner = CASE WHEN owner = $2 THEN $3 ELSE owner END
         WHERE game = $1 AND household = $2",
    ] {
        transaction.execute(sql, values![game, from, to]).await?;
    }
    Ok(())
}
