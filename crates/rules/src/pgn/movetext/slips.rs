//! A move that cannot be played: what it costs, and what may lie behind it.

use super::Movetext;
use crate::Reason;
use crate::pgn::doubt::{Doubt, Turn};
use crate::pgn::error::{Fault, Hint, Stumble};
use crate::pgn::lexer::Lexer;
use crate::pgn::recovery::end_of_variation;
use crate::pgn::sink::Sink;
use crate::pgn::spelling::is_move;
use crate::pgn::typography::excerpt;

/// One game's warnings stop here.
const MOST_SLIPS_TOLD: usize = 20;

impl<S: Sink> Movetext<'_, S> {
    /// A fault in a variation turns the rest of it into a comment, and leaves the game whole.
    pub(super) fn drop_rest_of_variation(&mut self, fault: Fault) -> Result<(), Stumble> {
        let Lexer { text, start, .. } = self.lexer;
        let is_slip = !matches!(fault, Fault::TooDeep | Fault::UnclosedComment);
        let Some(end) = is_slip.then(|| end_of_variation(text, start)).flatten() else {
            return Err(self.stumble(fault));
        };
        let rest = &text[start..end];
        self.sink.comment(&rest.replace('{', "(").replace('}', ")"));
        // Words in parentheses, with no move among them, were meant as a comment.
        let is_remark = self.walk.is_at_fork()
            && !rest.split(|c: char| !c.is_alphanumeric() && c != '-').any(is_move)
            && rest.starts_with(char::is_alphabetic)
            && !rest.split_whitespace().take(1).any(|word| word.contains(char::is_numeric));
        if !is_remark {
            self.reading.slips += 1;
        }
        if !is_remark && self.reading.slips <= MOST_SLIPS_TOLD {
            let refused = if let Fault::Refused(refused) = fault { Some(refused) } else { None };
            let text = excerpt(&text[start..self.end_of_word().min(end)]);
            self.reading.doubts.push((start, Doubt::Slip { turn: self.turn(), text, refused }));
        }
        self.lexer.at = end;
        Ok(())
    }

    pub(super) fn stumble(&self, mut fault: Fault) -> Stumble {
        if let Fault::Refused(refused) = &fault
            && let Reason::CastleMoved { wing, .. } = refused.refusal.reason
            && self.header.castles_as_in_chess960(refused.position.turn(), wing)
        {
            fault = Fault::Chess960;
        }
        let is_of_a_move = !matches!(fault, Fault::MissingBeginning | Fault::UnclosedComment);
        let missing = if let Fault::Refused(_) = fault { self.missing_move() } else { None };
        Stumble {
            text: self.lexer.start..self.end_of_word(),
            turn: is_of_a_move.then(|| self.turn()),
            fault,
            hint: missing.map(Hint::MissingMove),
        }
    }

    /// The turn that a number skipped, or this one if the refused move is the other army's.
    fn missing_move(&self) -> Option<Turn> {
        let skipped = self.wrong_number.as_ref().filter(|wrong| wrong.found > wrong.due.number);
        let word = &self.lexer.text[self.lexer.start..self.lexer.at];
        let suits_other_army = || {
            let passed = self.walk.position.play_null();
            passed.is_some_and(|passed| passed.read_move(word, &[self.spelling.letters]).is_ok())
        };
        skipped.map(|wrong| wrong.due).or_else(|| suits_other_army().then(|| self.turn()))
    }

    fn end_of_word(&self) -> usize {
        let Lexer { text, at, .. } = self.lexer;
        let length = text[at..].find(|c: char| c.is_whitespace() || "(){".contains(c));
        at + length.unwrap_or(text.len() - at)
    }
}
