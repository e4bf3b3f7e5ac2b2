//! Turns a promising position into a puzzle: at each of the player's turns, one move alone will do.

use anneau_coach::motif::in_danger;
use anneau_coach::puzzle::{is_mated_within, mates_within};
use anneau_engine::ladder::appeal;
use anneau_engine::{Limits, Score, ScoredLine, Searcher};
use anneau_rules::{History, Move, Position};

use crate::draft::{Draft, Objective, lead, positions};

/// In centipawns: a winning move scores at least this, and every other less, by a wide gap.
pub(crate) const WINNING: i32 = 200;
const LEAST_GAP: i32 = 260;
const HOLDING: i32 = -110;
/// Each search must agree; the cheap one spares most of the dear one's work.
const SEARCHES: [u64; 3] = [600, 2_500, 14_000];
const MOST_PLIES: usize = 9;
pub(crate) const LONGEST_MATE: usize = 4;

/// A position after the other army's move, and the engine that looks at it.
pub(crate) struct Trial<'a> {
    pub searcher: &'a mut Searcher,
    pub start: Position,
    pub lead_in: Move,
}

impl Trial<'_> {
    fn position(&self) -> Position {
        self.start.play(self.lead_in)
    }

    pub(crate) fn draft(&self, solution: &[Move], aim: Objective) -> Draft {
        Draft { start: self.start, lead_in: self.lead_in, solution: solution.to_vec(), aim }
    }

    /// A line up to the capture that wins two pawns' worth or more, and keeps it.
    pub(crate) fn up_to_gain(&self, line: &[Move]) -> Option<Draft> {
        let (side, along) = (!self.start.turn(), positions(&self.position(), line));
        let gain = |at: &Position| lead(at, side) - lead(&self.start, side);
        let kept = |ply: usize| {
            let owed = in_danger(along[ply + 1].board(), side).first().map_or(0, |it| it.gain);
            match along.get(ply + 3) {
                Some(later) => gain(&along[ply + 2]).min(gain(later)),
                None => gain(&along[ply + 1]) - owed,
            }
        };
        let takes = |&ply: &usize| gain(&along[ply + 1]) > gain(&along[ply]);
        let plies = || (0..line.len().min(MOST_PLIES)).step_by(2).filter(takes);
        let most = plies().map(kept).max()?;
        let last = plies().find(|&ply| kept(ply) >= (most - 1).max(2))?;
        Some(self.draft(&line[..=last], Objective::Win))
    }

    /// A puzzle that wins material. It is given up as soon as it proves not to be wanted.
    pub(crate) fn gain(&mut self, is_wanted: impl Fn(&Draft) -> bool) -> Option<Draft> {
        let mut line = self.only_move(&[], Objective::Win)?;
        self.up_to_gain(&line).filter(is_wanted)?;
        for ply in (2..).step_by(2) {
            let draft = self.up_to_gain(&line)?;
            if draft.solution.len() < ply {
                return Some(draft);
            }
            line.truncate(ply);
            line.extend(self.only_move(&line, Objective::Win)?);
        }
        None
    }

    /// The aim that one move alone seems to keep, at a glance.
    pub(crate) fn likely_aim(&mut self) -> Option<Objective> {
        let limits = Limits { lines: 2, ..Limits::nodes(SEARCHES[0]) };
        let lines = self.searcher.search_position(&self.position(), &limits).lines;
        let [best, second] = [lines.first()?, lines.get(1)?].map(|line| line.score.centipawns());
        let aim = if best >= WINNING { Objective::Win } else { Objective::Hold };
        (best - second >= WINNING && best >= HOLDING && second < WINNING).then_some(aim)
    }

    /// A puzzle that lasts as long as one move alone keeps the aim, and `most` moves at most.
    pub(crate) fn only_moves(&mut self, aim: Objective, most: usize) -> Option<Draft> {
        let mut line = self.only_move(&[], aim)?;
        let mut plies = 1;
        while plies < 2 * most - 1
            && line.len() > plies
            && line[plies - 1].promotion().is_none()
            && let Some(rest) = self.only_move(&line[..=plies], aim)
        {
            line.truncate(plies + 1);
            line.extend(rest);
            plies += 2;
        }
        Some(self.draft(&line[..plies], aim))
    }

    /// The engine's line after `played`, when its first move alone keeps the aim.
    fn only_move(&mut self, played: &[Move], aim: Objective) -> Option<Vec<Move>> {
        let position = *positions(&self.position(), played).last()?;
        let mut agreed: Option<ScoredLine> = None;
        // The shortest search would miss the sacrifices that win.
        for nodes in SEARCHES.into_iter().skip(usize::from(aim == Objective::Win)) {
            let limits = Limits { lines: 2, ..Limits::nodes(nodes) };
            let mut lines = self.searcher.search_position(&position, &limits).lines.into_iter();
            let best = lines.next()?;
            let Score::Centipawns(score) = best.score else { return None };
            let second = lines.next().map_or(i32::MIN, |line| line.score.centipawns());
            let stands_alone = match aim {
                // Once the trick has worked, taking the prize need only be clearly best.
                Objective::Win if position.is_capture(best.moves[0]) && !played.is_empty() => {
                    score >= WINNING
                }
                Objective::Win | Objective::Mate => score >= WINNING && second < WINNING - 50,
                Objective::Hold => score >= HOLDING && second <= -WINNING,
            };
            let changed_mind = agreed.is_some_and(|line| line.moves[0] != best.moves[0]);
            if changed_mind || !stands_alone || second > score - LEAST_GAP {
                return None;
            }
            agreed = Some(best);
        }
        agreed.map(|line| line.moves)
    }

    /// A mate in exactly `moves`, which the engine finds by one first move alone.
    pub(crate) fn mate(&mut self, moves: usize) -> Option<Draft> {
        let position = self.position();
        let limits = Limits { lines: 2, ..Limits::nodes(1_000 * (moves * moves) as u64) };
        let key = match moves {
            1 | 2 => {
                let mut keys = position.legal_moves();
                keys.retain(|mv| is_mated_within(&position.play(mv), moves - 1));
                Some(*keys.first()?).filter(|_| keys.len() == 1)?
            }
            _ => {
                let lines = self.searcher.search_position(&position, &limits).lines;
                let is_alone = lines.get(1)?.score < Score::Mate(moves as i32 + 1);
                Some(lines[0].moves[0]).filter(|_| is_alone)?
            }
        };
        if mates_within(&position, moves - 1) || !is_mated_within(&position.play(key), moves - 1) {
            return None;
        }
        let mut play = History::new(position);
        play.push(key);
        for left in (1..moves).rev() {
            // The likeliest of the replies that last longest, and then of the mates.
            play.push(likeliest(&play, |after| !mates_within(after, left - 1))?);
            play.push(likeliest(&play, |after| {
                (left == 1 || after.is_check()) && is_mated_within(after, left - 1)
            })?);
        }
        Some(self.draft(play.moves(), Objective::Mate))
    }
}

fn likeliest(play: &History, holds: impl Fn(&Position) -> bool) -> Option<Move> {
    appeal(play, 1800).into_iter().map(|(mv, _)| mv).find(|&mv| holds(&play.position().play(mv)))
}
