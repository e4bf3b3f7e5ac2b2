//! Secrets that a child can type or scan.

use std::fmt::Write;

use qrcode::{Color, QrCode};
use serde::Serialize;
use utoipa::ToSchema;

use crate::error::{Error, Result};
use crate::host::Host;

/// No vowels, so that a code never spells a word, and nothing that looks like a digit.
pub(crate) const LETTERS: &str = "BCDFGHJKLMNPQRSTVWXZ";
/// An invitation's.
pub(crate) const CODE_LENGTH: usize = 6;
pub(crate) const PUPIL_LETTERS: usize = 9;
pub(crate) const TEACHER_LETTERS: usize = 15;
/// A link's secret is longer than this, and cannot be guessed.
const LONGEST_CODE: usize = 20;
/// The blank border that a QR code needs, in modules.
const QUIET_ZONE: usize = 4;

pub(crate) fn letters(host: &dyn Host, length: usize) -> String {
    let all = LETTERS.as_bytes();
    let letter = |_| char::from(all[(host.random_number() % all.len() as u64) as usize]);
    (0..length).map(letter).collect()
}

/// A code in capitals or a link's secret in small letters, however it was typed.
pub(crate) fn tidied(typed: &str) -> String {
    let bare: String = typed.chars().filter(char::is_ascii_alphanumeric).collect();
    if is_short(typed) { bare.to_ascii_uppercase() } else { bare.to_ascii_lowercase() }
}

/// Whether it could be guessed, so that a server must ration it.
pub fn is_short(typed: &str) -> bool {
    typed.chars().filter(char::is_ascii_alphanumeric).count() <= LONGEST_CODE
}

/// A link as an SVG path, dark on light, in a square of `size` that includes the border.
#[derive(Serialize, ToSchema)]
pub(crate) struct QrPicture {
    size: usize,
    path: String,
}

impl QrPicture {
    pub(crate) fn of(link: &str) -> Result<QrPicture> {
        let code = QrCode::new(link).map_err(Error::internal)?;
        let mut path = String::new();
        for (row, modules) in code.to_colors().chunks(code.width()).enumerate() {
            let mut column = 0;
            for run in modules.chunk_by(|a, b| a == b) {
                if run[0] == Color::Dark {
                    let (x, y, length) = (column + QUIET_ZONE, row + QUIET_ZONE, run.len());
                    let _ = write!(path, "M{x} {y}h{length}v1h-{length}z");
                }
                column += run.len();
            }
        }
        Ok(QrPicture { size: code.width() + 2 * QUIET_ZONE, path })
    }
}
