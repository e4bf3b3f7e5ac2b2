//! Pairing a round, changing it by hand, and recording its results. Rounds and boards count from 1.

use std::collections::HashSet;

use anneau_game::{Actor, Command, Denial, GameId, PlayerId, Ruling};
use anneau_rules::Side;
use anneau_store::Filed;
use anneau_tournament::{Board, BoardResult};
use anneau_words::Phrase;
use serde::Deserialize;
use utoipa::ToSchema;

use super::tournament::{KeptTournament, no_such_tournament};
use super::tournament_view::{RoundView, TournamentView};
use crate::app::App;
use crate::caller::Caller;
use crate::error::{Error, Result};

#[derive(Default, Deserialize, ToSchema)]
#[serde(default, rename_all = "camelCase", deny_unknown_fields)]
pub struct NewRound {
    absent: Vec<PlayerId>,
    /// Takes the least bad pairing when no fair one exists.
    least_bad: bool,
}

/// All the boards of the latest round. With none, the round is withdrawn.
#[derive(Deserialize, ToSchema)]
pub struct BoardsChange {
    boards: Vec<WishedBoard>,
}

#[derive(Deserialize, ToSchema)]
struct WishedBoard {
    silver: PlayerId,
    /// Null for a bye.
    bronze: Option<PlayerId>,
}

#[derive(Deserialize, ToSchema)]
pub struct ResultChange {
    /// Null clears it.
    #[schema(required)]
    #[serde(deserialize_with = "Option::deserialize")]
    result: Option<BoardResult>,
}

fn conflict<T>(id: &str) -> Result<T> {
    Err(Error::Conflict(Phrase::new(id)))
}

impl App {
    pub async fn pair_round(&self, caller: &Caller, id: &str, wish: NewRound) -> Result<RoundView> {
        self.taught_record::<KeptTournament>(caller, id).await?;
        let filed = self.current_event(id).await?;
        let pupils = self.store.pupils(&filed.household).await?;
        let KeptTournament { players, play, planned_rounds, .. } = filed.value;
        if wish.absent.iter().any(|absent| !players.contains(absent)) {
            return Err(Error::Invalid(Phrase::new("error-tournament-players")));
        } else if play.rounds.iter().flatten().any(Board::awaits_result) {
            return conflict("error-results-missing");
        } else if play.rounds.len() >= planned_rounds {
            return conflict("error-tournament-over");
        }
        let is_here =
            |id: &PlayerId| !wish.absent.contains(id) && pupils.iter().any(|it| it.id == *id);
        let present: Vec<_> =
            (0..players.len()).filter(|&entry| is_here(&players[entry])).collect();
        let (play, boards) = self
            .host
            .run_aside(move || {
                let boards = play.pair(&present);
                (play, boards)
            })
            .await?;
        if boards.is_empty() {
            return conflict("error-nobody-to-pair");
        } else if !wish.least_bad
            && play.flaws(play.rounds.len(), &boards).iter().any(Option::is_some)
        {
            return conflict("error-no-fair-pairing");
        }
        let add = |event: &mut KeptTournament| match event.play == play {
            true => {
                event.play.rounds.push(boards);
                event.called = event.players.len();
                Ok(())
            }
            false => conflict("error-tournament-changed"),
        };
        self.store.edit_record(id, add).await?.ok_or_else(no_such_tournament)?;
        self.view_tournament(id).await?.rounds.pop().ok_or_else(no_such_tournament)
    }

    /// A board that has a result, or a game under way, must stay as it is.
    pub async fn change_boards(
        &self,
        caller: &Caller,
        id: &str,
        number: usize,
        change: BoardsChange,
    ) -> Result<TournamentView> {
        self.taught_record::<KeptTournament>(caller, id).await?;
        let (filed, mut settled) = (self.current_event(id).await?, Vec::new());
        let (before, round) = (&filed.value, number.wrapping_sub(1));
        if number == 0 || number != before.play.rounds.len() {
            return conflict("error-tournament-changed");
        }
        for (place, board) in before.play.rounds[round].iter().enumerate() {
            let game = match before.game_at(round, place) {
                Some(game) => self.game_if_kept(game).await?,
                None => None,
            };
            if board.outcome.is_some() || game.is_some_and(|game| !game.moves().is_empty()) {
                settled.push(*board);
            }
        }
        let mut seated = HashSet::new();
        let mut entry = |player: &PlayerId| {
            let entry = before
                .players
                .iter()
                .position(|known| known == player)
                .filter(|&it| seated.insert(it));
            entry.ok_or_else(|| Error::Invalid(Phrase::new("error-tournament-players")))
        };
        let mut boards = Vec::new();
        for WishedBoard { silver, bronze } in &change.boards {
            let board = Board::new(entry(silver)?, bronze.as_ref().map(&mut entry).transpose()?);
            let same =
                settled.iter().find(|it| (it.silver, it.bronze) == (board.silver, board.bronze));
            boards.push(same.copied().unwrap_or(board));
        }
        if settled.iter().any(|board| !boards.contains(board)) {
            return conflict("error-board-settled");
        }
        let replace = |event: &mut KeptTournament| {
            if event.play != before.play {
                return conflict("error-tournament-changed");
            }
            event.play.rounds.pop();
            event.play.rounds.extend((!boards.is_empty()).then_some(boards));
            Ok(event.drop_stray_games())
        };
        let stray = self.store.edit_record(id, replace).await?.ok_or_else(no_such_tournament)?;
        self.discard_unplayed(&filed.household, stray).await?;
        self.view_tournament(id).await
    }

    /// It ends a game on screens, or overrules its result. Clearing it lets that game go on.
    pub async fn record_result(
        &self,
        caller: &Caller,
        id: &str,
        (round, board): (usize, usize),
        change: ResultChange,
    ) -> Result<TournamentView> {
        let Filed { household: class, value: before, .. } =
            self.taught_record::<KeptTournament>(caller, id).await?;
        let is_latest = round == before.play.rounds.len();
        let (round, place) = (round.wrapping_sub(1), board.wrapping_sub(1));
        // First, or the next reader would take the old result from the game.
        if let (None, true, Some(game)) = (change.result, is_latest, before.game_at(round, place)) {
            self.adjudicate(game, None).await?;
        }
        let note = |event: &mut KeptTournament| {
            let board = event.play.rounds.get_mut(round).and_then(|boards| boards.get_mut(place));
            board.filter(|it| it.bronze.is_some()).ok_or_else(Error::not_found)?.outcome =
                change.result;
            Ok::<_, Error>(event.game_at(round, place).filter(|_| change.result.is_some()).cloned())
        };
        let game = self.store.edit_record(id, note).await?.ok_or_else(no_such_tournament)?;
        if let Some(game) = game {
            self.discard_unplayed(&class, vec![game.clone()]).await?;
            self.adjudicate(&game, change.result).await?;
        }
        self.view_tournament(id).await
    }

    async fn adjudicate(&self, game: &GameId, result: Option<BoardResult>) -> Result<()> {
        let ruling = result.map(|result| match result {
            BoardResult::SilverWins | BoardResult::BronzeForfeits => Ruling::Win(Side::Silver),
            BoardResult::BronzeWins | BoardResult::SilverForfeits => Ruling::Win(Side::Bronze),
            BoardResult::Draw => Ruling::Draw,
            BoardResult::BothForfeit => Ruling::DoubleForfeit,
        });
        match self.live.submit(game, Actor::Referee, Command::Adjudicate(ruling)).await {
            Err(Error::Denied(Denial::Deleted)) => Ok(()),
            done => done.map(drop),
        }
    }
}
