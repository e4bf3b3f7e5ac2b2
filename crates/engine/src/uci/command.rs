//! One line from the interface, read into a command.

use std::time::Duration;

use anneau_rules::{History, Position, UciMove};

#[derive(Clone, Debug, PartialEq, Eq)]
pub(super) enum Command {
    Uci,
    IsReady,
    NewGame,
    SetOption {
        name: String,
        value: String,
    },
    /// The game, or why it cannot be set up.
    Position(Result<History, String>),
    Go(Go),
    PonderHit,
    Stop,
    Quit,
    /// Part of the protocol, with nothing to do here.
    Ignored,
    /// Not understood, for this reason.
    Faulty(String),
}

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub(super) struct Go {
    pub(super) depth: Option<u32>,
    pub(super) nodes: Option<u64>,
    pub(super) mate: Option<u32>,
    pub(super) move_time: Option<Duration>,
    /// Silver's, then bronze's, as for the increments.
    pub(super) clocks: [Option<Duration>; 2],
    pub(super) increments: [Duration; 2],
    pub(super) moves_to_go: Option<u32>,
    pub(super) search_moves: Vec<UciMove>,
    pub(super) infinite: bool,
    pub(super) ponder: bool,
    /// What could not be read. With no limit left, such a `go` is answered at once.
    pub(super) faults: Vec<String>,
}

impl Command {
    /// Unknown words before a command are passed over, as the protocol asks.
    pub(super) fn parse(line: &str) -> Command {
        let words: Vec<&str> = line.trim_start_matches('\u{feff}').split_whitespace().collect();
        let known = (0..words.len()).find_map(|at| Command::named(words[at], &words[at + 1..]));
        known.unwrap_or_else(|| match words.first() {
            Some(word) => Command::Faulty(format!("unknown command {}", quoted(word))),
            None => Command::Ignored,
        })
    }

    fn named(name: &str, rest: &[&str]) -> Option<Command> {
        Some(match name {
            "uci" => Command::Uci,
            "isready" => Command::IsReady,
            "ucinewgame" => Command::NewGame,
            "setoption" => set_option(rest),
            "position" => Command::Position(game(rest)),
            "go" => Command::Go(Go::parse(rest)),
            "ponderhit" => Command::PonderHit,
            "stop" => Command::Stop,
            "quit" => Command::Quit,
            "debug" | "register" => Command::Ignored,
            _ => return None,
        })
    }
}

/// The interface's own text, short and with no control character, for a message.
pub(super) fn quoted(text: &str) -> String {
    format!("{:?}", text.chars().take(100).collect::<String>())
}

/// The words before a keyword, and those after it.
fn split<'a>(words: &'a [&'a str], keyword: &str) -> (&'a [&'a str], &'a [&'a str]) {
    let at = words.iter().position(|&word| word == keyword);
    at.map_or((words, &[]), |at| (&words[..at], &words[at + 1..]))
}

fn set_option(words: &[&str]) -> Command {
    match split(words, "value") {
        (["name", name @ ..], value) => {
            Command::SetOption { name: name.join(" "), value: value.join(" ") }
        }
        _ => Command::Faulty("setoption: expected name NAME [value VALUE]".into()),
    }
}

fn game(words: &[&str]) -> Result<History, String> {
    let (start, moves) = split(words, "moves");
    let mut game = History::new(match start {
        ["startpos"] => Position::start(),
        ["fen", fields @ ..] => {
            let fen = fields.join(" ");
            Position::from_fen(&fen)
                .map_err(|error| format!("position: {}: {error}", quoted(&fen)))?
        }
        _ => return Err("position: expected startpos or fen FEN, then moves".into()),
    });
    for (number, text) in (1..).zip(moves) {
        // The interface is the judge of draws: a game may go on past an automatic one.
        let position = game.position();
        let mv = UciMove::parse(text).and_then(|attempt| position.find_move(attempt));
        let illegal =
            || format!("position: move {number}, {}, is not legal in {position}", quoted(text));
        game.push(mv.ok_or_else(illegal)?);
    }
    Ok(game)
}

impl Go {
    fn parse(words: &[&str]) -> Go {
        let mut go = Go::default();
        let mut words = words.iter().copied().peekable();
        while let Some(word) = words.next() {
            match word {
                "infinite" => go.infinite = true,
                "ponder" => go.ponder = true,
                "searchmoves" => {
                    while let Some(mv) = words.peek().and_then(|text| UciMove::parse(text)) {
                        go.search_moves.push(mv);
                        words.next();
                    }
                }
                _ => {
                    let value = words.next_if(|text| number(text).is_some()).and_then(number);
                    go.set(word, value);
                }
            }
        }
        go
    }

    fn set(&mut self, name: &str, value: Option<u64>) {
        let amount = value.unwrap_or(0);
        let (time, count) =
            (Duration::from_millis(amount), u32::try_from(amount).unwrap_or(u32::MAX));
        match name {
            "depth" => self.depth = Some(count),
            "nodes" => self.nodes = Some(amount),
            "mate" => self.mate = Some(count),
            "movetime" => self.move_time = Some(time),
            "wtime" => self.clocks[0] = Some(time),
            "btime" => self.clocks[1] = Some(time),
            "winc" => self.increments[0] = time,
            "binc" => self.increments[1] = time,
            "movestogo" => self.moves_to_go = (count > 0).then_some(count),
            _ => return self.faults.push(format!("go: unknown word {}", quoted(name))),
        }
        if value.is_none() {
            self.faults.push(format!("go: {name} needs a number"));
        }
    }

    /// Whether anything but `stop` would end the search.
    pub(super) fn is_limited(&self) -> bool {
        let counted = self.depth.or(self.mate).is_some() || self.nodes.is_some();
        counted || self.move_time.or(self.clocks[0]).or(self.clocks[1]).is_some()
    }
}

/// Negative amounts become zero, and a fraction is dropped.
fn number(text: &str) -> Option<u64> {
    text.parse::<f64>().ok().filter(|amount| amount.is_finite()).map(|amount| amount as u64)
}
