//! Whose each seat of a new game is.

use anneau_game::{Holder, Player};
use anneau_store::{Profile, same_name};

use crate::app::App;
use crate::caller::Caller;
use crate::error::{Error, Result};
use crate::limits;
use crate::opponents::Opponent;
use crate::wire::NewPlayer;

impl App {
    /// A seat belongs to the player whose name it bears. Otherwise the first person's is hers who
    /// starts the game, unless she is in the second, or she set it up for a stranger and another
    /// player.
    pub(super) async fn find_profiles(
        &self,
        caller: &Caller,
        player: &Profile,
        seats: &mut [NewPlayer; 2],
    ) -> Result<()> {
        let household = self.players_of(caller).await?;
        let bearer = |seat: &NewPlayer| {
            let bears_it = |known: &&Profile| same_name(typed_name(seat), &known.name);
            [player].into_iter().chain(&household).find(bears_it).map(|known| known.id.clone())
        };
        let mut people = seats.iter_mut().filter(|seat| seat.opponent.is_none());
        let Some(first) = people.next() else { return Ok(()) };
        first.profile = bearer(first);
        let second = people.next().and_then(|second| {
            second.profile = bearer(second).filter(|id| Some(id) != first.profile.as_ref());
            second.profile.as_ref()
        });
        let stands_in = !typed_name(first).is_empty() && !player.name.is_empty();
        if !second.is_some_and(|second| *second == player.id || stands_in) {
            first.profile.get_or_insert(player.id.clone());
        }
        Ok(())
    }

    pub(super) async fn seat(
        &self,
        caller: &Caller,
        wish: NewPlayer,
        holder: Holder,
    ) -> Result<Player> {
        let NewPlayer { coach, clock, odds, .. } = wish;
        let chair = Player { coach, clock, odds, holder, ..Player::default() };
        if let Some(id) = &wish.opponent {
            let opponent = Opponent::find(id, &*self.host).map_err(Error::Invalid)?;
            let (name, opponent) = (opponent.name(), Some(opponent.id().into()));
            return Ok(Player { name, opponent, ..chair });
        }
        let profile = match &wish.profile {
            Some(id) => Some(self.player(caller, id).await?),
            None => None,
        };
        let name = wish.name.as_deref().or(profile.as_ref().map(|profile| &*profile.name));
        let name = limits::name(name.unwrap_or_default())?;
        Ok(Player { name, profile: profile.map(|profile| profile.id), ..chair })
    }
}

fn typed_name(seat: &NewPlayer) -> &str {
    seat.name.as_deref().unwrap_or_default().trim()
}
