//! A zstd file of any number of frames.

use std::io::{self, BufRead, BufReader, Read};

use ruzstd::decoding::errors::{FrameDecoderError, ReadFrameHeaderError};
use ruzstd::decoding::{BlockDecodingStrategy, FrameDecoder};

use crate::trouble::damaged;

/// Lichess packs its file as many frames with skippable ones between, and the library's own
/// reader stops after the first.
pub(crate) struct Frames<R> {
    source: BufReader<R>,
    frame: Option<FrameDecoder>,
}

impl<R: Read> Frames<R> {
    pub(crate) fn new(source: R) -> Frames<R> {
        Frames { source: BufReader::new(source), frame: None }
    }

    fn start_frame(&mut self) -> io::Result<()> {
        let mut frame = FrameDecoder::new();
        match frame.init(&mut self.source) {
            Ok(()) => self.frame = Some(frame),
            Err(FrameDecoderError::ReadFrameHeaderError(ReadFrameHeaderError::SkipFrame {
                length,
                ..
            })) => {
                let skipped =
                    io::copy(&mut self.source.by_ref().take(length.into()), &mut io::sink())?;
                if skipped < length.into() {
                    return Err(damaged());
                }
            }
            Err(_) => return Err(damaged()),
        }
        Ok(())
    }
}

impl<R: Read> Read for Frames<R> {
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        loop {
            match &mut self.frame {
                None if self.source.fill_buf()?.is_empty() => return Ok(0),
                None => self.start_frame()?,
                Some(frame) if frame.can_collect() > 0 => return frame.read(buffer),
                Some(frame) if frame.is_finished() => {
                    let stated = frame.get_checksum_from_data();
                    if stated.is_some() && stated != frame.get_calculated_checksum() {
                        return Err(damaged());
                    }
                    self.frame = None;
                }
                Some(frame) => {
                    let decoded =
                        frame.decode_blocks(&mut self.source, BlockDecodingStrategy::UptoBlocks(1));
                    decoded.map_err(|_| damaged())?;
                }
            }
        }
    }
}
