//! A user's own UCI engine, in another process. Only the command line can name one.

use std::io::{BufRead, BufReader, Read, Write};
use std::path::PathBuf;
use std::process::{Child, Command, Stdio};
use std::sync::mpsc::{self, Receiver, RecvTimeoutError, Sender};
use std::sync::{Arc, Mutex};
use std::time::{Duration, Instant};

use anneau_app::{limits, lock};
use anneau_rules::{History, Move, UciMove};
use anneau_words::Phrase;

/// Its time for a move when it has no clock, and the most that it gets when it has one.
const MOVE_TIME: Duration = Duration::from_secs(1);
const LONGEST_MOVE: Duration = Duration::from_secs(20);
/// An engine that is this late with an answer has hung.
const PATIENCE: Duration = Duration::from_secs(10);
const LONGEST_LINE: u64 = 16 << 10;
/// For an engine to save what it has learnt, once told to quit.
const TIME_TO_QUIT: Duration = Duration::from_millis(500);
const STOP_POLL: Duration = Duration::from_millis(20);

#[derive(Clone, Debug)]
pub struct EngineProgram {
    program: PathBuf,
    arguments: Vec<String>,
    options: Vec<(String, String)>,
    patience: Duration,
    /// Kept between moves, since some engines are slow to start.
    idle: Arc<Mutex<Option<Process>>>,
}

enum Trouble {
    Stopped,
    Start(std::io::Error),
    Silent,
    Died,
    NoOption(String),
    Illegal(String),
}

impl EngineProgram {
    /// Starts the engine, so that a wrong path or option is told at once.
    pub fn start(
        program: PathBuf,
        arguments: Vec<String>,
        options: Vec<(String, String)>,
    ) -> Result<EngineProgram, Phrase> {
        let engine =
            EngineProgram { program, arguments, options, patience: PATIENCE, idle: Arc::default() };
        let process = engine.launch(&|| false).map_err(|trouble| engine.phrase(trouble))?;
        *lock(&engine.idle) = Some(process);
        Ok(engine)
    }

    pub(crate) fn name(&self) -> String {
        let stem = self.program.file_stem().unwrap_or_default().to_string_lossy();
        stem.chars().filter(|c| !c.is_control()).take(limits::NAME_CHARS).collect()
    }

    /// `clock` is the engine's time and increment. After any trouble its process is ended, and the
    /// next move starts another.
    pub(crate) fn choose(
        &self,
        game: &History,
        clock: Option<(Duration, Duration)>,
        stopped: &dyn Fn() -> bool,
    ) -> Result<Option<Move>, Phrase> {
        let time = clock.map_or(MOVE_TIME, |(left, increment)| {
            (left / 30 + increment / 2).min(left / 2).min(LONGEST_MOVE)
        });
        match self.ask_move(game, time, stopped) {
            Ok(mv) => Ok(Some(mv)),
            Err(Trouble::Stopped) => Ok(None),
            Err(trouble) => Err(self.phrase(trouble)),
        }
    }

    fn ask_move(
        &self,
        game: &History,
        time: Duration,
        stopped: &dyn Fn() -> bool,
    ) -> Result<Move, Trouble> {
        let idle = lock(&self.idle).take();
        let mut process = idle.map_or_else(|| self.launch(stopped), Ok)?;
        let goes_on =
            |last: &History| last.start() == game.start() && game.moves().starts_with(last.moves());
        if !process.game.as_ref().is_some_and(goes_on) {
            process.send("ucinewgame\nisready".into());
            process.wait_for("readyok", self.patience, stopped, |_| ())?;
        }
        let moves: String = game.moves().iter().map(|mv| format!(" {mv}")).collect();
        let keyword = if moves.is_empty() { "" } else { " moves" };
        process.send(format!("position fen {}{keyword}{moves}", game.start()));
        process.send(format!("go movetime {}", time.as_millis().max(1)));
        let answer = process.wait_for("bestmove", time + self.patience, stopped, |_| ())?;
        let text = answer.split_whitespace().nth(1).unwrap_or_default();
        let mv = UciMove::parse(text).and_then(|attempt| game.position().find_move(attempt));
        let mv = mv.ok_or_else(|| Trouble::Illegal(text.chars().take(12).collect()))?;
        process.game.insert(game.clone()).push(mv);
        *lock(&self.idle) = Some(process);
        Ok(mv)
    }

    fn launch(&self, stopped: &dyn Fn() -> bool) -> Result<Process, Trouble> {
        let process = Process::spawn(Command::new(&self.program).args(&self.arguments))
            .map_err(Trouble::Start)?;
        let mut undeclared: Vec<_> = self.options.iter().map(|(name, _)| name).collect();
        process.send("uci".into());
        process.wait_for("uciok", self.patience, stopped, |line| {
            let declared = line.strip_prefix("option name ").and_then(|l| l.split_once(" type "));
            undeclared.retain(|name| {
                !declared.is_some_and(|d| d.0.eq_ignore_ascii_case(&single_spaced(name)))
            });
        })?;
        if let Some(&name) = undeclared.first() {
            return Err(Trouble::NoOption(name.clone()));
        }
        for (name, value) in &self.options {
            process.send(format!("setoption name {name} value {value}"));
        }
        process.send("isready".into());
        process.wait_for("readyok", self.patience, stopped, |_| ())?;
        Ok(process)
    }

    fn phrase(&self, trouble: Trouble) -> Phrase {
        let phrase = match trouble {
            Trouble::Start(cause) => Phrase::new("opponents-engine-start").text("cause", cause),
            Trouble::Silent => Phrase::new("opponents-engine-silent"),
            Trouble::Died | Trouble::Stopped => Phrase::new("opponents-engine-died"),
            Trouble::NoOption(name) => Phrase::new("opponents-engine-option").text("option", name),
            Trouble::Illegal(text) => Phrase::new("opponents-engine-illegal").text("move", text),
        };
        phrase.text("name", self.name())
    }
}

/// Threads do the reading and writing, so that a full or silent pipe blocks nobody.
#[derive(Debug)]
struct Process {
    child: Child,
    requests: Sender<String>,
    lines: Receiver<String>,
    /// The one that it last moved in.
    game: Option<History>,
}

impl Process {
    fn spawn(command: &mut Command) -> std::io::Result<Process> {
        command.stdin(Stdio::piped()).stdout(Stdio::piped()).stderr(Stdio::null());
        let mut child = command.spawn()?;
        let mut input = child.stdin.take().expect("asked for above");
        let mut output = BufReader::new(child.stdout.take().expect("asked for above"));
        let ((requests, to_write), (read, lines)) = (mpsc::channel(), mpsc::sync_channel(64));
        let process = Process { child, requests, lines, game: None };
        std::thread::Builder::new().spawn(move || {
            to_write.iter().try_for_each(|text: String| input.write_all((text + "\n").as_bytes()))
        })?;
        std::thread::Builder::new().spawn(move || {
            let mut line = Vec::new();
            while matches!((&mut output).take(LONGEST_LINE).read_until(b'\n', &mut line), Ok(1..))
                && read.send(single_spaced(&String::from_utf8_lossy(&line))).is_ok()
            {
                line.clear();
            }
        })?;
        Ok(process)
    }

    /// A dead engine shows when its answer is awaited.
    fn send(&self, text: String) {
        let _ = self.requests.send(text);
    }

    /// The line whose first word is `word`. Earlier ones go to `on_line`.
    fn wait_for(
        &self,
        word: &str,
        patience: Duration,
        stopped: &dyn Fn() -> bool,
        mut on_line: impl FnMut(&str),
    ) -> Result<String, Trouble> {
        let began = Instant::now();
        while !stopped() {
            match self.lines.recv_timeout(STOP_POLL) {
                Ok(line) if line.split_whitespace().next() == Some(word) => return Ok(line),
                Ok(line) => on_line(&line),
                Err(RecvTimeoutError::Disconnected) => return Err(Trouble::Died),
                Err(RecvTimeoutError::Timeout) => {}
            }
            if began.elapsed() > patience {
                return Err(Trouble::Silent);
            }
        }
        Err(Trouble::Stopped)
    }
}

/// UCI allows any blanks between words.
fn single_spaced(line: &str) -> String {
    line.split_whitespace().collect::<Vec<_>>().join(" ")
}

impl Drop for Process {
    fn drop(&mut self) {
        self.send("stop\nquit".into());
        // Its output ends when it does.
        let _ = self.wait_for("", TIME_TO_QUIT, &|| false, |_| ());
        let _ = self.child.kill();
        let _ = self.child.wait();
    }
}

#[cfg(all(test, unix))]
mod tests {
    use super::*;

    /// A shell script that greets like an engine, and runs `on_go` when asked for a move.
    fn scripted(
        folder: &tempfile::TempDir,
        on_go: &str,
        option: &str,
    ) -> Result<EngineProgram, Phrase> {
        let program = folder.path().join("toy");
        let script = format!(
            "#!/bin/sh\nwhile read word rest; do echo $word >> \"$0.log\"; case $word in
             uci) echo ' option  name Skill\tLevel  type spin'; echo uciok;; quit) exit;;
             isready) echo readyok;; go) {on_go};; esac; done"
        );
        // Written by another process: a file that this one had open could not always be run.
        let write = ["-c", r#"printf %s "$1" > "$0" && chmod +x "$0""#, program.to_str().unwrap()];
        assert!(Command::new("sh").args(write).arg(script).status().unwrap().success());
        EngineProgram::start(program, Vec::new(), vec![(option.into(), "3".into())])
    }

    fn answer(on_go: &str, stopped: bool) -> Result<Option<String>, String> {
        let folder = tempfile::tempdir().unwrap();
        let mut engine = scripted(&folder, on_go, "skill level").unwrap();
        if !on_go.contains("bestmove") && on_go != "exit" {
            engine.patience = Duration::from_millis(50);
        }
        let clock = Some((Duration::from_millis(30), Duration::ZERO));
        let chosen = engine.choose(&History::default(), clock, &|| stopped);
        chosen.map(|mv| mv.map(|mv| mv.to_string())).map_err(|phrase| phrase.id)
    }

    #[test]
    fn each_misbehaviour_has_its_message() {
        let good = "echo info depth 1; echo bestmove e2e4 ponder e7e5";
        assert_eq!(answer(good, false), Ok(Some("e2e4".into())));
        assert_eq!(answer(good, true), Ok(None));
        assert_eq!(answer("echo bestmove e2e5", false).unwrap_err(), "opponents-engine-illegal");
        assert_eq!(answer("exit", false).unwrap_err(), "opponents-engine-died");
        assert_eq!(answer(":", false).unwrap_err(), "opponents-engine-silent");
        assert_eq!(answer("exec yes info", false).unwrap_err(), "opponents-engine-silent");
        assert_eq!(answer("exec cat /dev/zero", false).unwrap_err(), "opponents-engine-silent");
    }

    #[test]
    fn it_hears_of_each_new_game_and_is_told_to_quit() {
        let folder = tempfile::tempdir().unwrap();
        let on_go = r#"[ "$rest" = "movetime 2" ] && echo bestmove d2d4 || echo "bestmove  e2e4""#;
        let engine = scripted(&folder, on_go, "Skill Level").unwrap();
        let mut game = History::default();
        let choose = |game: &History, ms: u64| {
            let clock = Some((Duration::from_millis(30 * ms), Duration::ZERO));
            engine.choose(game, clock, &|| false).unwrap().unwrap()
        };
        game.push(choose(&game, 1));
        game.push(game.parse_uci("e7e5").unwrap());
        choose(&game, 2);
        choose(&History::default(), 1);
        drop(engine);
        let heard = std::fs::read_to_string(folder.path().join("toy.log")).unwrap();
        let told: Vec<_> =
            heard.lines().filter(|word| ["ucinewgame", "go", "quit"].contains(word)).collect();
        assert_eq!(told, ["ucinewgame", "go", "go", "ucinewgame", "go", "quit"]);
    }

    #[test]
    fn a_wrong_path_or_option_is_told_at_the_start() {
        let folder = tempfile::tempdir().unwrap();
        let missing = EngineProgram::start(folder.path().join("none"), Vec::new(), Vec::new());
        assert_eq!(missing.unwrap_err().id, "opponents-engine-start");
        assert_eq!(scripted(&folder, ":", "Skill").unwrap_err().id, "opponents-engine-option");
    }

    #[test]
    fn an_engine_that_died_is_started_again() {
        let folder = tempfile::tempdir().unwrap();
        let once = r#"[ -e "$0.died" ] || { touch "$0.died"; exit; }; echo bestmove d2d4"#;
        let engine = scripted(&folder, once, "Skill Level").unwrap();
        let choose = || engine.choose(&History::default(), None, &|| false);
        assert_eq!(choose().unwrap_err().id, "opponents-engine-died");
        assert_eq!(choose().unwrap().unwrap().to_string(), "d2d4");
    }
}
