//! A player's result against a computer opponent, on the ladder and in a captain's challenge. It is
//! written with the game's ending, as rows of her progress, so it outlives the game and travels
//! with her.

use std::cmp::Ordering;

use anneau_game::{Game, GameId, PlayerId, Seat};
use serde::{Deserialize, Serialize};
use serde_json::{Value, json};

use crate::driver::Session;
use crate::error::Result;

/// Its kind of progress. The key is the game's mark, and of two rows the later is true.
pub(crate) const RESULT: &str = "result";
/// Keyed and merged in the same way.
pub(crate) const CHALLENGE: &str = "challenge";

#[derive(Serialize, Deserialize)]
pub(crate) struct GameResult {
    pub opponent: String,
    /// 1 for her win, 0 for a draw, -1 for her loss. None once the game is reopened.
    pub score: Option<i8>,
}

#[derive(Serialize, Deserialize)]
pub struct ChallengeResult {
    pub land: String,
    /// None once the game is reopened, and for one that ended before any move.
    pub won: Option<bool>,
}

pub(crate) struct ResultChange {
    player: PlayerId,
    /// Each with its kind.
    rows: Vec<(&'static str, Value)>,
    /// The game came whole, from a file, whose own row may be later.
    is_history: bool,
}

impl ResultChange {
    pub(crate) fn of(before: Option<&Game>, after: &Game) -> Option<ResultChange> {
        if before.and_then(Game::outcome) == after.outcome() {
            return None;
        }
        let seat = Seat::BOTH.into_iter().find(|&seat| !after.player_in(seat).is_computer())?;
        let score = after.outcome().map(|outcome| match outcome.winner {
            None => Ordering::Equal,
            Some(winner) if winner == seat => Ordering::Greater,
            Some(_) => Ordering::Less,
        } as i8);
        let opponent = after.player_in(seat.other()).opponent.clone()?;
        let on_ladder =
            (!after.is_practice()).then(|| (RESULT, json!(GameResult { opponent, score })));
        let won = score.filter(|_| !after.moves().is_empty()).map(|score| score > 0);
        let land = after.setup().challenge.clone();
        let in_challenge = land.map(|land| (CHALLENGE, json!(ChallengeResult { land, won })));
        Some(ResultChange {
            player: after.player_in(seat).profile.clone()?,
            rows: on_ladder.into_iter().chain(in_challenge).collect(),
            is_history: before.is_none(),
        })
    }

    /// A change is dated after the row that it replaces, even if that came from a clock that is fast.
    pub(crate) async fn write(
        &self,
        transaction: &mut Session,
        game: &GameId,
        date: i64,
    ) -> Result<()> {
        let replace = "UPDATE SET value = excluded.value, updated_at = CASE
            WHEN progress.updated_at < excluded.updated_at THEN excluded.updated_at
            ELSE progress.updated_at + 1 END";
        let sql = format!(
            "INSERT INTO progress SELECT id, $2, $3, $4, $5 FROM profiles WHERE id = $1
             ON CONFLICT (profile, kind, key) DO {}",
            if self.is_history { "NOTHING" } else { replace }
        );
        for (kind, value) in &self.rows {
            let values = values![&self.player, *kind, game.mark(), value.to_string(), date];
            transaction.execute(&sql, values).await?;
        }
        Ok(())
    }
}
