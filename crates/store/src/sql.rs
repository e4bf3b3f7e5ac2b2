//! Small pieces that every table uses.

use std::time::{SystemTime, UNIX_EPOCH};

/// 128 random bits as 26 characters that survive an address, a file name and a change of case.
pub fn random_id() -> String {
    const ALPHABET: &[u8; 32] = b"0123456789abcdefghjkmnpqrstvwxyz";
    let mut bytes = [0; 16];
    getrandom::fill(&mut bytes).expect("the system has a source of randomness");
    let bits = u128::from_le_bytes(bytes);
    (0..26).map(|place| char::from(ALPHABET[(bits >> (5 * place)) as usize & 31])).collect()
}

/// Milliseconds since 1970. For dates only: clocks read [`crate::Uptime`].
pub fn wall_millis() -> i64 {
    SystemTime::now().duration_since(UNIX_EPOCH).map_or(0, |since| since.as_millis() as i64)
}

/// `($1, $2), ($3, $4)` for two rows of two columns.
pub(crate) fn placeholders(rows: usize, columns: usize) -> String {
    let row = |row: usize| {
        let cells: Vec<_> =
            (1..=columns).map(|cell| format!("${}", row * columns + cell)).collect();
        format!("({})", cells.join(", "))
    };
    (0..rows).map(row).collect::<Vec<_>>().join(", ")
}
