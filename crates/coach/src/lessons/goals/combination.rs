//! Lines of several moves that win points, mate, or force a trade, against the best defence.

use anneau_rules::{Bitboard, Move, Position, Role, Square, UciMove};
use anneau_words::{Explanation, Phrase, Tone};
use serde::Deserialize;

use super::consequence::{acted, punishment};
use super::proof::{Objective, lead, most_stubborn, ordered, thriftiest};
use super::task::{MoveGoal, Progress, led_by};
use crate::lessons::judgement::{Judgement, StepVerdict};
use crate::lessons::stage::Stage;
use crate::lessons::written::Written;
use crate::motif;

/// Each must be reached within the exercise's `best` moves.
#[derive(Clone, Copy, Debug, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub(in crate::lessons) enum Combination {
    /// That many points, or more.
    Win(i32),
    ForceMate,
    /// Take the enemy's piece of that kind, and lose no points by it.
    Trade(Written<Role>),
}

impl Combination {
    fn aim(self, at: &Progress) -> Objective {
        let lead = lead(&at.start.game(), at.side());
        match self {
            Combination::Win(points) => Objective::Lead(lead + points),
            Combination::ForceMate => Objective::Mate,
            Combination::Trade(Written(role)) => Objective::Trade {
                lead,
                role,
                count: at.start.board().pieces(!at.side(), role).count(),
            },
        }
    }

    fn asked(self, at: &Progress, steps: usize) -> Explanation {
        let left = at.best - steps;
        Explanation::new(match self {
            Combination::ForceMate => at.start.phrase("exercise-ask-mate-in").number("count", left),
            Combination::Trade(role) => {
                Phrase::new("exercise-ask-trade").text("kind", role.0.name())
            }
            Combination::Win(points) if steps == 0 => {
                Phrase::new("exercise-ask-win").number("points", points)
            }
            Combination::Win(_) if left == 1 => Phrase::new("exercise-ask-prize"),
            Combination::Win(_) => Phrase::new("exercise-go-on"),
        })
    }

    fn praise(self, at: &Progress, mv: UciMove, after: &Stage) -> Explanation {
        if let Some(mate) = after.ending().filter(|_| after.is_checkmate()) {
            return mate;
        }
        Explanation::new(match (self, mv.promotion, at.stage.board().piece_at(mv.to)) {
            (Combination::Trade(_), ..) => Phrase::new("exercise-yes-trade"),
            (_, Some(_), _) => {
                Phrase::new("exercise-yes-promote").piece("piece", after.piece(mv.to))
            }
            (_, _, Some(victim)) => Phrase::new("exercise-yes-capture")
                .piece("victim", victim)
                .number("points", victim.role.worth()),
            _ => Phrase::new("exercise-yes-win"),
        })
    }

    /// Judges a move after which the aim cannot be forced in time.
    fn miss(self, at: &Progress, after: Stage) -> Judgement {
        let (aim, left, position) = (self.aim(at), at.best - at.steps - 1, after.game());
        if let Some(draw) = after.ending() {
            return StepVerdict::Wrong.with([after], draw);
        }
        let key = self.best_move(at);
        let escapes = |&reply: &Move| {
            let next = position.play(reply);
            let late = key.and_then(|key| next.find_move(key));
            aim.first_move(&next, left.max(1)).is_none()
                && !late.is_some_and(|key| aim.is_forced(&next.play(key), left))
        };
        let escapes: Vec<_> = ordered(&position).into_iter().filter(escapes).collect();
        if escapes.is_empty() {
            return StepVerdict::Aside.with([after], after.say("exercise-slower"));
        }
        if let Some(punished) = punishment(&at.stage, &after) {
            return punished;
        }
        let before = lead(&at.start.game(), at.side());
        let (replies, kept) = thriftiest(&position, escapes, 1, before..before + 9);
        let name = match self {
            Combination::ForceMate => "mate-in",
            Combination::Trade(_) => "trade",
            Combination::Win(points) if (1..points).contains(&(kept - before)) => "enough",
            Combination::Win(_) => "win",
        };
        let reason = at.start.say(&format!("exercise-no-{name}"));
        let reason = reason.arrow(replies[0].from(), replies[0].to(), Tone::Danger);
        StepVerdict::Wrong.with(acted(after, &replies[..1]), reason)
    }
}

impl MoveGoal for Combination {
    fn ask(&self, at: &Progress) -> Explanation {
        self.asked(at, at.steps)
    }

    fn judge(&self, at: &Progress, mv: UciMove, after: Stage) -> Judgement {
        let (aim, left, position) = (self.aim(at), at.best - at.steps - 1, after.game());
        let reply = if aim.is_met(&position) {
            let Some(reply) = recapture(aim, &position, mv.to, left) else {
                return StepVerdict::Solved.with([after], self.praise(at, mv, &after));
            };
            reply
        } else {
            let forced = aim.is_forced(&position, left);
            let Some(reply) = forced.then(|| most_stubborn(aim, &position, left)).flatten() else {
                return self.miss(at, after);
            };
            reply
        };
        let pattern =
            matches!(self, Combination::Win(_)).then(|| pattern(&position, mv.to)).flatten();
        let found = Phrase::new("exercise-found").text("tactic", pattern.unwrap_or("other"));
        StepVerdict::Onward
            .with(acted(after, &[reply]), led_by(found, self.asked(at, at.steps + 1)))
    }

    fn best_move(&self, at: &Progress) -> Option<UciMove> {
        Some(self.aim(at).quickest(&at.stage.game(), at.best - at.steps)?.0.uci())
    }
}

/// The enemy's capture on `square`, when the player has yet to show that it does not help.
fn recapture(aim: Objective, after: &Position, square: Square, left: usize) -> Option<Move> {
    let Objective::Lead(wanted) = aim else { return None };
    let asks_more = |&reply: &Move| {
        let next = after.play(reply);
        reply.to() == square
            && lead(&next, next.turn()) < wanted
            && aim.first_move(&next, left).is_some()
    };
    ordered(after).into_iter().find(asks_more)
}

/// The name of what the piece that went to `by` has made, when it is plain to see.
fn pattern(after: &Position, by: Square) -> Option<&'static str> {
    let board = after.board();
    let uncovered: Bitboard = after.checkers() & !by.bit();
    [
        (after.checkers().several(), "double-check"),
        (uncovered.any(), "discovered-check"),
        (motif::fork(board, by).any(), "fork"),
        (motif::skewer(board, by).is_some(), "skewer"),
        (after.pins(after.turn()).any(|(_, pinner)| pinner == by), "pin"),
    ]
    .into_iter()
    .find_map(|(stands, name)| stands.then_some(name))
}
