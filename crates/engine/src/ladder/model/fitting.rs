//! Fits the model to people's moves: a softmax over the legal moves, trained with AdamW.

use std::array;

use anneau_rules::{History, accelerated};

pub use super::appeal;
use super::features::Observation;
use super::network::{Activity, INPUTS, NARROW, Network, WIDE, add_scaled, dot};
pub use crate::ladder::dice::Dice;

const BATCH: usize = 512;
const LEARNING_RATE: f32 = 0.004;
const WEIGHT_DECAY: f32 = 0.05;
/// Smaller errors are passed back only now and then, scaled up, which keeps their mean.
const SMALL_ERROR: f32 = 0.02;

/// A position, and the move that a person chose in it.
pub struct Example {
    observation: Observation,
    chosen: usize,
}

impl Example {
    /// The move at `ply` of a game, unless it was forced.
    pub fn new(game: &History, ply: usize, rating: u16) -> Option<Example> {
        let (positions, played) = (&game.positions()[..=ply], &game.moves()[..ply]);
        let moves = positions[ply].legal_moves();
        let chosen = moves.iter().position(|&mv| mv == game.moves()[ply])?;
        let observe = || Observation::new(positions, played, &moves, rating);
        (moves.len() > 1).then(|| Example { observation: observe(), chosen })
    }
}

/// How well the model predicts some examples.
#[derive(Clone, Copy, Debug, Default)]
pub struct Fit {
    /// Cross-entropy, in nats a move.
    pub loss: f64,
    /// The share of examples where its first choice is the person's move.
    pub first_choice: f64,
}

/// Returns the model's file. After each epoch, `report` gets the fit on `examples` and `held_out`.
pub fn fit(
    examples: &mut [Example],
    held_out: &[Example],
    epochs: usize,
    mut report: impl FnMut(Fit, Fit),
) -> Vec<u8> {
    let mut dice = Dice::new(1);
    let mut network = filled(|spread| (dice.fraction() as f32 * 2.0 - 1.0) * spread);
    let [mut gradient, mut mean, mut variance] = array::from_fn(|_| filled(|_| 0.0));
    let (mut step, steps) = (0, epochs * examples.len().div_ceil(BATCH));
    let mut activities = Vec::new();
    for _ in 0..epochs {
        for last in (1..examples.len()).rev() {
            examples.swap(last, (dice.fraction() * (last + 1) as f64) as usize);
        }
        let [mut trained, mut unseen] = [Fit::default(); 2];
        for batch in examples.chunks(BATCH) {
            step += 1;
            let warm_up = (step as f32 / 200.0).min(1.0);
            let rate = LEARNING_RATE * warm_up * (1.0 - step as f32 / steps as f32);
            accelerated! {
                for example in batch {
                    let chances = predict(&network, example, &mut activities);
                    trained.add(&chances, example.chosen, examples.len());
                    pass_back(&network, example, &activities, &chances, &mut gradient, &mut dice);
                }
                descend([&mut network, &mut gradient, &mut mean, &mut variance], rate, step);
            }
        }
        for example in held_out {
            unseen.add(
                &predict(&network, example, &mut activities),
                example.chosen,
                held_out.len(),
            );
        }
        report(trained, unseen);
    }
    network.to_bytes()
}

impl Fit {
    fn add(&mut self, chances: &[f32], chosen: usize, count: usize) {
        self.loss -= f64::from(chances[chosen].max(1e-9)).ln() / count as f64;
        let is_first = chances.iter().all(|&chance| chance <= chances[chosen]);
        self.first_choice += f64::from(u8::from(is_first)) / count as f64;
    }
}

/// `weight` is given the spread that suits each layer's first values.
fn filled(mut weight: impl FnMut(f32) -> f32) -> Network {
    Network {
        inputs: (0..INPUTS).map(|_| array::from_fn(|_| weight(0.05))).collect(),
        middle: (0..=WIDE).map(|_| array::from_fn(|_| weight(0.2))).collect(),
        output: array::from_fn(|_| weight(0.3)),
    }
}

/// The chance of each move. Leaves the layers' values in `activities`.
#[inline(always)]
fn predict(network: &Network, example: &Example, activities: &mut Vec<Activity>) -> Vec<f32> {
    let position = network.sum([0.0; WIDE], example.observation.position());
    activities.clear();
    for inputs in example.observation.moves() {
        activities.push(network.activity(&position, inputs));
    }
    let best = activities.iter().fold(f32::MIN, |best, activity| best.max(activity.score));
    let odds: Vec<f32> = activities.iter().map(|activity| (activity.score - best).exp()).collect();
    let total: f32 = odds.iter().sum();
    odds.into_iter().map(|odds| odds / total).collect()
}

#[inline(always)]
fn pass_back(
    network: &Network,
    example: &Example,
    activities: &[Activity],
    chances: &[f32],
    gradient: &mut Network,
    dice: &mut Dice,
) {
    let mut at_position = [0.0; WIDE];
    for (index, inputs) in example.observation.moves().enumerate() {
        let mut error = chances[index] - f32::from(u8::from(index == example.chosen));
        if error.abs() < SMALL_ERROR {
            if dice.fraction() as f32 * SMALL_ERROR >= error.abs() {
                continue;
            }
            error = SMALL_ERROR.copysign(error);
        }
        let Activity { wide, narrow, .. } = &activities[index];
        add_scaled(&mut gradient.output, narrow, error);
        let mut at_narrow = [0.0; NARROW];
        for unit in 0..NARROW {
            at_narrow[unit] = if narrow[unit] > 0.0 { error * network.output[unit] } else { 0.0 };
        }
        add_scaled(&mut gradient.middle[WIDE], &at_narrow, 1.0);
        let mut at_wide = [0.0; WIDE];
        for unit in 0..WIDE {
            if wide[unit] > 0.0 {
                add_scaled(&mut gradient.middle[unit], &at_narrow, wide[unit]);
                at_wide[unit] = dot(&network.middle[unit], &at_narrow);
            }
        }
        add_scaled(&mut at_position, &at_wide, 1.0);
        for &input in inputs {
            add_scaled(&mut gradient.inputs[usize::from(input)], &at_wide, 1.0);
        }
    }
    for &input in example.observation.position() {
        add_scaled(&mut gradient.inputs[usize::from(input)], &at_position, 1.0);
    }
}

/// One AdamW step, given the weights, the gradient and its two running moments.
#[inline(always)]
fn descend(networks: [&mut Network; 4], rate: f32, step: usize) {
    const MEMORY: f32 = 0.995;
    // Large enough to calm the rows of inputs that are rarely set.
    const EPSILON: f32 = 0.03;
    let unbias = 1.0 / (1.0 - MEMORY.powi(step as i32));
    let [weights, gradient, mean, variance] = networks.map(|network| {
        [network.inputs.as_flattened_mut(), network.middle.as_flattened_mut(), &mut network.output]
    });
    for (((weights, gradient), mean), variance) in
        weights.into_iter().zip(gradient).zip(mean).zip(variance)
    {
        for (((weight, slope), mean), variance) in
            weights.iter_mut().zip(gradient).zip(mean).zip(variance)
        {
            // The tiny terms keep idle moments out of the slow subnormal range.
            *mean = 0.9 * *mean + 0.1 * *slope + 1e-20;
            *variance = MEMORY * *variance + (1.0 - MEMORY) * *slope * *slope + 1e-20;
            let stride = *mean / ((*variance * unbias).sqrt() + EPSILON);
            *weight -= rate * (stride + WEIGHT_DECAY * *weight);
            *slope = 0.0;
        }
    }
}
