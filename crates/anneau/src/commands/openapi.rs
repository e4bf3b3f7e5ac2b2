//! `anneau openapi`.

use std::io::{self, Write};

use crate::failure::Fallible;

pub(super) fn run() -> Fallible {
    Ok(writeln!(io::stdout(), "{}", anneau_server::openapi())?)
}
