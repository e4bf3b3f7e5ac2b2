//! `anneau uci`

use std::io;
use std::time::Instant;

use crate::failure::Fallible;

pub(super) fn run() -> Fallible {
    let start = Instant::now();
    Ok(anneau_engine::uci::serve(&mut io::stdin().lock(), &mut io::stdout(), &|| start.elapsed())?)
}
