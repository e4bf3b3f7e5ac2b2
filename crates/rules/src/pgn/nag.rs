//! Numeric annotation glyphs, and the signs that people write for them.

use super::typography::is_dash;

/// A numeric annotation glyph: `$1` is "!", `$4` is "??".
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Nag(pub u8);

/// The first sign for a number is the one shown. The longest that fits is the one read.
#[rustfmt::skip]
const SIGNS: &[(&str, u8)] = &[
    ("!", 1), ("?", 2), ("!!", 3), ("‼", 3), ("??", 4), ("⁇", 4), ("!?", 5), ("⁉", 5),
    ("?!", 6), ("⁈", 6), ("□", 7), ("=", 10), ("=", 11), ("∞", 13), ("~", 13),
    ("⩲", 14), ("+=", 14), ("+/=", 14), ("²", 14), ("⩱", 15), ("=+", 15), ("=/+", 15), ("³", 15),
    ("±", 16), ("+/-", 16), ("∓", 17), ("-/+", 17), ("µ", 17),
    ("+-", 18), ("+--", 20), ("-+", 19), ("--+", 21),
    ("⨀", 22), ("⊙", 22), ("⨀", 23), ("○", 26), ("○", 27), ("⟳", 32), ("⟳", 33),
    ("↑", 36), ("↑", 37), ("→", 40), ("→", 41), ("=/∞", 44), ("=∞", 44), ("©", 44), ("=/∞", 45),
    ("⇆", 132), ("⇄", 132), ("⇆", 133), ("⊕", 138), ("⨁", 138), ("⊕", 139),
    ("∆", 140), ("Δ", 140), ("⌓", 142), ("≥", 142), ("≤", 143),
];

impl Nag {
    /// "!"
    pub const GOOD: Nag = Nag(1);
    /// "?"
    pub const MISTAKE: Nag = Nag(2);
    /// "??"
    pub const BLUNDER: Nag = Nag(4);
    /// "?!"
    pub const DUBIOUS: Nag = Nag(6);
    pub(super) const NOVELTY: Nag = Nag(146);

    /// The sign that books print for it, if it has one.
    ///
    /// ```
    /// use anneau_rules::pgn::Nag;
    ///
    /// assert_eq!(Nag(16).sign(), Some("±"));
    /// ```
    pub fn sign(self) -> Option<&'static str> {
        let listed = SIGNS.iter().find(|(_, number)| *number == self.0).map(|(sign, _)| *sign);
        listed.or((self == Nag::NOVELTY).then_some("N"))
    }

    /// The glyph whose sign `text` starts with, and the text after it.
    pub(super) fn strip(text: &str) -> Option<(Nag, &str)> {
        let strip = |sign: &str| {
            sign.chars().try_fold(text, |rest, wanted| {
                rest.strip_prefix(|c| c == wanted || wanted == '-' && is_dash(c))
            })
        };
        let fitting = SIGNS.iter().filter_map(|(sign, number)| Some((Nag(*number), strip(sign)?)));
        fitting.min_by_key(|(_, rest)| rest.len())
    }
}
