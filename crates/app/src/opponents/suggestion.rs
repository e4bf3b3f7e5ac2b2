//! Which captain to play next.

use std::cmp::Ordering;

use anneau_engine::ladder::Rung;

const LOSSES_TO_STEP_DOWN: u32 = 3;

/// The one after the highest that she has beaten, a step lower after three losses to him, and a
/// step higher again with each win. `results` are oldest first, and `Greater` is a win.
pub(crate) fn suggested(results: impl IntoIterator<Item = (Rung, Ordering)>) -> Rung {
    let ladder: Vec<_> = Rung::all().collect();
    let (mut step, mut losses) = (0, 0);
    for (rung, outcome) in results {
        let played = ladder.iter().filter(|&&lower| lower < rung).count();
        if outcome.is_gt() && played >= step {
            (step, losses) = ((played + 1).min(ladder.len() - 1), 0);
        } else if outcome.is_lt() && played == step {
            losses += 1;
        }
        if losses == LOSSES_TO_STEP_DOWN {
            (step, losses) = (step.saturating_sub(1), 0);
        }
    }
    ladder[step]
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_suggestion_follows_wins_and_only_losses_to_the_suggested_captain() {
        let cases = [
            ("", "hobbit"),
            ("-hobbit +hobbit", "goblin"),
            ("-hobbit -hobbit -hobbit -hobbit", "hobbit"),
            ("+hobbit -gandalf -gandalf -gandalf =orc", "goblin"),
            ("+orc +hobbit -goblin", "boromir"),
            ("+hobbit -goblin =goblin -goblin", "goblin"),
            ("+hobbit -goblin -orc -goblin +hobbit -goblin", "hobbit"),
            ("+hobbit -goblin -goblin -goblin +hobbit -goblin", "goblin"),
            ("+gandalf", "gandalf"),
        ];
        for (games, expected) in cases {
            let results = games.split_whitespace().map(|game| {
                let outcome = match &game[..1] {
                    "+" => Ordering::Greater,
                    "-" => Ordering::Less,
                    _ => Ordering::Equal,
                };
                (Rung::from_id(&game[1..]).unwrap(), outcome)
            });
            assert_eq!(suggested(results).id(), expected, "{games}");
        }
    }
}
