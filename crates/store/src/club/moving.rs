//! One player changes household, with all that she did.

use anneau_game::{GameId, HouseholdId, Player, rewrite_players};

use crate::driver::Session;
use crate::error::{Result, StoreError};
use crate::game_record::GameRecord;
use crate::profiles::Profile;
use crate::rewriting::{GAMES_PER_BATCH, rewrite};
use crate::store::Store;

impl Store {
    /// Gives the games that changed. The profile goes last, so that an interrupted move can be
    /// asked for again. The devices of a guest who leaves nobody behind then open her alone.
    pub async fn move_player(
        &self,
        player: &Profile,
        to: &HouseholdId,
        new_name: &str,
    ) -> Result<Vec<GameId>> {
        let games = self.games_of_profile(&player.id).await?;
        for batch in games.chunks(GAMES_PER_BATCH) {
            let mut transaction = self.begin_on(batch).await?;
            for game in batch {
                move_seat(&mut transaction, game, player, to).await?;
            }
            transaction.commit().await?;
        }
        let mut transaction = self.begin().await?;
        let sql = "UPDATE profiles SET household = $2, name = $3 WHERE id = $1";
        transaction.execute(sql, values![&player.id, to, new_name]).await?;
        let sql = "INSERT INTO former_households VALUES ($1, $2) ON CONFLICT DO NOTHING";
        transaction.execute(sql, values![&player.id, &player.household]).await?;
        let left_behind = "SELECT COUNT(*) FROM profiles WHERE household = $1";
        let is_emptied =
            transaction.one::<i64>(left_behind, values![&player.household]).await? == 0;
        if is_emptied && player.household != anneau_game::HOST {
            let keep = "INSERT INTO card_devices SELECT hash, $2, '', $3 FROM device_keys WHERE household = $1";
            transaction.execute(keep, values![&player.household, &player.id, self.date()]).await?;
            transaction
                .execute("DELETE FROM device_keys WHERE household = $1", values![&player.household])
                .await?;
        }
        transaction.commit().await?;
        Ok(games)
    }
}

/// The game stays in the old household's list only if another of its players sits in it.
async fn move_seat(
    transaction: &mut Session,
    game: &GameId,
    player: &Profile,
    to: &HouseholdId,
) -> Result<()> {
    let others = "SELECT COUNT(*) FROM listings WHERE game = $1 AND household = $2 AND owner NOT IN ($2, $3)";
    let is_all_hers =
        transaction.one::<i64>(others, values![game, &player.household, &player.id]).await? == 0;
    let from = Some(&player.household);
    let edit = |record: &mut GameRecord| {
        if is_all_hers && record.setup.owner.as_ref() == from {
            record.setup.owner = Some(to.clone());
        }
        rewrite_players(&mut record.setup, &mut record.events, |seat: &mut Player| {
            let is_hers = seat.profile.as_ref() == Some(&player.id);
            if seat.holder.household.as_ref() == from && (is_hers || is_all_hers) {
                seat.holder.household = Some(to.clone());
                // She may have played someone of her new household, from another device.
                seat.holder.player = Some(player.id.clone());
            }
        });
    };
    match rewrite(transaction, game, edit).await {
        Err(StoreError::Damaged(_)) => {}
        rewritten => rewritten?,
    }
    let hers = "UPDATE listings SET household = $3 WHERE game = $1 AND owner = $2";
    transaction.execute(hers, values![game, &player.id, to]).await?;
    let theirs = "INSERT INTO listings SELECT game, $3, $3, finished, rank FROM listings
                  WHERE game = $1 AND owner = $2 ON CONFLICT DO NOTHING";
    transaction.execute(theirs, values![game, &player.id, to]).await?;
    if is_all_hers {
        let sql = "DELETE FROM listings WHERE game = $1 AND owner = $2";
        transaction.execute(sql, values![game, &player.household]).await?;
    }
    Ok(())
}
