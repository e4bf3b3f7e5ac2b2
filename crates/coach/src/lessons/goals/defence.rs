//! Meeting a threat, and saving a lost game by checks.

use anneau_rules::{Move, Position, UciMove};
use anneau_words::{Explanation, Phrase, Tone};
use serde::Deserialize;

use super::consequence::{acted, shown_loss};
use super::proof::{Objective, lead, ordered, thriftiest};
use super::task::{MoveGoal, Progress, led_by};
use crate::lessons::judgement::{Judgement, StepVerdict};
use crate::lessons::stage::Stage;

/// How many of the enemy's moves a defence must withstand.
const HORIZON: usize = 2;
/// The most checks that a draw may still need.
const MOST_CHECKS: usize = 4;

#[derive(Clone, Copy, Debug, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub(in crate::lessons) enum Defend {
    /// For `best` moves, leave the enemy no way to win a point or to mate.
    Defend,
}

/// What the enemy must not reach.
fn enemy_aim(at: &Progress) -> Objective {
    Objective::Lead(lead(&at.start.game(), !at.side()) + 1)
}

fn defences(at: &Progress, position: &Position) -> usize {
    let holds = |&mv: &Move| enemy_aim(at).first_move(&position.play(mv), HORIZON).is_none();
    position.legal_moves().into_iter().filter(holds).count()
}

/// The enemy's move that gives nothing away, and leaves fewest defences.
fn hardest_try(at: &Progress, after: &Position) -> Option<Move> {
    let now = lead(&at.start.game(), at.side());
    let (sound, _) = thriftiest(after, ordered(after).to_vec(), HORIZON, now..now + 9);
    let tries = sound.into_iter().map(|mv| (mv, defences(at, &after.play(mv))));
    tries.min_by_key(|&(_, defences)| defences).map(|(mv, _)| mv)
}

impl MoveGoal for Defend {
    fn ask(&self, at: &Progress) -> Explanation {
        at.stage.say(if at.steps == 0 { "exercise-ask-defend" } else { "exercise-ask-defend-more" })
    }

    fn judge(&self, at: &Progress, _: UciMove, after: Stage) -> Judgement {
        if let Some(ending) = after.ending() {
            return StepVerdict::Solved.with([after], ending);
        }
        let left = at.best - at.steps - 1;
        if let Some(loss) = shown_loss(after, enemy_aim(at), HORIZON + left) {
            return loss;
        }
        match (left > 0).then(|| hardest_try(at, &after.game())).flatten() {
            None => StepVerdict::Solved.with([after], after.say("exercise-yes-defend")),
            Some(reply) => StepVerdict::Onward
                .with(acted(after, &[reply]), after.say("exercise-ask-defend-more")),
        }
    }
}

#[derive(Clone, Copy, Debug, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub(in crate::lessons) enum ForceDraw {
    /// Check until a position comes back, or the game is over.
    ForceDraw,
}

/// Whether the last position of a game has stood before, or ends it.
fn is_settled(game: &[Position]) -> bool {
    let Some((last, before)) = game.split_last() else { return false };
    last.count_legal_moves() == 0
        || last.board().is_insufficient_material()
        || before.iter().any(|other| other.repeats(last))
}

fn with_move<T>(
    game: &mut Vec<Position>,
    mv: Move,
    look: impl FnOnce(&mut Vec<Position>) -> T,
) -> T {
    game.push(game[game.len() - 1].play(mv));
    let seen = look(game);
    game.pop();
    seen
}

/// Whether the army that has just moved draws, with at most `left` more checks.
fn is_held(game: &mut Vec<Position>, left: usize) -> bool {
    let position = game[game.len() - 1];
    let fails = |game: &mut Vec<Position>| {
        let next = game[game.len() - 1];
        is_settled(game) && !next.is_checkmate() || drawing_move(game, left).is_some()
    };
    is_settled(game)
        || position.is_check() && ordered(&position).iter().all(|&mv| with_move(game, mv, fails))
}

fn drawing_move(game: &mut Vec<Position>, checks: usize) -> Option<Move> {
    let (left, position) = (checks.checked_sub(1)?, game[game.len() - 1]);
    position.legal_moves().into_iter().find(|&mv| with_move(game, mv, |game| is_held(game, left)))
}

/// The checks that the army to move still needs, and the first of them.
fn quickest_draw(game: &mut Vec<Position>) -> Option<(Move, usize)> {
    (1..=MOST_CHECKS).find_map(|checks| Some((drawing_move(game, checks)?, checks)))
}

impl MoveGoal for ForceDraw {
    fn ask(&self, at: &Progress) -> Explanation {
        at.stage.say(if at.steps == 0 { "exercise-ask-force-draw" } else { "exercise-go-on" })
    }

    fn judge(&self, at: &Progress, _: UciMove, after: Stage) -> Judgement {
        let (position, game) = (after.game(), &mut at.history().positions().to_vec());
        game.push(position);
        let drawn = |stages: Vec<Stage>| {
            let ending = stages.last().and_then(Stage::ending);
            StepVerdict::Solved.with(stages, ending.unwrap_or(after.say("exercise-yes-perpetual")))
        };
        if is_settled(game) && (position.is_check() || after.ending().is_some()) {
            return drawn(vec![after]);
        }
        // A quiet move lets the enemy play on, unless every answer ends the game.
        let delay = |game: &mut Vec<Position>| match game[game.len() - 1] {
            next if next.is_checkmate() => usize::MAX,
            _ if is_settled(game) => 0,
            _ if !position.is_check() => MOST_CHECKS + 1,
            _ => quickest_draw(game).map_or(MOST_CHECKS + 1, |(_, checks)| checks),
        };
        // Walking into a mate is no way to hold out.
        let (mut sane, mated): (Vec<_>, Vec<_>) = (ordered(&position).into_iter())
            .partition(|&mv| Objective::Mate.first_move(&position.play(mv), 1).is_none());
        sane.extend(mated.first().filter(|_| sane.is_empty()));
        let replies: Vec<_> = sane.into_iter().map(|mv| (mv, with_move(game, mv, delay))).collect();
        let longest = replies.iter().map(|&(_, delay)| delay).max().unwrap_or_default();
        let best = replies.iter().filter(|&&(_, delay)| delay == longest).map(|&(mv, _)| mv);
        let now = lead(&position, at.side());
        let reply = thriftiest(&position, best.collect(), 1, now - 9..now + 9).0[0];
        match longest {
            0 => drawn(acted(after, &[reply])),
            1..=MOST_CHECKS => {
                let found = Phrase::new("exercise-found").text("tactic", "other");
                StepVerdict::Onward
                    .with(acted(after, &[reply]), led_by(found, after.say("exercise-go-on")))
            }
            _ => shown_loss(after, Objective::Mate, HORIZON).unwrap_or_else(|| {
                let reason = after.say("exercise-no-force-draw");
                let reason = reason.arrow(reply.from(), reply.to(), Tone::Danger);
                StepVerdict::Wrong.with(acted(after, &[reply]), reason)
            }),
        }
    }

    fn best_move(&self, at: &Progress) -> Option<UciMove> {
        Some(quickest_draw(&mut at.history().positions().to_vec())?.0.uci())
    }
}
