//! Fits the grades to the ratings of Lichess's puzzles. Every second row is kept out, for the test.

use crate::draft::Draft;
use crate::grade::{Grader, features};

/// Keeps the weights of features that say the same thing from growing against each other.
const RIDGE: f64 = 3.0;

/// Prints the weights, and reports how well they do on the rows kept out.
pub(crate) fn fit(lichess_csv: &str) {
    let sample = |row: &str| {
        let cells: Vec<_> = row.split(',').collect();
        let draft = Draft::parse(cells.get(1)?, cells.get(2)?, "")?;
        Some((features(&draft), cells.get(3)?.parse::<f64>().ok()?))
    };
    let samples: Vec<_> = lichess_csv.lines().filter_map(sample).collect();
    let fitting: Vec<_> = samples.iter().skip(1).step_by(2).collect();
    let mut grader = Grader { weights: least_squares(&fitting) };
    let pairs = |grader: &Grader, samples: &[&(Vec<f64>, f64)]| -> Vec<[f64; 2]> {
        samples.iter().map(|(features, rating)| [grader.estimate(features), *rating]).collect()
    };

    // Least squares draws every estimate toward the mean. Stretching them back gives the grades the
    // same spread as the ratings, and leaves their correlation as it is.
    let stretch = 1.0 / correlation(&pairs(&grader, &fitting));
    let mean = fitting.iter().map(|sample| sample.1).sum::<f64>() / fitting.len() as f64;
    grader.weights.iter_mut().for_each(|weight| *weight *= stretch);
    grader.weights[0] += mean * (1.0 - stretch);

    grader.weights.iter().for_each(|weight| println!("{weight:.2}"));
    let test = pairs(&grader, &samples.iter().step_by(2).collect::<Vec<_>>());
    let error =
        test.iter().map(|[ours, theirs]| (ours - theirs).abs()).sum::<f64>() / test.len() as f64;
    eprintln!(
        "{} puzzles kept out: correlation {:.3}, mean error {error:.0}",
        test.len(),
        correlation(&test)
    );
}

/// Solves the normal equations by Gauss-Jordan elimination.
fn least_squares(samples: &[&(Vec<f64>, f64)]) -> Vec<f64> {
    let size = samples[0].0.len();
    let mut rows = vec![vec![0.0; size + 1]; size];
    for (features, rating) in samples {
        for (row, value) in rows.iter_mut().zip(features) {
            let others = features.iter().chain([rating]);
            row.iter_mut().zip(others).for_each(|(sum, other)| *sum += value * other);
        }
    }
    (1..size).for_each(|index| rows[index][index] += RIDGE);
    for index in 0..size {
        let pivot: Vec<_> = rows[index].iter().map(|value| value / rows[index][index]).collect();
        for row in &mut rows {
            let factor = row[index];
            row.iter_mut().zip(&pivot).for_each(|(value, pivot)| *value -= factor * pivot);
        }
        rows[index] = pivot;
    }
    rows.into_iter().map(|row| row[size]).collect()
}

fn correlation(pairs: &[[f64; 2]]) -> f64 {
    let mean =
        |of: &dyn Fn(&[f64; 2]) -> f64| pairs.iter().map(of).sum::<f64>() / pairs.len() as f64;
    let covariance =
        |a: usize, b: usize| mean(&|it| it[a] * it[b]) - mean(&|it| it[a]) * mean(&|it| it[b]);
    covariance(0, 1) / (covariance(0, 0) * covariance(1, 1)).sqrt()
}
