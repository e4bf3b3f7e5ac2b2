//! `anneau serve`, which is also what `anneau` alone does.

use std::io::{self, IsTerminal, Write};
use std::net::{SocketAddr, ToSocketAddrs};
use std::time::Duration;

use anneau_app::{host_address, opener_address};
use anneau_game::HOST;
use anneau_server::{Config, Creators, PublicUrl, Server};
use anneau_store::{Store, StoreError};
use anneau_words::{Phrase, Words};
use clap::ValueEnum;
use tokio::net::{TcpListener, TcpStream};
use tracing_subscriber::EnvFilter;

use crate::audience::Audience;
use crate::database::{DatabaseArg, claim, failure_in};
use crate::failure::{Failure, Fallible, warn};
use crate::own_engine::EngineArgs;

/// The year when the Fellowship sets out.
const DEFAULT_PORT: u16 = 3018;
const ORIGIN_SETTING: &str = "origin";

#[derive(clap::Parser)]
pub(crate) struct Args {
    /// The address to listen on. Any but loopback turns sharing on
    #[arg(long, default_value = "127.0.0.1")]
    host: String,

    /// 0 picks a free one; by default 3018, or the next that is free
    #[arg(long)]
    port: Option<u16>,

    /// Lets other devices of the home network play, for this run
    #[arg(long)]
    lan: bool,

    #[command(flatten)]
    database: DatabaseArg,

    #[command(flatten)]
    engine: EngineArgs,

    /// Does not open the browser
    #[arg(long)]
    no_open: bool,

    /// The address that players use behind a proxy, such as https://chess.example.org
    #[arg(long, value_name = "URL")]
    public_url: Option<PublicUrl>,

    /// Another name that this server answers to
    #[arg(long, value_name = "NAME")]
    allow_host: Vec<String>,

    /// Takes each client's address from X-Forwarded-For, for rate limits
    #[arg(long)]
    trust_proxy: bool,

    /// Who may create games while sharing is on; by default the page's choice
    #[arg(long)]
    creators: Option<Who>,

    /// The most HTTP connections and WebSockets, together
    #[arg(long, value_name = "COUNT", default_value_t = Config::default().max_connections as u32,
          value_parser = clap::value_parser!(u32).range(2..=1_000_000))]
    max_connections: u32,

    /// Signs out every device of the host, and voids every address shown before
    #[arg(long)]
    new_key: bool,

    /// How logs are written to standard error; ANNEAU_LOG chooses how much
    #[arg(long, default_value = "text")]
    log_format: LogFormat,
}

#[derive(Clone, Copy, ValueEnum)]
enum Who {
    Host,
    Anyone,
}

#[derive(Clone, Copy, PartialEq, ValueEnum)]
enum LogFormat {
    Text,
    Json,
}

impl Default for Args {
    fn default() -> Args {
        clap::Parser::parse_from(["serve"])
    }
}

pub(super) fn run(args: &Args, audience: Audience) -> Fallible {
    start_logs(args.log_format);
    let runtime = tokio::runtime::Runtime::new()?;
    let outcome = runtime.block_on(serve(args, audience.words));
    // A search that is still running has nobody left to answer.
    runtime.shutdown_background();
    outcome
}

async fn serve(args: &Args, words: Words) -> Fallible {
    let database = args.database.locate()?;
    let failure = |error: StoreError| failure_in(&database, &error);
    let store = args.database.open().await?;
    if args.new_key {
        store.revoke_keys(&HOST).await.map_err(failure)?;
    }
    let Some(_only_server) = claim(&database)? else {
        let origin = running_origin(&store).await?;
        let address = host_address(&store, &origin).await.map_err(failure)?;
        say(words, Phrase::new("serve-already-running").text("address", &address));
        if args.lan || args.port.is_some() || args.public_url.is_some() {
            warn(&words.say(&Phrase::new("serve-options-unused")));
        }
        open_browser(args, &store, &origin, words).await;
        return Ok(());
    };
    let stop = crate::stop::requested()?;
    let server =
        Server::start(store.clone(), listen(args)?, args.config()?).await.map_err(failure)?;
    let address = host_address(&store, &server.origin()).await.map_err(failure)?;
    store.save_setting(ORIGIN_SETTING, &server.origin()).await.map_err(failure)?;
    say(words, Phrase::new("serve-ready").text("address", &address));
    if let Some(public) = &args.public_url {
        let address = address.replacen(&server.origin(), public.origin(), 1);
        say(words, Phrase::new("serve-public").text("address", address));
    }
    for origin in server.guest_origins() {
        say(words, Phrase::new("serve-sharing").text("address", origin));
    }
    say(words, Phrase::new("serve-kept-in").text("place", &database));
    let origin = server.origin();
    tokio::join!(open_browser(args, &store, &origin, words), stop);
    server.shut_down().await;
    Ok(())
}

impl Args {
    fn config(&self) -> Fallible<Config> {
        let mut allowed_hosts = self.allow_host.clone();
        allowed_hosts.push(self.host.clone());
        Ok(Config {
            lan: self.lan,
            public_url: self.public_url.clone(),
            allowed_hosts,
            trust_proxy: self.trust_proxy,
            creators: self.creators.map(|who| match who {
                Who::Host => Creators::Host,
                Who::Anyone => Creators::Anyone,
            }),
            max_connections: self.max_connections as usize,
            engine: self.engine.start()?,
        })
    }
}

/// A closed standard output is no reason to stop serving.
fn say(words: Words, phrase: Phrase) {
    let _ = writeln!(io::stdout(), "{}", words.say(&phrase));
}

/// The other server may itself be starting, and not have recorded its address yet.
async fn running_origin(store: &Store) -> Fallible<String> {
    for _ in 0..50 {
        if let Some(origin) = store.setting(ORIGIN_SETTING).await?
            && let Ok(address) = origin.trim_start_matches("http://").parse::<SocketAddr>()
            && TcpStream::connect(address).await.is_ok()
        {
            return Ok(origin);
        }
        tokio::time::sleep(Duration::from_millis(100)).await;
    }
    Err(Phrase::new("serve-other-is-silent").into())
}

fn listen(args: &Args) -> Fallible<TcpListener> {
    let host = args.host.trim_matches(['[', ']']);
    let found =
        (host, 0).to_socket_addrs().ok().and_then(|all| all.min_by_key(SocketAddr::is_ipv6));
    let ip = found.ok_or_else(|| Phrase::new("serve-unknown-host").text("host", host))?.ip();
    let bind = |port| Server::bind(SocketAddr::new(ip, port));
    let bound = match args.port {
        Some(port) => bind(port),
        // Nearby ports first, so that the address stays the same from one day to the next.
        None => (DEFAULT_PORT..DEFAULT_PORT + 10)
            .find_map(|port| bind(port).ok())
            .map_or_else(|| bind(0), Ok),
    };
    bound.map_err(|error| {
        let busy = error.kind() == io::ErrorKind::AddrInUse;
        let phrase = Phrase::new(if busy { "serve-port-busy" } else { "serve-cannot-listen" });
        let address = SocketAddr::new(ip, args.port.unwrap_or(0));
        Failure::from(phrase.text("address", address).text("cause", error))
    })
}

async fn open_browser(args: &Args, store: &Store, origin: &str, words: Words) {
    if args.no_open {
        return;
    }
    let Ok(address) = opener_address(store, origin).await else {
        return warn(&words.say(&Phrase::new("serve-no-browser")));
    };
    // Some openers return only when the browser is closed.
    let opening = tokio::task::spawn_blocking(move || open::that(address));
    if let Ok(Ok(Err(_))) = tokio::time::timeout(Duration::from_secs(2), opening).await {
        warn(&words.say(&Phrase::new("serve-no-browser")));
    }
}

/// A family's terminal shows warnings only; a service's log also tells of starts and stops.
fn start_logs(format: LogFormat) {
    let terminal = io::stderr().is_terminal();
    let usual =
        if terminal && format == LogFormat::Text { "warn,sqlx=error" } else { "info,sqlx=error" };
    let filter = EnvFilter::try_from_env("ANNEAU_LOG").unwrap_or_else(|_| usual.into());
    let logs = tracing_subscriber::fmt().with_env_filter(filter).with_writer(io::stderr);
    let logs = logs.with_ansi(false).log_internal_errors(false);
    match format {
        LogFormat::Text => logs.init(),
        LogFormat::Json => logs.json().flatten_event(true).init(),
    }
}
