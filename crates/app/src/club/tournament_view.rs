//! A tournament as a wall chart shows it, and as a file.

use anneau_game::{GameId, HouseholdId, PlayerId, TimeControl};
use anneau_store::Filed;
use anneau_tournament::{BoardResult, Flaw, System};
use serde::Serialize;
use utoipa::ToSchema;

use super::seats::Named;
use super::tournament::KeptTournament;
use crate::app::App;
use crate::error::Result;

#[derive(Serialize, ToSchema)]
#[serde(rename_all = "camelCase")]
pub struct TournamentSummary {
    id: String,
    name: String,
    system: System,
    planned_rounds: usize,
    paired_rounds: usize,
    /// Every planned round has all its results.
    over: bool,
}

#[derive(Serialize, ToSchema)]
#[serde(rename_all = "camelCase")]
pub struct TournamentView {
    #[serde(flatten)]
    summary: TournamentSummary,
    class: HouseholdId,
    on_screens: bool,
    #[schema(required)]
    clock: Option<TimeControl>,
    /// One who was erased has no name.
    players: Vec<Named>,
    /// They missed the latest round, and so are not expected at the next.
    absent: Vec<PlayerId>,
    pub(super) rounds: Vec<RoundView>,
    /// Best first.
    standings: Vec<StandingRow>,
}

#[derive(Serialize, ToSchema)]
pub struct RoundView {
    boards: Vec<BoardView>,
}

#[derive(Serialize, ToSchema)]
#[serde(rename_all = "camelCase")]
#[schema(as = TournamentBoard)]
struct BoardView {
    silver: PlayerId,
    /// Null for a bye, which is worth one point in a Swiss.
    #[schema(required)]
    bronze: Option<PlayerId>,
    #[schema(required)]
    result: Option<BoardResult>,
    #[schema(required)]
    flaw: Option<Flaw>,
    #[schema(required)]
    game: Option<GameId>,
    /// Its game as it stands, in the latest round.
    #[schema(required)]
    fen: Option<String>,
}

#[derive(Serialize, ToSchema)]
#[serde(rename_all = "camelCase")]
struct StandingRow {
    player: PlayerId,
    place: usize,
    points: f64,
    cut_buchholz: f64,
    buchholz: f64,
    cumulative: f64,
}

impl From<&Filed<KeptTournament>> for TournamentSummary {
    fn from(Filed { id, value: event, .. }: &Filed<KeptTournament>) -> TournamentSummary {
        let rounds = &event.play.rounds;
        TournamentSummary {
            id: id.clone(),
            name: event.name.clone(),
            system: event.play.system,
            planned_rounds: event.planned_rounds,
            paired_rounds: rounds.len(),
            over: rounds.len() >= event.planned_rounds
                && !rounds.iter().flatten().any(|it| it.awaits_result()),
        }
    }
}

impl App {
    /// Its id is unguessable, and is the right to read it.
    pub async fn view_tournament(&self, id: &str) -> Result<TournamentView> {
        let filed = self.current_event(id).await?;
        let (event, mut rounds) = (&filed.value, Vec::new());
        let player = |entry: usize| event.players[entry].clone();
        for (round, paired) in event.play.rounds.iter().enumerate() {
            let mut boards = Vec::new();
            for (place, (board, flaw)) in
                paired.iter().zip(event.play.flaws(round, paired)).enumerate()
            {
                let (mut game, mut fen) = (event.game_at(round, place).cloned(), None);
                if let Some(id) = game.as_ref().filter(|_| round + 1 == event.play.rounds.len()) {
                    fen = self.game_if_kept(id).await?.map(|game| game.position().fen());
                    game.take_if(|_| fen.is_none());
                }
                let (silver, bronze) = (player(board.silver), board.bronze.map(player));
                boards.push(BoardView { silver, bronze, result: board.outcome, flaw, game, fen });
            }
            rounds.push(RoundView { boards });
        }
        let points = |halves: u32| f64::from(halves) / 2.0;
        let standings = event.play.standings().into_iter().map(|it| StandingRow {
            player: player(it.player),
            place: it.place,
            points: points(it.score),
            cut_buchholz: points(it.cut_buchholz),
            buchholz: points(it.buchholz),
            cumulative: points(it.cumulative),
        });
        Ok(TournamentView {
            summary: (&filed).into(),
            class: filed.household.clone(),
            on_screens: event.on_screens,
            clock: event.clock,
            standings: standings.collect(),
            players: self.entries(&filed).await?,
            absent: event.play.absentees(event.called).into_iter().map(player).collect(),
            rounds,
        })
    }

    /// Its name, and its report in FIDE's format.
    pub async fn tournament_trf(&self, id: &str) -> Result<(String, String)> {
        let filed = self.current_event(id).await?;
        let (event, entries) = (&filed.value, self.entries(&filed).await?);
        let names: Vec<_> =
            entries.iter().map(|it| if it.name.is_empty() { "?" } else { &it.name }).collect();
        Ok((event.name.clone(), event.play.trf(&event.name, &names, event.planned_rounds)))
    }

    async fn entries(&self, filed: &Filed<KeptTournament>) -> Result<Vec<Named>> {
        let (pupils, mut entries) = (self.store.pupils(&filed.household).await?, Vec::new());
        for id in &filed.value.players {
            let name = match pupils.iter().find(|pupil| pupil.id == *id) {
                Some(pupil) => pupil.name.clone(),
                None => self.store.profile(id).await?.map(|moved| moved.name).unwrap_or_default(),
            };
            entries.push(Named { id: id.clone(), name });
        }
        Ok(entries)
    }
}
