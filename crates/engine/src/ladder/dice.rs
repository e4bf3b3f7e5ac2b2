//! Chance that comes out the same on every computer.

/// SplitMix64.
pub struct Dice(u64);

impl Dice {
    pub fn new(seed: u64) -> Dice {
        Dice(seed)
    }

    /// From zero to just under one.
    pub fn fraction(&mut self) -> f64 {
        self.0 = self.0.wrapping_add(0x9e37_79b9_7f4a_7c15);
        let mixed = (self.0 ^ (self.0 >> 30)).wrapping_mul(0xbf58_476d_1ce4_e5b9);
        let mixed = (mixed ^ (mixed >> 27)).wrapping_mul(0x94d0_49bb_1331_11eb);
        ((mixed ^ (mixed >> 31)) >> 11) as f64 / (1u64 << 53) as f64
    }

    /// Draws one of the items, each given with the logarithm of its odds.
    pub fn draw<T: Copy>(&mut self, items: &[(T, f32)]) -> Option<T> {
        let best = items.iter().fold(f32::MIN, |best, item| best.max(item.1));
        let odds = |item: &(T, f32)| exp(f64::from(item.1 - best));
        let mut left = self.fraction() * items.iter().map(odds).sum::<f64>();
        let drawn = items.iter().find(|item| {
            left -= odds(item);
            left < 0.0
        });
        drawn.or(items.first()).map(|item| item.0)
    }
}

/// `f64::exp` may round differently from one system to the next; this does not.
pub(super) fn exp(x: f64) -> f64 {
    (0..16).fold((1.0 + x / 65_536.0).max(0.0), |power, _| power * power)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn draws_follow_the_odds() {
        let mut dice = Dice::new(7);
        let items = [('a', 3f32.ln()), ('b', 0.0), ('c', -1e9)];
        let draws: String = (0..10_000).filter_map(|_| dice.draw(&items)).collect();
        assert!((7_300..7_700).contains(&draws.matches('a').count()));
        assert!(!draws.contains('c'));
    }
}
