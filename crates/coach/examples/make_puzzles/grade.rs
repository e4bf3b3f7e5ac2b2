//! How hard a puzzle is: a weighted sum of how unlikely people are to play its moves, and of what
//! else hides a move. `fit` finds the weights.

use anneau_engine::ladder::appeal;
use anneau_engine::see;
use anneau_rules::{History, Move, Position, Role};

use crate::draft::{Draft, Objective, lead};

/// The players whose eyes are borrowed.
const RATINGS: [u16; 2] = [900, 2100];

pub(crate) struct Grader {
    pub weights: Vec<f64>,
}

impl Grader {
    pub(crate) fn parse(weights: &str) -> Grader {
        Grader { weights: weights.lines().filter_map(|line| line.parse().ok()).collect() }
    }

    pub(crate) fn estimate(&self, features: &[f64]) -> f64 {
        self.weights.iter().zip(features).map(|(weight, value)| weight * value).sum()
    }

    pub(crate) fn rating(&self, draft: &Draft) -> u16 {
        self.estimate(&features(draft)).clamp(200.0, 2800.0) as u16
    }
}

pub(crate) fn features(draft: &Draft) -> Vec<f64> {
    let mut play = History::new(draft.start);
    play.push(draft.lead_in);
    let (first, key) = (*play.position(), draft.solution[0]);
    let (mut surprises, mut turns) = ([vec![], vec![]], vec![]);
    for (ply, &mv) in draft.solution.iter().enumerate() {
        if ply % 2 == 0 {
            for (surprises, rating) in surprises.iter_mut().zip(RATINGS) {
                surprises.push(surprise(&play, mv, rating));
            }
            turns.push((*play.position(), mv));
        }
        play.push(mv);
    }
    let count = |holds: fn(&Position, Move) -> bool| {
        turns.iter().filter(|(position, mv)| holds(position, *mv)).count() as f64
    };
    let choices = |holds: fn(&Position, Move) -> bool| {
        (first.legal_moves().iter().filter(|&&mv| holds(&first, mv)).count() as f64).sqrt()
    };
    let checks = |position: &Position, mv| position.play(mv).is_check();
    let is_quiet = |it: &Position, mv| !it.is_capture(mv) && !it.play(mv).is_check();
    let sacrifices = |position: &Position, mv| see(position, mv) < 0;
    let (side, board) = (first.turn(), first.board());
    let replies = draft.positions().into_iter().skip(1).step_by(2).take(turns.len() - 1);
    let mut common = vec![
        1.0,
        f64::from(turns.len() > 1),
        f64::from(turns.len() > 2),
        turns.len().min(6) as f64,
        count(is_quiet),
        count(sacrifices),
        count(checks),
        replies.map(|it| (it.count_legal_moves() as f64).ln()).sum(),
        choices(checks),
        choices(Position::is_capture),
        choices(|_, _| true),
        f64::from(checks(&first, key)),
        f64::from(first.is_capture(key)),
        f64::from(sacrifices(&first, key)),
        f64::from(first.is_check()),
        f64::from(key.to() == draft.lead_in.to()),
        f64::from(key.to().relative(side).rank() < key.from().relative(side).rank()),
        f64::from(board.occupied().count()).sqrt(),
        f64::from(board.role(Role::Queen).any()),
        f64::from(board.occupied() == board.role(Role::Pawn) | board.role(Role::King)),
        f64::from(lead(&first, side).clamp(-9, 9)),
        f64::from((lead(play.position(), side) - lead(&first, side)).clamp(-9, 9)),
        f64::from(play.position().king(!side).relative(!side).rank() == 0),
    ];
    common.extend(Role::ALL[1..].iter().map(|&role| f64::from(first.mover(key).role == role)));
    for surprises in surprises {
        let (sum, most) =
            surprises.iter().fold((0.0, 0.0), |(sum, most), &it| (sum + it, it.max(most)));
        let key = surprises[0];
        common.extend([
            key,
            key.sqrt(),
            (key + 0.01).ln(),
            sum,
            sum.sqrt(),
            (sum + 0.01).ln(),
            most,
        ]);
    }
    // Mates are hard in other ways than the rest, so each feature has a second weight for them.
    let mate = f64::from(draft.aim == Objective::Mate);
    common.iter().copied().chain(common.iter().map(|value| value * mate)).collect()
}

/// Minus the logarithm of the chance that a player of this rating makes the move, or any mate.
fn surprise(play: &History, mv: Move, rating: u16) -> f64 {
    let (mut right, mut all) = (0.0, 0.0);
    let mates = |mv| play.position().play(mv).is_checkmate();
    let any_mate = mates(mv);
    for (other, odds) in appeal(play, rating) {
        all += f64::from(odds).exp();
        right += f64::from(odds).exp() * f64::from(other == mv || any_mate && mates(other));
    }
    (all / right).ln().clamp(0.0, 10.0)
}
