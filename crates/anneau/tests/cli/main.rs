//! The command line, through the real binary.

mod cases;
#[cfg(unix)]
mod clocks;
mod engine;
#[cfg(target_os = "linux")]
mod keeping;
mod pgn;
mod play;
mod puzzles;
mod review;
mod serve;
mod show;
mod usage;

use std::io::Write;
use std::process::{Command, Stdio};

/// The binary in an English locale, with every stream piped and no setting of the developer's.
fn anneau(args: &[&str]) -> Command {
    let mut command = Command::new(env!("CARGO_BIN_EXE_anneau"));
    command.args(args).env("LC_ALL", "C.UTF-8");
    for name in ["LANGUAGE", "NO_COLOR", "CLICOLOR_FORCE", "ANNEAU_DATABASE"] {
        command.env_remove(name);
    }
    command.stdin(Stdio::piped()).stdout(Stdio::piped()).stderr(Stdio::piped());
    command
}

#[derive(Debug)]
struct Ran {
    status: i32,
    out: String,
    errors: String,
}

impl Ran {
    /// Runs a command to its end, with that standard input.
    fn with(command: &mut Command, input: impl AsRef<[u8]>) -> Ran {
        let mut child = command.spawn().unwrap();
        let (mut stdin, input) = (child.stdin.take().unwrap(), input.as_ref().to_vec());
        // The command may stop reading, or fill its own pipe first.
        std::thread::spawn(move || stdin.write_all(&input));
        let output = child.wait_with_output().unwrap();
        let text = |bytes| String::from_utf8(bytes).unwrap();
        let status = output.status.code().expect("no signal ends it");
        Ran { status, out: text(output.stdout), errors: text(output.stderr) }
    }

    /// Asserts that standard output holds these, in this order.
    #[track_caller]
    fn says(&self, parts: &[&str]) {
        parts.iter().fold(self.out.as_str(), |rest, part| match rest.split_once(part) {
            Some((_, after)) => after,
            None => panic!("no {part:?} where expected in:\n{}{}", self.out, self.errors),
        });
    }

    fn json_lines(&self) -> Vec<serde_json::Value> {
        self.out.lines().map(|line| serde_json::from_str(line).unwrap()).collect()
    }
}

fn run(args: &[&str]) -> Ran {
    Ran::with(&mut anneau(args), "")
}
