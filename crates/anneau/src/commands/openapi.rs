//! `anneau openapi`.

use std::io::{self, Write};

use crate::failure::Outcome;

pub(super) fn run() -> Outcome {
    Ok(writeln!(io::stdout(), "{}", anneau_server::openapi())?)
}
