//! The evaluation in floating point, with its gradient.

use anneau_engine::workshop::{DANGER_DIVISOR, DANGER_SQUARE_DIVISOR, FULL_SCALE, WEIGHTS};

use super::samples::{CENTIPAWNS_PER_LOGIT, Sample, expected_score};

/// For the middlegame and the endgame.
pub(super) type Weight = [f32; 2];

pub(super) fn present_weights() -> Vec<Weight> {
    WEIGHTS.iter().map(|pair| [pair.middlegame() as f32, pair.endgame() as f32]).collect()
}

/// Silver's lead, and its slope along the sum of each of the sample's runs.
pub(super) fn lead(weights: &[Weight], sample: &Sample) -> (f32, [Weight; 5]) {
    let sums = sample.runs().map(|run| {
        run.iter().fold([0.0; 2], |sum, &(index, count)| {
            let weight = weights[usize::from(index)];
            [sum[0] + weight[0] * f32::from(count), sum[1] + weight[1] * f32::from(count)]
        })
    });
    let (mut lead, mut slopes) = (0.0, [[0.0; 2]; 5]);
    for (half, share) in [sample.middlegame, 1.0 - sample.middlegame].into_iter().enumerate() {
        let [silver, bronze] = [1, 2].map(|run| danger_cost(sums[run][half], half));
        let unscaled = sums[0][half] - silver.0 + bronze.0;
        let scale_run = 3 + usize::from(unscaled < 0.0);
        let share = share / FULL_SCALE as f32;
        let slope = share * sums[scale_run][half].max(0.0);
        lead += slope * unscaled;
        slopes[0][half] = slope;
        slopes[1][half] = -slope * silver.1;
        slopes[2][half] = slope * bronze.1;
        slopes[scale_run][half] = if slope > 0.0 { share * unscaled } else { 0.0 };
    }
    (lead, slopes)
}

/// The cost, and its slope.
fn danger_cost(danger: f32, half: usize) -> (f32, f32) {
    let (square, linear) = (DANGER_SQUARE_DIVISOR as f32, DANGER_DIVISOR as f32);
    match half {
        _ if danger <= 0.0 => (0.0, 0.0),
        0 => (danger * danger / square, 2.0 * danger / square),
        _ => (danger / linear, 1.0 / linear),
    }
}

/// Adds the gradient of the sample's squared error.
pub(super) fn add_gradient(weights: &[Weight], sample: &Sample, gradient: &mut [Weight]) {
    let (lead, slopes) = lead(weights, sample);
    let score = expected_score(lead);
    let pull = 2.0 * (score - sample.target) * score * (1.0 - score) / CENTIPAWNS_PER_LOGIT;
    for (run, slope) in sample.runs().into_iter().zip(slopes) {
        let slope = slope.map(|slope| slope * pull);
        for &(index, count) in run {
            let entry = &mut gradient[usize::from(index)];
            *entry =
                [entry[0] + slope[0] * f32::from(count), entry[1] + slope[1] * f32::from(count)];
        }
    }
}

#[cfg(test)]
mod tests {
    use anneau_engine::Searcher;
    use anneau_rules::Position;

    use super::*;
    use crate::referee::{Inner, Player, play_game};

    #[test]
    fn the_model_is_the_engines_evaluation() {
        let mut player = Inner { searcher: Searcher::new(1), nodes: 300 };
        let record = play_game(Position::start(), |game| player.play(game));
        let weights = present_weights();
        for position in record.game.positions() {
            let Some(sample) = Sample::new(position, 0.0, 0.0) else { continue };
            let exact = player.searcher.evaluate(position) * position.turn().pick(1, -1);
            assert!((lead(&weights, &sample).0 - exact as f32).abs() < 3.0, "{position}");
        }
    }

    #[test]
    fn the_gradient_is_the_slope_of_the_error() {
        let attack =
            "r1bq1rk1/pp1nbp1p/4p1pQ/3pP1N1/3P4/3B4/PP3PPP/R3K2R b KQ - 0 1".parse().unwrap();
        let sample = Sample::new(&attack, 0.0, 0.2).unwrap();
        let weights = present_weights();
        let mut gradient = vec![[0.0; 2]; weights.len()];
        add_gradient(&weights, &sample, &mut gradient);
        for (index, half) in (0..weights.len()).flat_map(|index| [(index, 0), (index, 1)]) {
            let error_at = |step: f32| {
                let mut moved = weights.clone();
                moved[index][half] += step;
                (expected_score(lead(&moved, &sample).0) - sample.target).powi(2)
            };
            let slope = (error_at(0.1) - error_at(-0.1)) / 0.2;
            assert!((gradient[index][half] - slope).abs() < 1e-5 + slope.abs() / 20.0, "{index}");
        }
    }
}
