//! Cuts movetext into tokens. Nothing is passed over here but blanks.

use super::limits::MAX_QUOTING_COMMENT;
use super::nag::Nag;
use super::result::{GameResult, clock_length};
use super::tag_pair::starts_tag;
use super::typography::{
    follows_empty_line, is_blank, is_bullet, is_dash, is_line_end, line_end, skip_blanks,
    starts_line, strip_any_case,
};

/// What a score sheet says of a move, besides a sign.
#[rustfmt::skip]
const CHECK_WORDS: &[&str] = &[
    "échec et mat", "Échec et mat", "echec et mat", "échec", "Échec", "echec", "checkmate", "check",
    "mate", "mat", "ch", "schach", "matt", "schachmatt", "jaque", "jaque mate", "scacco", "matto",
    "scacco matto", "xeque", "xeque-mate", "schaak", "schaakmat",
];
const EN_PASSANT_WORDS: &[&str] = &["e.p.", "e. p.", "e.p", "ep", "en passant"];
/// What a score sheet says of the end.
#[rustfmt::skip]
const ENDING_WORDS: &[&str] = &[
    "abandon", "abandonne", "les blancs abandonnent", "les noirs abandonnent", "nulle",
    "partie nulle", "match nul", "les blancs gagnent", "les noirs gagnent", "white wins", "black wins",
    "pat", "resigns", "white resigns", "black resigns", "draw", "stalemate",
    "aufgabe", "aufgegeben", "remis", "tablas", "abandonan", "patta", "abbandona", "empate", "remise",
];
#[rustfmt::skip]
const SHORT_CASTLING_WORDS: &[&str] = &[
    "petit roque", "petit-roque", "castles kingside", "castles short", "castle kingside",
    "kingside castle", "kingside castling", "short castle", "short castling", "kleine rochade",
    "enroque corto", "arrocco corto", "roque pequeno", "korte rokade",
];
#[rustfmt::skip]
const LONG_CASTLING_WORDS: &[&str] = &[
    "grand roque", "grand-roque", "castles queenside", "castles long", "castle queenside",
    "queenside castle", "queenside castling", "long castle", "long castling", "große rochade",
    "enroque largo", "arrocco lungo", "roque grande", "lange rokade",
];
/// ChessBase's mark for "print a diagram here".
pub(super) const DIAGRAM: &str = "[#]";

#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) enum Token<'a> {
    Number {
        number: u32,
        dotted: bool,
    },
    /// Letters and digits, which should be a move.
    Word(&'a str),
    NullMove,
    Nag(Nag),
    Comment(&'a str),
    /// A comment that is never closed. The lexer resumes at the next game.
    UnclosedComment,
    /// Dots, a separator, a check sign or "e.p.", which add nothing to the move.
    Filler,
    /// "mat" or "check".
    CheckWord,
    /// "abandon" or "resigns".
    EndingWord(&'a str),
    Open,
    Close,
    Result(GameResult),
    /// The next game's first tag, which is not consumed, or the end of the text.
    End,
    Unknown,
}

#[derive(Clone)]
pub(super) struct Lexer<'a> {
    pub text: &'a str,
    /// Where the latest token started.
    pub start: usize,
    /// Where the next is looked for.
    pub at: usize,
    /// Up to here, a semicolon parts two moves and opens no comment.
    pub semicolons_part_until: usize,
}

impl<'a> Lexer<'a> {
    pub(super) fn new(text: &'a str, at: usize) -> Lexer<'a> {
        Lexer { text, start: at, at, semicolons_part_until: 0 }
    }

    pub(super) fn next_token(&mut self) -> Token<'a> {
        self.start = skip_blanks(self.text, self.at);
        let (token, rest) = self.recognise(&self.text[self.start..]);
        self.at = self.text.len() - rest.len();
        token
    }

    /// The next token that is not filler, without consuming it.
    pub(super) fn peek(&self) -> Token<'a> {
        self.clone().next_meaningful()
    }

    pub(super) fn next_meaningful(&mut self) -> Token<'a> {
        loop {
            match self.next_token() {
                Token::Filler => {}
                token => return token,
            }
        }
    }

    /// Whether only notes stand between here and a variation's end.
    pub(super) fn closes_variation(&self) -> bool {
        let mut ahead = self.clone();
        loop {
            match ahead.next_meaningful() {
                Token::Comment(_) | Token::Nag(_) => {}
                token => return token == Token::Close,
            }
        }
    }

    /// The word just read joined to the next, as in `D x d5`, `a8 = D` or `♘ f3`, and its end.
    pub(super) fn closed_up(&self) -> Option<(String, usize)> {
        let word = &self.text[self.start..self.at];
        let gap = self.text[self.at..].trim_start_matches(is_blank);
        let joined = gap.strip_prefix(|c| is_dash(c) || "x×:=".contains(c));
        let rest = joined.or(word.chars().all(is_figurine).then_some(gap))?;
        let mut ahead = Lexer::new(self.text, self.text.len() - rest.len());
        let Token::Word(next) = ahead.next_token() else { return None };
        Some((format!("{word}{}{next}", &gap[..gap.len() - rest.len()]), ahead.at))
    }

    fn recognise(&self, text: &'a str) -> (Token<'a>, &'a str) {
        let Some(first) = text.as_bytes().first() else { return (Token::End, text) };
        match first {
            b'{' => self.comment(),
            b'(' => parenthesis(text),
            b')' => (Token::Close, &text[1..]),
            b'.' | b',' | b'|' | b'#' => (Token::Filler, &text[1..]),
            b';' if self.start < self.semicolons_part_until || self.is_in_spreadsheet_row() => {
                (Token::Filler, &text[1..])
            }
            b';' => {
                let end = line_end(text, 0);
                (Token::Comment(&text[1..end]), &text[end..])
            }
            b'%' if starts_line(self.text, self.start) => {
                (Token::Filler, &text[line_end(text, 0)..])
            }
            b'[' if starts_tag(text, 0) => (Token::End, text),
            b'[' if text.starts_with(DIAGRAM) => (Token::Comment(DIAGRAM), &text[DIAGRAM.len()..]),
            b'<' if text.starts_with("<>") => (Token::NullMove, &text[2..]),
            b'*' | b'-' | 0xe2 if self.is_list_mark(text) => {
                (Token::Filler, &text[text.ceil_char_boundary(1)..])
            }
            b'$' => {
                let (digits, rest) = split_digits(&text[1..]);
                (digits.parse().map_or(Token::Unknown, |number| Token::Nag(Nag(number))), rest)
            }
            b'0'..=b'9' => numeral(text),
            b'a'..=b'z' | b'A'..=b'Z' => word(text),
            _ => sign(text),
        }
    }

    /// The dash or star of a list stands first on its line, with a move after it.
    fn is_list_mark(&self, text: &str) -> bool {
        let rest = text.strip_prefix(|c| c == '*' || is_dash(c)).unwrap_or_default();
        let item = rest.trim_start_matches([' ', '\t', '\u{a0}']);
        item.len() < rest.len()
            && item.starts_with(|c: char| c.is_alphanumeric() || is_figurine(c))
            && starts_line(self.text, self.start)
    }

    /// A spreadsheet saves a score sheet as `12;Cf3;e5`, where a semicolon opens no comment.
    fn is_in_spreadsheet_row(&self) -> bool {
        const LONGEST_ROW: usize = 100;
        let from = self.text.floor_char_boundary(self.start.saturating_sub(LONGEST_ROW));
        let row = self.text[from..=self.start].rsplit(is_line_end).next().unwrap_or_default();
        let (digits, rest) = split_digits(row.trim_start_matches(is_blank));
        !digits.is_empty() && rest.trim_start_matches('.').starts_with(';')
    }

    fn comment(&self) -> (Token<'a>, &'a str) {
        let (text, start) = (self.text, self.start + 1);
        let mut searched = start;
        for brace in memchr::memchr2_iter(b'}', b'{', &text.as_bytes()[start..]) {
            let brace = start + brace;
            let closes = text.as_bytes()[brace] == b'}';
            if (!closes || brace - start > MAX_QUOTING_COMMENT)
                && let Some(game) = next_game_line(text, searched, brace)
            {
                return (Token::UnclosedComment, &text[game..]);
            }
            if closes {
                return (Token::Comment(&text[start..brace]), &text[brace + 1..]);
            }
            searched = brace;
        }
        let mut brackets = memchr::memchr_iter(b'[', &text.as_bytes()[start..]);
        let game = next_game_line(text, searched, text.len())
            .or_else(|| brackets.find(|at| starts_tag(text, start + at)).map(|at| start + at));
        (Token::UnclosedComment, &text[game.unwrap_or(text.len())..])
    }
}

/// The first line in `from..to` that starts a game: a tag, or move 1 after a result and a gap.
fn next_game_line(text: &str, from: usize, to: usize) -> Option<usize> {
    let mut at = from;
    loop {
        at = skip_blanks(text, line_end(&text[..to], at));
        if at >= to {
            return None;
        }
        let restarts = text[at..].starts_with("1.")
            && follows_empty_line(text, at)
            && ends_with_result(&text[from..at]);
        if restarts || starts_tag(text, at) {
            return Some(at);
        }
    }
}

/// Whether the last word of `text` is a result.
pub(super) fn ends_with_result(text: &str) -> bool {
    let last = text.trim_end_matches(is_blank).rsplit(is_blank).next().unwrap_or_default();
    GameResult::strip(last).is_some_and(|(_, rest)| rest.is_empty())
}

fn split_digits(text: &str) -> (&str, &str) {
    text.split_at(text.bytes().take_while(u8::is_ascii_digit).count())
}

fn strip_phrase<'a>(text: &'a str, phrases: &[&str]) -> Option<&'a str> {
    let rests = phrases.iter().filter_map(|phrase| strip_any_case(text, phrase));
    rests.filter(|rest| !rest.starts_with(char::is_alphanumeric)).min_by_key(|rest| rest.len())
}

fn parenthesis(text: &str) -> (Token<'_>, &str) {
    if let Some(rest) = text.strip_prefix("(=)") {
        return (Token::Comment("(=)"), rest);
    }
    if let Some(rest) = text.strip_prefix("(D)") {
        return (Token::Comment(DIAGRAM), rest);
    }
    if let Some((time, rest)) = clock_length(&text[1..]).map(|length| text[1..].split_at(length))
        && let Some(rest) = rest.strip_prefix(')')
    {
        return (Token::Comment(time), rest);
    }
    if !text[1..].starts_with(char::is_alphabetic) {
        return (Token::Open, &text[1..]);
    }
    match phrase(&text[1..]) {
        Some((Token::Word(_), _)) => (Token::Open, &text[1..]),
        Some((token, rest)) if rest.starts_with(')') => (token, &rest[1..]),
        _ => (Token::Open, &text[1..]),
    }
}

/// A result, a clock's time, a castling with zeros, the null move of UCI, or a move's number.
fn numeral(text: &str) -> (Token<'_>, &str) {
    let (digits, rest) = split_digits(text);
    if let Some((result, rest)) = GameResult::strip(text) {
        return (Token::Result(result), rest);
    }
    if let Some((time, rest)) = clock_length(text).map(|length| text.split_at(length)) {
        return (Token::Comment(time), rest);
    }
    if digits == "0000" {
        return (Token::NullMove, rest);
    }
    if digits.starts_with('0') && !rest.starts_with('.') {
        return word(text);
    }
    let Ok(number) = digits.parse() else { return (Token::Unknown, rest) };
    let undotted = rest.trim_start_matches(['.', '…']);
    if undotted.len() < rest.len() {
        return (Token::Number { number, dotted: true }, undotted);
    }
    let separated = rest.trim_start_matches(' ').strip_prefix(|c| is_dash(c) || ":°/".contains(c));
    let rest = separated.filter(|rest| !rest.starts_with(is_dash)).unwrap_or(rest);
    let dotted = rest.trim_start_matches(' ').starts_with(['.', '…']);
    (Token::Number { number, dotted }, rest)
}

fn phrase(text: &str) -> Option<(Token<'_>, &str)> {
    if let Some(rest) = strip_phrase(text, EN_PASSANT_WORDS) {
        return Some((Token::Filler, rest));
    }
    if let Some(rest) = strip_phrase(text, CHECK_WORDS) {
        return Some((Token::CheckWord, rest));
    }
    for (words, castling) in [(SHORT_CASTLING_WORDS, "O-O"), (LONG_CASTLING_WORDS, "O-O-O")] {
        if let Some(rest) = strip_phrase(text, words) {
            return Some((Token::Word(castling), rest));
        }
    }
    let rest = strip_phrase(text, ENDING_WORDS)?;
    Some((Token::EndingWord(&text[..text.len() - rest.len()]), rest))
}

/// `O-O` for « petit roque », and so on in each language.
pub fn castling_in_words(text: &str) -> Option<&str> {
    match phrase(text)? {
        (Token::Word(castling), "") => Some(castling),
        _ => None,
    }
}

fn is_figurine(c: char) -> bool {
    matches!(c, '♔'..='♟')
}

fn word(text: &str) -> (Token<'_>, &str) {
    let is_letter = |c: char| c.is_ascii_digit() || c.is_alphabetic() && !"µΔ".contains(c);
    let is_joiner = |c: char| is_dash(c) || "=/:×@\u{fe0e}\u{fe0f}".contains(c);
    let length = text.find(|c| !is_letter(c) && !is_joiner(c) && !is_figurine(c));
    let mut word = text[..length.unwrap_or(text.len())].trim_end_matches(is_joiner);
    let mut rest = &text[word.len()..];
    if !word.contains(|c: char| c.is_ascii_digit()) {
        if let Some(phrase) = phrase(text) {
            return phrase;
        }
    } else if let [b'(', b'A'..=b'Z', b')', ..] = rest.as_bytes() {
        (word, rest) = text.split_at(word.len() + 3);
    } else if let Some(bare) = word.strip_suffix("ep").or(word.strip_suffix("ch")) {
        word = bare;
    } else if rest.starts_with(".p") && word.ends_with('e') {
        (word, rest) = text.split_at(word.len() - 1);
    } else {
        // Russian and German books put the sign of a capture last.
        rest = rest.strip_prefix(':').unwrap_or(rest);
    }
    (if word == "Z0" { Token::NullMove } else { Token::Word(word) }, rest)
}

fn sign(text: &str) -> (Token<'_>, &str) {
    if let Some((result, rest)) = GameResult::strip(text) {
        return (Token::Result(result), rest);
    }
    if let [b'+', b' ' | b'\n' | b'\r', ..] = text.as_bytes() {
        return (Token::Filler, &text[1..]);
    }
    if let Some((nag, rest)) = Nag::strip(text) {
        return (Token::Nag(nag), rest);
    }
    let two_dashes = text.strip_prefix(is_dash).and_then(|rest| rest.strip_prefix(is_dash));
    if let Some(rest) = two_dashes.or_else(|| text.strip_prefix("@@@@")) {
        let more = rest.trim_start_matches(is_dash);
        return (if more.len() == rest.len() { Token::NullMove } else { Token::Unknown }, more);
    }
    let mut chars = text.chars();
    match chars.next() {
        Some('+' | '†' | '‡' | '…' | '≠') => (Token::Filler, chars.as_str()),
        Some(c) if is_bullet(c) => (Token::Filler, chars.as_str()),
        Some(c) if c.is_alphabetic() || is_figurine(c) => word(text),
        _ => (Token::Unknown, chars.as_str()),
    }
}
