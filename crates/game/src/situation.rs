//! What the coach says of a game as it stands.

use anneau_rules::Claim;
use anneau_words::{Explanation, explain};

use crate::{Game, Status};

impl Game {
    /// Its ending, on the board or off it, or else whatever the last move deserves.
    pub fn situation(&self) -> Option<Explanation> {
        let (history, position, winner) = (self.history(), self.position(), self.winner());
        let forfeit = || Some(self.side_of(self.outcome?.forfeit?));
        Some(match self.status() {
            Status::Resignation => explain::resignation(position, forfeit()?, winner),
            Status::OutOfTime => explain::out_of_time(position, forfeit()?, winner),
            Status::Agreement => explain::agreement(position),
            Status::Adjudication => explain::adjudication(winner),
            Status::DoubleForfeit => explain::double_forfeit(),
            Status::FiftyMoves => explain::claimed_draw(history, Claim::FiftyMoves),
            Status::ThreefoldRepetition => {
                explain::claimed_draw(history, Claim::ThreefoldRepetition)
            }
            _ => return explain::situation(history),
        })
    }
}
