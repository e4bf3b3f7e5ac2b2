//! What a good move achieved.

use anneau_engine::Score;
use anneau_rules::{Move, Position, Role};
use serde::{Deserialize, Serialize};

use crate::cause::SHORT_MATE;
use crate::judgement::{Judgement, Verdict};
use crate::motif::{Tactic, in_danger, tactic, worth};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) enum Praise {
    Mate,
    /// The move forces a short mate.
    Mating,
    Tactic(Tactic),
    Promotion(Role),
    /// A piece in danger got away.
    Rescue,
    Castling,
}

impl Praise {
    /// `previous` is the other army's move just before, with the position it was played in.
    pub fn of(judgement: &Judgement, previous: Option<(&Position, Move)>) -> Option<Praise> {
        let Judgement { position, played, after, .. } = judgement;
        match judgement.score() {
            Score::Mate(1) => return Some(Praise::Mate),
            Score::Mate(2..=SHORT_MATE) => return Some(Praise::Mating),
            _ if judgement.verdict() > Verdict::Good || judgement.centipawns_lost() > 100 => {
                return None;
            }
            _ => {}
        }
        // Taking back what was just lost wins nothing.
        let owed = previous.and_then(|(position, mv)| position.captured(mv)).map_or(0, worth);
        let won = tactic(position, &[&[*played], &after.line[..]].concat())
            .filter(|tactic| tactic.ply == 0 && tactic.gain - owed >= 2);
        let side = position.turn();
        let was_in_danger =
            in_danger(position.board(), side).iter().any(|t| t.to == played.from() && t.gain >= 2);
        let all_safe = in_danger(judgement.result().board(), side).is_empty();
        (won.map(Praise::Tactic))
            .or(played.promotion().map(Praise::Promotion))
            .or(played.castling().map(|_| Praise::Castling))
            .or((was_in_danger && all_safe && !position.is_capture(*played))
                .then_some(Praise::Rescue))
    }

    /// Which of a game's good moves is most worth telling.
    pub fn merit(self) -> i32 {
        match self {
            Praise::Mate => 100,
            Praise::Tactic(tactic) if tactic.motif.plain_victim().is_none() => 60 + tactic.gain,
            Praise::Mating => 50,
            Praise::Tactic(tactic) => 20 + tactic.gain,
            Praise::Promotion(_) => 25,
            Praise::Rescue => 15,
            Praise::Castling => 10,
        }
    }
}
