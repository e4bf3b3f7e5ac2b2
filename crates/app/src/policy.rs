//! Who may do what.

use anneau_game::{Game, HOST, HouseholdId, PlayerId};
use anneau_store::{Class, ClubRecord, Filed, Profile};
use anneau_words::Phrase;

use crate::app::App;
use crate::caller::Caller;
use crate::error::{Error, Result};
use crate::limits::is_id;
use crate::sharing::Creators;

#[derive(Clone, Copy)]
pub enum Right<'a> {
    /// To ask for something at a table. The game itself knows who holds each seat.
    Play,
    CreateGames,
    /// To open files, and whatever else needs a key but touches nobody's things.
    UseDevice,
    /// To list, add and import a household's players and games. A card does not.
    KeepHousehold,
    /// To play as this player, and to read or change what she keeps.
    SpeakFor(&'a Profile),
    /// As an adult: to rename, export, move or erase a player, and to make her card. The class is
    /// hers, if she is in one.
    LookAfter(&'a Profile, Option<&'a Class>),
    /// To take a game off the household's lists.
    Delete(&'a Game),
    OpenClasses,
    Teach(&'a Class),
    /// Only whoever made a game brings people to it, so a guest cannot bring in a stranger.
    Invite(&'a Game),
    /// To choose how the application is shared, and to read its metrics.
    Administer,
}

impl App {
    pub fn allow(&self, caller: &Caller, right: Right) -> Result<()> {
        let (household, is_private) = (caller.household(), !self.sharing.is_on());
        let (card, holder) = (caller.card_player(), caller.holder());
        let is_seated = |game: &Game| game.seats_held_by(&holder).0.contains(&true);
        let forbidden = |id| Error::Forbidden(Phrase::new(id));
        let (allowed, refusal) = match right {
            Right::Play => (caller.has_credential(), no_key()),
            Right::CreateGames => (
                caller.is_host()
                    || caller.card.is_some()
                    || is_private
                    || self.sharing.creators() == Creators::Anyone,
                forbidden("error-host-creates"),
            ),
            _ if household.is_none() => (false, no_key()),
            Right::UseDevice => return Ok(()),
            Right::KeepHousehold => (card.is_none(), forbidden("error-adult-only")),
            // Another household's player is answered like one that does not exist.
            Right::SpeakFor(player) => (
                household == Some(&player.household) && card.is_none_or(|own| *own == player.id),
                no_such_player(),
            ),
            Right::LookAfter(player, _) if card == Some(&player.id) => {
                (false, forbidden("error-adult-only"))
            }
            Right::LookAfter(player, class) => (
                caller.is_host()
                    || self.may(caller, Right::SpeakFor(player))
                    || class.is_some_and(|class| self.may(caller, Right::Teach(class))),
                no_such_player(),
            ),
            Right::Delete(game) => {
                let is_hers_alone = game
                    .players()
                    .0
                    .iter()
                    .all(|it| it.profile.is_none() || it.profile.as_ref() == card);
                (card.is_none() || is_hers_alone && is_seated(game), forbidden("error-adult-only"))
            }
            Right::OpenClasses => {
                (caller.is_host() || caller.teacher().is_some(), forbidden("error-adult-only"))
            }
            Right::Teach(class) => (
                caller.is_host()
                    || class.teacher.is_some() && class.teacher.as_ref() == caller.teacher(),
                no_such_class(),
            ),
            Right::Invite(game) => (
                household == game.setup().owner.as_ref() && (card.is_none() || is_seated(game)),
                forbidden("error-host-only"),
            ),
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
        self.home_of(caller)
    }

    /// The household that the caller belongs to, perhaps by a card.
    pub(crate) fn home_of<'a>(&self, caller: &'a Caller) -> Result<&'a HouseholdId> {
        self.allow(caller, Right::UseDevice)?;
        caller.household().ok_or_else(no_key)
    }

    /// A player whom the caller looks after.
    pub(crate) async fn ward(&self, caller: &Caller, id: &PlayerId) -> Result<Profile> {
        self.allow(caller, Right::UseDevice)?;
        let player = if is_id(id) { self.store.profile(id).await? } else { None };
        let player = player.ok_or_else(no_such_player)?;
        let class = self.store.class(&player.household).await?;
        self.allow(caller, Right::LookAfter(&player, class.as_ref()))?;
        Ok(player)
    }

    /// A player whom the caller speaks for, or looks after.
    pub(crate) async fn player_or_ward(&self, caller: &Caller, id: &PlayerId) -> Result<Profile> {
        if caller.card_player() == Some(id) {
            self.player(caller, id).await
        } else {
            self.ward(caller, id).await
        }
    }

    /// The host's family is a class too, with no name.
    pub(crate) async fn taught_class(&self, caller: &Caller, id: &HouseholdId) -> Result<Class> {
        self.allow(caller, Right::OpenClasses)?;
        let family =
            (*id == HOST).then(|| Class { id: id.clone(), name: String::new(), teacher: None });
        let class = self.store.class(id).await?.or(family).ok_or_else(no_such_class)?;
        self.allow(caller, Right::Teach(&class))?;
        Ok(class)
    }

    pub(crate) async fn taught_record<T: ClubRecord>(
        &self,
        caller: &Caller,
        id: &str,
    ) -> Result<Filed<T>> {
        self.allow(caller, Right::OpenClasses)?;
        let filed = self.store.club_record::<T>(id).await?.ok_or_else(Error::not_found)?;
        self.taught_class(caller, &filed.household).await?;
        Ok(filed)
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

    /// The player whom the request names, as a page's always does. A program may name her once, in
    /// its session, or never.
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

fn no_such_class() -> Error {
    Error::NotFound(Phrase::new("error-no-such-class"))
}

fn no_such_player() -> Error {
    Error::NotFound(Phrase::new("error-no-such-profile"))
}
