//! Reads plain movetext ahead of the board: expected numbers, and words that the memo knows.
//!
//! Looking many words up before playing any lets the processor wait for all of them at once.

use std::mem::MaybeUninit;

use super::memo::{Memo, Word};
use crate::{Position, San, Side};

/// How many words are read ahead.
pub(super) const STRIDE: usize = 128;

/// `12.` for each number, as the bytes of a word.
static NUMBER_LABELS: [u32; 1000] = {
    let mut labels = [0; 1000];
    let mut number = 0;
    while number < labels.len() {
        let (mut label, mut rest) = (b'.' as u32, number as u32);
        while rest > 0 {
            label = label << 8 | (b'0' as u32 + rest % 10);
            rest /= 10;
        }
        labels[number] = label;
        number += 1;
    }
    labels
};

/// A move, and the offset after its word.
type Skimmed<'a> = (&'a San, usize);

pub(super) struct Skimmer<'a> {
    text: &'a [u8],
    at: usize,
    memo: &'a Memo,
    /// Twice the move's number, plus one for bronze.
    ply: usize,
    words: [MaybeUninit<Skimmed<'a>>; STRIDE],
}

impl<'a> Skimmer<'a> {
    #[inline(always)]
    pub(super) fn new(
        text: &'a [u8],
        at: usize,
        memo: &'a Memo,
        position: &Position,
    ) -> Skimmer<'a> {
        let ply = 2 * position.fullmove_number() as usize + position.turn().index();
        Skimmer { text, at, memo, ply, words: [const { MaybeUninit::uninit() }; STRIDE] }
    }

    /// The next [`STRIDE`] moves, or fewer if anything else comes first.
    #[inline(always)]
    pub(super) fn next_words(&mut self) -> &[Skimmed<'a>] {
        let (mut at, mut count) = (self.at, 0);
        while count < STRIDE {
            let (number, side) = ((self.ply + count) / 2, Side::ALL[(self.ply + count) % 2]);
            let read = match side {
                Side::Silver => self.word(at, number, Side::Silver),
                Side::Bronze => self.word(at, number, Side::Bronze),
            };
            let Some(word) = read else { break };
            self.words[count].write(word);
            (at, count) = (word.1, count + 1);
        }
        (self.at, self.ply) = (at, self.ply + count);
        // SAFETY: the loop has written the first `count` entries.
        unsafe { self.words[..count].assume_init_ref() }
    }

    #[inline(always)]
    fn word(&self, at: usize, number: usize, side: Side) -> Option<Skimmed<'a>> {
        let text = self.text;
        let mut start = skip_spaces(text, at);
        let label = *NUMBER_LABELS.get(number)?;
        let unused_bits = label.leading_zeros() & !7;
        let found = u32::from_le_bytes(*text.get(start..)?.first_chunk()?);
        if (found ^ label) << unused_bits == 0 {
            start += 4 - unused_bits as usize / 8;
            while side == Side::Bronze && text.get(start) == Some(&b'.') {
                start += 1;
            }
            start = skip_spaces(text, start);
        }
        let (word, length) = Word::first_in(*text.get(start..)?.first_chunk()?);
        Some((self.memo.recall(word)?, start + length + 1))
    }
}

#[inline(always)]
fn skip_spaces(text: &[u8], mut at: usize) -> usize {
    while text.get(at).is_some_and(|byte| *byte <= b' ') {
        at += 1;
    }
    at
}
