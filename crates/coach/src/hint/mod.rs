//! Hints in three steps: the idea, the piece, the move and its reason.

mod choice;
mod idea;

use anneau_engine::Score;
use anneau_rules::{History, Move, Position, Square};
use anneau_words::{Explanation, Phrase, Tone};

use self::choice::{THREAT_NODES, offered};
use crate::aim::Aim;
use crate::consequence::Consequence;
use crate::explain::{self, told_move};
use crate::motif::{in_danger, worth};
use crate::outlook::{LazySearcher, Outlook, searcher};

/// The three hints for the army to move; `None` when it has no move.
pub fn hint_steps(history: &History) -> Option<[Explanation; 3]> {
    let mut searcher = searcher();
    let outlook = choice::advice(&mut searcher, history);
    hints_toward(&mut searcher, history, &outlook)
}

/// The hints that lead to the first move of an outlook's line.
pub(crate) fn hints_toward(
    searcher: &mut LazySearcher,
    history: &History,
    outlook: &Outlook,
) -> Option<[Explanation; 3]> {
    let aim = Aim::of(searcher, history, outlook, THREAT_NODES);
    Some(steps(history.position(), *outlook.line.first()?, outlook.score, aim))
}

/// The same for a puzzle's solution, which is known to work and may be a mate.
pub(crate) fn hints_along(
    history: &History,
    solution: &[Move],
    mate: Option<i32>,
) -> Option<[Explanation; 3]> {
    let score = mate.map_or(Score::Centipawns(0), Score::Mate);
    match Consequence::gain(history, solution, solution.len() + 2).filter(|_| mate.is_none()) {
        Some(line) => Some(steps(history.position(), solution[0], score, Some(Aim::Wins(line)))),
        None => hints_toward(
            &mut searcher(),
            history,
            &Outlook { score, line: solution.to_vec(), nodes: 0 },
        ),
    }
}

fn steps(position: &Position, mv: Move, score: Score, aim: Option<Aim>) -> [Explanation; 3] {
    let helps_another = matches!(aim, Some(Aim::Rescues { saved }) if saved.square != mv.from());
    let which = Phrase::new(if helps_another { "hint-helper" } else { "hint-piece" });
    let which = which.piece("piece", position.mover(mv)).square("square", mv.from());

    let mut how = told_move("hint-move", position, mv, Tone::Hint);
    if let Some(Explanation { phrases, picture, .. }) =
        aim.as_ref().map(|aim| explain::purpose(position, mv, aim))
    {
        how.phrases.extend(phrases);
        // More arrows would hide the one to follow, so their targets are marked instead.
        let tips = picture.arrows.iter().map(|arrow| &arrow.to);
        let named = tips.chain(picture.marks.iter().map(|mark| &mark.square));
        let targets = named.filter_map(|name| Square::from_name(name));
        how = how.marks(targets.filter(|&it| it != mv.to()), Tone::Good);
    }
    if !matches!(score, Score::Mate(_)) && !matches!(aim, Some(Aim::Wins(_) | Aim::Draws(_))) {
        how.phrases.extend(sacrifice(position, mv, aim.as_ref()));
    }
    let idea = idea::idea(position, mv, score, aim.as_ref());
    [idea, Explanation::new(which).mark(mv.from(), Tone::Hint), how]
}

/// A child who sees the piece fall would think that the coach had missed it.
fn sacrifice(position: &Position, mv: Move, aim: Option<&Aim>) -> Option<Phrase> {
    let (threat, after) = (offered(position, mv)?, position.play(mv));
    let was_in_danger =
        in_danger(position.board(), position.turn()).iter().any(|t| t.to == threat.to);
    if was_in_danger && threat.gain < 2 {
        return None;
    }
    let is_lesser_loss = was_in_danger
        && match aim {
            Some(Aim::Rescues { saved }) => worth(saved.piece.role) > threat.gain,
            Some(Aim::Stops(line)) => line.points() > threat.gain,
            _ => false,
        };
    let id = if is_lesser_loss { "hint-why-lesser-loss" } else { "hint-why-sacrifice" };
    let [taker, victim] = [threat.from, threat.to].map(|square| after.board().piece_at(square));
    Some(
        Phrase::new(id).square("square", threat.to).piece("taker", taker?).piece("victim", victim?),
    )
}
