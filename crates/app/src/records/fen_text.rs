//! Text that holds bare FENs, as people copy them, rather than games.

use anneau_rules::{Board, FenError, Setup, Side};

pub(super) enum FenText {
    One(Result<Setup, FenError>),
    /// Several positions, or one with moves: the same text as PGN, line for line.
    Games(String),
}

/// Nothing unless the text starts with a FEN, and has no tags.
pub(super) fn recognise(text: &str) -> Option<FenText> {
    let text = text.replace("\r\n", "\n").replace('\r', "\n");
    // A byte order mark, a zero-width space, and DOS's end of file.
    let text = text.replace(['\u{feff}', '\u{200b}', '\x1a'], " ");
    let mut filled = text.lines().filter(|line| !line.trim().is_empty());
    fen_in(filled.next()?)?;
    if filled.clone().any(|line| line.trim_start().starts_with('[')) {
        return None;
    }
    let is_one_line = filled.next().is_none();
    // A mail or a word processor may have wrapped it.
    let whole = fen_in(&text).map(|fen| read(&fen))?;
    if is_one_line || whole.is_ok() && text.matches('/').count() == 7 && !text.contains(';') {
        return Some(FenText::One(whole));
    }
    let mut games = String::new();
    let mut lines = text.lines();
    while let Some(line) = lines.next() {
        match fen_in(line) {
            Some(fen) => {
                let fen = read(&fen).map_or(fen, |setup| setup.to_string());
                let next = lines.clone().find(|line| !line.trim().is_empty());
                let has_moves = next.is_some_and(|line| fen_in(line).is_none());
                games += &format!("[FEN \"{fen}\"]{}\n", if has_moves { "" } else { " *" });
            }
            None => games += &format!("{line}\n"),
        }
    }
    Some(FenText::Games(games))
}

/// The FEN without its label, its quotes or an EPD's operations, and with plain dashes.
fn fen_in(line: &str) -> Option<String> {
    let is_wrapping = |c: char| c.is_whitespace() || "\"'`“”‘’«»:".contains(c);
    let line = line.trim_matches(is_wrapping);
    let labelled = line.split_at_checked(3).filter(|(label, _)| label.eq_ignore_ascii_case("fen"));
    let line = labelled.map_or(line, |(_, rest)| rest.trim_matches(is_wrapping));
    let mut fields: Vec<&str> = line.split_whitespace().collect();
    let ranks = fields.first()?;
    // A date, a draw's "1/2-1/2" or a title may hold slashes too.
    let is_of_fen = |c: char| "kqrbnp12345678/".contains(c.to_ascii_lowercase());
    let fewest_slashes = if ranks.chars().all(is_of_fen) { 3 } else { 6 };
    if ranks.matches('/').count() < fewest_slashes || ranks.contains([':', '.', '[', '{', '"']) {
        return None;
    }
    if line.ends_with(';')
        && fields.get(4).is_some_and(|field| field.starts_with(char::is_alphabetic))
    {
        fields.truncate(4);
    }
    Some(fields.join(" ").replace(['‐', '‑', '‒', '–', '—', '−'], "-"))
}

/// The pieces alone are enough, since the editor then shows whose turn it is.
fn read(fen: &str) -> Result<Setup, FenError> {
    if fen.contains(' ') {
        Setup::from_fen(fen)
    } else {
        Board::from_fen(fen).map(|board| Setup::new(board, Side::Silver))
    }
}
