//! A class's table as CSV.

use anneau_words::{Lang, Phrase, PieceSet, Words};
use jiff::Timestamp;

use super::progress::ClassProgress;
use crate::app::App;
use crate::caller::Caller;
use crate::error::{Error, Result};

impl App {
    /// With the mark and the separator that a spreadsheet in this language expects.
    pub fn class_csv(&self, caller: &Caller, class: &ClassProgress, lang: Lang) -> Result<Vec<u8>> {
        let (words, zone) = (Words::new(lang, PieceSet::default()), self.time_zone(caller));
        let mut sheet = (csv::WriterBuilder::new().terminator(csv::Terminator::CRLF))
            .delimiter(if lang == Lang::Fr { b';' } else { b',' })
            .from_writer(Vec::from("\u{feff}"));
        let columns =
            ["name", "lessons", "puzzles", "games", "last-active"].map(|it| format!("class-{it}"));
        let skills = class.skills.iter().map(|skill| format!("skill-{}", skill.name()));
        let headings = columns.into_iter().chain(skills).map(|id| words.say(&Phrase::new(id)));
        sheet.write_record(headings).map_err(Error::internal)?;
        for pupil in &class.pupils {
            let moment = pupil.last_active.and_then(|at| Timestamp::from_millisecond(at).ok());
            let day =
                moment.map(|at| at.to_zoned(zone.clone()).date().to_string()).unwrap_or_default();
            let counts =
                [pupil.lessons.to_string(), pupil.puzzles.to_string(), pupil.games.to_string()];
            let cells = [as_text(&pupil.name)].into_iter().chain(counts).chain([day]);
            sheet
                .write_record(cells.chain(pupil.skills.iter().map(u8::to_string)))
                .map_err(Error::internal)?;
        }
        sheet.into_inner().map_err(Error::internal)
    }
}

/// An apostrophe goes before whatever could start a formula or a number, also where a spreadsheet
/// that expects the other separator would start a cell.
fn as_text(name: &str) -> String {
    let (mut text, mut starts_cell) = (String::new(), true);
    for c in name.chars() {
        if starts_cell && (matches!(c, '=' | '+' | '-' | '@') || c.is_ascii_digit()) {
            text.push('\'');
        }
        starts_cell = matches!(c, ',' | ';') || starts_cell && matches!(c, ' ' | '"');
        text.push(c);
    }
    text
}
