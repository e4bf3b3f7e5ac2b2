//! A captain's game, or the mini-game that he sets.

use anneau_coach::journey::{Challenge, land};
use anneau_game::{CoachSettings, GameId, PlayerId};
use anneau_rules::Position;
use anneau_words::Phrase;
use serde::{Deserialize, Serialize};
use utoipa::ToSchema;

use super::quest::{game_of, is_over, off_the_map};
use crate::app::App;
use crate::caller::Caller;
use crate::error::{Error, Result};
use crate::wire::{ExerciseRequest, ExerciseView, NewGame, NewPlayer};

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

#[derive(Debug, Serialize, ToSchema)]
pub struct ChallengeOfGame {
    /// Null for a game that is no challenge of hers.
    #[schema(required)]
    pub land: Option<String>,
}

/// Where a player stands with a captain.
struct AgainstCaptain {
    won: bool,
    /// Counting a last game that she did not win. None are held against her once she has.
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
        let record = self.quest(player).await?.challenge(land);
        let games = self.recent_games(player).await?;
        let game = game_of(&record, &games);
        let is_lost = game.is_some_and(|game| is_over(game) && game.plies > 0);
        let setbacks = record.setbacks.saturating_add(is_lost.into());
        Ok(AgainstCaptain {
            won: record.won,
            setbacks: if record.won { 0 } else { setbacks },
            playing: game.filter(|game| !is_over(game)).map(|game| game.id.clone()),
        })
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
        self.player(caller, id).await?;
        let challenge = find(land)?;
        if challenge.mini_game().is_some() {
            return Err(other_kind());
        }
        let AgainstCaptain { setbacks, playing, .. } = self.standing(id, land).await?;
        if let Some(id) = playing {
            return Ok(ChallengeGame { id });
        }
        let start = challenge.opening(setbacks).0;
        let guided = challenge.is_guided();
        let coach = CoachSettings { danger: guided, warnings: guided, hints: true };
        let game = NewGame {
            fen: (start != Position::start()).then(|| start.fen()),
            silver: NewPlayer { profile: Some(id.clone()), coach, ..NewPlayer::default() },
            bronze: NewPlayer {
                opponent: Some(challenge.captain.id().into()),
                ..NewPlayer::default()
            },
            seed: request.seed,
            ..NewGame::default()
        };
        let game = self.create_game(caller, game).await?.id;
        self.change_quest(id, |record| {
            let record = record.challenge_mut(land);
            record.setbacks = record.setbacks.max(setbacks);
            record.game = Some(game.mark().into());
        })
        .await?;
        Ok(ChallengeGame { id: game })
    }

    /// The land whose challenge a game was. If she won it, the keepsake is hers from now on.
    pub async fn claim_game(
        &self,
        caller: &Caller,
        id: &PlayerId,
        game: &GameId,
    ) -> Result<ChallengeOfGame> {
        self.player(caller, id).await?;
        let mut challenges = self.quest(id).await?.challenges.into_iter();
        let found = challenges.find(|(_, record)| record.game.as_deref() == Some(game.mark()));
        Ok(ChallengeOfGame { land: found.map(|(land, _)| land) })
    }

    /// Judges the last of the steps in a captain's mini-game. A win is saved before the answer.
    pub async fn try_mini_game(
        &self,
        caller: &Caller,
        id: &PlayerId,
        land: &str,
        request: ExerciseRequest,
    ) -> Result<ExerciseView> {
        self.player(caller, id).await?;
        let exercise = find(land)?.mini_game().ok_or_else(other_kind)?;
        let is_replay = request.replay;
        let view = self.judge_exercise(exercise, false, request).await?;
        if view.stars.is_some() && !is_replay {
            self.change_quest(id, |record| record.challenge_mut(land).won = true).await?;
        }
        Ok(view)
    }
}
