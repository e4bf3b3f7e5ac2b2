//! Finds candidates for new exercises, and tries them out. `docs/lessons.md` says how.
//!
//! `mine GAMES SEED` plays games between the ladder's opponents. For each forced win, mate or
//! threat in them it prints the board, the move before, the kind, the points at stake and the line.
//!
//! `try` reads one exercise a line, as a lesson's file has it. It follows the hints, and prints
//! the verdict of every move on the way. `line` does the same without the verdicts.

use std::collections::BTreeMap;
use std::io::stdin;

use anneau_coach::lessons::proof::{Objective, lead, main_line};
use anneau_coach::lessons::{Exercise, StepVerdict};
use anneau_engine::ladder::Manner;
use anneau_rules::{History, Move, Position};
use serde_json::{Value, json};

const LONGEST_GAME: usize = 130;
/// A lead past which nobody needs a trick.
const DECIDED: i32 = 7;

fn main() {
    let arguments: Vec<String> = std::env::args().skip(1).collect();
    match arguments.iter().map(String::as_str).collect::<Vec<_>>()[..] {
        ["mine", games, seed] => {
            let [games, seed] = [games, seed].map(|text| text.parse::<u64>().expect("a number"));
            (seed..seed + games).for_each(mine);
        }
        [command @ ("try" | "line")] => {
            for text in stdin().lines().map_while(Result::ok) {
                let exercise = serde_json::from_str(&text).expect("an exercise");
                println!("{}", solution(&exercise, command == "try"));
            }
        }
        _ => eprintln!("usage: exercise_workshop mine GAMES SEED | try | line"),
    }
}

fn mine(seed: u64) {
    let player = Manner::at_rating(600 + (seed % 4) as u16 * 150);
    let mut game = History::default();
    while game.moves().len() < LONGEST_GAME && !game.status().is_over() {
        let before = *game.position();
        let Some(last) = player.choose(&game, seed << 8 | game.moves().len() as u64) else { break };
        game.push(last);
        for (kind, points, line) in chances(game.position(), before.is_capture(last)) {
            let line: Vec<_> = line.iter().map(Move::to_string).collect();
            println!("{before}\t{last}\t{kind}\t{points}\t{}", line.join(" "));
        }
    }
}

fn chances(position: &Position, follows_capture: bool) -> Vec<(&'static str, i32, Vec<Move>)> {
    let now = lead(position, position.turn());
    if let Some(line) = forced(Objective::Mate, position, 3) {
        return vec![("mate", 0, line)];
    }
    if now.abs() > DECIDED {
        return Vec::new();
    }
    let (mut found, mut points) = (Vec::new(), 0);
    for moves in 1..=3 {
        let wins = |points: &i32| forced(Objective::Lead(now + points), position, moves).is_some();
        let least = points + if moves == 1 { 1 } else { 2 };
        if let Some(most) = (least..=10).take_while(wins).last() {
            points = most;
            found.extend(
                forced(Objective::Lead(now + most), position, moves).map(|it| ("win", most, it)),
            );
        }
        if points >= 3 && !follows_capture {
            break;
        }
    }
    if let Some(passed) = position.play_null().filter(|_| points == 0) {
        let threat = main_line(Objective::Mate, &passed, 2);
        let threat = threat.or_else(|| main_line(Objective::Lead(2 - now), &passed, 2));
        found.extend(threat.map(|line| ("threat", 0, line)));
    }
    found
}

/// A third move is only looked for after a check or a capture, which keeps the search short.
fn forced(aim: Objective, position: &Position, moves: usize) -> Option<Vec<Move>> {
    let is_forcing = |mv: Move| position.is_capture(mv) || position.play(mv).is_check();
    let works = |&mv: &Move| is_forcing(mv) && aim.is_forced(&position.play(mv), 2);
    main_line(aim, position, moves.min(2)).or_else(|| {
        (moves > 2 && position.legal_moves().iter().any(works))
            .then(|| main_line(aim, position, 3))?
    })
}

/// `null` when the hints do not solve it.
fn solution(exercise: &Exercise, with_verdicts: bool) -> Value {
    let (mut attempt, mut steps) = (exercise.begin(), Vec::new());
    while attempt.stars(false).is_none() {
        let Some(hint) = attempt.hint() else { return Value::Null };
        let mut verdicts = BTreeMap::<StepVerdict, Vec<String>>::new();
        for mv in attempt.moves().iter().filter(|_| with_verdicts).map(ToString::to_string) {
            let judgement = attempt.clone().step(&mv).expect("it is a move");
            verdicts.entry(judgement.verdict).or_default().push(mv);
        }
        let fen = attempt.stage().setup.to_string();
        let Some(judgement) = attempt.step(&hint.step).filter(|it| it.verdict.stands()) else {
            return Value::Null;
        };
        let reply = judgement.stages.get(1).and_then(|stage| Some(stage.last_move?.to_string()));
        steps.push(json!({"fen": fen, "step": hint.step, "reply": reply, "verdicts": verdicts}));
    }
    Value::Array(steps)
}
