//! The Universal Chess Interface, over any reader and writer.
//!
//! The calling thread reads, and answers what cannot wait. A second thread holds the engine and
//! obeys the other commands in their order.

mod command;
mod options;
mod thinker;
mod ticket;

use std::io::{self, BufRead, Read, Write};
use std::sync::{Arc, Mutex, OnceLock, PoisonError, mpsc};
use std::thread;
use std::time::Duration;

use command::Command;
use options::Options;
use thinker::Thinker;
use ticket::Ticket;

/// The longest line, in bytes: ten times the longest game that the rules allow.
const LONGEST_LINE: u64 = 1 << 20;

/// Tells the time since any fixed moment.
pub type Clock<'a> = dyn Fn() -> Duration + Sync + 'a;

type Job<'a> = Box<dyn FnOnce(&mut Thinker) + Send + 'a>;

/// Speaks UCI until `quit` or the end of the input. At the end of the input, a search with a
/// limit is first finished.
///
/// ```
/// let mut input = "position fen 7k/8/6K1/8/8/8/8/R7 w - -\ngo depth 3\n".as_bytes();
/// let (mut output, start) = (Vec::new(), std::time::Instant::now());
/// anneau_engine::uci::serve(&mut input, &mut output, &|| start.elapsed())?;
/// assert!(output.ends_with(b"bestmove a1a8\n"));
/// # Ok::<(), std::io::Error>(())
/// ```
pub fn serve(
    input: &mut dyn BufRead,
    output: &mut (dyn Write + Send),
    now: &Clock,
) -> io::Result<()> {
    let output = Output { writer: Mutex::new(output), failure: OnceLock::new() };
    let (jobs, queue) = mpsc::channel::<Job>();
    thread::scope(|scope| {
        let output = &output;
        thread::Builder::new().spawn_scoped(scope, move || {
            let mut thinker = Thinker::new(output);
            queue.into_iter().for_each(|job| job(&mut thinker));
        })?;
        Listener { output, now, jobs, tickets: Vec::new() }.listen(input)
    })?;
    output.failure.get().map_or(Ok(()), |&kind| Err(kind.into()))
}

/// What a session would find wrong in a line, without obeying it. For the fuzzer.
#[doc(hidden)]
pub fn faults_in(line: &str) -> Vec<String> {
    match Command::parse(line) {
        Command::SetOption { name, value } => {
            Vec::from_iter(Options::new().set(&name, &value).err())
        }
        Command::Position(Err(fault)) | Command::Faulty(fault) => vec![fault],
        Command::Go(go) => go.faults,
        _ => Vec::new(),
    }
}

struct Listener<'a, 'w> {
    output: &'a Output<'w>,
    now: &'a Clock<'a>,
    jobs: mpsc::Sender<Job<'a>>,
    /// The searches asked for and not yet answered.
    tickets: Vec<Arc<Ticket<'a>>>,
}

impl<'a> Listener<'a, '_> {
    fn listen(mut self, input: &mut dyn BufRead) -> io::Result<()> {
        let ending = loop {
            match read_command(input) {
                Ok(Some(Command::Quit)) => break Ok(true),
                Ok(Some(_)) if self.output.is_closed() => break Ok(true),
                Ok(Some(command)) => self.obey(command),
                Ok(None) => break Ok(false),
                Err(error) => break Err(error),
            }
        };
        let may_finish = |ticket: &Ticket| matches!(ending, Ok(false)) && !ticket.is_open_ended();
        self.tickets.iter().filter(|ticket| !may_finish(ticket)).for_each(|ticket| ticket.stop());
        ending.map(drop)
    }

    fn obey(&mut self, command: Command) {
        self.tickets.retain(|ticket| !ticket.is_answered());
        match command {
            Command::Uci => self.introduce(),
            Command::IsReady if self.tickets.is_empty() => {
                self.queue(|thinker| thinker.output.send("readyok"))
            }
            Command::IsReady => self.output.send("readyok"),
            Command::NewGame => self.queue(|thinker| thinker.new_game()),
            Command::SetOption { name, value } => {
                self.queue(move |thinker| thinker.set_option(&name, &value))
            }
            Command::Position(game) => {
                let game = game.inspect_err(|fault| self.output.complain(fault)).ok();
                self.queue(|thinker| thinker.game = game);
            }
            Command::Go(go) => {
                let ticket = Arc::new(Ticket::new(go, self.now));
                self.tickets.push(Arc::clone(&ticket));
                self.queue(move |thinker| thinker.go(&ticket));
            }
            Command::PonderHit => self.tickets.iter().for_each(|ticket| ticket.ponder_hit()),
            Command::Stop | Command::Quit => self.tickets.iter().for_each(|ticket| ticket.stop()),
            Command::Faulty(fault) => self.output.complain(&fault),
            Command::Ignored => {}
        }
    }

    fn queue(&self, job: impl FnOnce(&mut Thinker) + Send + 'a) {
        // The queue only closes if the engine's thread has panicked, which the scope reports.
        let _ = self.jobs.send(Box::new(job));
    }

    fn introduce(&self) {
        self.output.send(concat!("id name Anneau ", env!("CARGO_PKG_VERSION")));
        self.output.send("id author the Anneau project");
        Options::declarations().for_each(|declaration| self.output.send(&declaration));
        self.output.send("uciok");
    }
}

/// None at the end of the input.
fn read_command(input: &mut dyn BufRead) -> io::Result<Option<Command>> {
    let mut line = Vec::new();
    let length = input.take(LONGEST_LINE).read_until(b'\n', &mut line)?;
    if length as u64 == LONGEST_LINE && !line.ends_with(b"\n") {
        input.skip_until(b'\n')?;
        let fault = format!("a line of over {LONGEST_LINE} bytes was dropped");
        let was_position = line.trim_ascii_start().starts_with(b"position");
        return Ok(Some(if was_position {
            Command::Position(Err(fault))
        } else {
            Command::Faulty(fault)
        }));
    }
    Ok((length > 0).then(|| Command::parse(&String::from_utf8_lossy(&line))))
}

/// The writer that both threads use, a whole line at a time.
struct Output<'w> {
    writer: Mutex<&'w mut (dyn Write + Send + 'w)>,
    failure: OnceLock<io::ErrorKind>,
}

impl Output<'_> {
    fn send(&self, line: &str) {
        let mut writer = self.writer.lock().unwrap_or_else(PoisonError::into_inner);
        if let Err(error) =
            writer.write_all(format!("{line}\n").as_bytes()).and_then(|()| writer.flush())
        {
            self.failure.get_or_init(|| error.kind());
        }
    }

    fn complain(&self, fault: &str) {
        self.send(&format!("info string error: {}", fault.replace(char::is_control, " ")));
    }

    fn is_closed(&self) -> bool {
        self.failure.get().is_some()
    }
}
