//! A tournament as it is kept, and its games on screens.

use anneau_game::{Game, GameId, HouseholdId, PlayerId, TimeControl};
use anneau_rules::Side;
use anneau_store::{ClubRecord, Filed};
use anneau_tournament::{Board, BoardResult, Tournament};
use anneau_words::Phrase;
use serde::{Deserialize, Serialize};

use super::seats::game_between;
use crate::app::App;
use crate::error::{Error, Result};
use crate::limits;

#[derive(Clone, Serialize, Deserialize)]
pub(super) struct KeptTournament {
    pub(super) name: String,
    /// In the order of their entry. An erased player keeps her place.
    pub(super) players: Vec<PlayerId>,
    /// How many had entered when the latest round was paired. The others have just come.
    #[serde(default)]
    pub(super) called: usize,
    pub(super) planned_rounds: usize,
    pub(super) on_screens: bool,
    pub(super) clock: Option<TimeControl>,
    pub(super) play: Tournament,
    pub(super) games: Vec<BoardGame>,
}

impl ClubRecord for KeptTournament {
    const KIND: &'static str = "tournament";
}

/// It names its players rather than its board, since boards can be changed by hand.
#[derive(Clone, Serialize, Deserialize)]
pub(super) struct BoardGame {
    round: usize,
    players: (usize, Option<usize>),
    pub(super) id: GameId,
}

impl KeptTournament {
    pub(super) fn game_at(&self, round: usize, board: usize) -> Option<&GameId> {
        let board = self.play.rounds.get(round)?.get(board)?;
        let is_there =
            |it: &&BoardGame| it.round == round && it.players == (board.silver, board.bronze);
        self.games.iter().find(is_there).map(|it| &it.id)
    }

    /// Whether this game's board still has no result.
    pub(super) fn awaits(&self, game: &GameId) -> bool {
        self.play.rounds.iter().enumerate().any(|(round, boards)| {
            let is_awaited = |(place, board): (usize, &Board)| {
                board.awaits_result() && self.game_at(round, place) == Some(game)
            };
            boards.iter().enumerate().any(is_awaited)
        })
    }

    /// Takes out the games whose board has no result.
    pub(super) fn drop_awaited_games(&mut self) -> Vec<GameId> {
        let rounds = &self.play.rounds;
        let is_awaited = |game: &mut BoardGame| {
            let mut boards = rounds.get(game.round).into_iter().flatten();
            boards.any(|it| (it.silver, it.bronze) == game.players && it.awaits_result())
        };
        self.games.extract_if(.., is_awaited).map(|game| game.id).collect()
    }

    /// For the boards that have none.
    pub(super) fn adopt_games(&mut self, games: Vec<BoardGame>) {
        for game in games {
            let sits_at = |it: &Board| (it.silver, it.bronze) == game.players;
            let place = self.play.rounds.get(game.round).and_then(|it| it.iter().position(sits_at));
            if place.is_some_and(|place| self.game_at(game.round, place).is_none()) {
                self.games.push(game);
            }
        }
    }

    /// Takes out the games whose board is gone.
    pub(super) fn drop_stray_games(&mut self) -> Vec<GameId> {
        let rounds = &self.play.rounds;
        let is_stray = |game: &mut BoardGame| {
            !rounds
                .get(game.round)
                .into_iter()
                .flatten()
                .any(|it| (it.silver, it.bronze) == game.players)
        };
        self.games.extract_if(.., is_stray).map(|game| game.id).collect()
    }
}

pub(super) fn no_such_tournament() -> Error {
    Error::NotFound(Phrase::new("error-no-such-tournament"))
}

impl App {
    /// With the results of the games that have ended, and a game for each board that lacks one.
    /// Anyone who reads it does this work, so a server that stopped halfway leaves nothing undone.
    pub(super) async fn current_event(&self, id: &str) -> Result<Filed<KeptTournament>> {
        let read = async || {
            let found = if limits::is_id(id) {
                self.store.club_record::<KeptTournament>(id).await?
            } else {
                None
            };
            found.ok_or_else(no_such_tournament)
        };
        let filed = read().await?;
        let Some(round) =
            filed.value.play.rounds.len().checked_sub(1).filter(|_| filed.value.on_screens)
        else {
            return Ok(filed);
        };
        for (place, board) in filed.value.play.rounds[round].iter().enumerate() {
            match filed.value.game_at(round, place) {
                _ if !board.awaits_result() => {}
                Some(game) => match self.game_if_kept(game).await? {
                    Some(played) => self.take_result(id, game, &played).await?,
                    None => self.open_game(&filed, round, place).await?,
                },
                None => self.open_game(&filed, round, place).await?,
            }
        }
        read().await
    }

    /// Before one of their games is deleted, or their file is saved.
    pub(crate) async fn take_results(&self, household: &HouseholdId) -> Result<()> {
        for filed in self.store.club_records::<KeptTournament>(household).await? {
            self.current_event(&filed.id).await?;
        }
        Ok(())
    }

    async fn take_result(&self, id: &str, game_id: &GameId, game: &Game) -> Result<()> {
        if game.outcome().is_none() {
            return Ok(());
        }
        let won = |side: Side| side.pick(BoardResult::SilverWins, BoardResult::BronzeWins);
        let note = |event: &mut KeptTournament| {
            if let Some(played) = event.games.iter().find(|it| it.id == *game_id)
                && let Some(board) = event.play.rounds[played.round]
                    .iter_mut()
                    .find(|it| it.silver == played.players.0)
            {
                board.outcome.get_or_insert(game.winner().map_or(BoardResult::Draw, won));
            }
            Ok::<_, Error>(())
        };
        self.store.edit_record(id, note).await.map(drop)
    }

    async fn open_game(
        &self,
        filed: &Filed<KeptTournament>,
        round: usize,
        place: usize,
    ) -> Result<()> {
        let (event, board) = (&filed.value, filed.value.play.rounds[round][place]);
        let pupils = self.store.pupils(&filed.household).await?;
        let find = |entry: Option<usize>| {
            pupils.iter().find(|pupil| Some(&pupil.id) == entry.map(|it| &event.players[it]))
        };
        let (Some(silver), Some(bronze)) = (find(Some(board.silver)), find(board.bronze)) else {
            return Ok(());
        };
        let deleted = event.game_at(round, place);
        let id = self.live.create(game_between([silver, bronze], event.clock, true)?).await?;
        let note = |event: &mut KeptTournament| {
            let is_wanted = event.play.rounds.get(round).and_then(|it| it.get(place))
                == Some(&board)
                && event.game_at(round, place) == deleted;
            event.games.retain(|game| !is_wanted || Some(&game.id) != deleted);
            event.games.extend(is_wanted.then(|| BoardGame {
                round,
                players: (board.silver, board.bronze),
                id: id.clone(),
            }));
            Ok::<_, Error>(is_wanted)
        };
        match self.store.edit_record(&filed.id, note).await? {
            Some(true) => self.call_to(&id, Some(&filed.id), [silver, bronze]).await,
            // Another reader was first.
            _ => self.discard_unplayed(&filed.household, vec![id]).await,
        }
    }

    /// A game in which someone has moved stays in its players' lists.
    pub(super) async fn discard_unplayed(
        &self,
        household: &HouseholdId,
        games: Vec<GameId>,
    ) -> Result<()> {
        for id in games {
            if self.game_if_kept(&id).await?.is_some_and(|game| game.moves().is_empty()) {
                self.store.delete_game(&id, household).await?;
                self.live.games_changed([id]).await;
            }
        }
        Ok(())
    }
}
