//! Typed lines, read on a thread of their own so that clocks run while a player thinks.

use std::io::{self, BufRead, Read};

use tokio::sync::mpsc;

/// Room for a whole game pasted as one line.
const LONGEST_LINE: usize = 64 << 10;

pub(super) enum Typed {
    Line(String),
    /// A line past [`LONGEST_LINE`]. None of it is played, since its last move may be cut.
    TooLong,
}

/// The lines of standard input. The channel closes at its end.
pub(super) fn lines() -> mpsc::Receiver<io::Result<Typed>> {
    let (sender, receiver) = mpsc::channel(1);
    std::thread::spawn(move || {
        let mut input = io::stdin().lock();
        while let Some(line) = read_line(&mut input).transpose() {
            if sender.blocking_send(line).is_err() {
                return;
            }
        }
    });
    receiver
}

fn read_line(input: &mut impl BufRead) -> io::Result<Option<Typed>> {
    let mut bytes = Vec::new();
    input.by_ref().take(LONGEST_LINE as u64).read_until(b'\n', &mut bytes)?;
    if bytes.len() == LONGEST_LINE && !bytes.ends_with(b"\n") {
        input.skip_until(b'\n')?;
        return Ok(Some(Typed::TooLong));
    }
    let line = String::from_utf8_lossy(&bytes);
    let line = line.trim_matches(|c: char| c.is_whitespace() || c == '\u{feff}');
    Ok((!bytes.is_empty()).then(|| Typed::Line(line.into())))
}
