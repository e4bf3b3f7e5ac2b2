//! A captain's game, or the mini-game that he sets.

use anneau_coach::journey::{Challenge, land};
use anneau_game::{Game, GameId, GameSetup, PlayerId};
use anneau_rules::Position;
use anneau_store::{ListPage, Owner};
use anneau_words::Phrase;
use serde::{Deserialize, Serialize};
use utoipa::ToSchema;

use super::quest::off_the_map;
use crate::app::App;
use crate::caller::Caller;
use crate::error::{Error, Result};
use crate::games::{GameWishes, SeatWishes, usual_coach};
use crate::wire::{ExerciseRequest, ExerciseView};

#[derive(Debug, Serialize, ToSchema)]
#[serde(rename_all = "camelCase")]
pub struct ChallengeView {
    pub land: &'static str,
    /// The opponent's id.
    pub captain: &'static str,
    pub piece: String,
    pub mini_game: bool,
    pub won: bool,
    /// Her game against him is not over.
    pub playing: bool,
    /// The pieces that he gives up in that game, or else in the next.
    pub without: Vec<String>,
    /// He gives up more than he did the last time.
    pub eased: bool,
}

#[derive(Debug, Default, Deserialize, ToSchema)]
#[serde(default, deny_unknown_fields)]
pub struct ChallengeRequest {
    /// Makes the captain answer the same moves in the same way.
    pub seed: Option<u32>,
}

#[derive(Debug, Serialize, ToSchema)]
pub struct ChallengeGame {
    pub id: GameId,
}

/// Where a player stands with a captain.
struct AgainstCaptain {
    won: bool,
    /// The games that she did not win. None are held against her once she has.
    setbacks: u8,
    playing: Option<GameId>,
}

fn find(id: &str) -> Result<Challenge> {
    land(id).map(Challenge::of).ok_or_else(off_the_map)
}

fn other_kind() -> Error {
    Error::Conflict(Phrase::new("journey-not-a-game"))
}

impl App {
    async fn standing(&self, player: &PlayerId, land: &str) -> Result<AgainstCaptain> {
        let won = self.quest(player).await?.challenge(land).won;
        let results = self.store.challenge_results(player).await?;
        let lost = results.iter().filter(|it| !won && it.land == land && it.won == Some(false));
        let setbacks = lost.count().try_into().unwrap_or(u8::MAX);
        let one =
            ListPage { owner: Owner::Player(player), finished: Some(false), after: None, limit: 1 };
        let mut playing =
            self.find_games(one, |it| it.summary.challenge.as_deref() == Some(land)).await?;
        Ok(AgainstCaptain { won, setbacks, playing: playing.pop().map(|game| game.id) })
    }

    pub async fn read_challenge(
        &self,
        caller: &Caller,
        id: &PlayerId,
        land: &str,
    ) -> Result<ChallengeView> {
        self.player(caller, id).await?;
        let challenge = find(land)?;
        let AgainstCaptain { won, setbacks, playing } = self.standing(id, land).await?;
        let [before, now] = [setbacks.saturating_sub(1), setbacks].map(|n| challenge.opening(n).1);
        Ok(ChallengeView {
            land: &challenge.land.id,
            captain: challenge.captain.id(),
            piece: challenge.captain.character().to_string(),
            mini_game: challenge.mini_game().is_some(),
            won,
            playing: playing.is_some(),
            eased: now.len() > before.len(),
            without: now.iter().map(ToString::to_string).collect(),
        })
    }

    /// Her unfinished game against the land's captain, or else a new one.
    pub async fn play_challenge(
        &self,
        caller: &Caller,
        id: &PlayerId,
        land: &str,
        request: ChallengeRequest,
    ) -> Result<ChallengeGame> {
        let player = self.player(caller, id).await?;
        let challenge = find(land)?;
        if challenge.mini_game().is_some() {
            return Err(other_kind());
        }
        let AgainstCaptain { setbacks, playing, .. } = self.standing(id, land).await?;
        if let Some(id) = playing {
            return Ok(ChallengeGame { id });
        }
        let start = challenge.opening(setbacks).0;
        let coach = Some(usual_coach(&player, challenge.is_guided()));
        let wishes = GameWishes {
            opponent: Some(challenge.captain.id().into()),
            player: SeatWishes { coach, ..SeatWishes::default() },
            fen: (start != Position::start()).then(|| start.fen()),
            seed: request.seed,
            ..GameWishes::default()
        };
        let usual = self.set_up(caller, &player, wishes).await?;
        // He would resign at once for the odds that he gave, and she would have earned nothing.
        let concedes = usual.concedes && usual.fen.is_none();
        let game = Game::new(GameSetup { challenge: Some(land.into()), concedes, ..usual })?;
        Ok(ChallengeGame { id: self.add_game(caller, game).await? })
    }

    /// Judges the last of the steps in a captain's mini-game. A win, or help, is saved first.
    pub async fn try_mini_game(
        &self,
        caller: &Caller,
        id: &PlayerId,
        land: &str,
        request: ExerciseRequest,
    ) -> Result<ExerciseView> {
        self.player(caller, id).await?;
        let exercise = find(land)?.mini_game().ok_or_else(other_kind)?;
        let (is_replay, was_helped) =
            (request.replay, self.quest(id).await?.challenge(land).helped);
        let request = ExerciseRequest { helped: request.helped || was_helped, ..request };
        let view = self.judge_exercise(exercise, false, request).await?;
        let is_won = view.stars.is_some();
        if !is_replay && (is_won || view.helped && !was_helped) {
            self.change_quest(id, |record| {
                let challenge = record.challenge_mut(land);
                (challenge.won, challenge.helped) = (challenge.won || is_won, !is_won);
            })
            .await?;
        }
        Ok(view)
    }
}
