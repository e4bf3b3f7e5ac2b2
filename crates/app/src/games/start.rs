//! A game that a player starts at her screen: she says what she wishes, and the rest is decided here.

use anneau_game::{BySeat, CoachSettings, Game, GameId, GameSetup, Odds, Seat, TimeControl};
use anneau_rules::{self as rules, Position};
use anneau_store::Profile;
use anneau_words::Phrase;
use serde::{Deserialize, Serialize};
use utoipa::ToSchema;

use super::usual::{is_gentle, usual_coach};
use crate::app::App;
use crate::caller::Caller;
use crate::error::{Error, Result};
use crate::limits;
use crate::policy::Right;
use crate::settings::Settings;
use crate::wire::{NewPlayer, Side};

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
        let player = self.named_player(caller).await?;
        let game = Game::new(self.set_up(caller, &player, wishes).await?)?;
        let army = game.near_side().into();
        self.drop_blank_games(caller, &player.id).await?;
        Ok(StartedGame { id: self.add_game(caller, game).await?, army })
    }

    /// She sits at the near edge.
    pub(crate) async fn set_up(
        &self,
        caller: &Caller,
        player: &Profile,
        wishes: GameWishes,
    ) -> Result<GameSetup> {
        limits::check_moves(&wishes.moves)?;
        let army = self.army(&wishes);
        let GameWishes { opponent, fen, moves, seed, .. } = wishes;
        let mut clocks = [wishes.player.clock, wishes.other.clock].into_iter().flatten();
        if clocks.any(|clock| clock.initial_ms == 0 && clock.increment_ms > 0) {
            return Err(Error::Invalid(Phrase::new("error-increment-alone")));
        }
        let usual = usual_coach(player, is_gentle(opponent.as_deref()));
        let seat = |SeatWishes { name, coach, clock, odds }, opponent| NewPlayer {
            name,
            profile: None,
            opponent,
            coach: coach.unwrap_or(usual),
            clock,
            odds,
        };
        let mut seats = [seat(wishes.player, None), seat(wishes.other, opponent)];
        self.find_profiles(caller, player, &mut seats).await?;
        let [own, other] = seats;
        let own = self.seat(caller, own, caller.chair()).await?;
        let other = self.seat(caller, other, caller.chair()).await?;
        // A captain who gives odds would find himself lost from the start.
        let concedes = other.is_computer() && other.odds.is_none() && Settings::of(player).club;
        let (players, near) = match army {
            rules::Side::Silver => (BySeat([own, other]), Seat::First),
            rules::Side::Bronze => (BySeat([other, own]), Seat::Second),
        };
        let owner = Some(player.household.clone());
        Ok(GameSetup {
            fen,
            moves: moves.into(),
            players,
            owner,
            near,
            concedes,
            seed,
            ..GameSetup::default()
        })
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
}
