//! The first hint: what to look for.

use anneau_engine::Score;
use anneau_rules::{Move, Piece, Position, Role};
use anneau_words::{Explanation, Phrase, Tone, explain::ways_out};

use crate::aim::{Aim, Habit};
use crate::consequence::Consequence;
use crate::explain;
use crate::outlook::SHORT_MATE;
use crate::theory::Theory;
use crate::victims::{costs_more, strongest_captures};

/// In centipawns: a game that only the other army's mistakes can save.
const LOST: i32 = -600;

pub(super) fn idea(position: &Position, mv: Move, score: Score, aim: Option<&Aim>) -> Explanation {
    let phrase = |id: &str| Phrase::new(id).piece("king", Piece::new(position.turn(), Role::King));
    let comfort = match score {
        Score::Mate(-3..=0) => Some(phrase("hint-mated")),
        _ => (score.centipawns() <= LOST).then(|| phrase("hint-lost")),
    };
    let check = position.is_check().then(|| phrase("hint-check"));
    let mut marked = None;
    let advice = match aim {
        Some(Aim::Mates { moves: moves @ ..=SHORT_MATE }) => {
            return Explanation::new(phrase("hint-mate").number("count", *moves));
        }
        Some(Aim::Mates { .. }) => Some(phrase("hint-long-mate")),
        Some(Aim::Draws(_)) => Some(phrase("hint-draw")),
        Some(Aim::Wins(line)) => Some(trick(position, line)),
        Some(Aim::TakesBack { .. }) => Some(phrase("hint-take-back")),
        _ if position.is_check() => ways_out(&position.setup()).and_then(|mut it| it.phrases.pop()),
        _ if matches!(score, Score::Mate(-3..=0)) => None,
        Some(Aim::Rescues { saved }) if saved.square == mv.from() => Some(phrase("hint-flee")),
        Some(Aim::Rescues { saved }) => {
            marked = Some(saved.square);
            Some(phrase("hint-rescue").piece("piece", saved.piece).square("square", saved.square))
        }
        Some(Aim::Stops(line)) => Some(explain::threat("hint-stop", line)),
        Some(Aim::Threatens(_)) => Some(phrase("hint-threaten")),
        Some(Aim::Theory(Theory::Opposition { .. })) => Some(phrase("hint-opposition")),
        Some(Aim::Theory(_)) => {
            Some(phrase("hint-habit").text("habit", Habit::PushesPassedPawn.code()))
        }
        Some(Aim::Habit(habit)) => Some(phrase("hint-habit").text("habit", habit.code())),
        None if position.is_capture(mv) => Some(phrase("hint-captures")),
        None if position.play(mv).is_check() => Some(phrase("hint-give-check")),
        None if position.mover(mv).role == Role::Pawn => Some(phrase("hint-pawn")),
        None => Some(phrase("hint-improve")),
    };
    let phrases = comfort.into_iter().chain(check).chain(advice).collect();
    Explanation { phrases, ..Explanation::default() }.marks(marked, Tone::Danger)
}

fn trick(position: &Position, line: &Consequence) -> Phrase {
    let Some(trick) = line.first_trick() else {
        return Phrase::new(match line.line[0] {
            mv if position.play(mv).is_check() => "hint-winning-check",
            mv if position.is_capture(mv) => "hint-winning-captures",
            _ => "hint-prepare",
        });
    };
    let choice = line.plain_victim().and_then(|_| victim_advice(position, trick.mv));
    choice.map_or_else(|| Phrase::new("hint-trick").text("motif", trick.motif.code()), Phrase::new)
}

fn victim_advice(position: &Position, capture: Move) -> Option<&'static str> {
    let strongest = strongest_captures(position);
    if strongest.contains(&capture) {
        return Some("hint-strongest");
    }
    let is_bait = !strongest.is_empty() && strongest.iter().all(|&mv| costs_more(position, mv));
    is_bait.then_some("hint-not-strongest")
}
