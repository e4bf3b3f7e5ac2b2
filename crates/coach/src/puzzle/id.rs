//! The id of a puzzle or a mistake.

use anneau_rules::Position;

/// FNV-1a of the placement and the turn. Stored progress depends on it never changing.
pub(super) fn fingerprint(position: &Position) -> String {
    let text = format!("{} {}", position.board(), position.turn().name());
    let mix = |hash: u64, byte| (hash ^ u64::from(byte)).wrapping_mul(0x0100_0000_01b3);
    format!("{:016x}", text.bytes().fold(0xcbf2_9ce4_8422_2325, mix))
}
