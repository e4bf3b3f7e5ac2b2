//! The network that scores one move: a sum of input rows, then two rectified layers.
//!
//! Only additions and multiplications in a fixed order, so every computer gets the same scores.

use std::array;

pub(super) const INPUTS: usize = 4529;
pub(super) const WIDE: usize = 96;
pub(super) const NARROW: usize = 32;

/// A stored weight is a signed byte, in steps of its row's largest weight over this.
const LARGEST_STEP: f32 = 127.0;

#[derive(Clone)]
pub(super) struct Network {
    pub inputs: Vec<[f32; WIDE]>,
    /// One row for each wide unit, then the biases.
    pub middle: Vec<[f32; NARROW]>,
    pub output: [f32; NARROW],
}

/// Every layer's values for one move.
#[cfg_attr(not(feature = "training"), expect(dead_code, reason = "only fitting reads the layers"))]
pub(super) struct Activity {
    pub wide: [f32; WIDE],
    pub narrow: [f32; NARROW],
    pub score: f32,
}

impl Network {
    /// `base`, plus the rows of these inputs.
    #[inline(always)]
    pub(super) fn sum(&self, mut base: [f32; WIDE], inputs: &[u16]) -> [f32; WIDE] {
        for &input in inputs {
            add_scaled(&mut base, &self.inputs[usize::from(input)], 1.0);
        }
        base
    }

    #[inline(always)]
    pub(super) fn activity(&self, position: &[f32; WIDE], move_inputs: &[u16]) -> Activity {
        let mut wide = self.sum(*position, move_inputs);
        let mut narrow = self.middle[WIDE];
        for (unit, row) in wide.iter_mut().zip(&self.middle) {
            *unit = unit.max(0.0);
            add_scaled(&mut narrow, row, *unit);
        }
        narrow.iter_mut().for_each(|unit| *unit = unit.max(0.0));
        Activity { score: dot(&narrow, &self.output), wide, narrow }
    }

    /// Rows in order, each its largest weight as a little-endian `f32`, then a signed byte for each weight.
    pub(super) fn from_bytes(mut bytes: &[u8]) -> Option<Network> {
        let inputs = (0..INPUTS).map(|_| read_row(&mut bytes)).collect::<Option<_>>()?;
        let middle = (0..=WIDE).map(|_| read_row(&mut bytes)).collect::<Option<_>>()?;
        let output = read_row(&mut bytes)?;
        bytes.is_empty().then_some(Network { inputs, middle, output })
    }

    #[cfg(feature = "training")]
    pub(super) fn to_bytes(&self) -> Vec<u8> {
        let rows = self.inputs.iter().map(|row| &row[..]);
        let rows = rows.chain(self.middle.iter().chain([&self.output]).map(|row| &row[..]));
        let mut bytes = Vec::new();
        for row in rows {
            let largest = row.iter().fold(f32::MIN_POSITIVE, |most, w| most.max(w.abs()));
            bytes.extend(largest.to_le_bytes());
            bytes.extend(row.iter().map(|w| (w / largest * LARGEST_STEP).round() as i8 as u8));
        }
        bytes
    }
}

fn read_row<const N: usize>(bytes: &mut &[u8]) -> Option<[f32; N]> {
    let (largest, rest) = bytes.split_first_chunk()?;
    let (row, rest) = rest.split_first_chunk::<N>()?;
    *bytes = rest;
    let step = f32::from_le_bytes(*largest) / LARGEST_STEP;
    Some(array::from_fn(|i| f32::from(row[i] as i8) * step))
}

#[inline(always)]
pub(super) fn add_scaled<const N: usize>(sum: &mut [f32; N], row: &[f32; N], scale: f32) {
    for (sum, weight) in sum.iter_mut().zip(row) {
        *sum += weight * scale;
    }
}

#[inline(always)]
pub(super) fn dot(a: &[f32; NARROW], b: &[f32; NARROW]) -> f32 {
    // Eight running sums, which fit one vector register.
    let mut lanes = [0.0; 8];
    for (a, b) in a.chunks_exact(8).zip(b.chunks_exact(8)) {
        for lane in 0..8 {
            lanes[lane] += a[lane] * b[lane];
        }
    }
    lanes.iter().sum()
}
