//! Everything before a game's first move.

use super::error::{Fault, Stumble};
use super::limits::MAX_TAGS;
use super::result::GameResult;
use super::sink::Sink;
use super::tag_pair::{TagPair, starts_tag};
use super::text::{is_blank, is_dash, line_end, skip_blanks, span_of, starts_line};
use super::title::Opening;
use crate::Position;

/// What sites write in the `Variant` tag of an ordinary game, without its spaces.
#[rustfmt::skip]
const ORDINARY_CHESS: &[&str] = &[
    "", "?", "-", "standard", "chess", "standardchess", "normal", "classic", "classical",
    "orthodox", "fromposition", "setup", "odds", "oddschess", "bullet", "lightning", "blitz",
    "rapid", "untimed",
];

#[derive(Default)]
pub(super) struct Header {
    /// `None` for the usual one.
    pub start: Option<Position>,
    pub result: Option<GameResult>,
    pub tag_count: usize,
    pub moves_at: usize,
    pub stumble: Option<Stumble>,
}

impl Header {
    /// Reads to the end of the tags even after a fault, so that none is taken for the next game's.
    #[inline]
    pub fn read(text: &str, opening: Opening, sink: &mut impl Sink) -> Header {
        let mut header = Header { moves_at: opening.start(), ..Header::default() };
        match opening {
            Opening::Tags(at) => header.read_tags(text, at, sink),
            Opening::Fen(fen) => {
                header.set_start(&text[fen.clone()], fen.clone());
                // An EPD record goes on with operations such as `bm Nf3;`, which are not moves.
                let rest = &text[fen.end..line_end(text, fen.end)];
                let is_record = rest.contains(';') || !rest.contains(char::is_alphanumeric);
                header.moves_at = fen.end + if is_record { rest.len() } else { 0 };
            }
            Opening::Moves(_) => {}
        }
        header
    }

    #[inline]
    fn read_tags(&mut self, text: &str, mut at: usize, sink: &mut impl Sink) {
        let (mut first_name, mut has_event) = ("", false);
        loop {
            let end = match TagPair::read(text, at) {
                Some(pair) => {
                    // A game may have no moves and no result. Its tags end where they start again.
                    let is_event = pair.name.eq_ignore_ascii_case("event");
                    if (is_event && has_event || pair.name == first_name) && self.tag_count > 1 {
                        return;
                    }
                    has_event |= is_event;
                    first_name = if self.tag_count == 0 { pair.name } else { first_name };
                    self.take(text, &pair, sink);
                    pair.end
                }
                None => {
                    let end = line_end(text, at);
                    self.stumble.get_or_insert(Stumble::new(at..end, Fault::BadTag));
                    end
                }
            };
            self.moves_at = end;
            at = skip_blanks(text, end);
            if text.as_bytes().get(at) != Some(&b'[') {
                let Some(tag) = tag_after_comments(text, at) else { return };
                at = tag;
            }
        }
    }

    #[inline]
    fn take(&mut self, text: &str, pair: &TagPair, sink: &mut impl Sink) {
        self.tag_count += 1;
        if self.tag_count > MAX_TAGS {
            self.stumble.get_or_insert(Stumble::new(span_of(pair.name, text), Fault::TooManyTags));
            return;
        }
        let is = |name: &str| pair.name.eq_ignore_ascii_case(name);
        if is("result") {
            self.result = GameResult::from_tag(pair.raw);
            if let Some(result) = self.result {
                return sink.tag(pair.name, || result.to_string());
            }
        } else if is("fen") && !matches!(pair.raw.trim(), "" | "?") {
            self.set_start(&pair.value(), span_of(pair.raw, text));
        } else if is("variant") && !is_ordinary_chess(pair.raw) {
            // This outranks a fault in the FEN, which a variant explains.
            self.stumble = Some(Stumble::new(span_of(pair.raw, text), Fault::Variant));
        }
        sink.tag(pair.name, || pair.value().into_owned());
    }

    fn set_start(&mut self, fen: &str, place: std::ops::Range<usize>) {
        let retyped = || {
            let plain = |c| {
                if is_dash(c) {
                    '-'
                } else if is_blank(c) {
                    ' '
                } else {
                    c
                }
            };
            Position::from_fen(&fen.chars().map(plain).collect::<String>())
        };
        match Position::from_fen(fen).or_else(|_| retyped()) {
            Ok(position) => self.start = Some(position),
            Err(cause) => drop(self.stumble.get_or_insert(Stumble::new(place, Fault::Fen(cause)))),
        }
    }
}

/// The next tag, if only comments to the end of a line stand before it.
fn tag_after_comments(text: &str, mut at: usize) -> Option<usize> {
    let from = at;
    while text[at..].starts_with(';') || text[at..].starts_with('%') && starts_line(text, at) {
        at = skip_blanks(text, line_end(text, at));
    }
    (at > from && starts_tag(text, at)).then_some(at)
}

fn is_ordinary_chess(variant: &str) -> bool {
    let letters = || variant.chars().filter(|c| !is_blank(*c)).map(|c| c.to_ascii_lowercase());
    ORDINARY_CHESS.iter().any(|name| letters().eq(name.chars()))
}
