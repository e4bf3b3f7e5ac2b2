//! Erasing a player, a little at a time, so that other games go on meanwhile.

use anneau_game::{GameId, HouseholdId, Player, PlayerId, rewrite_players};

use crate::driver::Session;
use crate::error::{Result, StoreError};
use crate::game_record::GameRecord;
use crate::households::Member;
use crate::listings::unlist;
use crate::profiles::{Profile, same_name};
use crate::rewriting::{GAMES_PER_BATCH, rewrite};
use crate::store::Store;
use crate::summary::Summary;

impl Store {
    /// Erases a profile, its progress and its games. A game that somebody else also played stays
    /// theirs, without her name. Gives the games that changed or went.
    ///
    /// The profile goes last, so an erasure that was interrupted can be asked for again.
    pub async fn erase_profile(&self, profile: &Profile) -> Result<Vec<GameId>> {
        let homes = self.homes_of(profile).await?;
        let mut changed = self.copies_of_games(profile).await?;
        for home in &homes {
            changed.extend(self.games_naming(home, &profile.name).await?);
        }
        changed.sort_unstable();
        changed.dedup();
        self.forget_in(&changed, profile).await?;
        let some_progress = "DELETE FROM progress WHERE profile = $1 AND (kind, key) IN (
                                 SELECT kind, key FROM progress WHERE profile = $1 LIMIT 1000)";
        while self.execute(some_progress, values![&profile.id]).await? > 0 {}
        for home in &homes {
            self.forget_in_kept_games(home, &profile.name).await?;
            self.forget_in_settings(home, &profile.name).await?;
        }
        self.execute("DELETE FROM profiles WHERE id = $1", values![&profile.id]).await?;
        let begun_meanwhile = self.appearances_of(profile).await?;
        self.forget_in(&begun_meanwhile, profile).await?;
        changed.extend(begun_meanwhile);
        self.driver.scrub().await;
        Ok(changed)
    }

    async fn appearances_of(&self, profile: &Profile) -> Result<Vec<GameId>> {
        self.all("SELECT game FROM appearances WHERE profile = $1", values![&profile.id]).await
    }

    /// Her household, and those that she was moved from, unless her name is now somebody else's there.
    async fn homes_of(&self, profile: &Profile) -> Result<Vec<HouseholdId>> {
        let sql = "SELECT household FROM former_households WHERE profile = $1 AND household <> $2";
        let mut homes = vec![profile.household.clone()];
        for home in self.all::<HouseholdId>(sql, values![&profile.id, &profile.household]).await? {
            let names = "SELECT name FROM profiles WHERE household = $1";
            let names: Vec<String> = self.all(names, values![&home]).await?;
            homes.extend(names.iter().all(|it| !same_name(it, &profile.name)).then_some(home));
        }
        Ok(homes)
    }

    /// Her own games, and the copies that files have made of them.
    async fn copies_of_games(&self, profile: &Profile) -> Result<Vec<GameId>> {
        let copies = "SELECT id FROM games WHERE substr(id, 1, 12) IN (
                          SELECT substr(game, 1, 12) FROM appearances WHERE profile = $1)";
        self.all(copies, values![&profile.id]).await
    }

    /// With those where the name was only typed.
    async fn games_naming(&self, home: &HouseholdId, name: &str) -> Result<Vec<GameId>> {
        let mut games = Vec::new();
        let page = "SELECT id, summary, finished, rank FROM listings JOIN games ON id = game
                    WHERE owner = $1 AND (finished, rank, game) > ($2, $3, $4)
                    ORDER BY finished, rank, game LIMIT 1000";
        let mut after = values![home, -1_i64, 0_i64, ""];
        loop {
            let rows: Vec<(GameId, String, i64, i64)> = self.all(page, after).await?;
            let Some((id, _, finished, rank)) = rows.last() else { break };
            after = values![home, *finished, *rank, id];
            let names_her = |summary: Summary| {
                [summary.silver, summary.bronze].iter().any(|it| same_name(&it.name, name))
            };
            let rows =
                rows.into_iter().filter(|row| serde_json::from_str(&row.1).is_ok_and(names_her));
            games.extend(rows.map(|row| row.0));
        }
        Ok(games)
    }

    async fn forget_in(&self, games: &[GameId], profile: &Profile) -> Result<()> {
        for batch in games.chunks(GAMES_PER_BATCH) {
            let mut transaction = self.begin_on(batch).await?;
            for game in batch {
                forget(&mut transaction, game, profile).await?;
            }
            transaction.commit().await?;
        }
        Ok(())
    }

    /// A sibling's page remembers who was played last.
    async fn forget_in_settings(&self, home: &HouseholdId, name: &str) -> Result<()> {
        let is_her = |text: &str| same_name(text, name);
        let forget = |members: &mut Vec<Member>| {
            for member in members {
                member.profile.settings.retain(|_, value| !value.as_str().is_some_and(is_her));
            }
            Ok(())
        };
        self.edit_household(home, forget).await
    }

    /// A sibling may keep the PGN of a game that they played together.
    async fn forget_in_kept_games(&self, home: &HouseholdId, name: &str) -> Result<()> {
        let name = name.replace('\\', "\\\\").replace('"', "\\\"");
        // The players are among a game's first seven tags.
        let heads = "SELECT profile, kept_games.id, substr(pgn, 1, 2000) FROM kept_games
                     JOIN profiles ON profiles.id = profile WHERE household = $1";
        let rename =
            "UPDATE kept_games SET pgn = replace(pgn, $3, $4) WHERE profile = $1 AND id = $2";
        for (keeper, id, head) in
            self.all::<(PlayerId, String, String)>(heads, values![home]).await?
        {
            for tag in head.lines() {
                if let Some((side @ ("[White" | "[Black"), rest)) = tag.split_once(" \"")
                    && rest.strip_suffix("\"]").is_some_and(|named| same_name(named, &name))
                {
                    self.execute(rename, values![&keeper, &id, tag, format!("{side} \"?\"]")])
                        .await?;
                }
            }
        }
        Ok(())
    }
}

async fn forget(transaction: &mut Session, game: &GameId, profile: &Profile) -> Result<()> {
    let sql = "SELECT owner FROM listings WHERE game = $1 AND household = $2 AND owner <> $2";
    let kept_by: Vec<String> = transaction.all(sql, values![game, &profile.household]).await?;
    if kept_by == [&*profile.id] {
        unlist(transaction, game, &profile.household).await?;
    }
    for sql in [
        "DELETE FROM listings WHERE game = $1 AND owner = $2",
        "DELETE FROM appearances WHERE game = $1 AND profile = $2",
    ] {
        transaction.execute(sql, values![game, &profile.id]).await?;
    }
    let unname = |player: &mut Player| {
        player.forget(&profile.id);
        let is_nobody_else = player.profile.is_none() && !player.is_computer();
        if is_nobody_else && same_name(&player.name, &profile.name) {
            player.name.clear();
        }
    };
    let edit = |it: &mut GameRecord| rewrite_players(&mut it.setup, &mut it.events, unname);
    match rewrite(transaction, game, edit).await {
        // Nobody can open it, and it holds her name.
        Err(StoreError::Damaged(_)) => {
            transaction.execute("DELETE FROM games WHERE id = $1", values![game]).await.map(drop)
        }
        rewritten => rewritten,
    }
}
