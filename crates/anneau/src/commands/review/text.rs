//! A review to read in a terminal: a row for each move, then what mattered, with diagrams.

use anneau_coach::review::{ReviewedMove, done_well, moments};
use anneau_rules::pgn::{Game, Nag};
use anneau_rules::{Move, Position, Side};
use anneau_words::{Phrase, Words};

use super::annotate::glyph;
use super::message;
use crate::audience::printable;
use crate::diagram::{Diagram, has_colour, notation_of};

const BAR_WIDTH: usize = 20;
const PAGE_WIDTH: usize = 78;

pub(super) fn heading(game: &Game, words: Words) -> String {
    let [silver, bronze] = [("White", "silver"), ("Black", "bronze")].map(|(tag, army)| {
        let name = game.tags.get(tag).filter(|name| !["", "?"].contains(name));
        name.map_or_else(|| words.say(&Phrase::new(format!("review-army-{army}"))), printable)
    });
    let id = if game.moves.is_empty() { "review-no-moves" } else { "review-bars" };
    let key = wrapped(&words.say(&Phrase::new(id)), 0);
    format!("{silver} – {bronze}  {}\n{key}\n", game.result.as_str())
}

/// The move and a bar of silver's chances, then for a fault its reason.
pub(super) fn row(mv: &ReviewedMove, words: Words) -> String {
    let position = mv.position();
    let sign = glyph(mv.quality).and_then(Nag::sign).unwrap_or_default();
    let san = position.san(mv.played(), notation_of(words.lang())) + sign;
    let filled = (mv.silver_chances() * BAR_WIDTH as f32).round() as usize;
    let (bar, percent) = ("█".repeat(filled), 100.0 * mv.silver_chances());
    let row = format!("{:>6} {san:<9} {bar:·<BAR_WIDTH$} {percent:>3.0}\n", number(position));
    if mv.is_fault() {
        row + &wrapped(&words.explain(&mv.demonstration.explanation), 7)
    } else {
        row
    }
}

pub(super) fn highlights(review: &[ReviewedMove], words: Words) -> String {
    let sections =
        [("review-moments", moments(review, None)), ("review-done-well", done_well(review, None))];
    let mut text = String::from("\n");
    for (title, moves) in sections.into_iter().filter(|(_, moves)| !moves.is_empty()) {
        text += &format!("== {} ==\n\n", words.say(&Phrase::new(title)));
        text.extend(moves.into_iter().map(|mv| moment(mv, words)));
    }
    text
}

fn moment(mv: &ReviewedMove, words: Words) -> String {
    let shown = &mv.demonstration;
    let diagram = Diagram {
        board: shown.position.board(),
        bottom: mv.position().turn(),
        last_move: shown.last_move,
        picture: &shown.explanation.picture,
    };
    let mut text = wrapped(&message(mv, words), 0) + &diagram.draw(words, has_colour());
    let mut add_line = |id, position, moves| {
        text +=
            &wrapped(&words.say(&Phrase::new(id).text("line", line(position, moves, words))), 4);
    };
    let shows_best = shown.last_move.is_none() && shown.line.first() == Some(&mv.best());
    if !shown.line.is_empty() && !shows_best {
        add_line("review-line", &shown.position, &shown.line[..]);
    }
    if mv.is_fault() {
        add_line("review-better", mv.position(), mv.best_line());
    }
    text + "\n"
}

fn number(position: &Position) -> String {
    format!("{}{}", position.fullmove_number(), position.turn().pick(".", "..."))
}

fn line(start: &Position, moves: &[Move], words: Words) -> String {
    let (mut position, mut text) = (*start, Vec::new());
    for &mv in moves {
        let is_numbered = text.is_empty() || position.turn() == Side::Silver;
        let number = if is_numbered { number(&position) } else { String::new() };
        text.push(number + &position.san(mv, notation_of(words.lang())));
        position = position.play(mv);
    }
    text.join(" ")
}

/// Breaks at plain spaces only, so that French punctuation stays with its word.
fn wrapped(paragraph: &str, indent: usize) -> String {
    let mut lines: Vec<String> = Vec::new();
    for word in paragraph.split(' ') {
        match lines.last_mut() {
            Some(line) if line.chars().count() + word.chars().count() < PAGE_WIDTH => {
                *line += &format!(" {word}");
            }
            _ => lines.push(format!("{:indent$}{word}", "")),
        }
    }
    lines.join("\n") + "\n"
}
