//! Bringing a file in. It is checked whole first, then written a little at a time, so that other
//! games go on meanwhile. If that is interrupted, the same file again finishes it.

use std::collections::HashMap;
use std::sync::Arc;

use anneau_game::{HOST, HouseholdId, PlayerId};
use anneau_store::{KeptRow, Member, Owner};
use anneau_words::Phrase;
use serde::{Deserialize, Serialize};
use serde_json::value::RawValue;
use tokio::sync::OwnedSemaphorePermit;
use utoipa::{IntoParams, ToSchema};

use super::format::{self, Contents, SavedPlayer};
use super::games::{Chairs, from_a_file};
use super::merging::{merge_rows, rows_of};
use super::places::{Known, find_places};
use crate::app::App;
use crate::caller::Caller;
use crate::club::SavedClub;
use crate::error::{Error, Result};
use crate::host::Host;
use crate::limits;
use crate::study::merge_kept;
use crate::upload::Upload;
use crate::wire::Profile;

/// Of games' text in one transaction, since every move waits for it.
const BATCH_BYTES: usize = 64 << 10;
/// A file this small waits for nobody.
const SMALL_FILE_BYTES: usize = 1 << 20;

#[derive(Clone, Debug, Default, Deserialize, IntoParams)]
#[into_params(parameter_in = Query)]
pub struct ImportQuery {
    #[param(inline)]
    pub known: Option<Known>,
    /// A class that the caller teaches, in place of her own household.
    pub class: Option<HouseholdId>,
}

#[derive(Debug, Serialize, ToSchema)]
#[serde(rename_all = "camelCase")]
pub struct Imported {
    /// The file's first player.
    #[serde(flatten)]
    pub first: Profile,
    /// All of the file's players, as they now are here.
    pub players: Vec<Profile>,
    /// How many of them were here before.
    pub merged: usize,
    /// Games that were not here, or that had gone further.
    pub new_games: u32,
}

impl App {
    /// Adds the players of a file, or merges them with those already here.
    pub async fn import_profile(
        &self,
        caller: &Caller,
        query: ImportQuery,
        upload: Upload,
    ) -> Result<Imported> {
        let household = match &query.class {
            Some(class) => self.taught_class(caller, class).await?.id,
            None => self.household(caller)?.clone(),
        };
        let (bytes, turn) = self.receive(caller, upload).await?;
        let (host, home) = (self.host.clone(), household.clone());
        let mut contents = self.host.run_aside(move || checked(&*host, &bytes, &home)).await??;
        // A guest could neither see nor delete homework and tournaments.
        if query.class.is_none() && !caller.is_host() {
            contents.club = SavedClub::default();
        }
        self.check_room(&household, &contents).await?;
        let app = self.clone();
        let whole = async move {
            let _turn = turn;
            app.bring_in(&household, contents, query.known).await
        };
        self.host.see_through(whole).await
    }

    /// Large files take turns, so that they cannot fill the memory together. The host has a turn
    /// that no guest can take.
    async fn receive(
        &self,
        caller: &Caller,
        upload: Upload,
    ) -> Result<(Vec<u8>, Option<OwnedSemaphorePermit>)> {
        let (most, turns) = match caller.is_host() {
            true => (limits::PROFILE_FILE_BYTES, &self.imports[0]),
            false => (limits::GUEST_PROFILE_FILE_BYTES, &self.imports[1]),
        };
        let mut turn = None;
        if upload.room_needed(most).ok_or_else(limits::too_large)? > SMALL_FILE_BYTES {
            turn = Some(Arc::clone(turns).acquire_owned().await.map_err(Error::internal)?);
        }
        Ok((upload.receive(&*self.host, most).await?.ok_or_else(limits::too_large)?, turn))
    }

    async fn check_room(&self, household: &HouseholdId, contents: &Contents) -> Result<()> {
        let most = limits::IMPORTED_GAMES_PER_GUEST;
        if *household != HOST
            && (contents.games.len() > most as usize
                || self.store.count_games(Owner::Household(household), most).await? == most)
        {
            return Err(Error::Invalid(Phrase::new("error-too-many-games").number("most", most)));
        }
        Ok(())
    }

    async fn bring_in(
        &self,
        household: &HouseholdId,
        contents: Contents,
        known: Option<Known>,
    ) -> Result<Imported> {
        let Contents { players, games, club } = contents;
        let settle = |members: &mut Vec<Member>| {
            let places = find_places(&*self.host, household, members, &players, known)?;
            let profile = |&(place, _): &(usize, bool)| members[place].profile.clone();
            let merged = places.iter().filter(|(_, was_here)| *was_here).count();
            Ok::<_, Error>((places.iter().map(profile).collect::<Vec<_>>(), merged))
        };
        let (profiles, merged) = self.store.edit_household(household, settle).await?;
        let mut chairs = Chairs::new();
        for (player, profile) in players.into_iter().zip(&profiles) {
            let name = (profile.name != player.name).then(|| profile.name.clone());
            chairs.insert(player.chair.clone(), (profile.id.clone(), name));
            self.bring_progress(&profile.id, player).await?;
        }
        let new_games = self.bring_games(household, &games, &chairs).await?;
        self.bring_club(household, club, &chairs).await?;
        let players: Vec<Profile> = profiles.into_iter().map(Into::into).collect();
        Ok(Imported { first: players[0].clone(), players, merged, new_games })
    }

    async fn bring_progress(&self, id: &PlayerId, player: SavedPlayer) -> Result<()> {
        if self.store.count_progress(id).await? > limits::IMPORTED_PROGRESS_ROWS
            || self.store.kept_size(id).await?.1 > limits::IMPORTED_KEPT_BYTES
        {
            return Err(limits::too_much_to_keep());
        }
        self.store.merge_progress(id, &rows_of(player.progress), merge_rows).await?;
        let held = self.store.kept_games(id).await?;
        let merge = move || {
            let held: HashMap<_, _> = held.iter().map(|row| (&row.id, row)).collect();
            let merged = |mut new: KeptRow| {
                new.kept_at = new.kept_at.min(limits::LATEST_DATE);
                match held.get(&new.id) {
                    Some(here) => merge_kept(here, new),
                    None => new,
                }
            };
            player.kept.into_iter().map(merged).collect::<Vec<_>>()
        };
        Ok(self.store.keep_games(id, &self.host.run_aside(merge).await?).await?)
    }

    async fn bring_games(
        &self,
        household: &HouseholdId,
        games: &[Box<RawValue>],
        chairs: &Chairs,
    ) -> Result<u32> {
        let (mut news, mut next) = (0, 0);
        while next < games.len() {
            let (mut batch, mut bytes) = (Vec::new(), 0);
            while let Some(text) = games.get(next).filter(|_| bytes < BATCH_BYTES) {
                batch.extend(from_a_file(&*self.host, text, chairs, household));
                (bytes, next) = (bytes + text.get().len().max(BATCH_BYTES / 20), next + 1);
            }
            let arrived = self.store.merge_games(household, batch).await?;
            news += arrived.news;
            self.live.games_changed(arrived.replaced).await;
        }
        Ok(news)
    }
}

fn checked(host: &dyn Host, bytes: &[u8], household: &HouseholdId) -> Result<Contents> {
    let mut contents = format::read(bytes)?;
    for player in &contents.players {
        super::merging::check_player(player)?;
    }
    contents.club.check()?;
    let broken = |game: &RawValue| from_a_file(host, game, &Chairs::new(), household).is_none();
    if let Some(index) = contents.games.iter().position(|game| broken(game)) {
        return Err(Error::Invalid(
            Phrase::new("error-broken-profile-game").number("number", index + 1),
        ));
    }
    // The nameless player that every household starts with would come once more from each device.
    let is_somebody = |player: &SavedPlayer| {
        let chair = format!("\"{}\"", player.chair);
        !(player.name.is_empty() && player.progress.is_empty() && player.kept.is_empty())
            || contents.games.iter().any(|game| game.get().contains(&chair))
    };
    if contents.players.iter().any(is_somebody) {
        contents.players.retain(is_somebody);
    }
    Ok(contents)
}
