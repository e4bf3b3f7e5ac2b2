//! The commands that Lichess, Chess.com and ChessBase put inside comments.

use std::time::Duration;

use crate::Square;

/// A comment, taken apart.
///
/// ```
/// use anneau_rules::pgn::{Ink, Remarks};
///
/// let remarks = Remarks::of("Threatens mate. [%cal Rh5f7] [%clk 0:04:58.5]");
/// assert_eq!(remarks.text, "Threatens mate.");
/// assert_eq!(remarks.clock.unwrap().as_millis(), 298_500);
/// assert_eq!(remarks.drawings[0].to.to_string(), "f7");
/// assert_eq!(remarks.drawings[0].ink, Ink::Red);
/// ```
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Remarks {
    /// The words, with no command left in them.
    pub text: String,
    /// The time that the mover had left.
    pub clock: Option<Duration>,
    /// Arrows and marked squares.
    pub drawings: Vec<Drawing>,
}

/// An arrow, or a marked square when both ends are the same.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Drawing {
    /// The tail.
    pub from: Square,
    /// The head.
    pub to: Square,
    /// The colour.
    pub ink: Ink,
}

/// The colour of a [`Drawing`].
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Ink {
    /// `G`
    Green,
    /// `R`
    Red,
    /// `Y`
    Yellow,
    /// `B`, or any other.
    Blue,
}

impl Remarks {
    /// Reads `[%clk]`, `[%cal]`, `[%csl]`, `[%c_arrow]` and `[%c_highlight]`, and leaves other
    /// commands out of the text.
    pub fn of(comment: &str) -> Remarks {
        let mut remarks = Remarks::default();
        let mut rest = comment;
        while let Some((words, opened)) = rest.split_once("[%")
            && let Some((command, after)) = opened.split_once(']')
        {
            remarks.add_words(words);
            remarks.obey(command);
            rest = after;
        }
        remarks.add_words(rest);
        remarks
    }

    fn add_words(&mut self, words: &str) {
        // ChessBase's mark for "print a diagram here".
        for words in words.split("[#]").map(str::trim).filter(|words| !words.is_empty()) {
            if !self.text.is_empty() {
                self.text.push(' ');
            }
            self.text.push_str(words);
        }
    }

    fn obey(&mut self, command: &str) {
        let (name, operands) = command.split_once(char::is_whitespace).unwrap_or((command, ""));
        let operands = operands.split(',').map(str::trim);
        match name {
            "clk" => self.clock = operands.take(1).find_map(clock),
            "cal" | "csl" => self.drawings.extend(operands.filter_map(|operand| {
                let (letter, squares) = operand.split_at_checked(1)?;
                let ink = match letter {
                    "G" => Ink::Green,
                    "R" => Ink::Red,
                    "Y" => Ink::Yellow,
                    _ => Ink::Blue,
                };
                drawing(squares, ink)
            })),
            "c_arrow" | "c_highlight" => {
                let squares = operands.filter_map(|operand| operand.split(';').next());
                self.drawings.extend(squares.filter_map(|squares| drawing(squares, Ink::Yellow)));
            }
            _ => {}
        }
    }
}

fn drawing(squares: &str, ink: Ink) -> Option<Drawing> {
    let (from, to) = squares.split_at_checked(2)?;
    let from = Square::from_name(from)?;
    Some(Drawing { from, to: if to.is_empty() { from } else { Square::from_name(to)? }, ink })
}

fn clock(text: &str) -> Option<Duration> {
    let add = |total: f64, part: &str| Some(total * 60.0 + part.parse::<f64>().ok()?);
    Duration::try_from_secs_f64(text.split(':').try_fold(0.0, add)?).ok()
}
