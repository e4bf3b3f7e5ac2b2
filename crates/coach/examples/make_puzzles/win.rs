//! Puzzles that win material: at each of the player's turns, one move wins and no other does.

use anneau_coach::motif::{reply_tactic, worth};
use anneau_coach::puzzle::Theme;
use anneau_engine::{Limits, Score, ScoredLine, Searcher};
use anneau_rules::{Move, Position};

/// In centipawns: the solution scores at least this, and every other move less, by a wide gap.
pub const WINNING: i32 = 200;
const LEAST_GAP: i32 = 250;
/// Each search must agree; the cheap ones spare most of the dear one's work.
const SEARCHES: [u64; 3] = [2_000, 10_000, 80_000];

/// The solution and its theme, after `slip` is played in `start`. `guess` is a shallow line.
pub fn only_solution(
    searcher: &mut Searcher,
    start: &Position,
    slip: Move,
    guess: &[Move],
    is_wanted: impl Fn(Theme) -> bool,
) -> Option<(Vec<Move>, Theme)> {
    let position = start.play(slip);
    let just_lost = start.captured(slip).map_or(0, worth);
    let story = |line: &[Move]| {
        let found = reply_tactic(start, slip, line).filter(|found| found.gain - just_lost >= 2)?;
        let theme = Theme::of_motif(found.motif);
        // The solution ends with the capture that the trick was played for.
        let is_capture_itself = matches!(theme, Theme::HangingPiece | Theme::Material);
        let plies = found.length.min(found.ply + if is_capture_itself { 1 } else { 3 });
        is_wanted(theme).then_some((theme, plies - (plies + 1) % 2))
    };
    story(guess)?;
    let mut line = only_win(searcher, &position)?.moves;
    let (theme, plies) = story(&line)?;

    let mut turn = position;
    for ply in (2..plies).step_by(2) {
        turn = turn.play(line[ply - 2]).play(*line.get(ply - 1)?);
        let rest = only_win(searcher, &turn)?.moves;
        line.truncate(ply);
        line.extend(rest);
    }
    let holds = story(&line) == Some((theme, plies));
    line.truncate(plies);
    // The solution alone must show its theme, since that is all that the file keeps.
    let shows =
        reply_tactic(start, slip, &line).is_some_and(|found| Theme::of_motif(found.motif) == theme);
    (holds && shows).then_some((line, theme))
}

fn only_win(searcher: &mut Searcher, position: &Position) -> Option<ScoredLine> {
    let mut agreed: Option<ScoredLine> = None;
    for nodes in SEARCHES {
        let limits = Limits { lines: 2, ..Limits::nodes(nodes) };
        let mut lines = searcher.search_position(position, &limits).lines.into_iter();
        let best = lines.next()?;
        let Score::Centipawns(score @ WINNING..) = best.score else { return None };
        let second = lines.next().map_or(i32::MIN, |line| line.score.centipawns());
        let changed_mind = agreed.is_some_and(|line| line.moves[0] != best.moves[0]);
        if changed_mind || second > (WINNING - 1).min(score - LEAST_GAP) {
            return None;
        }
        agreed = Some(best);
    }
    agreed
}
