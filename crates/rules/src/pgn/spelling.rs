//! From a word to a move: its letters' language, and their case.

use super::doubt::RefusedMove;
use super::error::Fault;
use crate::{Bitboard, Move, Notation, Position, Reason, Refusal, Role, San};

pub(super) fn is_move(word: &str) -> bool {
    language_of(word).is_some()
}

fn language_of(word: &str) -> Option<Notation> {
    Notation::LANGUAGES.into_iter().find(|letters| San::parse(word.as_bytes(), *letters).is_some())
}

pub(super) fn is_move_in_any_case(word: &str) -> bool {
    Notation::LANGUAGES.iter().any(|letters| recased(word, *letters) != [None, None])
}

/// How one game spells its moves.
///
/// A word processor makes `1. E4` of `1. e4`, and some people type `nf3`. Once a game has shown
/// such a habit, a `Bxc4` or a `bxc4` in it may be either a pawn's move or a bishop's.
#[derive(Clone, Copy)]
pub(super) struct Spelling {
    pub letters: Notation,
    /// Some pawn's move has a P, which is a knight in Dutch.
    pub names_pawns: bool,
    raises_pawns: bool,
    lowers_pieces: bool,
}

impl Spelling {
    pub(super) fn new(letters: Notation) -> Spelling {
        Spelling { letters, names_pawns: false, raises_pawns: false, lowers_pieces: false }
    }

    /// Whether each word so far means just what [`San::parse`] makes of it.
    pub(super) fn is_strict(self) -> bool {
        !self.raises_pawns && !self.lowers_pieces
    }

    pub(super) fn read(&mut self, word: &str, position: &Position) -> Result<(Move, San), Fault> {
        let strict = San::parse(word.as_bytes(), self.letters);
        self.names_pawns |= names_pawn(word, self.letters);
        let is_raised = word.starts_with(|c: char| c.is_ascii_uppercase());
        let in_doubt = if is_raised { self.raises_pawns } else { self.lowers_pieces };
        if let Some(san) = strict
            && !in_doubt
            && !is_odd_pawn_move(word.as_bytes())
            && !takes_nothing(word, san, position)
        {
            return resolve(position, san);
        }
        if strict.is_none()
            && !in_doubt
            && let Some(found) = language_of(word)
        {
            return Err(Fault::MixedLetters { found, rest: self.letters });
        }
        let readings = recased(word, self.letters).map(|san| Some(resolve(position, san?)));
        let (read, is_piece) = match readings {
            [None, None] => return resolve(position, strict.ok_or(Fault::Unreadable)?),
            [Some(Ok(_)), Some(Ok(_))] => return Err(Fault::PawnOrPiece),
            [_, Some(Ok(read))] => (read, true),
            [Some(Ok(read)), _] => (read, false),
            [_, Some(Err(fault))] if is_raised => return Err(fault),
            [Some(Err(fault)), _] | [_, Some(Err(fault))] => return Err(fault),
        };
        self.lowers_pieces |= is_piece && !is_raised;
        self.raises_pawns |= !is_piece && is_raised;
        Ok(read)
    }
}

fn names_pawn(word: &str, letters: Notation) -> bool {
    word.starts_with('P') && letters.role(b'P') == Some(Role::Pawn)
}

/// Whether the same word would always be read the same way by a strict [`Spelling`].
pub(super) fn is_plain(word: &str, letters: Notation) -> bool {
    San::parse(word.as_bytes(), letters).is_some()
        && !is_odd_pawn_move(word.as_bytes())
        && !names_pawn(word, letters)
}

/// No pawn's move is written `cf3` or `bb5`, but a knight's or a bishop's may be.
fn is_odd_pawn_move(word: &[u8]) -> bool {
    match *word {
        [from @ b'a'..=b'h', to @ b'a'..=b'h', _] | [from @ b'a'..=b'h', b'x', to, _] => {
            from.abs_diff(to) != 1
        }
        _ => false,
    }
}

/// A pawn's `bc4` takes on c4. With nothing to take there, it may be a bishop's move.
fn takes_nothing(word: &str, san: San, position: &Position) -> bool {
    let San::Normal { to, .. } = san else { return false };
    matches!(word.as_bytes(), [b'a'..=b'h', b'a'..=b'h', _])
        && position.board().piece_at(to).is_none()
        && position.resolve_san(san).is_err()
}

/// The word read as a pawn's move and as a piece's, whatever its case.
fn recased(word: &str, letters: Notation) -> [Option<San>; 2] {
    let mut buffer = [0; 24];
    let Some(text) = buffer.get_mut(..word.len()).filter(|text| !text.is_empty()) else {
        return [None, None];
    };
    text.copy_from_slice(word.as_bytes());
    text.make_ascii_lowercase();
    let (pawn, is_odd) = (San::parse(text, letters), is_odd_pawn_move(text));
    text[0].make_ascii_uppercase();
    let names_piece = letters.role(text[0]).is_some_and(|role| role != Role::Pawn);
    [pawn.filter(|_| !(is_odd && names_piece)), San::parse(text, letters).filter(|_| names_piece)]
}

fn resolve(position: &Position, san: San) -> Result<(Move, San), Fault> {
    let mv = position.resolve_san(san).map_err(|mut refusal| {
        if position.count_legal_moves() == 0 {
            let reason = Reason::GameOver(position.status());
            refusal = Refusal { reason, attempt: None, squares: Bitboard::EMPTY };
        }
        Fault::Refused(Box::new(RefusedMove { position: *position, refusal }))
    })?;
    Ok((mv, san))
}
