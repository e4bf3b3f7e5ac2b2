//! How well an army played, as one number.

use anneau_rules::Side;

use super::reviewed::ReviewedMove;

/// Out of 100, for one army or both. `None` with no move.
pub fn accuracy(review: &[ReviewedMove], army: Option<Side>) -> Option<u8> {
    let own = review.iter().filter(|mv| army.is_none_or(|army| mv.position().turn() == army));
    of_losses(&own.map(ReviewedMove::loss).collect::<Vec<_>>())
}

/// Each move is marked on the curve that Lichess publishes. Half of the whole is their harmonic
/// mean, so that easy moves do not hide a blunder.
fn of_losses(losses: &[f32]) -> Option<u8> {
    let marks =
        losses.iter().map(|loss| (103.167 * (-4.354 * loss).exp() - 3.167).clamp(1.0, 100.0));
    let count = losses.len() as f32;
    let (mean, harmonic) =
        (marks.clone().sum::<f32>() / count, count / marks.map(f32::recip).sum::<f32>());
    (!losses.is_empty()).then(|| f32::midpoint(mean, harmonic).round() as u8)
}

#[cfg(test)]
mod tests {
    use super::of_losses;

    #[test]
    fn one_blunder_costs_more_than_the_same_loss_spread_out() {
        assert_eq!([of_losses(&[]), of_losses(&[0.0; 5])], [None, Some(100)]);
        assert_eq!(of_losses(&[0.1; 5]), Some(64));
        assert_eq!(of_losses(&[0.0, 0.0, 0.0, 0.0, 0.5]), Some(57));
    }
}
