//! Remembers what words mean. A million games use only a few thousand different ones.
//!
//! Parsing a move branches on each of its characters, and the processor guesses those branches
//! badly. Looking the word up does not branch at all. Only the lexer and [`San::parse`] ever
//! decide what a word means, so the quick way cannot disagree with the careful one.

use crate::{San, Wing};

const BITS: u32 = 14;
const ONES: u64 = u64::from_le_bytes([1; 8]);

/// Up to seven bytes that a blank follows, as one number.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) struct Word(u64);

impl Word {
    /// The word that `bytes` start with, and its length. If they hold no blank, or start with
    /// one, it is a word that no memo has.
    #[inline(always)]
    pub(super) fn first_in(bytes: [u8; 8]) -> (Word, usize) {
        let bytes = u64::from_le_bytes(bytes);
        // The lowest flag marks the first byte up to a space. Borrows may set false ones above it.
        let blanks = bytes.wrapping_sub(ONES * 0x21) & !bytes & (ONES * 0x80);
        let length = blanks.trailing_zeros() / 8;
        let before_blank = (blanks.wrapping_sub(1) & !blanks) >> 7;
        (Word(bytes & before_blank & if blanks == 0 { 0 } else { !0 }), length as usize)
    }

    #[inline(always)]
    fn slot(self) -> usize {
        (self.0.wrapping_mul(0x9e37_79b9_7f4a_7c15) >> (64 - BITS)) as usize
    }
}

pub(super) struct Memo(Box<[(Word, San); 1 << BITS]>);

impl Memo {
    pub(super) fn new() -> Memo {
        let slots = vec![(Word(u64::MAX), San::Castle(Wing::Short)); 1 << BITS];
        Memo(slots.try_into().unwrap_or_else(|_| unreachable!("the length is the same")))
    }

    #[inline(always)]
    pub(super) fn recall(&self, word: Word) -> Option<&San> {
        let (held, san) = &self.0[word.slot()];
        (*held == word).then_some(san)
    }

    /// Learns the move that `text` starts with, if its first `length` bytes and a check sign are
    /// all of a word.
    pub(super) fn learn(&mut self, text: &[u8], length: usize, san: San) {
        let Some(bytes) = text.first_chunk() else { return };
        let (word, whole) = Word::first_in(*bytes);
        if whole < 8 && matches!(text.get(length..whole), Some(b"" | b"+" | b"#")) {
            self.0[word.slot()] = (word, san);
        }
    }
}
