//! What went wrong with a move. With no cause, the better move is shown and nothing is claimed.

use std::cmp::Ordering;

use anneau_rules::{Piece, Role};
use anneau_words::{Explanation, Phrase, Tone};

use super::aim::purpose;
use super::consequence::{back_rank, highlight, sequel, story, story_of_capture};
use super::demonstration::{Demonstration, joined};
use super::moves::{about_move, promotion, told_move};
use super::theory::rule;
use crate::aim::Aim;
use crate::cause::{Cause, PLIES_SHOWN, Reversal, Slip};
use crate::consequence::{Consequence, Effect};
use crate::judgement::JudgedMove;
use crate::theory::Theory;
use crate::victims::strongest_captures;

/// `names_better` is false while the player is still looking for the better move.
pub(crate) fn fault(judgement: &JudgedMove, cause: &Cause, names_better: bool) -> Demonstration {
    let (position, played) = (judgement.position(), judgement.played);
    let with_line = |shown: Demonstration, line: &Consequence, tone| Demonstration {
        highlight: highlight(line, tone),
        ..shown.showing(&line.line, usize::MAX)
    };
    let ruled = |told, theory: &Option<Theory>| theory.map(rule).into_iter().fold(told, joined);
    match cause {
        Cause::Allowed { line, slip, theory } => {
            let slip = slip.filter(|it| names_better || !matches!(it, Slip::WrongCapture { .. }));
            let told = ruled(allowed(judgement, line, slip), theory);
            with_line(Demonstration::after(position, played, told), line, Tone::Danger)
        }
        Cause::Missed { line, theory } => {
            let told = ruled(missed(judgement, cause, line), theory);
            with_line(looking_back(judgement, told), line, Tone::Good)
        }
        Cause::Ending { reversal, theory, is_missed } => {
            let told = Explanation::new(reversed(*reversal).side("army", position.turn()));
            let line = judgement.after.after_playing(played).line;
            if *is_missed {
                let told = ruled(joined(told, stronger(judgement)), theory);
                return looking_back(judgement, told).showing(&judgement.before.line, PLIES_SHOWN);
            }
            let mut told = ruled(told, theory);
            told.phrases.extend(stronger(judgement).phrases.into_iter().filter(|_| names_better));
            Demonstration::after(position, played, told).showing(&line[1..], PLIES_SHOWN)
        }
    }
}

/// A fault with no cause: the better move, and what that one is for.
pub(crate) fn better_move(judgement: &JudgedMove, aim: Option<&Aim>) -> Demonstration {
    let why = aim.map(|aim| purpose(judgement.position(), judgement.best(), aim));
    looking_back(judgement, why.into_iter().fold(stronger(judgement), joined))
        .showing(&judgement.before.line, 3)
}

fn stronger(judgement: &JudgedMove) -> Explanation {
    told_move("coach-stronger", judgement.position(), judgement.best(), Tone::Good)
}

fn looking_back(judgement: &JudgedMove, explanation: Explanation) -> Demonstration {
    let played = judgement.played;
    Demonstration::at(
        judgement.position(),
        explanation.arrow(played.from(), played.to(), Tone::Danger),
    )
}

fn reversed(Reversal { was, is }: Reversal) -> Phrase {
    Phrase::new("coach-ending").text(
        "change",
        match (was, is) {
            (Ordering::Greater, Ordering::Equal) => "win-draw",
            (Ordering::Greater, _) => "win-loss",
            _ => "draw-loss",
        },
    )
}

fn allowed(judgement: &JudgedMove, line: &Consequence, slip: Option<Slip>) -> Explanation {
    let (position, played) = (judgement.position(), judgement.played);
    let phrase = |id: &str| about_move(id, position, played);
    let lead = match slip {
        None => None,
        Some(Slip::BadTrade { taken }) => {
            let was_strongest = strongest_captures(position).contains(&played);
            let id = if was_strongest { "coach-dear-victim" } else { "coach-bad-trade" };
            let (reply, sentence) = (line.line[0], phrase(id).piece("taken", taken));
            let told = Explanation::new(sentence.piece("taker", line.start.mover(reply)))
                .arrow(reply.from(), reply.to(), Tone::Danger)
                .mark(played.to(), Tone::Danger)
                .rule("R9");
            return joined(told, sequel(line, Tone::Danger));
        }
        Some(Slip::WrongCapture { better }) => {
            Some(about_move("coach-wrong-capture", position, better))
        }
        Some(Slip::OpenKing) => {
            Some(phrase("coach-open-king").piece("king", Piece::new(position.turn(), Role::King)))
        }
        Some(
            slip @ (Slip::IgnoredThreat { victim }
            | Slip::GuardMoved { victim }
            | Slip::ShieldMoved { victim }),
        ) => {
            let id = match slip {
                Slip::IgnoredThreat { .. } => "coach-ignored-threat",
                Slip::GuardMoved { .. } => "coach-guard-moved",
                _ => "coach-shield-moved",
            };
            Some(phrase(id).piece("victim", victim.piece).square("square", victim.square))
        }
    };
    let told = match (&line.outcome, &lead) {
        (Effect::Mate { moves }, _) => mate("coach-allowed-mate", line, *moves, Tone::Danger),
        (_, Some(_)) => story(line, "coach-can", Tone::Danger),
        _ => story_of_capture(line, "coach-can", Tone::Danger),
    };
    joined(Explanation { phrases: lead.into_iter().collect(), ..Explanation::default() }, told)
}

fn missed(judgement: &JudgedMove, cause: &Cause, line: &Consequence) -> Explanation {
    let lead = match (&line.outcome, cause.missed_victim()) {
        (Effect::Mate { moves }, _) => return mate("coach-missed-mate", line, *moves, Tone::Good),
        (Effect::Draw(_), _) => "coach-missed-draw",
        (_, Some(_)) if cause.stronger_victim(judgement).is_some() => "coach-missed-victim",
        (_, Some(_)) if judgement.position().is_capture(judgement.played) => {
            "coach-missed-better-capture"
        }
        _ if cause.code() == "missed-capture" => "coach-missed-capture",
        _ if line.trick.is_some() && cause.code() != "passed-pawn" => "coach-missed-trick",
        _ => "coach-missed-gain",
    };
    joined(Explanation::new(Phrase::new(lead)), story_of_capture(line, "coach-could", Tone::Good))
}

fn mate(id: &str, line: &Consequence, moves: i32, tone: Tone) -> Explanation {
    let (position, first) = (&line.start, line.line[0]);
    let sentence =
        about_move(id, position, first).number("count", moves).side("army", position.turn());
    let mut explanation = Explanation::new(sentence)
        .arrow(first.from(), first.to(), tone)
        .mark(position.king(!position.turn()), tone);
    match moves {
        1 => explanation.phrases.extend(promotion(position, first)),
        _ => explanation.phrases.push(about_move("coach-first", position, first)),
    }
    explanation.phrases.extend(back_rank(line));
    explanation.rule("R18")
}

/// How the other army answers a wrong try. It never gives the right move away.
pub(crate) fn refutation(judgement: &JudgedMove) -> Demonstration {
    if let Some(cause) = Cause::punishment(judgement) {
        return fault(judgement, &cause, false);
    }
    let (result, answer) = (judgement.result(), judgement.after.line.first());
    let is_only_check = judgement.before.mate() == Some(1) && result.is_check();
    let id = if is_only_check { "coach-try-only-check" } else { "coach-can" };
    let closing = match judgement.before.mate() {
        Some(1) => Phrase::new("coach-try-no-mate"),
        Some(count) => Phrase::new("coach-try-find-mate").number("count", count),
        None if Cause::of(judgement).is_some_and(|it| it.missed_victim().is_some()) => {
            Phrase::new("coach-try-capture")
        }
        None => Phrase::new("coach-try-better"),
    };
    let told = answer.map(|&answer| told_move(id, &result, answer, Tone::Danger));
    Demonstration::after(
        judgement.position(),
        judgement.played,
        told.unwrap_or_default().then(closing),
    )
    .showing(&judgement.after.line, 1)
}
