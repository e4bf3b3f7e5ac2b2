//! Games that come in a file. Each is kept once, however many files bring it.
//!
//! Two games with one mark began as one. If play in one is the start of play in the other, the
//! longer stays. If each went its own way, both do.

use anneau_game::{
    Event, Game, GameId, Holder, HouseholdId, Player, PlayerId, Seat, rewrite_players,
};

use crate::driver::Session;
use crate::error::{Result, StoreError};
use crate::game_record::GameRecord;
use crate::game_writes::{NewGame, lock_games};
use crate::listings::unlist;
use crate::store::Store;

#[derive(Debug, Default)]
pub struct Arrived {
    /// Games that were not here, or that had gone further.
    pub news: u32,
    /// Those that gave way to a fuller copy, which has an id of its own.
    pub replaced: Vec<GameId>,
}

struct Version {
    record: GameRecord,
    game: Game,
    /// What was done at the board, without the times, which differ between databases.
    play: Vec<Event>,
}

impl Version {
    fn of(record: GameRecord) -> Result<Version> {
        let timeless = |event: &Event| match event {
            Event::Moved { uci, .. } => Some(Event::Moved { uci: uci.clone(), at: 0, left: None }),
            Event::TookBack { plies, .. } => Some(Event::TookBack { plies: *plies, at: 0 }),
            Event::Swapped { .. } => Some(Event::Swapped { at: 0 }),
            Event::Ended { outcome, .. } => Some(Event::Ended { outcome: *outcome, at: 0 }),
            _ => None,
        };
        let play = record.events.iter().flatten().filter_map(timeless).collect();
        Ok(Version { game: record.replay()?, record, play })
    }

    /// The household's own player in that chair.
    fn player(&self, seat: Seat, household: &HouseholdId) -> Option<&PlayerId> {
        let player = self.game.player_in(seat);
        player.profile.as_ref().filter(|_| player.holder.household.as_ref() == Some(household))
    }

    /// How many chairs hold the same player as in `new`, unless the two cannot be one game.
    fn likeness(&self, new: &Version, household: &HouseholdId) -> Option<usize> {
        let (ours, theirs) = (&self.record.setup, &new.record.setup);
        let same_start = ours.fen == theirs.fen && ours.moves == theirs.moves;
        let same_play = self.play.starts_with(&new.play) || new.play.starts_with(&self.play);
        let chairs =
            Seat::BOTH.map(|seat| self.player(seat, household).zip(new.player(seat, household)));
        let same_players = chairs.iter().flatten().all(|(ours, theirs)| ours == theirs);
        // Somebody on another device is waiting at this very game.
        let must_stay = self.game.is_shared() && self.game.outcome().is_none();
        let fits =
            same_start && same_play && same_players && (!must_stay || self.covers(new, household));
        fits.then(|| chairs.iter().flatten().count())
    }

    fn covers(&self, new: &Version, household: &HouseholdId) -> bool {
        let knows =
            |seat| self.player(seat, household).is_some() || new.player(seat, household).is_none();
        self.play.len() >= new.play.len() && Seat::BOTH.into_iter().all(knows)
    }

    /// The longer play, between the players that either knows, at one device.
    fn combine(&self, new: &Version, household: &HouseholdId) -> GameRecord {
        let longer = if new.play.len() > self.play.len() { new } else { self };
        let mut record = GameRecord { id: new.record.id.clone(), ..longer.record.clone() };
        let holder = Holder::of(household);
        rewrite_players(&mut record.setup, &mut record.events, |player| {
            (player.name, player.profile, player.holder) = (String::new(), None, holder.clone());
        });
        record.setup.owner = Some(household.clone());
        for seat in Seat::BOTH {
            let is_news =
                self.player(seat, household).is_none() && new.player(seat, household).is_some();
            let source = if is_news { new } else { self };
            let player = last_in(&mut record, seat);
            player.name = source.game.player_in(seat).name.clone();
            player.profile = source.player(seat, household).cloned();
        }
        record
    }
}

fn last_in(record: &mut GameRecord, chair: Seat) -> &mut Player {
    let seated = record.events.iter_mut().flatten().rev().find_map(|event| match event {
        Event::Seated { seat, player, .. } if *seat == chair => Some(&mut **player),
        _ => None,
    });
    seated.unwrap_or(&mut record.setup.players[chair])
}

impl Store {
    /// Adds a few games to a household's lists, in one transaction. Each has an id that is new
    /// but for its mark.
    pub async fn merge_games(
        &self,
        household: &HouseholdId,
        games: Vec<GameRecord>,
    ) -> Result<Arrived> {
        let games = games.into_iter().map(Version::of).collect::<Result<Vec<_>>>()?;
        let mut transaction = self.begin().await?;
        transaction.lock(household).await?;
        let mut arrived = Arrived::default();
        for new in games {
            let kin = kin_of(&mut transaction, &new.record.id, household).await?;
            let alike = kin.iter().filter_map(|old| Some((old.likeness(&new, household)?, old)));
            let nearest =
                alike.max_by_key(|(likeness, old)| (*likeness, old.covers(&new, household)));
            let game = match nearest.map(|(_, old)| old) {
                Some(old) if old.covers(&new, household) => continue,
                Some(old) => {
                    unlist(&mut transaction, &old.record.id, household).await?;
                    arrived.replaced.push(old.record.id.clone());
                    let record = old.combine(&new, household);
                    NewGame::new(&record, &record.replay()?)?
                }
                None => NewGame::new(&new.record, &new.game)?,
            };
            game.insert(&mut transaction).await?;
            arrived.news += 1;
        }
        transaction.commit().await?;
        Ok(arrived)
    }
}

/// The household's games that have the same mark. A damaged one is no reason to refuse a sound one.
async fn kin_of(
    transaction: &mut Session,
    id: &GameId,
    household: &HouseholdId,
) -> Result<Vec<Version>> {
    let sql = "SELECT id FROM games WHERE substr(id, 1, 12) = $1
               AND EXISTS (SELECT 1 FROM listings WHERE game = games.id AND owner = $2)";
    let mut kin = Vec::new();
    for id in transaction.all::<GameId>(sql, values![id.mark(), household]).await? {
        lock_games(transaction, &[&id]).await?;
        match GameRecord::read(transaction, &id).await {
            Err(StoreError::Damaged(_)) => {}
            read => kin.extend(read?.and_then(|record| Version::of(record).ok())),
        }
    }
    Ok(kin)
}
