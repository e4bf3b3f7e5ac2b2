//! What went wrong with a move. With no cause, the line is shown and nothing is claimed.

use anneau_rules::{Move, Piece, Position, Role};
use anneau_words::{Explanation, Phrase, Tone};

use super::{Scene, about_move, promotion};
use crate::cause::Cause;
use crate::judgement::Judgement;
use crate::victims::strongest_captures;

const PLIES_WITH_NO_CAUSE: usize = 5;

pub(crate) fn fault(judgement: &Judgement, cause: Option<Cause>) -> Scene {
    let Judgement { position, played, before, after } = judgement;
    let (played, result) = (*played, judgement.result());
    let looking_back = |explanation: Explanation| {
        Scene::at(position, explanation.arrow(played.from(), played.to(), Tone::Danger))
    };
    let looking_on = |explanation| Scene::after(position, played, explanation);
    match cause {
        Some(Cause::Stalemate) => {
            let (army, king) = (result.turn(), Piece::new(result.turn(), Role::King));
            let sentence = Phrase::new("coach-stalemate").piece("king", king).side("army", army);
            let explanation = Explanation::new(sentence).mark(result.king(army), Tone::Info);
            looking_on(explanation.rule("stalemate"))
        }
        Some(Cause::AllowedMate { moves }) => {
            looking_on(mate("coach-allowed-mate", &result, after.line[0], moves, Tone::Danger))
                .showing(&after.line, usize::MAX)
        }
        Some(Cause::MissedMate { moves }) => {
            looking_back(mate("coach-missed-mate", position, before.line[0], moves, Tone::Good))
                .showing(&before.line, usize::MAX)
        }
        Some(Cause::BadTrade { taken, reply }) => {
            let was_strongest = strongest_captures(position).contains(&played);
            let id = if was_strongest { "coach-dear-victim" } else { "coach-bad-trade" };
            let sentence = Phrase::new(id).piece("piece", position.mover(played));
            let explanation =
                Explanation::new(sentence.piece("taken", taken).piece("taker", reply.mover))
                    .arrow(reply.mv.from(), reply.mv.to(), Tone::Danger)
                    .mark(played.to(), Tone::Danger);
            looking_on(explanation.rule("R9")).showing(&after.line, reply.length)
        }
        Some(Cause::Allowed(tactic)) => {
            looking_on(Explanation::default()).with_tactic(&tactic, &after.line, Tone::Danger)
        }
        Some(cause @ Cause::Missed(tactic)) => {
            let lead = match tactic.motif.plain_victim() {
                Some(_) if cause.stronger_victim(judgement).is_some() => "coach-missed-victim",
                Some(_) if position.is_capture(played) => "coach-missed-better-capture",
                Some(_) => "coach-missed-capture",
                None => "coach-missed-trick",
            };
            looking_back(Explanation::new(Phrase::new(lead))).with_tactic(
                &tactic,
                &before.line,
                Tone::Good,
            )
        }
        None => {
            let best = judgement.best();
            let stronger = about_move("coach-stronger", position, best);
            let mut explanation =
                Explanation::new(stronger).arrow(best.from(), best.to(), Tone::Good);
            explanation.phrases.extend(reply(judgement));
            looking_back(explanation)
                .showing(&[&[played], &after.line[..]].concat(), PLIES_WITH_NO_CAUSE)
        }
    }
}

/// How the other army answers a wrong try. It never gives the right move away.
pub(crate) fn refutation(judgement: &Judgement) -> Scene {
    if let Some(cause) = Cause::punishment(judgement) {
        return fault(judgement, Some(cause));
    }
    let result = judgement.result();
    let answer = judgement.after.line.first();
    let opening = match (judgement.before.mate(), answer) {
        (Some(1), Some(&answer)) if result.is_check() => Some(
            Phrase::new("coach-try-only-check")
                .piece("piece", result.mover(answer))
                .square("square", answer.to()),
        ),
        _ => reply(judgement),
    };
    let closing = match judgement.before.mate() {
        Some(1) => Phrase::new("coach-try-no-mate"),
        Some(count) => Phrase::new("coach-try-find-mate").number("count", count),
        None if Cause::of(judgement).is_some_and(Cause::is_missed_capture) => {
            Phrase::new("coach-try-capture")
        }
        None => Phrase::new("coach-try-better"),
    };
    let mut explanation =
        Explanation { phrases: opening.into_iter().collect(), ..Explanation::default() };
    if let Some(answer) = answer {
        explanation = explanation.arrow(answer.from(), answer.to(), Tone::Danger);
    }
    Scene::after(&judgement.position, judgement.played, explanation.then(closing))
        .showing(&judgement.after.line, 1)
}

fn reply(judgement: &Judgement) -> Option<Phrase> {
    let (result, answer) = (judgement.result(), *judgement.after.line.first()?);
    Some(about_move("coach-reply", &result, answer))
}

fn mate(id: &str, position: &Position, first: Move, moves: i32, tone: Tone) -> Explanation {
    let sentence =
        about_move(id, position, first).number("count", moves).side("army", position.turn());
    let mut explanation = Explanation::new(sentence)
        .arrow(first.from(), first.to(), tone)
        .mark(position.king(!position.turn()), tone);
    explanation.phrases.extend(promotion(position.mover(first), first));
    explanation.rule("R18")
}
