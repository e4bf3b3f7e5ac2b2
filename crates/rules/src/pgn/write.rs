//! Writes a game in the standard's export format.

use std::borrow::Cow;
use std::fmt::{self, Write};

use super::doubt::Turn;
use super::game::{Game, Ply};
use super::limits::MAX_QUOTING_COMMENT;
use super::tags::ROSTER;
use crate::{Notation, Position, Side};

const WIDTH: usize = 79;

impl Game {
    /// Appends the game to `text`, with one line end after its result. Other programs read only
    /// [`Notation::English`].
    ///
    /// Whatever a tag or a comment holds, it stays a tag or a comment.
    ///
    /// ```
    /// use anneau_rules::Notation;
    /// use anneau_rules::pgn::Reader;
    ///
    /// let game = Reader::new("1. Nf3 d5 (1... Nf6!) 2. g3".as_bytes()).next().unwrap()?;
    /// let mut text = String::new();
    /// game.write(Notation::French, &mut text);
    /// assert!(text.ends_with("\n\n1. Cf3 d5 (1... Cf6 $1) 2. g3 *\n"));
    /// # Ok::<(), anneau_rules::pgn::Error>(())
    /// ```
    pub fn write(&self, notation: Notation, text: &mut String) {
        self.write_tags(text);
        text.push('\n');
        let mut writer = MoveWriter { text, notation, column: 0, word: String::new() };
        writer.comment(&self.comment);
        writer.line(self.start, &self.moves);
        writer.word.push_str(self.result.as_str());
        writer.end_word();
        text.push('\n');
    }

    fn write_tags(&self, text: &mut String) {
        for name in ROSTER {
            let value = match name {
                "Result" => self.result.as_str(),
                "Date" => self.tags.get(name).unwrap_or("????.??.??"),
                _ => self.tags.get(name).unwrap_or("?"),
            };
            write_tag(name, value, text);
        }
        let is_derived = |name| ROSTER.contains(&name) || matches!(name, "SetUp" | "FEN");
        let mut others: Vec<_> = self.tags.iter().filter(|(name, _)| !is_derived(name)).collect();
        let is_set_up = self.start != Position::start() || self.tags.get("FEN").is_some();
        let fen = is_set_up.then(|| self.start.fen());
        others.extend(fen.iter().flat_map(|fen| [("FEN", fen.as_str()), ("SetUp", "1")]));
        others.sort_unstable();
        others.iter().for_each(|(name, value)| write_tag(name, value, text));
    }
}

impl fmt::Display for Game {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        let mut text = String::new();
        self.write(Notation::English, &mut text);
        f.write_str(&text)
    }
}

fn write_tag(name: &str, value: &str, text: &mut String) {
    text.push('[');
    if !name.starts_with(|c: char| c.is_ascii_alphanumeric()) {
        text.push('X');
    }
    text.extend(name.chars().map(|c| if c.is_ascii_alphanumeric() { c } else { '_' }));
    text.push_str(" \"");
    for c in value.chars() {
        text.extend(matches!(c, '"' | '\\').then_some('\\'));
        text.push(c);
    }
    text.push_str("\"]\n");
}

/// No line may break inside a list of arrows or squares, so a long one becomes several.
fn with_short_drawings(comment: &str) -> Cow<'_, str> {
    const MOST_IN_A_LIST: usize = 10;
    if !comment.contains("[%c") {
        return comment.into();
    }
    let mut parts = comment.split("[%");
    let mut text = parts.next().unwrap_or_default().to_owned();
    for part in parts {
        let command =
            part.split_once(']').and_then(|(inside, after)| Some((inside.split_once(' ')?, after)));
        let Some(((name @ ("cal" | "csl"), list), after)) = command else {
            text.extend(["[%", part]);
            continue;
        };
        let items: Vec<_> = list.split(',').collect();
        let lists =
            items.chunks(MOST_IN_A_LIST).map(|items| format!("[%{name} {}]", items.join(",")));
        text.extend([&lists.collect::<Vec<_>>().join(" "), after]);
    }
    text.into()
}

struct MoveWriter<'a> {
    text: &'a mut String,
    notation: Notation,
    column: usize,
    /// What must not be split between two lines.
    word: String,
}

impl MoveWriter<'_> {
    fn line(&mut self, mut position: Position, plies: &[Ply]) {
        let mut interrupted = true;
        for ply in plies {
            interrupted |= self.comment(&ply.lead_in);
            if interrupted || position.turn() == Side::Silver {
                let turn = Turn { number: position.fullmove_number(), side: position.turn() };
                let _ = write!(self.word, "{turn} ");
            }
            match ply.mv {
                Some(mv) => position.write_san(mv, self.notation, &mut self.word),
                None => self.word.push_str("--"),
            }
            self.end_word();
            for nag in &ply.nags {
                let _ = write!(self.word, "${}", nag.0);
                self.end_word();
            }
            interrupted = self.comment(&ply.comment);
            for variation in ply.variations.iter().filter(|variation| !variation.is_empty()) {
                self.word.push('(');
                self.line(position, variation);
                self.close_variation();
                interrupted = true;
            }
            position = ply.after(&position);
        }
    }

    fn close_variation(&mut self) {
        if self.column >= WIDTH {
            self.break_line();
        }
        self.text.push(')');
        self.column += 1;
    }

    /// Says whether there was anything to write.
    fn comment(&mut self, comment: &str) -> bool {
        let is_gap = |c: char| c == ' ' || c.is_control();
        if comment.chars().all(is_gap) {
            return false;
        }
        // After an empty line, readers could take a tag or a "1." for the start of another game.
        let keeps_paragraphs = !comment.contains('{') && comment.len() < MAX_QUOTING_COMMENT / 2;
        let comment = with_short_drawings(comment);
        self.word.push('{');
        for (index, paragraph) in comment.split("\n\n").enumerate() {
            let words = paragraph.split(is_gap).filter(|word| !word.is_empty());
            for (place, word) in words.enumerate() {
                // At the start of a line, these would be an escape or a tag.
                if word.starts_with(['%', '[']) || self.word.ends_with('{') {
                    self.word.push(' ');
                } else {
                    self.end_word();
                    if index > 0 && place == 0 && keeps_paragraphs {
                        self.break_line();
                        self.break_line();
                    }
                }
                self.word.extend(word.chars().map(|c| if c == '}' { '｝' } else { c }));
            }
        }
        self.word.push_str(" }");
        self.end_word();
        true
    }

    fn end_word(&mut self) {
        let length = self.word.chars().count();
        if self.column > 0 && self.column + 1 + length > WIDTH {
            self.break_line();
        } else if self.column > 0 {
            self.text.push(' ');
            self.column += 1;
        }
        self.text.push_str(&self.word);
        self.column += length;
        self.word.clear();
    }

    fn break_line(&mut self) {
        self.text.push('\n');
        self.column = 0;
    }
}
