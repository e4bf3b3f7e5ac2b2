//! What a sound move is for, in words.

use anneau_rules::{Move, Piece, Position, Role};
use anneau_words::{Explanation, Phrase, Tone};

use super::consequence::{highlight, sequel, story};
use super::demonstration::{Demonstration, joined};
use super::moves::{about_move, told_move};
use super::theory::rule;
use crate::aim::{Aim, Habit};
use crate::consequence::{Consequence, Effect};
use crate::motif::Motif;

/// To follow a sentence that tells the move.
pub(crate) fn purpose(position: &Position, mv: Move, aim: &Aim) -> Explanation {
    let side = position.turn();
    match aim {
        Aim::Mates { moves } => {
            Explanation::new(Phrase::new("coach-mate-follows").number("count", *moves))
                .mark(position.king(!side), Tone::Danger)
        }
        Aim::Draws(line) => sequel(line, Tone::Good),
        Aim::Wins(line) => match line.first_trick().map(|trick| trick.motif) {
            Some(Motif::Hanging { .. }) => captured("aim-free", line),
            Some(Motif::Outvalued { .. }) => captured("aim-dearer", line),
            Some(Motif::Outnumbered { .. }) => captured("aim-outnumbered", line),
            _ => sequel(line, Tone::Good),
        },
        Aim::TakesBack { .. } => Explanation::new(Phrase::new("aim-takes-back").side("army", side)),
        Aim::Rescues { saved } => {
            let sentence = Phrase::new("aim-rescues").piece("saved", saved.piece);
            Explanation::new(sentence.square("square", saved.square))
        }
        Aim::Stops(line) => Explanation::new(threat("aim-stops", line)),
        Aim::Threatens(line) => {
            Explanation::new(threat("aim-threatens", line)).mark(line.line[0].to(), Tone::Good)
        }
        Aim::Theory(theory) => rule(*theory),
        Aim::Habit(Habit::Promotes) => Explanation::default(),
        Aim::Habit(habit) => {
            let sentence = Phrase::new("aim-habit").text("habit", habit.code()).side("army", side);
            let sentence = sentence.piece("piece", position.mover(mv));
            let other = |role| sentence.clone().piece("other", Piece::new(side, role));
            match *habit {
                Habit::Protects { friend } | Habit::Frees { friend } => {
                    Explanation::new(other(friend.piece.role).square("square", friend.square))
                        .mark(friend.square, Tone::Good)
                }
                Habit::Castles => Explanation::new(other(Role::Rook)),
                _ => Explanation::new(other(Role::King)),
            }
        }
    }
}

fn captured(id: &str, line: &Consequence) -> Explanation {
    joined(Explanation::new(about_move(id, &line.start, line.line[0])), sequel(line, Tone::Good))
}

/// A threat in one sentence: its first move, and the name of what that is.
pub(crate) fn threat(id: &str, line: &Consequence) -> Phrase {
    let mv = line.line[0];
    let named = line.trick.map(|trick| trick.motif.code());
    let kind = match (&line.outcome, named) {
        (Effect::Mate { moves: 1 }, _) => "mate",
        (Effect::Mate { .. }, _) => "mating",
        (_, Some(code @ ("fork" | "skewer" | "discovered"))) => code,
        _ if line.start.is_capture(mv) => "capture",
        _ if mv.promotion().is_some() => "promotion",
        (_, Some("pin")) => "pin",
        _ => "trick",
    };
    about_move(id, &line.start, mv).text("threat", kind)
}

/// A threat with its whole story.
pub(crate) fn threat_in_full(line: &Consequence) -> Explanation {
    story(line, "coach-would", Tone::Danger)
}

/// A sound move that was played: `opening`, the move and what it is for, then its line.
pub(crate) fn sound_move(
    position: &Position,
    mv: Move,
    opening: &str,
    aim: Option<&Aim>,
) -> Demonstration {
    let mut explanation = Explanation::new(Phrase::new(opening));
    if let Some(aim) = aim {
        let told = told_move("coach-does", position, mv, Tone::Good);
        explanation = joined(joined(explanation, told), purpose(position, mv, aim));
    }
    let shown = Demonstration::after(position, mv, explanation);
    let Some(Aim::Wins(line) | Aim::Draws(line)) = aim else { return shown };
    let later = highlight(line, Tone::Good).and_then(|(ply, it)| Some((ply.checked_sub(1)?, it)));
    Demonstration {
        highlight: later,
        ..shown.showing(line.line.get(1..).unwrap_or_default(), usize::MAX)
    }
}

/// A move that gives checkmate.
pub(crate) fn checkmate(position: &Position, mv: Move) -> Demonstration {
    let told = told_move("coach-well-mate", position, mv, Tone::Good);
    Demonstration::after(position, mv, told.mark(position.king(!position.turn()), Tone::Danger))
}
