//! Making, changing and deleting a tournament, for a class or a family.

use anneau_game::{HouseholdId, PlayerId, TimeControl};
use anneau_tournament::{System, Tournament};
use anneau_words::Phrase;
use serde::{Deserialize, Serialize};
use utoipa::ToSchema;

use super::seats::game_between;
use super::tournament::{KeptTournament, no_such_tournament};
use super::tournament_view::{TournamentSummary, TournamentView};
use crate::app::App;
use crate::caller::Caller;
use crate::error::{Error, Result};
use crate::games::CLUB_CLOCKS;
use crate::limits;
use crate::policy::Right;

pub(super) const MOST_ROUNDS: usize = 60;
const SWISS_ROUNDS: usize = 5;
const SWISS_FROM_PLAYERS: usize = 8;
const USUAL_CLOCK: TimeControl = TimeControl { initial_ms: 600_000, increment_ms: 5000 };
const MOST_KEPT: usize = 200;

#[derive(Serialize, ToSchema)]
#[serde(rename_all = "camelCase")]
pub struct ClassTournaments {
    /// The latest first.
    tournaments: Vec<TournamentSummary>,
    /// What a new one can have.
    clocks: Vec<TimeControl>,
    most_rounds: usize,
    usual: UsualTournament,
}

/// What to offer this class first.
#[derive(Serialize, ToSchema)]
#[serde(rename_all = "camelCase")]
struct UsualTournament {
    system: System,
    swiss_rounds: usize,
    on_screens: bool,
    clock: TimeControl,
}

#[derive(Deserialize, ToSchema)]
#[serde(rename_all = "camelCase", deny_unknown_fields)]
pub struct NewTournament {
    name: String,
    /// Of one class or family.
    players: Vec<PlayerId>,
    system: System,
    /// Five for a Swiss, and for a round robin as many as it takes.
    rounds: Option<usize>,
    /// Each board's game opens on its players' screens. Otherwise the boards are wooden.
    #[serde(default)]
    on_screens: bool,
    clock: Option<TimeControl>,
}

#[derive(Default, Deserialize, ToSchema)]
#[serde(default, deny_unknown_fields)]
pub struct TournamentChange {
    /// They have no point for the rounds that they missed.
    latecomers: Vec<PlayerId>,
    rounds: Option<usize>,
}

fn check_rounds(rounds: usize, least: usize) -> Result<usize> {
    let refusal =
        Phrase::new("error-tournament-rounds").number("least", least).number("most", MOST_ROUNDS);
    if (least..=MOST_ROUNDS).contains(&rounds) { Ok(rounds) } else { Err(Error::Invalid(refusal)) }
}

impl App {
    pub async fn create_tournament(
        &self,
        caller: &Caller,
        wish: NewTournament,
    ) -> Result<TournamentView> {
        self.allow(caller, Right::OpenClasses)?;
        let [first, _, ..] = &wish.players[..] else {
            return Err(Error::Invalid(Phrase::new("error-tournament-players")));
        };
        let first = self.ward(caller, first).await?;
        let class = self.taught_class(caller, &first.household).await?.id;
        self.check_entries(&class, &wish.players).await?;
        // A clock that no game would take is refused now, and not at the first round.
        game_between([&first, &first], wish.clock, true)?;
        if self.store.club_records::<KeptTournament>(&class).await?.len() >= MOST_KEPT {
            return Err(Error::Invalid(Phrase::new("error-club-full").number("most", MOST_KEPT)));
        }
        let NewTournament { players, system, on_screens, clock, .. } = wish;
        let usual = if system == System::Swiss { SWISS_ROUNDS } else { MOST_ROUNDS };
        let event = KeptTournament {
            name: limits::required_name(&wish.name)?,
            planned_rounds: check_rounds(
                wish.rounds.unwrap_or(usual.min(players.len().next_multiple_of(2) - 1)),
                1,
            )?,
            play: Tournament { system, players: players.len(), rounds: Vec::new() },
            games: Vec::new(),
            called: 0,
            players,
            on_screens,
            clock,
        };
        let id = self.host.new_id();
        self.store.file_record(&class, &id, &event).await?;
        self.view_tournament(&id).await
    }

    pub async fn list_tournaments(
        &self,
        caller: &Caller,
        class: &HouseholdId,
    ) -> Result<ClassTournaments> {
        self.taught_class(caller, class).await?;
        let kept = self.store.club_records::<KeptTournament>(class).await?;
        let is_large = self.roll(class).await?.len() >= SWISS_FROM_PLAYERS;
        let clock = |&(minutes, seconds): &(u32, u32)| TimeControl {
            initial_ms: minutes * 60_000,
            increment_ms: seconds * 1000,
        };
        Ok(ClassTournaments {
            tournaments: kept.iter().map(Into::into).collect(),
            clocks: CLUB_CLOCKS.iter().map(clock).collect(),
            most_rounds: MOST_ROUNDS,
            usual: UsualTournament {
                system: if is_large { System::Swiss } else { System::RoundRobin },
                swiss_rounds: SWISS_ROUNDS,
                on_screens: !self.store.card_holders(class).await?.is_empty(),
                clock: USUAL_CLOCK,
            },
        })
    }

    pub async fn change_tournament(
        &self,
        caller: &Caller,
        id: &str,
        change: TournamentChange,
    ) -> Result<TournamentView> {
        let class = self.taught_record::<KeptTournament>(caller, id).await?.household;
        self.check_entries(&class, &change.latecomers).await?;
        let edit = |event: &mut KeptTournament| {
            for player in change.latecomers {
                if !event.players.contains(&player) {
                    event.players.push(player);
                }
            }
            event.play.players = event.players.len();
            let least = event.play.rounds.len().max(1);
            event.planned_rounds =
                check_rounds(change.rounds.unwrap_or(event.planned_rounds), least)?;
            Ok::<_, Error>(())
        };
        self.store.edit_record(id, edit).await?.ok_or_else(no_such_tournament)?;
        self.view_tournament(id).await
    }

    /// The games that were played stay their players'.
    pub async fn delete_tournament(&self, caller: &Caller, id: &str) -> Result<()> {
        let mut filed = self.taught_record::<KeptTournament>(caller, id).await?;
        self.store.delete_record::<KeptTournament>(id).await?;
        filed.value.play.rounds.clear();
        self.discard_unplayed(&filed.household, filed.value.drop_stray_games()).await
    }

    async fn check_entries(&self, class: &HouseholdId, entries: &[PlayerId]) -> Result<()> {
        let pupils = self.store.pupils(class).await?;
        if pupils.iter().filter(|pupil| entries.contains(&pupil.id)).count() != entries.len() {
            return Err(Error::Invalid(Phrase::new("error-tournament-players")));
        }
        Ok(())
    }
}
