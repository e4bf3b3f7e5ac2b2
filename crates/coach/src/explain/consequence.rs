//! A line in words: its first move, its trick, and what it comes to.

use anneau_rules::{History, Piece, Role};
use anneau_words::{Explanation, Phrase, Picture, Tone};

use super::demonstration::joined;
use super::moves::{about_move, promotion, told_move};
use super::tactic::idea;
use crate::consequence::{Consequence, Effect};
use crate::draw::Draw;
use crate::motif::{Motif, Play, is_back_rank_mate, worth};
use crate::outlook::continued;
use crate::toll::Toll;

/// The whole story. `opening` is the message that tells the first move, such as `coach-can`.
pub(super) fn story(line: &Consequence, opening: &str, tone: Tone) -> Explanation {
    let Some(&first) = line.line.first() else { return sequel(line, tone) };
    joined(told_move(opening, &line.start, first, tone), sequel(line, tone))
}

/// The same, but a plain capture is told by why it works.
pub(super) fn story_of_capture(line: &Consequence, opening: &str, tone: Tone) -> Explanation {
    let Some(capture) = line.first_trick().filter(|_| line.plain_victim().is_some()) else {
        return story(line, opening, tone);
    };
    let mut explanation = idea(capture, tone).arrow(capture.mv.from(), capture.mv.to(), tone);
    explanation.phrases.extend(promotion(&line.start, capture.mv));
    joined(explanation, sequel(line, tone))
}

/// All that follows the first move.
pub(super) fn sequel(line: &Consequence, tone: Tone) -> Explanation {
    let end = continued(&History::new(line.start), &line.line);
    match &line.outcome {
        Effect::Mate { moves } => {
            let king = line.start.king(!line.start.turn());
            let sentence = Phrase::new("coach-mate-follows").number("count", *moves);
            let told = Explanation::new(sentence).mark(king, tone).rule("R18");
            back_rank(line).into_iter().fold(told, Explanation::then)
        }
        Effect::Draw(draw) => drawn(*draw, line.line.len() <= 1, &end),
        Effect::Material(toll) => {
            let mut explanation = how(line, tone);
            explanation.phrases.extend(tolled(line, toll));
            let is_dead = Draw::reached(&end) == Some(Draw::TooLittleMaterial);
            if is_dead {
                joined(explanation, drawn(Draw::TooLittleMaterial, true, &end))
            } else {
                explanation
            }
        }
    }
}

pub(super) fn back_rank(line: &Consequence) -> Option<Phrase> {
    let end = *continued(&History::new(line.start), &line.line).position();
    let king = Piece::new(end.turn(), Role::King);
    is_back_rank_mate(&end).then(|| Phrase::new("coach-back-rank").piece("king", king))
}

/// A later trick is drawn only once the line gets there.
pub(super) fn highlight(line: &Consequence, tone: Tone) -> Option<(usize, Picture)> {
    let trick = line.trick.filter(|trick| trick.motif.plain_victim().is_none())?;
    Some((trick.ply, idea(&trick, tone).picture))
}

/// `is_at_hand` if the draw is on the board, or after the move just told.
pub(crate) fn drawn(draw: Draw, is_at_hand: bool, end: &History) -> Explanation {
    let phrase = |id| Phrase::new(id).text("when", if is_at_hand { "now" } else { "later" });
    match draw {
        Draw::Stalemate { army } => {
            let sentence = phrase("coach-stalemate").piece("king", Piece::new(army, Role::King));
            let told = Explanation::new(sentence.side("army", army)).rule("stalemate");
            if is_at_hand { told.mark(end.position().king(army), Tone::Info) } else { told }
        }
        Draw::Perpetual { by } => Explanation::new(
            phrase("coach-perpetual")
                .piece("king", Piece::new(!by.side, Role::King))
                .side("army", by.side),
        ),
        Draw::Repetition => Explanation::new(phrase("coach-repetition")),
        Draw::FiftyMoves => Explanation::new(phrase("coach-fifty-moves")),
        Draw::TooLittleMaterial => Explanation::new(phrase("coach-too-little")),
    }
}

/// The trick, or else who takes the dearest piece.
fn how(line: &Consequence, tone: Tone) -> Explanation {
    let play = Play::new(&line.start, &line.line);
    match (line.trick, line.main_capture()) {
        (Some(trick), _)
            if trick.motif.plain_victim().is_some() || trick.motif == Motif::Promotion =>
        {
            Explanation::default()
        }
        (Some(trick), _) if trick.ply == 0 => idea(&trick, tone),
        (Some(trick), _) => {
            let (position, mv) = (&play.positions[trick.ply], trick.mv);
            Explanation::new(
                about_move("coach-later", position, mv).text("motif", trick.motif.code()),
            )
        }
        (None, Some(ply @ 1..)) => Explanation::new(about_move(
            "coach-later-capture",
            &play.positions[ply],
            line.line[ply],
        )),
        (None, Some(0)) if line.line.len() == 1 && can_be_taken_back(&play) => {
            Explanation::new(Phrase::new("coach-no-taking-back"))
        }
        _ => Explanation::default(),
    }
}

fn can_be_taken_back(play: &Play) -> bool {
    play.positions[1].legal_moves().iter().any(|reply| reply.to() == play.moves[0].to())
}

/// What is won in the end, unless the capture just told says it all.
fn tolled(line: &Consequence, toll: &Toll) -> Option<Phrase> {
    let phrase = |kind| Phrase::new("coach-toll").text("kind", kind).side("army", toll.winner);
    let (won, paid): (Vec<_>, Vec<_>) = (
        toll.won.iter().map(|it| it.piece).collect(),
        toll.paid.iter().map(|it| it.piece).collect(),
    );
    if let Some(promoted) =
        toll.promotion().filter(|it| won.first().is_none_or(|won| worth(won.role) < worth(it.role)))
    {
        let is_told = line.line[0].promotion().is_some();
        let pawn = Piece::new(toll.winner, Role::Pawn);
        return (!is_told)
            .then(|| phrase("promotion").piece("victim", pawn).piece("second", promoted));
    }
    if won.len() == 1
        && toll.promoted.is_empty()
        && (line.plain_victim().is_some() || line.line.len() == 1)
    {
        return None;
    }
    let pawns = won.iter().filter(|piece| piece.role == Role::Pawn).count();
    let points = || {
        let named = won.first().map(|&victim| phrase("ahead").piece("victim", victim));
        named.unwrap_or_else(|| phrase("points")).number("count", toll.shown_points())
    };
    Some(match (&won[..], &paid[..]) {
        _ if !toll.promoted.is_empty() => points(),
        ([only], []) if only.role == Role::Pawn => phrase("pawns").number("count", 1),
        ([only], []) => phrase("one").piece("victim", *only),
        (_, []) if pawns == won.len() => phrase("pawns").number("count", pawns),
        ([first, second], []) if first != second => {
            phrase("two").piece("victim", *first).piece("second", *second)
        }
        ([only], [price]) => phrase("for").piece("victim", *only).piece("second", *price),
        ([only], [..]) if paid.iter().all(|piece| piece.role == Role::Pawn) => {
            phrase("for-pawns").piece("victim", *only).number("count", paid.len())
        }
        _ => points(),
    })
}
