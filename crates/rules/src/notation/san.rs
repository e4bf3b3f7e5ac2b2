//! Reading algebraic notation as people write it.

use crate::{Bitboard, Notation, Piece, Role, Side, Square, Wing};

/// A move in algebraic notation, which only a position can turn into a [`Move`](crate::Move).
///
/// ```
/// use anneau_rules::{Notation, Position, San};
///
/// let san = San::parse("Cf3!".as_bytes(), Notation::French).unwrap();
/// let start = Position::start();
/// assert_eq!(start.san(start.resolve_san(san)?, Notation::Figurine), "♘f3");
/// # Ok::<(), anneau_rules::Refusal>(())
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum San {
    /// `O-O` or `O-O-O`.
    Castle(Wing),
    /// Any other move.
    Normal {
        /// The piece named. `None` when two whole squares are given with no letter, as in `g1-f3`.
        role: Option<Role>,
        /// The squares that the text allows the piece to come from.
        origins: Bitboard,
        /// Where it is sent.
        to: Square,
        /// What it should become.
        promotion: Option<Role>,
    },
}

impl San {
    /// Reads one move from UTF-8, in the letters of `notation` or in figurines.
    ///
    /// Besides standard SAN it reads long algebraic, `0-0`, `o-o`, `e8Q`, `e8(Q)`, `e8=q`, `×` or
    /// `:` for a capture, dashes of any length, and a trailing `e.p.`, `+`, `#`, `!` or `?`. Capture
    /// and check marks are not held against the position.
    #[inline(always)]
    pub fn parse(text: &[u8], notation: Notation) -> Option<San> {
        San::parse_common(text, notation).or_else(|| San::parse_any(text, notation))
    }

    /// The four shapes that make up nine moves in ten: `e4`, `Nf3`, `Nxf3` and `exd5`.
    #[inline(always)]
    fn parse_common(text: &[u8], notation: Notation) -> Option<San> {
        let (head, to) = text.split_last_chunk::<2>()?;
        let to = Square::from_ascii(to)?;
        let (role, origins) = match *head {
            [] => (Role::Pawn, Bitboard::file(to.file())),
            [file @ b'a'..=b'h', b'x'] => (Role::Pawn, pawn_origins(file - b'a', true, to)),
            [letter] | [letter, b'x'] if letter != b'P' => (notation.role(letter)?, Bitboard::ALL),
            _ => return None,
        };
        Some(San::Normal { role: Some(role), origins, to, promotion: None })
    }

    fn parse_any(text: &[u8], notation: Notation) -> Option<San> {
        let text = strip_marks(text);
        if let [b'O' | b'0' | b'o', rest @ ..] = text {
            return parse_castling(rest);
        }
        let (text, promotion) = split_promotion(text, notation)?;
        let (head, to) = text.split_last_chunk::<2>()?;
        let to = Square::from_ascii(to)?;
        let (role, head) = split_role(head, notation);
        let (file, head) = split_coordinate(head, b'a');
        let (rank, head) = split_coordinate(head, b'1');
        let captures = matches!(head, b"x" | b"X" | b":") || head == "×".as_bytes();
        let dashed = (file.is_some() || role.is_some()) && strip_dash(head) == Some(&[]);
        if !(captures || dashed || head.is_empty()) {
            return None;
        }
        let (role, origins) = match (role, file, rank) {
            (_, Some(file), Some(rank)) => (role, Square::new(file, rank).bit()),
            (None | Some(Role::Pawn), _, Some(_)) => return None,
            (None | Some(Role::Pawn), Some(file), _) => {
                (Some(Role::Pawn), pawn_origins(file, captures, to))
            }
            (None | Some(Role::Pawn), None, _) => {
                let straight = Bitboard::file(to.file());
                (Some(Role::Pawn), if captures { !straight } else { straight })
            }
            (_, Some(file), _) => (role, Bitboard::file(file)),
            (_, _, rank) => (role, rank.map_or(Bitboard::ALL, Bitboard::rank)),
        };
        Some(San::Normal { role, origins, to, promotion })
    }
}

/// `exe4` must not pass for the push `e4`.
#[inline(always)]
fn pawn_origins(file: u8, captures: bool, to: Square) -> Bitboard {
    if captures && file == to.file() { Bitboard::EMPTY } else { Bitboard::file(file) }
}

fn strip_marks(mut text: &[u8]) -> &[u8] {
    loop {
        text = match text {
            [rest @ .., b'+' | b'#' | b'!' | b'?' | b' ']
            | [rest @ .., b'e', b'.', b'p', b'.']
            | [rest @ .., b'e', b'.', b'p']
            | [rest @ .., b'e', b'p'] => rest,
            _ => return text,
        };
    }
}

/// Removes a hyphen, one of Unicode's dashes (U+2010 to U+2015) or a minus sign.
fn strip_dash(text: &[u8]) -> Option<&[u8]> {
    match text {
        [b'-', rest @ ..]
        | [0xe2, 0x80, 0x90..=0x95, rest @ ..]
        | [0xe2, 0x88, 0x92, rest @ ..] => Some(rest),
        _ => None,
    }
}

/// Reads what follows the first `O`.
fn parse_castling(mut text: &[u8]) -> Option<San> {
    for wing in Wing::ALL {
        let [b'O' | b'0' | b'o', rest @ ..] = strip_dash(text).unwrap_or(text) else { break };
        if rest.is_empty() {
            return Some(San::Castle(wing));
        }
        text = rest;
    }
    None
}

fn split_role(text: &[u8], notation: Notation) -> (Option<Role>, &[u8]) {
    let (role, length) = match *text {
        // Phones add a variation selector, to choose between a symbol and an emoji.
        [0xe2, 0x99, last, 0xef, 0xb8, 0x8e | 0x8f, ..] => (figurine(last), 6),
        [0xe2, 0x99, last, ..] => (figurine(last), 3),
        [letter, ..] => (notation.role(letter), 1),
        [] => (None, 0),
    };
    (role, if role.is_some() { &text[length..] } else { text })
}

/// The chess symbols are U+2654 to U+265F, which differ only by the last byte of their UTF-8.
fn figurine(last_byte: u8) -> Option<Role> {
    let symbol = char::from_u32(0x2640 + u32::from(last_byte.checked_sub(0x80)?))?;
    let has_symbol = |role| Side::ALL.iter().any(|&side| Piece::new(side, role).symbol() == symbol);
    Role::ALL.into_iter().find(|&role| has_symbol(role))
}

fn split_coordinate(text: &[u8], first: u8) -> (Option<u8>, &[u8]) {
    match text {
        [sign, rest @ ..] if sign.wrapping_sub(first) < 8 => (Some(sign - first), rest),
        _ => (None, text),
    }
}

fn split_promotion(text: &[u8], notation: Notation) -> Option<(&[u8], Option<Role>)> {
    let (text, bracketed) = text.strip_suffix(b")").map_or((text, false), |inner| (inner, true));
    let (rest, role) = match text {
        [.., b'1'..=b'8'] if !bracketed => return Some((text, None)),
        [rest @ .., 0xe2, 0x99, last] => (rest, figurine(*last)?),
        [rest @ .., letter] => (rest, notation.role(letter.to_ascii_uppercase())?),
        [] => return None,
    };
    let rest = match rest {
        [rest @ .., b'('] if bracketed => rest,
        _ if bracketed => return None,
        [rest @ .., b'=' | b'/'] => rest,
        _ => rest,
    };
    (role != Role::Pawn).then_some((rest, Some(role)))
}
