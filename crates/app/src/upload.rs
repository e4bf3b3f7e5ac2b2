//! A file on its way in. A use case decides how much of it to take before reading any.

use std::time::Duration;

use futures_util::TryStreamExt;
use futures_util::stream::{self, BoxStream};

use crate::error::{Error, Result};
use crate::host::Host;

/// A file that trickles in must not hold its room for ever.
const LONGEST: Duration = Duration::from_secs(10 * 60);

pub struct Upload {
    /// Its size in bytes, when the sender says.
    pub announced: Option<u64>,
    pub chunks: BoxStream<'static, Result<Vec<u8>>>,
}

impl From<Vec<u8>> for Upload {
    fn from(bytes: Vec<u8>) -> Upload {
        Upload { announced: Some(bytes.len() as u64), chunks: Box::pin(stream::iter([Ok(bytes)])) }
    }
}

impl Upload {
    /// The bytes to make room for, or nothing when it is announced as more than `most`.
    pub(crate) fn room_needed(&self, most: usize) -> Option<usize> {
        self.announced.map_or(Some(most), |bytes| bytes.try_into().ok()).filter(|&it| it <= most)
    }

    /// All of it, or nothing as soon as it is known to be more than `most`.
    pub(crate) async fn receive(
        mut self,
        host: &(dyn Host + 'static),
        most: usize,
    ) -> Result<Option<Vec<u8>>> {
        if self.room_needed(most).is_none() {
            return Ok(None);
        }
        let all = async {
            let mut bytes = Vec::new();
            while let Some(chunk) = self.chunks.try_next().await? {
                bytes.extend_from_slice(&chunk);
                if bytes.len() > most {
                    return Ok(None);
                }
            }
            Ok(Some(bytes))
        };
        host.within(LONGEST, all).await.unwrap_or(Err(Error::CutShort))
    }
}
