//! Making a game.

use anneau_game::{BySeat, Game, GameId, GameSetup, Holder, Seat};
use anneau_store::Owner;
use anneau_words::Phrase;

use crate::app::App;
use crate::caller::{Caller, hash};
use crate::error::{Error, Result};
use crate::limits;
use crate::policy::Right;
use crate::wire::{CreatedGame, NewGame, Sides};

impl App {
    /// For a program, which says all that it wants and gets the seats' tokens.
    pub async fn create_game(&self, caller: &Caller, request: NewGame) -> Result<CreatedGame> {
        self.allow(caller, Right::CreateGames)?;
        limits::check_moves(&request.moves)?;
        let owner = caller.household().cloned();
        let mut wishes = [request.silver, request.bronze];
        if caller.has_key() && wishes.iter().all(|wish| wish.profile.is_none()) {
            self.find_profiles(caller, &self.named_player(caller).await?, &mut wishes).await?;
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
        let game = Game::new(GameSetup {
            fen,
            moves: moves.into(),
            players,
            owner,
            seed,
            ..GameSetup::default()
        })?;
        let (version, BySeat([silver, bronze])) = (game.version(), tokens);
        let id = self.add_game(caller, game).await?;
        Ok(CreatedGame { id, version, seats: Sides { silver, bronze } })
    }

    /// Every game that a player asks for is stored by this, however it was set up.
    pub(crate) async fn add_game(&self, caller: &Caller, game: Game) -> Result<GameId> {
        self.check_may_add_game(caller).await?;
        self.live.create(game).await
    }

    pub(crate) async fn check_may_add_game(&self, caller: &Caller) -> Result<()> {
        self.allow(caller, Right::CreateGames)?;
        self.check_room_for_game(caller).await
    }

    /// The host keeps as many games as the disk holds; a guest does not.
    pub(super) async fn check_room_for_game(&self, caller: &Caller) -> Result<()> {
        let Some(household) = caller.household().filter(|_| !caller.is_host()) else {
            return Ok(());
        };
        let owner = caller.card_player().map_or(Owner::Household(household), Owner::Player);
        let most = limits::GAMES_PER_GUEST;
        if self.store.count_games(owner, most).await? >= most {
            return Err(Error::Invalid(Phrase::new("error-too-many-games").number("most", most)));
        }
        Ok(())
    }
}
