//! Fits the evaluation's weights to self-play, by gradient descent.

mod model;
mod samples;

use std::fs;

use anneau_engine::workshop::{Shape, TABLES};
use pico_args::Arguments;

use crate::self_play::read_game;
use crate::{Fallible, operands, read_lines};
use model::{Weight, add_gradient, lead, present_weights};
use samples::{Sample, expected_score};

/// One game in this many is kept aside, to measure the fit.
const HELD_OUT: usize = 12;
const BATCH: usize = 4096;
/// The first step of the descent, in centipawns; it falls to nothing.
const FIRST_STEP: f32 = 0.6;
/// The squared error that a change of one centipawn must save, over all samples, to be made...
const ANCHOR: f32 = 0.002;
/// ...and likewise for a change that differs by one centipawn from its neighbour's.
const SMOOTHING: f32 = 0.004;

pub(crate) fn run(mut arguments: Arguments) -> Fallible {
    let output: String = arguments.value_from_str("--output")?;
    let epochs: usize = arguments.opt_value_from_str("--epochs")?.unwrap_or(8);
    let horizon: f32 = arguments.opt_value_from_str("--horizon")?.unwrap_or(10.0);
    let stiffness = arguments.opt_value_from_str("--stiffness")?.unwrap_or(1.0);
    let (mut training, mut held_out, mut games) = (Vec::new(), Vec::new(), 0);
    for path in operands(arguments)? {
        read_lines(path, |line| {
            games += 1;
            let set = if games % HELD_OUT == 0 { &mut held_out } else { &mut training };
            set.extend(samples::from_game(&read_game(line)?, horizon.max(1.0)));
            Ok(())
        })?;
    }
    if held_out.is_empty() {
        return Err(format!("tuning needs at least {HELD_OUT} games").into());
    }
    println!("{games} games: {} positions to fit, {} held out", training.len(), held_out.len());
    report("before", &present_weights(), &held_out);
    let weights = descend(&mut training, epochs, stiffness);
    report("after", &weights, &held_out);
    Ok(fs::write(output, source(&weights))?)
}

fn report(when: &str, weights: &[Weight], samples: &[Sample]) {
    let error = |truth: fn(&Sample) -> f32| {
        let squared =
            |sample| f64::from(expected_score(lead(weights, sample).0) - truth(sample)).powi(2);
        samples.iter().map(squared).sum::<f64>() / samples.len() as f64
    };
    let (target, result) = (error(|sample| sample.target), error(|sample| sample.result));
    println!("{when}: squared error {target:.5} on the targets, {result:.5} on the results");
}

/// Adam, on batches.
fn descend(samples: &mut [Sample], epochs: usize, stiffness: f32) -> Vec<Weight> {
    let (start, neighbours) = (present_weights(), neighbours());
    let mut weights = start.clone();
    let mut moments = vec![(0.0f32, 0.0f32); 2 * weights.len()];
    let (mut step, steps) = (0, epochs * samples.len().div_ceil(BATCH));
    let restraint = 2.0 * stiffness * BATCH as f32 / samples.len() as f32;
    let mut chance = fastrand::Rng::with_seed(1);
    for _ in 0..epochs {
        chance.shuffle(samples);
        for batch in samples.chunks(BATCH) {
            let mut gradient = vec![[0.0; 2]; weights.len()];
            batch.iter().for_each(|sample| add_gradient(&weights, sample, &mut gradient));
            for half in 0..2 {
                let change = |index: usize| restraint * (weights[index][half] - start[index][half]);
                (0..weights.len())
                    .for_each(|index| gradient[index][half] += ANCHOR * change(index));
                for &(a, b) in &neighbours {
                    gradient[a][half] += SMOOTHING * (change(a) - change(b));
                    gradient[b][half] -= SMOOTHING * (change(a) - change(b));
                }
            }

            step += 1;
            let rate = FIRST_STEP
                * (1.0 - step as f32 / steps as f32)
                * (1.0 - 0.995f32.powi(step)).sqrt();
            let slopes = gradient.as_flattened().iter().zip(&mut moments);
            for (weight, (slope, (mean, square))) in
                weights.as_flattened_mut().iter_mut().zip(slopes)
            {
                *mean += 0.1 * (slope - *mean);
                *square += 0.005 * (slope * slope - *square);
                *weight -= rate * *mean / (square.sqrt() + 1e-7);
            }
        }
    }
    weights
}

/// The pairs of weights that should change alike.
fn neighbours() -> Vec<(usize, usize)> {
    let mut pairs = Vec::new();
    for table in TABLES {
        let (Shape::Curves(_, columns) | Shape::Grid(_, columns)) = table.shape else { continue };
        for index in 0..table.shape.size() {
            let weight = table.start + index;
            if index % columns > 0 {
                pairs.push((weight - 1, weight));
            }
            if index >= columns && matches!(table.shape, Shape::Grid(..)) {
                pairs.push((weight - columns, weight));
            }
        }
    }
    pairs
}

/// The text of `weights.rs`.
fn source(weights: &[Weight]) -> String {
    let mut text = String::from(
        "//! Middlegame and endgame weights, as laid out in `tables.rs`. Written by `workshop tune`.\n\n\
         use super::pair::{Pair, pair as w};\nuse super::tables::WEIGHT_COUNT;\n\n\
         #[rustfmt::skip]\npub static WEIGHTS: [Pair; WEIGHT_COUNT] = [\n",
    );
    for table in TABLES {
        text += &format!("    // {}\n", table.name);
        let (Shape::List(columns) | Shape::Curves(_, columns) | Shape::Grid(_, columns)) =
            table.shape;
        let weights = &weights[table.start..][..table.shape.size()];
        for row in weights.chunks(if columns > 8 { 5 } else { columns }) {
            let cells =
                row.iter().map(|[a, b]| format!(" w({}, {}),", a.round() as i32, b.round() as i32));
            text += &format!("   {}\n", cells.collect::<String>());
        }
    }
    text + "];\n"
}
