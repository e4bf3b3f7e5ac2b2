//! A game as a PGN file.

use anneau_game::{Game, Status, TimeControl};
use anneau_rules::Side;
use anneau_rules::pgn::{self, GameResult};
use anneau_store::StoredGame;
use axum::extract::{Path, State};
use axum::http::header;
use axum::response::IntoResponse;
use utoipa_axum::routes;

use super::Routes;
use crate::app::App;
use crate::error::ApiResult;

pub fn routes() -> Routes {
    Routes::new().routes(routes!(download_pgn))
}

/// Gives a game as PGN.
#[utoipa::path(get, path = "/api/games/{id}/pgn", tag = "games",
    responses((status = 200, body = String, content_type = "application/x-chess-pgn")))]
async fn download_pgn(
    State(app): State<App>,
    Path(id): Path<String>,
) -> ApiResult<impl IntoResponse> {
    let stored = app.game(&id).await?;
    // No player's text goes into the header.
    let name = format!("anneau-{}-{id:.4}.pgn", date(stored.created_at).replace('.', "-"));
    let headers = [
        (header::CONTENT_TYPE, "application/x-chess-pgn; charset=utf-8".to_owned()),
        (header::CONTENT_DISPOSITION, format!("attachment; filename=\"{name}\"")),
    ];
    Ok((headers, record(&stored).to_string()))
}

fn record(StoredGame { game, created_at, .. }: &StoredGame) -> pgn::Game {
    let mut record = pgn::Game::new(*game.history().start(), game.moves().iter().copied());
    record.tags.set("Event", "Casual game");
    record.tags.set("Site", "Anneau");
    record.tags.set("Date", date(*created_at));
    record.tags.set("Round", "-");
    for (side, tag) in [(Side::Silver, "White"), (Side::Bronze, "Black")] {
        let name = &game.player(side).name;
        record.tags.set(tag, if name.is_empty() { "?" } else { name });
    }
    set_time_controls(&mut record, game);
    record.result = match (game.status(), game.winner()) {
        (Status::Playing, _) => GameResult::Unknown,
        (_, winner) => winner.map_or(GameResult::Drawn, GameResult::Won),
    };
    if game.status() == Status::OutOfTime {
        record.tags.set("Termination", "time forfeit");
    }
    record
}

fn set_time_controls(record: &mut pgn::Game, game: &Game) {
    let seconds =
        |clock: TimeControl| format!("{}+{}", clock.initial_ms / 1000, clock.increment_ms / 1000);
    match Side::ALL.map(|side| game.player(side).clock.map_or("-".into(), seconds)) {
        [silver, bronze] if silver == bronze => record.tags.set("TimeControl", silver),
        [silver, bronze] => {
            record.tags.set("WhiteTimeControl", silver);
            record.tags.set("BlackTimeControl", bronze);
        }
    }
}

/// `2026.12.25`, in UTC.
fn date(millis: i64) -> String {
    let is_leap = |year: i64| year % 4 == 0 && (year % 100 != 0 || year % 400 == 0);
    let (mut year, mut day) = (1970, (millis / 86_400_000).clamp(0, 8000 * 365));
    while day >= 365 + i64::from(is_leap(year)) {
        day -= 365 + i64::from(is_leap(year));
        year += 1;
    }
    let lengths = [31, 28 + i64::from(is_leap(year)), 31, 30, 31, 30, 31, 31, 30, 31, 30, 31];
    let mut month = 0;
    while day >= lengths[month] {
        day -= lengths[month];
        month += 1;
    }
    format!("{year}.{:02}.{:02}", month + 1, day + 1)
}

#[cfg(test)]
mod tests {
    #[test]
    fn dates_follow_the_calendar() {
        assert_eq!(super::date(0), "1970.01.01");
        assert_eq!(super::date(1_709_251_199_000), "2024.02.29");
        assert_eq!(super::date(1_735_689_599_000), "2024.12.31");
    }
}
