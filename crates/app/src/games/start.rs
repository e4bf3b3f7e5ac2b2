//! A game that a player starts at her screen: she says what she wishes, and the rest is decided here.

use anneau_game::{
    BySeat, CoachSettings, Game, GameId, GameSetup, Odds, PlayerId, Seat, TimeControl,
};
use anneau_rules::{self as rules, Position};
use anneau_store::{ListPage, Owner, Profile};
use anneau_words::Phrase;
use serde::{Deserialize, Serialize};
use utoipa::ToSchema;

use super::list::is_blank;
use super::usual::{is_club_player, usual_coach};
use crate::app::App;
use crate::caller::Caller;
use crate::error::{Error, Result};
use crate::limits;
use crate::policy::Right;
use crate::wire::{NewPlayer, Side};

/// How many of her latest unfinished games are looked through for blank ones.
const GAMES_TIDIED: u32 = 10;

/// `{}` is an untimed game of two at this screen.
#[derive(Default, Deserialize, ToSchema)]
#[serde(default, deny_unknown_fields)]
pub struct GameWishes {
    /// A computer opponent's id, for the other seat.
    pub opponent: Option<String>,
    /// The player's. Left out, it is silver, or against the computer the army to move.
    pub army: Option<Army>,
    pub player: SeatWishes,
    pub other: SeatWishes,
    pub fen: Option<String>,
    /// Already played from `fen`, in UCI or English SAN.
    pub moves: Vec<String>,
    /// With the same seed, a rung of the ladder gives the same answers to the same moves.
    pub seed: Option<u32>,
}

#[derive(Clone, Copy, Serialize, Deserialize, ToSchema)]
#[serde(rename_all = "lowercase")]
pub enum Army {
    Silver,
    Bronze,
    Lot,
}

#[derive(Default, Serialize, Deserialize, ToSchema)]
#[serde(default, deny_unknown_fields)]
pub struct SeatWishes {
    /// The name of one of the household's players makes the game theirs too.
    pub name: Option<String>,
    pub coach: Option<CoachSettings>,
    pub clock: Option<TimeControl>,
    pub odds: Option<Odds>,
}

#[derive(Serialize, ToSchema)]
pub struct StartedGame {
    pub id: GameId,
    /// The player's.
    pub army: Side,
}

impl App {
    pub async fn start_game(&self, caller: &Caller, wishes: GameWishes) -> Result<StartedGame> {
        self.allow(caller, Right::CreateGames)?;
        limits::check_moves(&wishes.moves)?;
        let (player, owner) = (self.named_player(caller).await?, self.home_of(caller)?);
        let army = self.army(&wishes);
        let GameWishes { opponent, fen, moves, seed, .. } = wishes;
        let seats = [wishes.player, wishes.other];
        if seats.iter().filter_map(|seat| seat.clock).any(|clock| clock.initial_ms == 0) {
            return Err(Error::Invalid(Phrase::new("error-increment-alone")));
        }
        let coach = usual_coach(&player, opponent.as_deref());
        let [own_profile, other_profile] =
            whose_seats(&seats, &player, &self.players_of(caller).await?);
        let chair = |SeatWishes { name, coach: chosen, clock, odds }, profile, opponent| {
            let wish =
                NewPlayer { name, profile, opponent, coach: chosen.unwrap_or(coach), clock, odds };
            self.seat(caller, wish, caller.chair())
        };
        let [own, other] = seats;
        let own = chair(own, own_profile, None).await?;
        let other = chair(other, other_profile, opponent).await?;
        let concedes = other.is_computer() && is_club_player(&player);
        let (players, near) = match army {
            rules::Side::Silver => (BySeat([own, other]), Seat::First),
            rules::Side::Bronze => (BySeat([other, own]), Seat::Second),
        };
        let owner = Some(owner.clone());
        let game = Game::new(GameSetup {
            fen,
            moves,
            players,
            owner,
            near,
            concedes,
            seed,
            strict: false,
        })?;
        self.drop_blank_games(caller, &player.id).await?;
        self.check_room_for_games(caller, 1).await?;
        Ok(StartedGame { id: self.live.create(game).await?, army: army.into() })
    }

    fn army(&self, wishes: &GameWishes) -> rules::Side {
        let is_silver = match wishes.army {
            Some(Army::Lot) => self.host.random_number().is_multiple_of(2),
            Some(army) => matches!(army, Army::Silver),
            None if wishes.opponent.is_none() => true,
            None => {
                let start = wishes.fen.as_deref().and_then(|fen| Position::from_fen(fen).ok());
                let silver_starts = start.unwrap_or_default().turn() == rules::Side::Silver;
                silver_starts == wishes.moves.len().is_multiple_of(2)
            }
        };
        if is_silver { rules::Side::Silver } else { rules::Side::Bronze }
    }

    /// Those that she started here, left without a move, and that no screen shows.
    async fn drop_blank_games(&self, caller: &Caller, player: &PlayerId) -> Result<()> {
        let latest = ListPage {
            owner: Owner::Player(player),
            finished: Some(false),
            after: None,
            limit: GAMES_TIDIED,
        };
        for listed in self.store.list_games(latest).await? {
            if !is_blank(&listed) {
                continue;
            }
            let (Ok(stored), Ok(view)) =
                (self.game(&listed.id).await, self.view_game(caller, &listed.id).await)
            else {
                continue;
            };
            let has_tokens =
                stored.game.setup().players.0.iter().any(|seat| seat.holder.token_hash.is_some());
            let seats = [&view.state.players.silver, &view.state.players.bronze];
            let is_shown = view.state.watchers > 0
                || seats.iter().any(|seat| seat.present && seat.opponent.is_none());
            if !has_tokens && !is_shown && stored.game.version() == 0 {
                self.store.delete_game(&listed.id, self.home_of(caller)?).await?;
                self.live.games_changed([listed.id]).await;
            }
        }
        Ok(())
    }
}

/// A seat belongs to the player whose name it bears. Otherwise the first is hers who starts the
/// game, unless she is in the second, or she set it up for a stranger and another player.
fn whose_seats(
    seats: &[SeatWishes; 2],
    player: &Profile,
    household: &[Profile],
) -> [Option<PlayerId>; 2] {
    let [first, second] = seats.each_ref().map(|seat| {
        let name = seat.name.as_deref()?.trim().to_lowercase();
        let bears_it = |known: &&Profile| !name.is_empty() && known.name.to_lowercase() == name;
        [player].into_iter().chain(household).find(bears_it).map(|known| known.id.clone())
    });
    let second = second.filter(|second| Some(second) != first.as_ref());
    let stands_in = seats[0].name.as_deref().is_some_and(|name| !name.trim().is_empty());
    let is_elsewhere = second.as_ref() == Some(&player.id)
        || second.is_some() && stands_in && !player.name.is_empty();
    [first.or((!is_elsewhere).then(|| player.id.clone())), second]
}
