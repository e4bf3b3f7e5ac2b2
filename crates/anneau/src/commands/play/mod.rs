//! `anneau play`

mod keyboard;
mod request;
mod screen;
mod session;
mod table;
mod typed_move;

use std::sync::Arc;

use anneau_app::games::{Army, GameWishes, SeatWishes};
use anneau_app::wire::SessionRequest;
use anneau_app::{App, Caller, Duty, Opponent, Options, limits};
use anneau_game::{Odds, TimeControl};
use anneau_rules::{Piece, Role, Side};
use anneau_server::NativeHost;
use anneau_words::{Phrase, Words};
use std::io::{self, IsTerminal};

use self::session::Session;
use self::table::{Arrival, Table};
use crate::audience::Audience;
use crate::database::DatabaseArg;
use crate::failure::Fallible;
use crate::own_engine::EngineArgs;

#[derive(clap::Args)]
pub(crate) struct Args {
    /// Goes on with the latest unfinished game
    #[arg(long, conflicts_with_all = ["fen", "silver", "bronze", "clock", "odds", "opponent", "army"])]
    resume: bool,

    /// Whose game it is; by default the last one named. A new name makes a new player
    #[arg(long, value_name = "NAME", value_parser = name)]
    player: Option<String>,

    /// The position to start from; the usual one by default
    #[arg(long, conflicts_with = "odds")]
    fen: Option<String>,

    /// Who plays the silver army, which moves first
    #[arg(long, value_name = "NAME", value_parser = name)]
    silver: Option<String>,

    /// Who plays the bronze army
    #[arg(long, value_name = "NAME", value_parser = name)]
    bronze: Option<String>,

    /// Plays the computer, from hobbit up to gandalf; with no name, the one that suits you
    #[arg(long, value_name = "NAME")]
    opponent: Option<Option<String>>,

    /// Your army against the computer
    #[arg(long, default_value = "silver", value_parser = ["silver", "bronze"])]
    army: String,

    #[command(flatten)]
    engine: EngineArgs,

    /// Minutes each, plus seconds a move, as 10+5; or silver's then bronze's, as 10+5/3
    #[arg(long, value_name = "TIME", value_parser = clocks)]
    clock: Option<[TimeControl; 2]>,

    /// The queen, rook or knight that one army starts without, as silver-queen
    #[arg(long, value_name = "PIECE", value_parser = odds)]
    odds: Option<(Side, Odds)>,

    #[command(flatten)]
    database: DatabaseArg,
}

pub(super) fn run(args: &Args, audience: Audience) -> Fallible {
    let engine = args.engine.start()?;
    let runtime = tokio::runtime::Builder::new_current_thread().enable_all().build()?;
    runtime.block_on(async {
        let (has_engine, host) = (engine.is_some(), Arc::new(NativeHost::new(engine)?));
        let hurried = !io::stdout().is_terminal();
        let options = Options { duty: Duty::WatchedGame, hurried, ..Options::default() };
        let app = App::start(args.database.open().await?, host, options).await?;
        let outcome = play(&app, args, has_engine, audience.words).await;
        app.close().await;
        outcome
    })
}

async fn play(app: &App, args: &Args, has_engine: bool, words: Words) -> Fallible {
    let caller = sit_down(app, args.player.as_deref()).await?;
    let arrival = if args.resume {
        let latest = app.games_to_resume(&caller, 1).await?.pop();
        Arrival::Resumed(latest.ok_or_else(|| Phrase::new("play-no-other-game"))?.id)
    } else {
        let opponent = match &args.opponent {
            Some(Some(id)) => Some(&**id),
            Some(None) => Some(app.ladder(&caller).await?.suggested),
            None => has_engine.then_some(Opponent::OWN_ENGINE_ID),
        };
        Arrival::Started(app.start_game(&caller, args.wishes(opponent)).await?.id)
    };
    let mut session = Session::new(Table::open(app.clone(), caller, arrival).await?, words);
    let outcome = session.run(args.resume).await;
    let closed = session.table.close().await;
    outcome.and(closed.map_err(Into::into))
}

/// The terminal is one device of the host's household, and remembers its player as any does.
async fn sit_down(app: &App, name: Option<&str>) -> Fallible<Caller> {
    let (caller, mut request) = (app.local_caller("terminal").await?, SessionRequest::default());
    if let Some(name) = name {
        request.profile = Some(app.profile_called(&caller, name).await?.id);
    }
    let player = app.open_session(&caller, request).await?.session.profile.id;
    Ok(caller.speaking_for(player))
}

impl Args {
    fn wishes(&self, opponent: Option<&str>) -> GameWishes {
        let seat = |side: Side| SeatWishes {
            name: side.pick(&self.silver, &self.bronze).clone(),
            clock: self.clock.map(|clocks| clocks[side.index()]),
            odds: self.odds.filter(|(giver, _)| *giver == side).map(|(_, odds)| odds),
            coach: None,
        };
        let is_bronze = opponent.is_some() && self.army == Side::Bronze.name();
        let own = if is_bronze { Side::Bronze } else { Side::Silver };
        GameWishes {
            opponent: opponent.map(Into::into),
            army: Some(own.pick(Army::Silver, Army::Bronze)),
            player: seat(own),
            other: seat(!own),
            fen: self.fen.clone(),
            ..GameWishes::default()
        }
    }
}

fn name(text: &str) -> Result<String, String> {
    let most = limits::NAME_CHARS;
    limits::name(text).map_err(|_| format!("a name is one line of {most} letters at most"))
}

fn clocks(text: &str) -> Result<[TimeControl; 2], &'static str> {
    let millis = |number: &str, unit: f64| {
        let number: f64 = number.trim().replace(',', ".").parse().ok()?;
        (number >= 0.0).then(|| (number * unit).round() as u32)
    };
    let clock = |text: &str| {
        let (minutes, seconds) = text.split_once('+').unwrap_or((text, "0"));
        Some(TimeControl { initial_ms: millis(minutes, 6e4)?, increment_ms: millis(seconds, 1e3)? })
    };
    let (silver, bronze) = text.split_once('/').unwrap_or((text, text));
    clock(silver).zip(clock(bronze)).map(Into::into).ok_or("write it like 10, 10+5 or 10+5/3")
}

fn odds(text: &str) -> Result<(Side, Odds), &'static str> {
    match Piece::from_name(&text.to_lowercase()) {
        Some(Piece { side, role: Role::Queen }) => Ok((side, Odds::Queen)),
        Some(Piece { side, role: Role::Rook }) => Ok((side, Odds::Rook)),
        Some(Piece { side, role: Role::Knight }) => Ok((side, Odds::Knight)),
        _ => Err("write silver- or bronze-, then queen, rook or knight"),
    }
}
