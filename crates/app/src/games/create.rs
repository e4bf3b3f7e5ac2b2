//! Making a game.

use anneau_game::{BySeat, Denial, Game, GameId, GameSetup, Holder, Player, Seat};
use anneau_store::Owner;
use anneau_words::Phrase;

use crate::app::App;
use crate::caller::{Caller, hash};
use crate::error::{Error, Result};
use crate::limits;
use crate::opponents::Opponent;
use crate::policy::Right;
use crate::wire::{CreatedGame, NewGame, NewPlayer, Sides};

impl App {
    pub async fn create_game(&self, caller: &Caller, request: NewGame) -> Result<CreatedGame> {
        self.allow(caller, Right::CreateGames)?;
        limits::check_moves(&request.moves)?;
        let owner = caller.household().cloned();
        let mut wishes = [request.silver, request.bronze];
        if caller.has_key() {
            self.check_room_for_games(caller, 1).await?;
            if wishes.iter().all(|wish| wish.profile.is_none()) {
                let player = self.named_player(caller).await?;
                // The chair that bears her name, or else the first person's.
                let people = wishes.iter_mut().filter(|wish| wish.opponent.is_none());
                if let Some(hers) =
                    people.min_by_key(|wish| wish.name.as_ref() != Some(&player.name))
                {
                    hers.profile = Some(player.id);
                }
            }
        }
        if request.lot && self.host.random_number() % 2 == 1 {
            wishes.reverse();
        }
        let tokens = BySeat::from_fn(|_| self.host.new_id());
        let holder = |seat| Holder {
            household: owner.clone(),
            token_hash: Some(hash(&tokens[seat])),
            ..caller.chair()
        };
        let [silver, bronze] = wishes;
        let players = BySeat([
            self.seat(caller, silver, holder(Seat::First)).await?,
            self.seat(caller, bronze, holder(Seat::Second)).await?,
        ]);
        let NewGame { fen, moves, seed, .. } = request;
        let game =
            Game::new(GameSetup { fen, moves, players, owner, seed, ..GameSetup::default() })?;
        let (version, BySeat([silver, bronze])) = (game.version(), tokens);
        let id = self.live.create(game).await?;
        Ok(CreatedGame { id, version, seats: Sides { silver, bronze } })
    }

    /// Begins a one-device game again with the armies swapped, whether or not it is over.
    pub async fn restart_game(&self, caller: &Caller, id: &GameId) -> Result<GameId> {
        self.allow(caller, Right::CreateGames)?;
        let game = self.game(id).await?.game;
        if game.is_shared() || !game.seats_held_by(&caller.holder()).0.contains(&true) {
            return Err(Denial::NoSeat.into());
        }
        self.check_room_for_games(caller, 1).await?;
        self.live.create(Game::new(game.rematch_setup())?).await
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

    /// The host keeps as many games as the disk holds; a guest does not.
    pub(crate) async fn check_room_for_games(&self, caller: &Caller, more: usize) -> Result<()> {
        let most = limits::GAMES_PER_GUEST;
        if let Some(household) = caller.household().filter(|_| !caller.is_host())
            && self
                .store
                .count_games(
                    caller.card_player().map_or(Owner::Household(household), Owner::Player),
                    most,
                )
                .await? as usize
                + more
                > most as usize
        {
            return Err(Error::Invalid(Phrase::new("error-too-many-games").number("most", most)));
        }
        Ok(())
    }
}
