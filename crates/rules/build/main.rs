//! Writes the sliding pieces' attack table, which is too large to compute in a `const`.

mod multipliers;

use std::fmt::Write;
use std::path::PathBuf;
use std::{env, fs, io};

use multipliers::{BISHOP_MULTIPLIERS, ROOK_MULTIPLIERS};

type Steps = [(i32, i32); 4];

const ROOK_STEPS: Steps = [(1, 0), (-1, 0), (0, 1), (0, -1)];
const BISHOP_STEPS: Steps = [(1, 1), (-1, 1), (1, -1), (-1, -1)];

fn main() -> io::Result<()> {
    println!("cargo::rerun-if-changed=build");
    let mut table = Vec::new();
    let rook = add_piece(&mut table, ROOK_STEPS, &ROOK_MULTIPLIERS);
    let bishop = add_piece(&mut table, BISHOP_STEPS, &BISHOP_MULTIPLIERS);
    let source = format!(
        "const TABLE_LEN: usize = {};\n\
         static ROOK_MAGICS: [Magic; 64] = [\n{rook}];\n\
         static BISHOP_MAGICS: [Magic; 64] = [\n{bishop}];\n",
        table.len()
    );
    let big_endian = env::var("CARGO_CFG_TARGET_ENDIAN").is_ok_and(|order| order == "big");
    let encode = if big_endian { u64::to_be_bytes } else { u64::to_le_bytes };
    let bytes: Vec<u8> = table.into_iter().flat_map(encode).collect();

    let out = PathBuf::from(env::var_os("OUT_DIR").expect("cargo sets OUT_DIR"));
    fs::write(out.join("magics.rs"), source)?;
    fs::write(out.join("sliding_attacks.bin"), bytes)
}

/// Appends a piece's attacks from every square, and returns the source of its 64 index entries.
fn add_piece(table: &mut Vec<u64>, steps: Steps, multipliers: &[u64; 64]) -> String {
    let mut entries = String::new();
    for (square, &multiplier) in (0..).zip(multipliers) {
        let mask = blocker_mask(square, steps);
        let (offset, shift) = (table.len(), 64 - mask.count_ones());
        table.resize(offset + (1 << mask.count_ones()), 0);
        let mut blockers = 0u64;
        loop {
            let slot = &mut table[offset + (blockers.wrapping_mul(multiplier) >> shift) as usize];
            let attacks = slide(square, steps, blockers);
            assert!(*slot == 0 || *slot == attacks, "the multiplier of square {square} collides");
            *slot = attacks;
            blockers = blockers.wrapping_sub(mask) & mask;
            if blockers == 0 {
                break;
            }
        }
        let fields = format!("mask: {mask}, multiplier: {multiplier}, offset: {}", 8 * offset);
        writeln!(entries, "Magic {{ {fields}, shift: {shift} }},").expect("writing to a string");
    }
    entries
}

/// The squares met from `square` by repeating one step, nearest first.
fn ray(square: i32, (files, ranks): (i32, i32)) -> impl Iterator<Item = u64> {
    (1..)
        .map(move |n| (square % 8 + n * files, square / 8 + n * ranks))
        .take_while(|&(file, rank)| (0..8).contains(&file) && (0..8).contains(&rank))
        .map(|(file, rank)| 1 << (rank * 8 + file))
}

/// The last square of a ray hides nothing, so it is left out.
fn blocker_mask(square: i32, steps: Steps) -> u64 {
    let inner = |&step| ray(square, step).take(ray(square, step).count().saturating_sub(1));
    steps.iter().flat_map(inner).sum()
}

fn slide(square: i32, steps: Steps, blockers: u64) -> u64 {
    let mut attacks = 0;
    for step in steps {
        for bit in ray(square, step) {
            attacks |= bit;
            if blockers & bit != 0 {
                break;
            }
        }
    }
    attacks
}
