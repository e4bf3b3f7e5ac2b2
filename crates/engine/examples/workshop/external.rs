//! A UCI engine in another process, as a player with its own clock.

use std::cell::Cell;
use std::io::{BufRead, BufReader, Write};
use std::process::{Child, Command, Stdio};
use std::sync::mpsc::{self, Receiver};
use std::thread;
use std::time::{Duration, Instant};

use anneau_engine::Score;
use anneau_rules::{History, Move, UciMove};

use crate::Fallible;
use crate::referee::{Fault, Player};

/// An engine that owes an answer and says nothing for this long has hung.
const PATIENCE: Duration = Duration::from_secs(20);

#[derive(Clone, Copy)]
pub(crate) enum Pace {
    Nodes(u64),
    Clock { start: Duration, increment: Duration },
}

pub(crate) struct External<'a> {
    /// The program and its arguments, separated by spaces.
    command: String,
    options: Vec<(String, String)>,
    pace: Pace,
    /// Silver's and bronze's, shared with the other player.
    clocks: &'a [Cell<Duration>; 2],
    /// Shown on top of the clocks to an engine that never spends its last second or so.
    pub reserve: Duration,
    /// Over all its games.
    pub time_spent: Duration,
    /// None before the first game, and after a crash.
    process: Option<Process>,
}

impl<'a> External<'a> {
    pub(crate) fn new(
        command: String,
        options: Vec<(String, String)>,
        pace: Pace,
        clocks: &'a [Cell<Duration>; 2],
    ) -> External<'a> {
        let (reserve, time_spent) = (Duration::ZERO, Duration::ZERO);
        External { command, options, pace, clocks, reserve, time_spent, process: None }
    }

    fn start(&self) -> Fallible<Process> {
        let mut process = Process::spawn(&self.command)?;
        let mut declared = Vec::new();
        process
            .ask("uci", "uciok", PATIENCE, |line| declared.push(line.to_owned()))
            .ok_or("it does not speak UCI")?;
        for (name, value) in &self.options {
            if !declared.iter().any(|line| line.starts_with(&format!("option name {name} type"))) {
                return Err(format!("it has no option {name}").into());
            }
            process
                .send(&format!("setoption name {name} value {value}"))
                .ok_or("it stopped reading")?;
        }
        Ok(process)
    }

    fn request(&self, game: &History) -> String {
        let moves: String = game.moves().iter().map(|mv| format!(" {mv}")).collect();
        let limit = match self.pace {
            Pace::Nodes(nodes) => format!("nodes {nodes}"),
            Pace::Clock { increment, .. } => {
                let [silver, bronze] = self
                    .clocks
                    .each_ref()
                    .map(|clock| (clock.get() + self.reserve).as_millis().max(1));
                format!("wtime {silver} btime {bronze} winc {0} binc {0}", increment.as_millis())
            }
        };
        let keyword = if moves.is_empty() { "" } else { " moves" };
        format!("position fen {}{keyword}{moves}\ngo {limit}", game.start())
    }
}

impl Player for External<'_> {
    fn new_game(&mut self) -> Fallible {
        if let Pace::Clock { start, .. } = self.pace {
            self.clocks.iter().for_each(|clock| clock.set(start));
        }
        let ready = self.process.take().map_or_else(|| self.start(), Ok).and_then(|mut process| {
            process
                .ask("ucinewgame\nisready", "readyok", PATIENCE, |_| {})
                .ok_or("it is not ready")?;
            Ok(process)
        });
        self.process = Some(ready.map_err(|error| format!("{}: {error}", self.command))?);
        Ok(())
    }

    fn play(&mut self, game: &History) -> Result<(Move, Option<Score>), Fault> {
        let (request, clock) = (self.request(game), &self.clocks[game.position().turn().index()]);
        let mut process = self.process.take().ok_or(Fault::Crash)?;
        let (mut score, asked) = (None, Instant::now());
        let on_line = |line: &str| score = read_score(line).or(score);
        let (answer, answered) = process
            .ask(&request, "bestmove", clock.get() + PATIENCE, on_line)
            .ok_or(Fault::Crash)?;
        self.process = Some(process);
        let spent = answered - asked;
        self.time_spent += spent;
        if let Pace::Clock { increment, .. } = self.pace {
            if spent > clock.get() + self.reserve {
                return Err(Fault::TimeLoss);
            }
            clock.set(clock.get().saturating_sub(spent) + increment);
        }
        let attempt = answer.split_whitespace().nth(1).and_then(UciMove::parse);
        Ok((
            attempt
                .and_then(|attempt| game.position().find_move(attempt))
                .ok_or(Fault::IllegalMove)?,
            score,
        ))
    }
}

fn read_score(line: &str) -> Option<Score> {
    let mut words = line.split_whitespace().skip_while(|&word| word != "score").skip(1);
    match (words.next()?, words.next()?.parse::<i16>().ok()?.into()) {
        ("cp", centipawns) => Some(Score::Centipawns(centipawns)),
        ("mate", moves) => Some(Score::Mate(moves)),
        _ => None,
    }
}

struct Process {
    child: Child,
    /// Each with the moment it was read.
    lines: Receiver<(String, Instant)>,
}

impl Process {
    fn spawn(command: &str) -> Fallible<Process> {
        let mut words = command.split_whitespace();
        let program = words.next().ok_or("the command is empty")?;
        let mut child = Command::new(program)
            .args(words)
            .stdin(Stdio::piped())
            .stdout(Stdio::piped())
            .spawn()?;
        let output = BufReader::new(child.stdout.take().ok_or("it has no output")?);
        let (sender, lines) = mpsc::channel();
        thread::spawn(move || {
            output
                .lines()
                .map_while(Result::ok)
                .try_for_each(|line| sender.send((line, Instant::now())))
        });
        Ok(Process { child, lines })
    }

    fn send(&mut self, text: &str) -> Option<()> {
        self.child.stdin.as_mut()?.write_all(format!("{text}\n").as_bytes()).ok()
    }

    /// Sends a request, and waits for the line that starts with `answer`.
    fn ask(
        &mut self,
        request: &str,
        answer: &str,
        patience: Duration,
        mut on_line: impl FnMut(&str),
    ) -> Option<(String, Instant)> {
        self.send(request)?;
        let deadline = Instant::now() + patience;
        loop {
            let (line, at) =
                self.lines.recv_timeout(deadline.checked_duration_since(Instant::now())?).ok()?;
            if line.starts_with(answer) {
                return Some((line, at));
            }
            on_line(&line);
        }
    }
}

impl Drop for Process {
    fn drop(&mut self) {
        let _ = self.child.kill();
        let _ = self.child.wait();
    }
}
