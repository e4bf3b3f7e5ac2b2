//! `anneau uci`

use std::io;
use std::time::Instant;

use crate::failure::Outcome;

pub(super) fn run() -> Outcome {
    let start = Instant::now();
    Ok(anneau_engine::uci::serve(&mut io::stdin().lock(), &mut io::stdout(), &|| start.elapsed())?)
}
