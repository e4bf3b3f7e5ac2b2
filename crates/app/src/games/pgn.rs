//! A game as a PGN file.

use anneau_game::{Game, GameId, Status, TimeControl};
use anneau_rules::Side;
use anneau_rules::pgn::{self, GameResult};
use anneau_store::StoredGame;
use jiff::Timestamp;
use jiff::civil::Date;

use crate::app::App;
use crate::caller::Caller;
use crate::error::{Error, Result};

pub struct PgnFile {
    /// With no extension, and no player's text.
    pub name: String,
    pub text: String,
}

impl App {
    /// Dated in the caller's time zone.
    pub async fn game_pgn(&self, caller: &Caller, id: &GameId) -> Result<PgnFile> {
        let stored = self.game(id).await?;
        let (date, mut record) = (self.date_of(caller, &stored)?, self.recorded(caller, &stored)?);
        anneau_openings::add_tags(&mut record);
        Ok(PgnFile { name: format!("{date}-{id:.4}"), text: record.to_string() })
    }

    pub(crate) fn recorded(&self, caller: &Caller, stored: &StoredGame) -> Result<pgn::Game> {
        Ok(record(&stored.game, self.date_of(caller, stored)?))
    }

    fn date_of(&self, caller: &Caller, stored: &StoredGame) -> Result<Date> {
        let begun = Timestamp::from_millisecond(stored.created_at).map_err(Error::internal)?;
        Ok(begun.to_zoned(self.time_zone(caller)).date())
    }
}

fn record(game: &Game, date: Date) -> pgn::Game {
    let mut record = pgn::Game::new(*game.history().start(), game.moves().iter().copied());
    record.tags.set("Event", if game.setup().strict { "Tournament game" } else { "Casual game" });
    record.tags.set("Site", "Anneau");
    record.tags.set("Date", date.strftime("%Y.%m.%d").to_string());
    record.tags.set("Round", "-");
    for (side, tag) in [(Side::Silver, "White"), (Side::Bronze, "Black")] {
        let name = &game.player(side).name;
        record.tags.set(tag, if name.is_empty() { "?" } else { name });
    }
    set_time_controls(&mut record, game);
    for (ply, left) in record.moves.iter_mut().zip(game.clocks_after_moves()) {
        ply.comment = left.map(clock_command).unwrap_or_default();
    }
    record.result = match (game.status(), game.winner()) {
        (Status::Playing | Status::DoubleForfeit, _) => GameResult::Unknown,
        (_, winner) => winner.map_or(GameResult::Drawn, GameResult::Won),
    };
    match game.status() {
        Status::OutOfTime => record.tags.set("Termination", "time forfeit"),
        Status::Adjudication => record.tags.set("Termination", "adjudication"),
        Status::DoubleForfeit => record.tags.set("Termination", "abandoned"),
        _ => {}
    }
    record
}

/// `[%clk 0:04:58.3]`
fn clock_command(ms: u32) -> String {
    let (seconds, tenths) = (ms / 1000, ms / 100 % 10);
    format!("[%clk {}:{:02}:{:02}.{tenths}]", seconds / 3600, seconds / 60 % 60, seconds % 60)
}

fn set_time_controls(record: &mut pgn::Game, game: &Game) {
    let seconds = |clock: TimeControl| match (clock.initial_ms / 1000, clock.increment_ms / 1000) {
        (initial, 0) => initial.to_string(),
        (initial, increment) => format!("{initial}+{increment}"),
    };
    match Side::ALL.map(|side| game.player(side).clock.map_or("-".into(), seconds)) {
        [silver, bronze] if silver == bronze => record.tags.set("TimeControl", silver),
        [silver, bronze] => {
            record.tags.set("WhiteTimeControl", silver);
            record.tags.set("BlackTimeControl", bronze);
        }
    }
}
