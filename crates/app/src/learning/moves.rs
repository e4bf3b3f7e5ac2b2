use anneau_rules::{Move, Position};

use crate::error::{Error, Result};

/// A move in UCI, or its refusal.
pub(crate) fn legal_move(position: &Position, text: &str) -> Result<Move> {
    position.parse_uci(text).map_err(|refusal| Error::refused(position, text, &refusal))
}
