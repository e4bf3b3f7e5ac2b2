//! Calm positions from self-play, each with what the evaluation should have said.

use anneau_engine::workshop::{Account, FULL_PHASE, Trace};
use anneau_rules::Position;

use crate::referee::Record;

/// The lead that multiplies the odds of the leader by e. It fixes what a centipawn is.
pub(super) const CENTIPAWNS_PER_LOGIT: f32 = 150.0;

pub(super) fn expected_score(lead: f32) -> f32 {
    1.0 / (1.0 + (-lead / CENTIPAWNS_PER_LOGIT).exp())
}

/// Past this many moves without progress, the search's scores say more of the clock than of the
/// position.
const LONGEST_SHUFFLE: u32 = 24;

/// A weight, and how many times it counts.
pub(super) type Use = (u16, i16);

pub(super) struct Sample {
    /// Five runs, ending at `ends`: silver's worth less bronze's, each king's danger, each scale.
    uses: Box<[Use]>,
    ends: [u16; 5],
    /// 1 with all the pieces, 0 with none.
    pub middlegame: f32,
    /// Silver's score in the game.
    pub result: f32,
    /// What to learn: a blend of the result and of the searches that followed.
    pub target: f32,
}

impl Sample {
    pub(super) fn new(position: &Position, result: f32, target: f32) -> Option<Sample> {
        let trace = Trace::of(position);
        let mut runs: [Vec<Use>; 5] = Default::default();
        for (side, entries) in trace.entries.iter().enumerate() {
            for &(table, index, count) in entries {
                let (run, count) = match table.account {
                    Account::Worth(_) => (0, if side == 0 { count } else { -count }),
                    Account::Danger => (1 + side, count),
                    Account::Scale => (3 + side, count),
                };
                runs[run].push(((table.start + index) as u16, count as i16));
            }
        }
        let mut uses = Vec::new();
        let ends = runs.map(|mut run| {
            run.sort_unstable();
            let merged = run
                .chunk_by(|a, b| a.0 == b.0)
                .map(|same| (same[0].0, same.iter().map(|one| one.1).sum()));
            uses.extend(merged.filter(|&(_, count): &Use| count != 0));
            uses.len() as u16
        });
        let middlegame = trace.phase as f32 / FULL_PHASE as f32;
        trace.known_lead.is_none().then(|| Sample {
            uses: uses.into(),
            ends,
            middlegame,
            result,
            target,
        })
    }

    pub(super) fn runs(&self) -> [&[Use]; 5] {
        let mut start = 0;
        self.ends.map(|end| &self.uses[std::mem::replace(&mut start, end.into())..end.into()])
    }
}

/// The target is the TD(λ) return: an average of the searches to come and of the result, which
/// looks `horizon` plies ahead on average. It is far less noisy than the result alone.
pub(super) fn from_game(record: &Record, horizon: f32) -> Vec<Sample> {
    let result = record.winner.map_or(0.5, |side| side.pick(1.0, 0.0));
    let mut target = result;
    let mut samples = Vec::new();
    for ((position, mv), lead) in record.game.plies().zip(&record.leads).rev() {
        target += lead.map_or(0.0, |lead| (expected_score(lead as f32) - target) / horizon);
        let calm = !position.is_check() && !position.is_capture(mv) && mv.promotion().is_none();
        if calm && position.halfmove_clock() <= LONGEST_SHUFFLE {
            samples.extend(Sample::new(position, result, target));
        }
    }
    samples
}
