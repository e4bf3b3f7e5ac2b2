//! The board in a terminal: coloured figurines, or plain letters where colour is off.

use std::fmt::Write;
use std::io;

use anneau_rules::{Board, Move, Notation, Piece, Role, Side, Square};
use anneau_words::{Lang, Phrase, Picture, Tone, Words};
use anstream::{AutoStream, ColorChoice};
use anstyle::Ansi256Color;

pub(crate) struct Diagram<'a> {
    pub board: &'a Board,
    /// The army whose first rank is at the bottom.
    pub bottom: Side,
    pub last_move: Option<Move>,
    pub picture: &'a Picture,
}

/// Whether standard output takes colour: a terminal, with no `NO_COLOR`.
pub(crate) fn has_colour() -> bool {
    AutoStream::choice(&io::stdout()) != ColorChoice::Never
}

/// The letters of a language's moves.
pub(crate) fn notation_of(lang: Lang) -> Notation {
    match lang {
        Lang::En => Notation::English,
        Lang::Fr => Notation::French,
    }
}

impl Diagram<'_> {
    /// Nine lines with a key to the pieces beside them, then the picture's arrows if it has some.
    pub(crate) fn draw(&self, words: Words, colour: bool) -> String {
        let square_at = |row: u8, column: u8| {
            self.bottom.pick(Square::new(column, 7 - row), Square::new(7 - column, row))
        };
        let mut text = String::new();
        for row in 0..8 {
            let _ = write!(text, " {} ", square_at(row, 0).rank_char());
            for square in (0..8).map(|column| square_at(row, column)) {
                text += &if colour { self.coloured(square) } else { self.plain(square, words) };
            }
            if let Some(&role) = Role::ALL.iter().rev().nth(usize::from(row).wrapping_sub(1)) {
                text += &key_line(role, words, colour);
            }
            text.truncate(text.trim_end_matches(' ').len());
            text.push('\n');
        }
        text += "  ";
        text.extend((0..8).flat_map(|column| [' ', ' ', square_at(0, column).file_char()]));
        text.push('\n');
        if !self.picture.arrows.is_empty() {
            let arrows =
                self.picture.arrows.iter().map(|arrow| format!("{}→{}", arrow.from, arrow.to));
            let _ = writeln!(text, "    {}", arrows.collect::<Vec<_>>().join("  "));
        }
        text
    }

    /// A terminal cannot draw an arrow, so its two ends are lit instead.
    fn tone(&self, square: Square) -> Option<Tone> {
        let name = square.to_string();
        let marked =
            self.picture.marks.iter().rfind(|mark| mark.square == name).map(|mark| mark.tone);
        let ends = self.picture.arrows.iter().rfind(|arrow| arrow.from == name || arrow.to == name);
        marked.or(ends.map(|arrow| arrow.tone))
    }

    fn just_moved(&self, square: Square) -> bool {
        self.last_move.is_some_and(|mv| mv.from() == square || mv.to() == square)
    }

    fn coloured(&self, square: Square) -> String {
        let (light, dark) = match self.tone(square) {
            Some(Tone::Danger) => (167, 131),
            Some(Tone::Good | Tone::Hint) => (71, 65),
            Some(Tone::Info) => (68, 67),
            None if self.just_moved(square) => (178, 136),
            None => (137, 95),
        };
        let piece = self.board.piece_at(square);
        let ink = piece.map_or(16, |piece| piece.side.pick(231, 16));
        let paper = if square.is_light() { light } else { dark };
        let style = Ansi256Color(ink).on(Ansi256Color(paper));
        format!("{style} {} {style:#}", piece.map_or(' ', |piece| solid_symbol(piece.role)))
    }

    fn plain(&self, square: Square, words: Words) -> String {
        let (open, close) = match self.tone(square) {
            Some(Tone::Danger) => ('[', ']'),
            Some(_) => ('(', ')'),
            None => (' ', ' '),
        };
        let letter = self.board.piece_at(square).map_or('.', |piece| letter(piece, words));
        format!("{open}{letter}{close}")
    }
}

/// Outlined symbols vanish on a coloured square, so both armies are solid and differ by their ink.
fn solid_symbol(role: Role) -> char {
    Piece::new(Side::Bronze, role).symbol()
}

fn letter(piece: Piece, words: Words) -> char {
    let capital = notation_of(words.lang()).sign(piece.role);
    piece.side.pick(capital, capital.to_ascii_lowercase())
}

/// A piece beside the board.
pub(crate) fn sign(piece: Piece, words: Words, colour: bool) -> char {
    if colour { solid_symbol(piece.role) } else { letter(piece, words) }
}

/// Tells which classic piece the figurines of the sentences are.
fn key_line(role: Role, words: Words, colour: bool) -> String {
    let [silver, bronze] = Side::ALL.map(|side| Piece::new(side, role));
    let second = sign(bronze, words, colour);
    let names = Phrase::new("terminal-key")
        .role("role", role)
        .piece("silver", silver)
        .piece("bronze", bronze);
    format!("   {} {second}  {}", letter(silver, words), words.say(&names))
}
