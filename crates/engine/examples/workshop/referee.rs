//! Plays one game between two players, and ends it when its result is plain.

use anneau_engine::{Limits, Score, Searcher};
use anneau_rules::{History, Move, Position, Side};

use crate::Fallible;

/// Both players must see one army this far ahead, for `WIN_PLIES` in a row.
const WIN_CENTIPAWNS: i32 = 700;
const WIN_PLIES: usize = 6;
/// Or both must see a level game for `DRAW_PLIES`, once `DRAW_FROM_PLY` have been played.
const DRAW_CENTIPAWNS: i32 = 10;
const DRAW_PLIES: usize = 12;
const DRAW_FROM_PLY: usize = 60;

/// A way to lose a game other than on the board.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Fault {
    IllegalMove,
    /// The player died, or fell silent.
    Crash,
    TimeLoss,
}

pub(crate) trait Player {
    fn new_game(&mut self) -> Fallible;
    /// A legal move, and the player's score if it gave one.
    fn play(&mut self, game: &History) -> Result<(Move, Option<Score>), Fault>;
}

/// Our engine in this process, with a number of nodes for each move.
pub(crate) struct Inner {
    pub searcher: Searcher,
    pub nodes: u64,
}

impl Player for Inner {
    fn new_game(&mut self) -> Fallible {
        self.searcher.clear();
        Ok(())
    }

    fn play(&mut self, game: &History) -> Result<(Move, Option<Score>), Fault> {
        let analysis = self.searcher.search(game, &Limits::nodes(self.nodes));
        Ok((analysis.best_move().ok_or(Fault::IllegalMove)?, analysis.score()))
    }
}

pub(crate) struct Record {
    pub game: History,
    /// Silver's lead in centipawns, as seen by the player of each move.
    pub leads: Vec<Option<i32>>,
    /// None for a draw.
    pub winner: Option<Side>,
    /// The loser's.
    pub fault: Option<Fault>,
}

impl Record {
    pub(crate) fn result(&self) -> &'static str {
        self.winner.map_or("1/2-1/2", |side| side.pick("1-0", "0-1"))
    }
}

/// `play` moves for whichever army's turn it is.
pub(crate) fn play_game(
    start: Position,
    mut play: impl FnMut(&History) -> Result<(Move, Option<Score>), Fault>,
) -> Record {
    let mut record =
        Record { game: History::new(start), leads: Vec::new(), winner: None, fault: None };
    loop {
        if let Some(winner) = verdict(&record) {
            return Record { winner, ..record };
        }
        let turn = record.game.position().turn();
        match play(&record.game) {
            Ok((mv, score)) => {
                record.game.push(mv);
                record.leads.push(score.map(|score| score.centipawns() * turn.pick(1, -1)));
            }
            Err(fault) => return Record { winner: Some(!turn), fault: Some(fault), ..record },
        }
    }
}

/// None while the game goes on; then the winner, if there is one.
fn verdict(record: &Record) -> Option<Option<Side>> {
    let (game, position) = (&record.game, record.game.position());
    if position.legal_moves().is_empty() {
        return Some(position.is_check().then_some(!position.turn()));
    }
    let lately = |plies: usize, holds: &dyn Fn(i32) -> bool| {
        record.leads.iter().rev().take_while(|lead| lead.is_some_and(holds)).count() >= plies
    };
    let drawn = position.halfmove_clock() >= 100
        || game.repetitions() >= 3
        || position.board().is_insufficient_material()
        || record.leads.len() >= DRAW_FROM_PLY
            && lately(DRAW_PLIES, &|lead| lead.abs() <= DRAW_CENTIPAWNS);
    if drawn {
        return Some(None);
    }
    let wins = |side: &Side| lately(WIN_PLIES, &|lead| lead * side.pick(1, -1) >= WIN_CENTIPAWNS);
    Side::ALL.into_iter().find(wins).map(Some)
}

#[cfg(test)]
mod tests {
    use super::*;

    fn shuffle_with_scores(silver: i32, bronze: i32) -> Record {
        let mut moves = ["g1f3", "g8f6", "f3g1", "f6g8"].into_iter().cycle();
        play_game(Position::start(), |game| {
            let score = Score::Centipawns(game.position().turn().pick(silver, bronze));
            Ok((game.parse_uci(moves.next().unwrap()).unwrap(), Some(score)))
        })
    }

    #[test]
    fn a_win_is_awarded_only_when_both_players_see_it() {
        assert_eq!(shuffle_with_scores(-900, 900).result(), "0-1");
        let disputed = shuffle_with_scores(900, 0);
        assert_eq!((disputed.result(), disputed.game.repetitions()), ("1/2-1/2", 3));
    }

    #[test]
    fn a_fault_loses() {
        let record = play_game(Position::start(), |_| Err(Fault::Crash));
        assert_eq!((record.winner, record.fault), (Some(Side::Bronze), Some(Fault::Crash)));
    }
}
