//! The files opened lately. Nothing depends on them: a page sends its file again when it is gone.

use std::collections::VecDeque;
use std::sync::{Arc, Mutex};
use std::time::{Duration, Instant};

use tokio::sync::{OwnedSemaphorePermit, Semaphore};

use super::{Contents, FILE_BYTES};
use crate::app::lock;
use crate::error::{ApiError, ApiResult};

const MOST_FILES: usize = 500;
/// Of the files held, and apart from that of the files being received.
const MOST_BYTES: usize = FILE_BYTES * 3 / 2;
const IDLE: Duration = Duration::from_secs(30 * 60);

pub struct OpenFiles {
    /// The one used longest ago comes first.
    files: Mutex<VecDeque<OpenFile>>,
    arriving: Arc<Semaphore>,
}

struct OpenFile {
    household: String,
    id: String,
    contents: Arc<Contents>,
    bytes: usize,
    used: Instant,
}

impl Default for OpenFiles {
    fn default() -> OpenFiles {
        OpenFiles { files: Mutex::default(), arriving: Arc::new(Semaphore::new(MOST_BYTES)) }
    }
}

impl OpenFiles {
    /// Room for a file while it is received and read, or 503.
    pub fn reserve(&self, bytes: usize) -> ApiResult<OwnedSemaphorePermit> {
        self.arriving.clone().try_acquire_many_owned(bytes as u32).map_err(|_| ApiError::busy())
    }

    pub fn get(&self, household: &str, id: &str) -> Option<Arc<Contents>> {
        let mut files = lock(&self.files);
        let at = files.iter().position(|file| file.id == id && file.household == household)?;
        let file = files.remove(at)?;
        let contents = file.contents.clone();
        files.push_back(OpenFile { used: Instant::now(), ..file });
        Some(contents)
    }

    pub fn add(&self, household: &str, id: &str, contents: Arc<Contents>) {
        let (household, id, bytes) = (household.into(), id.into(), contents.bytes());
        let mut files = lock(&self.files);
        while files.len() >= MOST_FILES
            || files.iter().map(|file| file.bytes).sum::<usize>() + bytes > MOST_BYTES
        {
            if files.pop_front().is_none() {
                break;
            }
        }
        files.push_back(OpenFile { household, id, contents, bytes, used: Instant::now() });
    }

    pub fn forget_idle(&self) {
        lock(&self.files).retain(|file| file.used.elapsed() < IDLE);
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_file_used_longest_ago_makes_room() {
        let (files, contents) = (OpenFiles::default(), Arc::new(Contents::read(b"1. e4").unwrap()));
        for number in 0..MOST_FILES {
            files.add("home", &number.to_string(), contents.clone());
        }
        assert!(files.get("home", "0").is_some());
        files.add("home", "new", contents);
        assert_eq!(
            ["0", "1", "2", "new"].map(|id| files.get("home", id).is_some()),
            [true, false, true, true]
        );
    }

    #[test]
    fn two_of_the_largest_files_do_not_arrive_at_once() {
        let files = OpenFiles::default();
        let first = files.reserve(FILE_BYTES).unwrap();
        assert!(files.reserve(FILE_BYTES).is_err() && files.reserve(1 << 20).is_ok());
        drop(first);
        assert!(files.reserve(FILE_BYTES).is_ok());
    }
}
