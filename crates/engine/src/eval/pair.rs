//! A middlegame and an endgame value, added and multiplied as one integer.

use std::ops::{Add, AddAssign, Mul, Sub};

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Pair(i64);

pub(crate) const fn pair(middlegame: i32, endgame: i32) -> Pair {
    Pair(((endgame as i64) << 32) + middlegame as i64)
}

impl Pair {
    pub const fn middlegame(self) -> i32 {
        self.0 as i32
    }

    pub const fn endgame(self) -> i32 {
        // Rounding gives back what a negative middlegame value borrowed.
        ((self.0 + (1 << 31)) >> 32) as i32
    }
}

impl Add for Pair {
    type Output = Pair;
    fn add(self, other: Pair) -> Pair {
        Pair(self.0 + other.0)
    }
}

impl AddAssign for Pair {
    fn add_assign(&mut self, other: Pair) {
        self.0 += other.0;
    }
}

impl Sub for Pair {
    type Output = Pair;
    fn sub(self, other: Pair) -> Pair {
        Pair(self.0 - other.0)
    }
}

impl Mul<i32> for Pair {
    type Output = Pair;
    fn mul(self, count: i32) -> Pair {
        Pair(self.0 * i64::from(count))
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn halves_keep_their_signs_through_arithmetic() {
        let sum = pair(-3, 7) * 5 + pair(1, -40) - pair(2, 2);
        assert_eq!((sum.middlegame(), sum.endgame()), (-16, -7));
    }
}
