//! `anneau serve` as a process of its own.

use std::net::SocketAddr;
use std::path::Path;
use std::process::{Output, Stdio};

use tokio::io::{AsyncBufReadExt, BufReader};
use tokio::process::{Child, Command};

use crate::{Client, PATIENCE};

/// Killed when dropped.
pub struct Process {
    child: Child,
    pub address: SocketAddr,
    /// The host's key, as printed.
    pub key: String,
}

impl Process {
    /// On a free port of loopback, with its log thrown away.
    pub async fn serve(binary: &Path, database: &str, flags: &[&str]) -> Process {
        let mut command = Command::new(binary);
        command.args(["serve", "--no-open", "--port", "0", "--database", database]).args(flags);
        Process::start(command.stderr(Stdio::null())).await
    }

    /// Returns once it has printed its address.
    pub async fn start(command: &mut Command) -> Process {
        let command = command.stdin(Stdio::null()).stdout(Stdio::piped()).kill_on_drop(true);
        let mut child = command.spawn().expect("the program can be started");
        let (mut output, mut line) = (BufReader::new(child.stdout.take().unwrap()), String::new());
        tokio::time::timeout(PATIENCE, output.read_line(&mut line)).await.unwrap().unwrap();
        let printed = line.split_once("http://").and_then(|(_, rest)| rest.split_once("/#key="));
        let (address, key) = printed.unwrap_or_else(|| panic!("no address in {line:?}"));
        Process { child, address: address.parse().unwrap(), key: key.trim().into() }
    }

    pub fn id(&self) -> u32 {
        self.child.id().unwrap()
    }

    pub fn anyone(&self) -> Client {
        Client::new(self.address)
    }

    pub fn host(&self) -> Client {
        self.anyone().bearing(&self.key)
    }

    /// With no warning: `SIGKILL`.
    pub async fn kill(mut self) {
        self.child.kill().await.unwrap();
    }

    /// Sends `SIGTERM`, and waits for the end.
    pub async fn terminate(self) -> Output {
        self.signal("TERM").await;
        self.output().await
    }

    pub async fn signal(&self, name: &str) {
        let signal = format!("kill -{name} {}", self.id());
        assert!(Command::new("sh").args(["-c", &signal]).status().await.unwrap().success());
    }

    pub async fn output(self) -> Output {
        tokio::time::timeout(PATIENCE, self.child.wait_with_output()).await.unwrap().unwrap()
    }
}
