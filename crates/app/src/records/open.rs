//! The files opened lately. Nothing depends on them: a page sends its file again when it is gone.

use std::collections::VecDeque;
use std::sync::{Arc, Mutex};

use anneau_game::{HouseholdId, PlayerId};
use tokio::sync::{OwnedSemaphorePermit, Semaphore};

use super::index::Contents;
use crate::error::{Error, Result};
use crate::limits::FILE_BYTES;
use crate::lock::lock;

const MOST_FILES: usize = 500;
/// Of the files held, and apart from that of the files being received.
const MOST_BYTES: usize = FILE_BYTES * 3 / 2;
const IDLE_MS: u64 = 30 * 60 * 1000;

/// Who opened a file. Her classmates and siblings share her household.
pub(crate) type Reader = (HouseholdId, Option<PlayerId>);

pub(crate) struct OpenFiles {
    /// The one used longest ago comes first.
    files: Mutex<VecDeque<OpenFile>>,
    arriving: Arc<Semaphore>,
}

struct OpenFile {
    reader: Reader,
    id: String,
    contents: Arc<Contents>,
    bytes: usize,
    used: u64,
}

impl Default for OpenFiles {
    fn default() -> OpenFiles {
        OpenFiles { files: Mutex::default(), arriving: Arc::new(Semaphore::new(MOST_BYTES)) }
    }
}

impl OpenFiles {
    /// Room for a file while it is received and read, or 503.
    pub(crate) fn reserve(&self, bytes: usize) -> Result<OwnedSemaphorePermit> {
        self.arriving.clone().try_acquire_many_owned(bytes as u32).map_err(|_| Error::Busy)
    }

    pub(crate) fn get(&self, reader: &Reader, id: &str, now: u64) -> Option<Arc<Contents>> {
        let mut files = lock(&self.files);
        let at = files.iter().position(|file| file.id == id && file.reader == *reader)?;
        let file = files.remove(at)?;
        let contents = file.contents.clone();
        files.push_back(OpenFile { used: now, ..file });
        Some(contents)
    }

    pub(crate) fn add(&self, reader: &Reader, id: &str, contents: Arc<Contents>, now: u64) {
        let (reader, id, bytes) = (reader.clone(), id.into(), contents.bytes());
        let mut files = lock(&self.files);
        while files.len() >= MOST_FILES
            || files.iter().map(|file| file.bytes).sum::<usize>() + bytes > MOST_BYTES
        {
            if files.pop_front().is_none() {
                break;
            }
        }
        files.push_back(OpenFile { reader, id, contents, bytes, used: now });
    }

    pub(crate) fn forget_idle(&self, now: u64) {
        lock(&self.files).retain(|file| now.saturating_sub(file.used) < IDLE_MS);
    }
}

#[cfg(test)]
mod tests {
    use anneau_game::HOST;

    use super::*;

    const NOW: u64 = 0;

    #[test]
    fn the_file_used_longest_ago_makes_room() {
        let (files, contents) =
            (OpenFiles::default(), Arc::new(Contents::read(b"1. e4", FILE_BYTES).unwrap()));
        let reader = (HOST.clone(), None);
        for number in 0..MOST_FILES {
            files.add(&reader, &number.to_string(), contents.clone(), NOW);
        }
        assert!(files.get(&reader, "0", NOW).is_some());
        files.add(&reader, "new", contents, NOW);
        assert_eq!(
            ["0", "1", "2", "new"].map(|id| files.get(&reader, id, NOW).is_some()),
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
