// Written by scripts/wire-types, from crates/app/src/limits.rs.

export const CARD_LENGTHS = [9, 15];
export const CODE_LENGTH = 6;
export const CODE_LETTERS = "BCDFGHJKLMNPQRSTVWXZ";
export const NAME_CHARS = 40;
export const PUZZLE_FILE_BYTES = 16777216;
