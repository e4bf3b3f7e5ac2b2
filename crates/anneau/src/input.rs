//! A file or standard input, which shows on a terminal how much of it has been read.

use std::fs::File;
use std::io::{self, Read};
use std::path::Path;
use std::time::Duration;

use indicatif::{ProgressBar, ProgressDrawTarget, ProgressFinish, ProgressStyle};

use crate::audience::printable;
use crate::failure::{Failure, Fallible};

/// A job that ends sooner shows no progress.
const PATIENCE: Duration = Duration::from_millis(300);

pub(crate) struct Input {
    source: Box<dyn Read + Send>,
    progress: ProgressBar,
    awaits_showing: bool,
}

impl Input {
    /// Opens `path`, or standard input for `-`.
    pub(crate) fn open(path: &Path) -> Fallible<Input> {
        let (source, size): (Box<dyn Read + Send>, _) = if path == "-" {
            (Box::new(io::stdin()), None)
        } else {
            let file = File::open(path).map_err(|error| Failure::file(path, &error))?;
            let size = file.metadata().ok().filter(|file| file.is_file()).map(|file| file.len());
            (Box::new(file), size)
        };
        let template = match size {
            Some(_) => "{prefix} {wide_bar} {percent:>3} % {eta:>3}",
            None => "{prefix} {spinner} {binary_bytes}",
        };
        let name = path.file_name().unwrap_or_default().to_string_lossy();
        let progress = ProgressBar::with_draw_target(size, ProgressDrawTarget::hidden())
            .with_style(ProgressStyle::with_template(template).map_err(io::Error::other)?)
            .with_prefix(printable(&name))
            .with_finish(ProgressFinish::AndClear);
        Ok(Input { source, progress, awaits_showing: true })
    }

    /// For a command whose own output to the terminal shows that it is at work.
    pub(crate) fn hide_progress(&mut self) {
        self.awaits_showing = false;
    }

    /// The bar, to suspend while writing to the terminal.
    pub(crate) fn progress(&self) -> ProgressBar {
        self.progress.clone()
    }
}

impl Read for Input {
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        let count = self.source.read(buffer)?;
        if self.awaits_showing && self.progress.elapsed() > PATIENCE {
            self.awaits_showing = false;
            self.progress.set_draw_target(ProgressDrawTarget::stderr());
        }
        self.progress.inc(count as u64);
        Ok(count)
    }
}
