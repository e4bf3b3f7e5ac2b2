//! Who may do what.

use anneau_game::{Game, HouseholdId, PlayerId};
use anneau_store::Profile;
use anneau_words::Phrase;

use crate::app::App;
use crate::caller::Caller;
use crate::error::{Error, Result};
use crate::sharing::Creators;

#[derive(Clone, Copy)]
pub enum Right<'a> {
    /// To ask for something at a table. The game itself knows who holds each seat.
    Play,
    CreateGames,
    /// To list and add a household's players, games and files.
    KeepHousehold,
    /// To play as this player, and to read, change or erase what she keeps.
    SpeakFor(&'a Profile),
    /// Only whoever made a game brings people to it, so a guest cannot bring in a stranger.
    Invite(&'a Game),
    /// To choose how the application is shared, and to read its metrics.
    Administer,
}

impl App {
    pub fn allow(&self, caller: &Caller, right: Right) -> Result<()> {
        let (household, is_private) = (caller.household(), !self.sharing.is_on());
        let forbidden = |id| Error::Forbidden(Phrase::new(id));
        let (allowed, refusal) = match right {
            Right::Play => (caller.has_credential(), no_key()),
            Right::CreateGames => (
                caller.is_host() || is_private || self.sharing.creators() == Creators::Anyone,
                forbidden("error-host-creates"),
            ),
            _ if household.is_none() => (false, no_key()),
            Right::KeepHousehold => return Ok(()),
            // Another household's player is answered like one that does not exist.
            Right::SpeakFor(player) => (household == Some(&player.household), no_such_player()),
            Right::Invite(game) => {
                (household == game.setup().owner.as_ref(), forbidden("error-host-only"))
            }
            Right::Administer => (caller.is_host(), forbidden("error-host-only")),
        };
        if allowed { Ok(()) } else { Err(refusal) }
    }

    pub(crate) fn may(&self, caller: &Caller, right: Right) -> bool {
        self.allow(caller, right).is_ok()
    }

    /// The household that the caller keeps.
    pub(crate) fn household<'a>(&self, caller: &'a Caller) -> Result<&'a HouseholdId> {
        self.allow(caller, Right::KeepHousehold)?;
        caller.household().ok_or_else(no_key)
    }

    /// Those that the caller may speak for, oldest first. There is always one.
    pub(crate) async fn players_of(&self, caller: &Caller) -> Result<Vec<Profile>> {
        let mut players = self.store.profiles(caller.household().ok_or_else(no_key)?).await?;
        players.retain(|player| self.may(caller, Right::SpeakFor(player)));
        Ok(players)
    }

    pub(crate) async fn player(&self, caller: &Caller, id: &PlayerId) -> Result<Profile> {
        let players = self.players_of(caller).await?;
        players.into_iter().find(|player| player.id == *id).ok_or_else(no_such_player)
    }

    /// The player whom the request names. A program may name her once, in its session.
    pub(crate) async fn named_player(&self, caller: &Caller) -> Result<Profile> {
        match &caller.player {
            Some(id) => self.player(caller, id).await,
            None => player_of_session(caller, &self.players_of(caller).await?).cloned(),
        }
    }
}

/// The one chosen on this device, or else the oldest.
pub(crate) fn player_of_session<'a>(
    caller: &Caller,
    players: &'a [Profile],
) -> Result<&'a Profile> {
    let chosen = caller.device.as_ref().and_then(|device| device.profile.as_ref());
    let chosen = players.iter().find(|player| Some(&player.id) == chosen);
    chosen.or(players.first()).ok_or_else(no_such_player)
}

fn no_key() -> Error {
    Error::Unidentified(Phrase::new("error-no-key"))
}

fn no_such_player() -> Error {
    Error::NotFound(Phrase::new("error-no-such-profile"))
}
