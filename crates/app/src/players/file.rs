//! A profile as one file, to keep or to carry to another computer.

use anneau_game::{Event, Holder, HouseholdId, Pause, Player, PlayerId, Seat, rewrite_players};
use anneau_store::{self as store, GameRecord, Progress};
use anneau_words::Phrase;
use encoding_rs::{UTF_8, WINDOWS_1252};
use serde::{Deserialize, Serialize};
use serde_json::{Map, Value};
use utoipa::ToSchema;

use super::profiles::{check_progress, most_progress_rows};
use crate::app::App;
use crate::caller::Caller;
use crate::error::{Error, Result};
use crate::host::Host;
use crate::limits;
use crate::policy::Right;
use crate::upload::Upload;
use crate::wire::{Profile, ProgressRow};

const FORMAT: &str = "anneau-profile";
const VERSION: u32 = 1;
/// Marks the exported player's own chair in a game.
const ME: &str = "me";
/// More events than a game can reach by playing.
const LONGEST_GAME: usize = 40_000;

/// Holds no key and no token.
#[derive(Serialize, Deserialize, ToSchema)]
pub struct ProfileFile {
    /// Always `anneau-profile`.
    format: String,
    version: u32,
    pub name: String,
    #[schema(value_type = HashMap<String, Value>)]
    settings: Map<String, Value>,
    progress: Vec<ProgressRow>,
    /// Each game's set-up and events.
    #[schema(value_type = Vec<Value>)]
    games: Vec<GameRecord>,
}

impl App {
    /// A player with her settings, progress and games.
    pub async fn export_profile(&self, caller: &Caller, id: &PlayerId) -> Result<ProfileFile> {
        let store::Profile { id, name, settings, .. } = self.player(caller, id).await?;
        let mut games = Vec::new();
        for game in self.store.games_of_profile(&id).await? {
            let Some(mut record) = self.store.game_record(&game).await? else { continue };
            hand_over(&*self.host, &mut record, &id, &ME.into(), None);
            games.push(record);
        }
        let progress =
            self.store.list_progress(&id, None).await?.into_iter().map(Into::into).collect();
        Ok(ProfileFile { format: FORMAT.into(), version: VERSION, name, settings, progress, games })
    }

    /// Adds the player of an exported file, beside those already there. All of it, or nothing.
    pub async fn import_profile(&self, caller: &Caller, upload: Upload) -> Result<Profile> {
        self.allow(caller, Right::KeepHousehold)?;
        let (most, too_large) = match caller.is_host() {
            true => (limits::PROFILE_FILE_BYTES, limits::too_large()),
            false => (limits::GUEST_PROFILE_FILE_BYTES, limits::too_much_to_keep()),
        };
        // Before the file is read, so that large ones cannot fill the memory together.
        let _turn = self.imports.acquire().await.map_err(Error::internal)?;
        let bytes = upload.receive(&*self.host, most).await?.ok_or(too_large)?;
        let file = self.host.run_aside(move || read(&bytes)).await??;
        let profile = self.new_profile(caller, &file.name, file.settings).await?;
        if !file.games.is_empty() && !self.may(caller, Right::CreateGames) {
            return Err(Error::Forbidden(Phrase::new("error-host-imports")));
        }
        self.check_room_for_games(caller, file.games.len()).await?;
        if file.progress.len() > most_progress_rows(caller) {
            return Err(limits::too_much_to_keep());
        }
        let mut progress = Vec::new();
        for ProgressRow { kind, key, value, updated_at } in file.progress {
            check_progress(&kind, &key, &value)?;
            progress.push(Progress { kind, key, value, updated_at });
        }
        let (host, owner) = (self.host.clone(), profile.clone());
        let adopt_all = move || {
            let broken = |number| {
                Error::Invalid(Phrase::new("error-broken-profile-game").number("number", number))
            };
            let games = (1_usize..).zip(file.games);
            games
                .map(|(number, record)| adopt(&*host, record, &owner).ok_or_else(|| broken(number)))
                .collect()
        };
        let games: Result<_> = self.host.run_aside(adopt_all).await?;
        self.store.add_profile(&profile, &progress, games?).await?;
        Ok(profile.into())
    }
}

/// Gives both chairs to one household, or to none, and renames the one profile that stays.
fn hand_over(
    host: &dyn Host,
    record: &mut GameRecord,
    from: &PlayerId,
    to: &PlayerId,
    household: Option<&HouseholdId>,
) {
    let household = household.cloned();
    rewrite_players(&mut record.setup, &mut record.events, |player| {
        player.profile = (player.profile.as_ref() == Some(from)).then(|| to.clone());
        player.holder = Holder { household: household.clone(), token_hash: None };
    });
    record.setup.owner = household;
    // These name games and profiles that do not travel with the file.
    for events in &mut record.events {
        events.retain(|event| !matches!(event, Event::Forgotten { .. }));
        for event in events {
            match event {
                Event::Offered(offer) => {
                    offer.next_game = offer.next_game.as_ref().map(|_| host.new_id().into())
                }
                // Its offer is then closed too.
                Event::Rematched { .. } => *event = Event::Declined,
                _ => {}
            }
        }
    }
}

fn read(body: &[u8]) -> Result<ProfileFile> {
    #[derive(Deserialize)]
    struct Heading {
        format: String,
        version: u32,
    }
    let not_ours = |detail: &dyn std::fmt::Display| {
        // A long cause is cut, but not the line and column that end it.
        let detail = detail.to_string();
        let (cause, place) = detail.split_at(detail.rfind(" at line ").unwrap_or(detail.len()));
        let detail = format!("{cause:.200}{place:.40}");
        Error::Invalid(Phrase::new("error-not-a-profile").text("detail", detail))
    };
    // An editor on Windows may have saved it again, with a byte order mark or in its own encoding.
    let unmarked = if str::from_utf8(body).is_ok() { UTF_8 } else { WINDOWS_1252 };
    let text = unmarked.decode(body).0;
    let body = text.as_bytes();
    match serde_json::from_slice(body).map_err(|error| not_ours(&error))? {
        Heading { format, .. } if format != FORMAT => Err(not_ours(&format)),
        Heading { version, .. } if version > VERSION => {
            Err(Error::Invalid(Phrase::new("error-newer-profile")))
        }
        _ => serde_json::from_slice(body).map_err(|error| not_ours(&error)),
    }
}

/// Checks a game against the rules, and makes it a one-device game of this profile.
fn adopt(host: &dyn Host, mut record: GameRecord, profile: &store::Profile) -> Option<GameRecord> {
    hand_over(host, &mut record, &ME.into(), &profile.id, Some(&profile.household));
    // A date in the future would hold the game at the top of its list.
    record.played_at = record.played_at.clamp(0, host.date());
    record.created_at = record.created_at.clamp(0, record.played_at);
    let mut sound = limits::is_id(&record.id)
        && record.setup.moves.len() <= limits::MOVES
        && record.events.iter().map(|events| events.len().max(1)).sum::<usize>() <= LONGEST_GAME;
    rewrite_players(&mut record.setup, &mut record.events, |player| {
        sound &= [&player.name]
            .into_iter()
            .chain(&player.opponent)
            .all(|name| limits::name(name).is_ok());
    });
    let game = sound.then(|| record.replay().ok()).flatten()?;
    let holder = Holder { household: Some(profile.household.clone()), token_hash: None };
    let mut last = Vec::new();
    for seat in Seat::BOTH.into_iter().filter(|&seat| game.is_vacant(seat)) {
        let player = Player { holder: holder.clone(), ..Player::default() }.into();
        last.push(Event::Seated { seat, player, at: 0 });
    }
    // Its clocks were read against another server's time. A pause at time zero charges nothing.
    if game.has_clocks() && game.outcome().is_none() && game.paused().is_none() {
        last.push(Event::Paused { why: Pause::Away, at: 0 });
    }
    record.events.extend((!last.is_empty()).then_some(last));
    Some(record)
}
