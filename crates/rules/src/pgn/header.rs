//! Everything before a game's first move.

use std::ops::Range;

use super::columns::Columns;
use super::error::{Fault, Stumble};
use super::fields::FieldLine;
use super::limits::MAX_TAGS;
use super::result::GameResult;
use super::result_words::result_in_words;
use super::sink::Sink;
use super::tag_pair::{TagPair, starts_tag};
use super::tags::ROSTER;
use super::title::Beginning;
use super::typography::{
    follows_empty_line, is_blank, is_dash, line_end, skip_blanks, span_of, starts_line,
};
use crate::{FenError, Position, Role, Setup, Side, Wing};

/// What sites write in the `Variant` tag of an ordinary game, without its spaces.
#[rustfmt::skip]
const ORDINARY_CHESS: &[&str] = &[
    "", "?", "-", "standard", "chess", "standardchess", "normal", "classic", "classical",
    "orthodox", "fromposition", "setup", "odds", "oddschess", "bullet", "lightning", "blitz",
    "rapid", "untimed", "regular", "regularchess", "normalchess", "classicalchess", "orthodoxchess",
    "traditional", "fide", "correspondence", "daily", "thematic", "customposition", "classique",
];

#[derive(Default)]
pub(super) struct Header {
    /// `None` for the usual one.
    pub start: Option<Position>,
    pub result: Option<GameResult>,
    /// Where a sheet gives a result that is not understood.
    pub unread_result: Option<Range<usize>>,
    /// The result is `0-0`: both players lost, and that is no castling.
    pub is_double_forfeit: bool,
    /// The FEN, when it grants castlings that only Chess960 has.
    pub shuffled: Option<Setup>,
    pub tag_count: usize,
    pub moves_at: usize,
    pub columns: Option<Columns>,
    pub stumble: Option<Stumble>,
}

impl Header {
    /// Reads to the end of the tags even after a fault, so that none is taken for the next game's.
    /// A sheet's heading may stand from `title` on.
    #[inline]
    pub(super) fn read(
        text: &str,
        title: usize,
        beginning: Beginning,
        sink: &mut impl Sink,
    ) -> Header {
        let mut header = Header { moves_at: beginning.start(), ..Header::default() };
        if !matches!(beginning, Beginning::Tags(_)) {
            header.read_fields(&text[..header.moves_at], title, sink);
        }
        match beginning {
            Beginning::Tags(at) => header.read_tags(text, at, sink),
            Beginning::Fen(fen) => {
                header.set_start(&text[fen.clone()], fen.clone());
                // An EPD record goes on with operations such as `bm Nf3;`, which are not moves.
                let rest = &text[fen.end..line_end(text, fen.end)];
                let is_record = rest.contains(';') || !rest.contains(char::is_alphanumeric);
                header.moves_at = fen.end + if is_record { rest.len() } else { 0 };
            }
            Beginning::Moves(_) => {}
        }
        header
    }

    /// Whether the FEN lets that army castle on that wing, as only Chess960 would.
    pub(super) fn castles_as_in_chess960(&self, side: Side, wing: Wing) -> bool {
        self.shuffled.is_some_and(|setup| {
            let at_home = |role| {
                let squares = setup.board.pieces(side, role).into_iter();
                squares.filter(|square| square.relative(side).rank() == 0)
            };
            let is_on_wing = |king| {
                at_home(Role::Rook).any(|rook| (rook.file() > king) == (wing == Wing::Short))
            };
            setup.castling.has(side, wing)
                && self.start.is_some_and(|start| !start.castling().has(side, wing))
                && at_home(Role::King).any(|king| is_on_wing(king.file()))
        })
    }

    fn read_fields(&mut self, title: &str, mut at: usize, sink: &mut impl Sink) {
        while skip_blanks(title, at) < title.len() {
            at = skip_blanks(title, at);
            let line = FieldLine::at(title, at);
            if let Some(line) = &line {
                line.tags().for_each(|(name, value)| sink.tag(name, || value));
                self.result = line.result().or(self.result);
                if let Some(words) = line.unread_result() {
                    self.unread_result = Some(span_of(words, title));
                }
            }
            at = line.map_or_else(|| line_end(title, at), |line| line.end);
        }
    }

    #[inline]
    fn read_tags(&mut self, text: &str, mut at: usize, sink: &mut impl Sink) {
        let (mut first_name, mut has_event) = ("", false);
        let (mut paragraph, mut earlier) = (at, 0);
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
            } else if !matches!(&text.as_bytes()[end..at], b"\n" | b"\r\n")
                && follows_empty_line(text, at)
            {
                earlier |= roster_of_paragraph(text, std::mem::replace(&mut paragraph, at));
                if earlier & roster_of_paragraph(text, at) != 0 {
                    return;
                }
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
            self.result = GameResult::from_tag(pair.raw).or_else(|| result_in_words(pair.raw));
            if let Some(result) = self.result {
                return sink.tag(pair.name, || result.to_string());
            }
            self.is_double_forfeit = is_double_forfeit(pair.raw.trim());
        } else if is("fen") && !matches!(pair.raw.trim(), "" | "?") {
            self.set_start(&pair.value(), span_of(pair.raw, text));
        } else if is("variant") && !is_ordinary_chess(pair.raw) {
            // This outranks a fault in the FEN, which a variant explains.
            self.stumble = Some(Stumble::new(span_of(pair.raw, text), Fault::Variant));
        }
        sink.tag(pair.name, || pair.value().into_owned());
    }

    fn set_start(&mut self, fen: &str, place: Range<usize>) {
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
            Ok(position) => {
                let claimed = Setup::from_fen(fen).ok();
                self.shuffled = claimed.filter(|setup| setup.castling != position.castling());
                self.start = Some(position);
            }
            Err(FenError::Castling) if names_rook_files(fen) => {
                self.stumble.get_or_insert(Stumble::new(place, Fault::Chess960));
            }
            Err(cause) => drop(self.stumble.get_or_insert(Stumble::new(place, Fault::Fen(cause)))),
        }
    }
}

/// One bit for each of the seven usual tags, among those from `at` to the next empty line.
#[cold]
fn roster_of_paragraph(text: &str, mut at: usize) -> u8 {
    let mut found = 0;
    while let Some(pair) = text[at..].starts_with('[').then(|| TagPair::read(text, at)).flatten() {
        let place = ROSTER.iter().position(|name| name.eq_ignore_ascii_case(pair.name));
        found |= place.map_or(0, |place| 1 << place);
        at = skip_blanks(text, pair.end);
        if follows_empty_line(text, at) {
            break;
        }
    }
    found
}

pub(super) fn is_double_forfeit(word: &str) -> bool {
    word.strip_prefix('0').and_then(|rest| rest.strip_prefix(is_dash)) == Some("0")
}

/// Chess960 writes a castling as its rook's file: `GBgb`.
fn names_rook_files(fen: &str) -> bool {
    let is_file = |c: char| matches!(c.to_ascii_lowercase(), 'a'..='h');
    fen.split_whitespace().nth(2).is_some_and(|field| {
        field.contains(is_file) && field.chars().all(|c| is_file(c) || "KQkq".contains(c))
    })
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
