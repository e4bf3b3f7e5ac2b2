//! Help before a move: the pieces in danger, what the last move did, and "are you sure?".

use anneau_rules::{History, Move, Piece, Position, Role};
use anneau_words::{Explanation, Phrase, Tone};

use crate::aim::{Aim, Habit};
use crate::cause::Cause;
use crate::consequence::{Consequence, Effect};
use crate::explain::{self, joined, told_move};
use crate::judgement::JudgedMove;
use crate::motif::in_danger;
use crate::outlook::{Outlook, SHORT_MATE, searcher};

/// For each search. The player is waiting, maybe with a piece in hand.
const NODES: u64 = 20_000;

/// The pieces of the army to move that the other army threatens to win.
pub fn danger(position: &Position) -> Option<Explanation> {
    let threats = in_danger(position.board(), position.turn());
    let worst = threats.first()?.to;
    let sentence = Phrase::new("coach-danger")
        .number("count", threats.len())
        .piece("piece", position.board().piece_at(worst)?)
        .square("square", worst);
    let mut words = Explanation::new(sentence);
    // True as it is, the warning alone would send her away from a win.
    if position.legal_moves().iter().any(|&mv| position.play(mv).is_checkmate()) {
        words = words.then(Phrase::new("coach-danger-but-check"));
    }
    Some(threats.iter().fold(words, |explanation, threat| {
        explanation.arrow(threat.from, threat.to, Tone::Danger).mark(threat.to, Tone::Danger)
    }))
}

/// What the game's last move did, and what its army now threatens. `None` before the first move.
pub fn last_move_did(history: &History) -> Option<Explanation> {
    let ((before, mv), position) = (history.plies().next_back()?, history.position());
    let told = told_move("coach-did", before, mv, Tone::Info);
    if position.is_check() {
        let king = position.king(position.turn());
        let sentence =
            Phrase::new("coach-did-check").piece("king", Piece::new(position.turn(), Role::King));
        let check = |told: Explanation, from| told.arrow(from, king, Tone::Danger);
        let told = position.checkers().into_iter().fold(told.then(sentence), check);
        return Some(danger(position).into_iter().fold(told, joined));
    }
    let mut searcher = searcher();
    let score = Outlook::search(&mut searcher, history, NODES).score.for_previous_move();
    if let Some(threat) = Consequence::threat(&mut searcher, position, score, NODES) {
        return Some(joined(
            told.then(Phrase::new("coach-did-threaten")),
            explain::threat_in_full(&threat),
        ));
    }
    // A piece may be attacked although no move would save it, or although its taker would regret it.
    if let Some(danger) = danger(position) {
        return Some(joined(told, danger));
    }
    let habit = Habit::of(before, mv).map(|habit| explain::purpose(before, mv, &Aim::Habit(habit)));
    Some(habit.into_iter().fold(told, joined).then(Phrase::new("coach-did-no-threat")))
}

/// Why to think again before a legal move that gives away a piece, allows mate, draws a won game
/// at once or takes the lesser of two victims, drawn for the position after it. A sound sacrifice
/// passes, as does a loss that no move avoids.
pub fn warning(history: &History, mv: Move) -> Option<Explanation> {
    let mut searcher = searcher();
    let mut judgement = JudgedMove::search(&mut searcher, history, mv, NODES);
    if judgement.centipawns_lost() >= 50 {
        judgement.prepare_lines(&mut searcher);
    }
    let is_plain = |cause: &Cause| {
        cause.consequence().is_some_and(|line| match &line.outcome {
            Effect::Mate { moves } => *moves <= SHORT_MATE,
            Effect::Draw(_) => line.line.len() <= 1,
            Effect::Material(toll) => {
                toll.points >= 2 && (line.first_trick().is_some() || line.quiet_moves() == 0)
            }
        })
    };
    if let Some(cause) = Cause::punishment(&judgement).filter(is_plain) {
        return Some(explain::fault(&judgement, &cause, false).explanation);
    }
    let victim = Cause::of(&judgement)?.stronger_victim(&judgement)?;
    let advice = Phrase::new("coach-stronger-victim").piece("victim", victim.piece);
    let advice = Explanation::new(advice.square("square", victim.square));
    Some(advice.mark(victim.square, Tone::Hint).rule("R9"))
}
