//! At a club's table, the computer resigns when lost and agrees to a fair draw.

use anneau_engine::{Limits, Searcher, Signals};
use anneau_game::Game;
use anneau_rules::{History, Side};
use serde::{Deserialize, Serialize};

use crate::error::Result;
use crate::host::{Host, Task};

const NODES: u64 = 20_000;
/// In centipawns, for the computer.
const LOST: i32 = -700;
const WORSE: i32 = -100;
const NO_BETTER: i32 = 40;
/// A level game is drawn once it has been played: by this move, or with this few men.
const PLAYED_BY_MOVE: u32 = 20;
const PLAYED_WITH_MEN: usize = 16;

/// Only when it was already lost at its last turn, so that one slip of the search ends no game.
pub(crate) async fn resigns(host: &(dyn Host + 'static), game: &Game) -> Result<bool> {
    if !game.setup().concedes || game.moves().len() < 2 {
        return Ok(false);
    }
    let mut history = game.history().clone();
    for _ in 0..2 {
        if host.run(&Appraise(history.clone())).await? > LOST {
            return Ok(false);
        }
        history.undo();
        history.undo();
    }
    Ok(true)
}

pub(crate) async fn agrees_to_draw(
    host: &(dyn Host + 'static),
    game: &Game,
    side: Side,
) -> Result<bool> {
    let position = game.position();
    let for_mover = host.run(&Appraise(game.history().clone())).await?;
    let score = if position.turn() == side { for_mover } else { -for_mover };
    let is_played = position.fullmove_number() >= PLAYED_BY_MOVE
        || position.board().occupied().into_iter().count() <= PLAYED_WITH_MEN;
    Ok(score <= WORSE || score <= NO_BETTER && is_played)
}

/// Gives the score of the army to move.
#[derive(Serialize, Deserialize)]
pub(crate) struct Appraise(History);

impl Task for Appraise {
    const KIND: &'static str = "appraise";
    type Output = i32;

    fn run(self, signals: &dyn Signals) -> i32 {
        let analysis =
            Searcher::new(1).search_with(&self.0, &Limits::nodes(NODES), signals, &mut |_| {});
        analysis.score().map_or(0, |score| score.centipawns())
    }
}
