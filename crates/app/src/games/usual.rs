//! What a new game has unless its player chooses otherwise.

use anneau_engine::ladder::Rung;
use anneau_game::{CoachSettings, TimeControl};
use anneau_store::{ListPage, ListedGame, Owner, Profile};
use serde::{Deserialize, Serialize};
use utoipa::{IntoParams, ToSchema};

use crate::app::App;
use crate::caller::Caller;
use crate::error::Result;
use crate::settings::Settings;

/// Against these first rungs, a beginner has all of the coach's help.
const GUIDED_RUNGS: usize = 2;
/// How many of her latest games may give the names of a game of two.
const GAMES_RECALLED: u32 = 20;
/// Minutes, and seconds added at each move.
const FAMILY_CLOCKS: &[(u32, u32)] = &[(5, 0), (10, 0), (15, 0), (30, 0)];
pub(crate) const CLUB_CLOCKS: &[(u32, u32)] =
    &[(3, 2), (5, 0), (5, 3), (10, 0), (10, 5), (15, 10), (25, 10), (90, 30)];

#[derive(Default, Deserialize, IntoParams)]
#[into_params(parameter_in = Query)]
pub struct UsualQuery {
    /// A computer opponent's id.
    pub opponent: Option<String>,
    /// The other seat is for a guest, who will give their own name.
    pub guest: Option<bool>,
}

#[derive(Serialize, ToSchema)]
pub struct UsualGame {
    player: UsualSeat,
    other: UsualSeat,
    /// The time controls to offer.
    clocks: Vec<TimeControl>,
}

#[derive(Serialize, ToSchema)]
struct UsualSeat {
    name: String,
    coach: CoachSettings,
}

impl App {
    pub async fn usual_game(&self, caller: &Caller, query: UsualQuery) -> Result<UsualGame> {
        let player = self.named_player(caller).await?;
        let is_of_two = query.opponent.is_none() && query.guest != Some(true);
        let recalled = if is_of_two { self.last_names(&player).await? } else { None };
        let [own, other] = recalled.unwrap_or([player.name.clone(), String::new()]);
        let coach = usual_coach(&player, is_gentle(query.opponent.as_deref()));
        let clocks = if Settings::of(&player).club { CLUB_CLOCKS } else { FAMILY_CLOCKS };
        let clock = |&(minutes, seconds): &(u32, u32)| TimeControl {
            initial_ms: minutes * 60_000,
            increment_ms: seconds * 1000,
        };
        Ok(UsualGame {
            player: UsualSeat { name: own, coach },
            other: UsualSeat { name: other, coach },
            clocks: clocks.iter().map(clock).collect(),
        })
    }

    /// From her last game of two at one screen in which a name was typed. They are kept nowhere
    /// else, so an erased player's name is not offered again.
    async fn last_names(&self, player: &Profile) -> Result<Option<[String; 2]>> {
        let latest = ListPage {
            owner: Owner::Player(&player.id),
            finished: None,
            after: None,
            limit: GAMES_RECALLED,
        };
        let names = |ListedGame { summary, .. }| {
            let mut seats = [summary.silver, summary.bronze];
            seats.sort_by_key(|seat| seat.profile.as_ref() != Some(&player.id));
            let of_two = !summary.shared && seats.iter().all(|seat| seat.opponent.is_none());
            let [own, other] = seats.map(|seat| seat.name);
            let typed = !other.is_empty() || !own.is_empty() && own != player.name;
            let own = if own.is_empty() { player.name.clone() } else { own };
            (of_two && typed).then_some([own, other])
        };
        Ok(self.store.list_games(latest).await?.into_iter().find_map(names))
    }
}

pub(super) fn is_gentle(opponent: Option<&str>) -> bool {
    Rung::all().take(GUIDED_RUNGS).any(|rung| Some(rung) == opponent.and_then(Rung::from_id))
}

/// The same whichever army she takes. A `guided` game shows a beginner her dangers, and warns her.
pub(crate) fn usual_coach(player: &Profile, guided: bool) -> CoachSettings {
    if Settings::of(player).club {
        return CoachSettings::default();
    }
    CoachSettings { danger: guided, warnings: guided, hints: true }
}
