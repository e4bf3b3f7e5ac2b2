//! Tells the user of broken games and doubts, by file, line and game.

use std::io::{self, Read};
use std::path::Path;

use anneau_rules::pgn::{Doubt, Error, Fault, Warning};
use anneau_words::explain::{pgn_doubt, pgn_error};
use anneau_words::{Phrase, Words};
use indicatif::ProgressBar;

use crate::failure::{Failure, Fallible, warn};
use crate::input::Input;

/// What became of some games. Their numbers in the file are not known yet.
#[derive(Default)]
pub(super) struct Findings {
    games: u64,
    plies: u64,
    broken: u64,
    /// Each with the count of games before it, here.
    notes: Vec<(u64, Result<Warning, Error>)>,
}

impl Findings {
    pub(super) fn read(&mut self, plies: usize, warnings: &[Warning]) {
        let index = self.games + self.broken;
        self.notes.extend(warnings.iter().map(|warning| (index, Ok(warning.clone()))));
        self.games += 1;
        self.plies += plies as u64;
    }

    pub(super) fn refused(&mut self, error: Error) {
        let index = self.games + self.broken;
        self.broken += u64::from(error.is_of_one_game());
        self.notes.push((index, Err(error)));
    }
}

pub(super) struct Report<'a> {
    path: &'a Path,
    words: Words,
    progress: ProgressBar,
    total: Findings,
    is_unreadable: bool,
}

impl<'a> Report<'a> {
    pub(super) fn new(path: &'a Path, words: Words, progress: ProgressBar) -> Report<'a> {
        Report { path, words, progress, total: Findings::default(), is_unreadable: false }
    }

    /// The file's text, compressed or not.
    pub(super) fn unpack(&self, input: Input) -> Fallible<Box<dyn Read + Send>> {
        anneau_unpack::unpack(input, "pgn").map_err(|error| self.describe_io(&error).into())
    }

    fn describe_io(&self, error: &io::Error) -> Phrase {
        let Some(cause) = anneau_unpack::explain(error) else {
            return Failure::file_phrase(self.path, error);
        };
        let phrase = Phrase::new("pgn-report-file").text("path", self.path.display());
        phrase.text("cause", self.words.say(&cause))
    }

    /// Takes the findings that come next in the file.
    pub(super) fn add(&mut self, findings: Findings) {
        for (index, note) in findings.notes {
            let phrase = match note {
                Ok(warning) => self.describe_warning(warning),
                Err(error) => self.describe_error(&error),
            };
            let game = self.total.games + self.total.broken + index + 1;
            let phrase = phrase.text("path", self.path.display()).text("game", game);
            self.progress.suspend(|| warn(&self.words.say(&phrase)));
        }
        self.total.games += findings.games;
        self.total.plies += findings.plies;
        self.total.broken += findings.broken;
    }

    fn describe_warning(&self, Warning { line, doubt }: Warning) -> Phrase {
        let mut cause = pgn_doubt(&doubt);
        if let Doubt::TwoReadings { taken, other } = doubt {
            let choice = Phrase::new("pgn-settle-letters").text("first", taken.code());
            cause = cause.then(choice.text("second", other.code()));
        }
        let cause = self.words.explain(&cause);
        Phrase::new("pgn-report-warning").text("line", line).text("cause", cause)
    }

    fn describe_error(&mut self, error: &Error) -> Phrase {
        self.is_unreadable |= !error.is_of_one_game();
        let phrase = match (&error.fault, error.turn) {
            (Fault::Io(cause), _) => return self.describe_io(cause),
            _ if !error.is_of_one_game() => Phrase::new("pgn-report-file"),
            (_, None) => Phrase::new("pgn-report-game"),
            (_, Some(turn)) => Phrase::new("pgn-report-move").text("turn", turn),
        };
        let mut cause = pgn_error(error);
        if let Fault::UnexpectedLetters(letters) = error.fault {
            cause = cause.then(Phrase::new("pgn-name-letters").text("letters", letters.code()));
        }
        let cause = self.words.explain(&cause);
        phrase.text("line", error.line).text("text", &error.text).text("cause", cause)
    }

    /// A failed export leaves an empty file, and converting it would otherwise say nothing at all.
    pub(super) fn warn_if_empty(&self) {
        if self.total.games + self.total.broken == 0 && !self.is_unreadable {
            let cause = self.words.say(&Phrase::new("pgn-no-game"));
            let phrase = Phrase::new("pgn-report-file").text("path", self.path.display());
            self.progress.suspend(|| warn(&self.words.say(&phrase.text("cause", cause))));
        }
    }

    /// The counts, unless the file itself was refused.
    pub(super) fn summary(&self) -> Option<String> {
        let phrase = Phrase::new("pgn-summary")
            .text("path", self.path.display())
            .number("games", self.total.games)
            .number("plies", self.total.plies)
            .number("broken", self.total.broken);
        (!self.is_unreadable).then(|| self.words.say(&phrase))
    }

    pub(super) fn outcome(&self) -> Fallible {
        if self.is_unreadable || self.total.broken > 0 { Err(Failure::Reported) } else { Ok(()) }
    }
}

impl Drop for Report<'_> {
    fn drop(&mut self) {
        self.progress.finish_and_clear();
    }
}
