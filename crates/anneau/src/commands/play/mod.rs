//! `anneau play`

mod computer;
mod keyboard;
mod request;
mod screen;
mod session;
mod table;
mod typed_move;

use anneau_game::{Holder, Odds, Player, Setup, TimeControl};
use anneau_rules::{Piece, Role, Side};
use anneau_server::{Opponent, Results};
use anneau_store::HOST;

use self::session::Session;
use self::table::{Table, new_game};
use crate::database::{DatabaseArg, claim};
use crate::failure::Outcome;
use crate::own_engine::EngineArgs;
use crate::reader::{Reader, printable};

const LONGEST_NAME: usize = 40;

#[derive(clap::Args)]
pub struct Args {
    /// Goes on with the latest unfinished game
    #[arg(long, conflicts_with_all = ["fen", "silver", "bronze", "clock", "odds", "opponent", "army"])]
    resume: bool,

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

pub fn run(args: &Args, reader: Reader) -> Outcome {
    new_game(args.setup(None))?;
    let engine = args.engine.start()?;
    let runtime = tokio::runtime::Builder::new_current_thread().enable_all().build()?;
    runtime.block_on(async {
        let store = args.database.open().await?;
        let opponent = match (&args.opponent, &engine) {
            (Some(Some(id)), _) => Some(Opponent::find(id, engine.as_ref())?),
            (Some(None), _) => Some(Results::load(&store, None).await?.suggested()),
            (None, _) => engine.clone().map(Opponent::Own),
        };
        let table = Table::open(store, new_game(args.setup(opponent))?).await?;
        // A running server does this itself, and knows which games have a page open.
        if claim(&args.database.locate()?)?.is_some() {
            table.pause_abandoned_games().await?;
        }
        let mut session = Session::new(table, reader.words, engine);
        let outcome = session.run(args.resume).await;
        let closed = session.close().await;
        outcome.and(closed)
    })
}

impl Args {
    /// The game belongs to the host's household, so the browser lists it and can go on with it.
    fn setup(&self, opponent: Option<Opponent>) -> Setup {
        let [mut silver, mut bronze] = Side::ALL.map(|side| Player {
            name: side.pick(&self.silver, &self.bronze).clone().unwrap_or_default(),
            clock: self.clock.map(|clocks| clocks[side.index()]),
            odds: self.odds.filter(|(giver, _)| *giver == side).map(|(_, odds)| odds),
            holder: Holder { household: Some(HOST.into()), token_hash: None },
            ..Player::default()
        });
        if let Some(opponent) = opponent {
            let computer = if self.army == Side::Silver.name() { &mut bronze } else { &mut silver };
            (computer.name, computer.opponent) = (opponent.name(), Some(opponent.id().into()));
        }
        Setup { fen: self.fen.clone(), owner: Some(HOST.into()), ..Setup::between(silver, bronze) }
    }
}

fn name(text: &str) -> Result<String, String> {
    let name = text.trim();
    let fits = name.chars().count() <= LONGEST_NAME && !name.contains('\n');
    match fits && printable(name) == name {
        true => Ok(name.into()),
        false => Err(format!("a name is one line of {LONGEST_NAME} letters at most")),
    }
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
