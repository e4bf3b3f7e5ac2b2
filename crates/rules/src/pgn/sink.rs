//! Where the parser puts what it reads: a tree, or nowhere.

use super::game::{Game, Ply};
use super::nag::Nag;
use super::tags::Tags;
use super::typography::{count_line_ends, is_blank};
use crate::{Move, Position};

/// Receives a game's movetext, already checked. Variations open and close in pairs.
pub(super) trait Sink {
    /// The moves begin, or begin again in other letters.
    fn restart(&mut self, _start: &Position) {}
    fn tag(&mut self, _name: &str, _value: impl FnOnce() -> String) {}
    fn play(&mut self, _mv: Option<Move>) {}
    fn nag(&mut self, _nag: Nag) {}
    fn comment(&mut self, _text: &str) {}
    fn open_variation(&mut self) {}
    fn close_variation(&mut self) {}
}

/// Keeps nothing, so checking a game allocates nothing.
pub(super) struct Discard;

impl Sink for Discard {}

#[derive(Default)]
pub(super) struct TreeBuilder {
    game: Game,
    line: Vec<Ply>,
    outer_lines: Vec<Vec<Ply>>,
    /// Notes that wait for the next move of the line.
    waiting: Ply,
    after_variation: bool,
}

impl TreeBuilder {
    pub(super) fn finish(mut self) -> Game {
        self.settle_waiting_notes();
        Game { moves: self.line, ..self.game }
    }

    /// The line that was being read, in the place of the moves that it is a variation of.
    pub(super) fn into_lead_up(mut self) -> Option<Game> {
        self.settle_waiting_notes();
        self.outer_lines.iter_mut().for_each(|line| drop(line.pop()));
        let moves: Vec<_> = self.outer_lines.into_iter().flatten().chain(self.line).collect();
        (!moves.is_empty()).then(|| Game { moves, tags: Tags::default(), ..self.game })
    }

    /// No move came, so the notes go to the one before.
    fn settle_waiting_notes(&mut self) {
        let waiting = std::mem::take(&mut self.waiting);
        if let Some(last) = self.line.last_mut() {
            append_comment(&mut last.comment, &waiting.lead_in);
            last.nags.extend(waiting.nags);
        }
    }
}

impl Sink for TreeBuilder {
    fn restart(&mut self, start: &Position) {
        self.game.start = *start;
        self.game.comment.clear();
        self.line.clear();
        self.outer_lines.clear();
        (self.waiting, self.after_variation) = (Ply::default(), false);
    }

    fn tag(&mut self, name: &str, value: impl FnOnce() -> String) {
        self.game.tags.set(name, value());
    }

    fn play(&mut self, mv: Option<Move>) {
        self.line.push(Ply { mv, ..std::mem::take(&mut self.waiting) });
        self.after_variation = false;
    }

    fn nag(&mut self, nag: Nag) {
        self.line.last_mut().unwrap_or(&mut self.waiting).nags.push(nag);
    }

    fn comment(&mut self, text: &str) {
        let comment = match self.line.last_mut() {
            Some(last) if !self.after_variation => &mut last.comment,
            None if self.outer_lines.is_empty() => &mut self.game.comment,
            _ => &mut self.waiting.lead_in,
        };
        append_comment(comment, text);
    }

    fn open_variation(&mut self) {
        // A comment between two variations introduces the second.
        self.outer_lines.push(std::mem::take(&mut self.line));
    }

    fn close_variation(&mut self) {
        if !self.line.is_empty() {
            self.settle_waiting_notes();
        }
        let outer = self.outer_lines.pop().unwrap_or_default();
        let mut variation = std::mem::replace(&mut self.line, outer);
        match self.line.last_mut() {
            Some(replaced) if !variation.is_empty() => {
                variation.shrink_to_fit();
                replaced.variations.push(variation);
                self.after_variation = true;
            }
            _ => self.settle_waiting_notes(),
        }
    }
}

/// Adds words to a comment. Line breaks are only wrapping, but an empty line parts paragraphs.
fn append_comment(comment: &mut String, text: &str) {
    let is_gap = |c: char| c == ' ' || c.is_control();
    let mut rest = text.trim_matches(|c| is_blank(c) || is_gap(c));
    let mut separator = if comment.is_empty() { "" } else { " " };
    while !rest.is_empty() {
        let (word, after) = rest.split_at(rest.find(is_gap).unwrap_or(rest.len()));
        comment.push_str(separator);
        comment.push_str(word);
        rest = after.trim_start_matches(is_gap);
        let gap = &after[..after.len() - rest.len()];
        separator = if gap.len() > 1 && count_line_ends(gap) > 1 { "\n\n" } else { " " };
    }
}
