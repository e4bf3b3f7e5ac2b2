//! The transposition table, which threads share without a lock.
//!
//! A slot is two words: the data, and the position's hash mixed with the data. A slot torn by two
//! writers matches no hash, so it reads as empty.

use std::sync::atomic::{AtomicU64, Ordering::Relaxed};

use anneau_rules::Move;

use crate::score::is_mate;

const GENERATIONS: u8 = 32;

/// What a stored value says of the true one.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Bound {
    /// Nothing: the entry only keeps the static evaluation.
    Unknown,
    AtMost,
    AtLeast,
    Exact,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) struct Entry {
    pub(super) best: Option<Move>,
    pub(super) value: i32,
    pub(super) eval: i32,
    pub(super) depth: i32,
    pub(super) bound: Bound,
    /// The position once lay on a principal variation.
    pub(super) was_pv: bool,
}

impl Entry {
    /// Whether the value says on which side of `threshold` the true one lies.
    pub(super) fn settles(&self, threshold: i32) -> bool {
        let needed = if self.value >= threshold { Bound::AtLeast } else { Bound::AtMost };
        self.bound == needed || self.bound == Bound::Exact
    }

    fn pack(self, generation: u8) -> u64 {
        u64::from(self.best.map_or(0, Move::to_bits))
            | u64::from(self.value as u16) << 16
            | u64::from(self.eval as u16) << 32
            | u64::from(self.depth as u8) << 48
            | (self.bound as u64) << 56
            | u64::from(self.was_pv) << 58
            | u64::from(generation) << 59
    }

    fn unpack(data: u64) -> Entry {
        let bounds = [Bound::Unknown, Bound::AtMost, Bound::AtLeast, Bound::Exact];
        Entry {
            best: Move::from_bits(data as u16),
            value: i32::from((data >> 16) as i16),
            eval: i32::from((data >> 32) as i16),
            depth: i32::from((data >> 48) as u8),
            bound: bounds[(data >> 56) as usize & 3],
            was_pv: data >> 58 & 1 == 1,
        }
    }
}

#[derive(Default)]
struct Slot {
    check: AtomicU64,
    data: AtomicU64,
}

/// One cache line.
#[derive(Default)]
#[repr(align(64))]
struct Bucket([Slot; 4]);

pub(super) struct Table {
    buckets: Vec<Bucket>,
    generation: u8,
}

impl Table {
    /// Takes as much of `megabytes` as the system grants.
    pub(super) fn new(megabytes: usize) -> Table {
        let mut count = (megabytes.saturating_mul(1 << 20) / size_of::<Bucket>()).max(1024);
        let mut buckets = Vec::new();
        while buckets.try_reserve_exact(count).is_err() {
            count /= 2;
        }
        buckets.resize_with(count, Bucket::default);
        Table { buckets, generation: 0 }
    }

    pub(super) fn clear(&mut self) {
        self.buckets.fill_with(Bucket::default);
        self.generation = 0;
    }

    /// Marks all that is stored as older than what the next search will store.
    pub(super) fn age(&mut self) {
        self.generation = (self.generation + 1) % GENERATIONS;
    }

    fn bucket(&self, hash: u64) -> &Bucket {
        &self.buckets[((u128::from(hash) * self.buckets.len() as u128) >> 64) as usize]
    }

    /// Starts loading a position's bucket, which is about to be probed.
    pub(super) fn prefetch(&self, hash: u64) {
        let _bucket: *const Bucket = self.bucket(hash);
        #[cfg(target_arch = "x86_64")]
        // SAFETY: SSE is part of every x86-64, and a prefetch accesses no memory.
        unsafe {
            use std::arch::x86_64::{_MM_HINT_T0, _mm_prefetch};
            _mm_prefetch::<_MM_HINT_T0>(_bucket.cast());
        }
    }

    /// The entry of a position met `ply` plies from the root.
    #[inline]
    pub(super) fn probe(&self, hash: u64, ply: usize) -> Option<Entry> {
        self.bucket(hash).0.iter().find_map(|slot| {
            let data = slot.data.load(Relaxed);
            (slot.check.load(Relaxed) ^ data == hash).then(|| {
                let entry = Entry::unpack(data);
                Entry { value: shift_mate(entry.value, -(ply as i32)), ..entry }
            })
        })
    }

    #[inline]
    pub(super) fn store(&self, hash: u64, ply: usize, mut entry: Entry) {
        let slots = &self.bucket(hash).0;
        let (mut target, mut least_worth) = (&slots[0], i32::MAX);
        for slot in slots {
            let data = slot.data.load(Relaxed);
            let old = Entry::unpack(data);
            let age = i32::from(self.generation.wrapping_sub((data >> 59) as u8) % GENERATIONS);
            if slot.check.load(Relaxed) ^ data == hash {
                let much_deeper = old.depth >= entry.depth + 4 + 2 * i32::from(entry.was_pv);
                if age == 0 && much_deeper && entry.bound != Bound::Exact {
                    return;
                }
                entry.best = entry.best.or(old.best);
                target = slot;
                break;
            }
            let worth = if data == 0 { i32::MIN } else { old.depth - 4 * age };
            if worth < least_worth {
                (target, least_worth) = (slot, worth);
            }
        }
        entry.value = shift_mate(entry.value, ply as i32);
        let data = entry.pack(self.generation);
        target.data.store(data, Relaxed);
        target.check.store(hash ^ data, Relaxed);
    }
}

/// The search counts mates from the root, the table from the position itself.
fn shift_mate(value: i32, plies: i32) -> i32 {
    if is_mate(value) { value + value.signum() * plies } else { value }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::score::MATE;

    fn entry(value: i32, depth: i32) -> Entry {
        Entry { best: None, value, eval: -value / 7, depth, bound: Bound::AtLeast, was_pv: false }
    }

    #[test]
    fn a_mate_keeps_its_distance_from_the_position() {
        let table = Table::new(1);
        table.store(42, 5, entry(MATE - 8, 3));
        assert_eq!(table.probe(42, 1).map(|found| found.value), Some(MATE - 4));
        assert_eq!(table.probe(43, 1), None);
    }

    #[test]
    fn a_full_bucket_gives_up_its_shallowest_entry() {
        let table = Table::new(1);
        for (hash, depth) in [(1, 9), (2, 2), (3, 7), (4, 8), (5, 1)] {
            table.store(hash, 0, entry(-50, depth));
        }
        assert_eq!(table.probe(2, 0), None);
        assert_eq!(table.probe(3, 0), Some(entry(-50, 7)));
        assert_eq!(table.probe(5, 0), Some(entry(-50, 1)));
    }

    #[test]
    fn racing_writers_never_mix_two_entries() {
        let table = &Table::new(1);
        std::thread::scope(|scope| {
            for first in [1, 2] {
                scope.spawn(move || {
                    for hash in (first..40).step_by(2).cycle().take(200_000) {
                        table.store(hash, 0, entry(hash as i32, 1));
                        let found = table.probe(hash + 1, 0);
                        assert!(found.is_none_or(|found| found == entry(hash as i32 + 1, 1)));
                    }
                });
            }
        });
    }
}
