//! A player's result against a computer opponent. It is written with the game's ending, as a row of
//! her progress, so it outlives the game and travels with her.

use std::cmp::Ordering;

use anneau_game::{Game, GameId, PlayerId, Seat};
use serde::{Deserialize, Serialize};

use crate::driver::Session;
use crate::error::Result;

/// Its kind of progress. The key is the game's mark, and of two rows the later is true.
pub(crate) const RESULT: &str = "result";

#[derive(Serialize, Deserialize)]
pub(crate) struct GameResult {
    pub opponent: String,
    /// 1 for her win, 0 for a draw, -1 for her loss. None once the game is reopened.
    pub score: Option<i8>,
}

pub(crate) struct ResultChange {
    player: PlayerId,
    result: GameResult,
    /// The game came whole, from a file, whose own row may be later.
    is_history: bool,
}

impl ResultChange {
    pub(crate) fn of(before: Option<&Game>, after: &Game) -> Option<ResultChange> {
        if before.and_then(Game::outcome) == after.outcome() || after.is_practice() {
            return None;
        }
        let seat = Seat::BOTH.into_iter().find(|&seat| !after.player_in(seat).is_computer())?;
        let score = after.outcome().map(|outcome| match outcome.winner {
            None => Ordering::Equal,
            Some(winner) if winner == seat => Ordering::Greater,
            Some(_) => Ordering::Less,
        } as i8);
        Some(ResultChange {
            player: after.player_in(seat).profile.clone()?,
            result: GameResult { opponent: after.player_in(seat.other()).opponent.clone()?, score },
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
        let result = serde_json::to_string(&self.result)?;
        transaction.execute(&sql, values![&self.player, RESULT, game.mark(), result, date]).await?;
        Ok(())
    }
}
