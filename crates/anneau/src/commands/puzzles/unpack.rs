//! Tells a zstd file from a plain one by its first bytes, and unpacks it as a stream.

use std::io::{self, BufRead, BufReader, Cursor, Read};

use anneau_coach::puzzle::SheetError;
use anneau_words::Phrase;
use ruzstd::decoding::errors::{FrameDecoderError, ReadFrameHeaderError};
use ruzstd::decoding::{BlockDecodingStrategy, FrameDecoder};

pub fn unpacked(mut source: impl Read + 'static) -> Result<Box<dyn Read>, SheetError> {
    let mut magic = Vec::new();
    source.by_ref().take(4).read_to_end(&mut magic).map_err(SheetError::Io)?;
    let whole = Cursor::new(magic.clone()).chain(source);
    let refusal = match magic[..] {
        [0x28, 0xb5, 0x2f, 0xfd] | [0x50..=0x5f, 0x2a, 0x4d, 0x18] => {
            return Ok(Box::new(Zstd { source: BufReader::new(whole), frame: None }));
        }
        [b'P', b'K', 3, 4] | [0xd0, 0xcf, 0x11, 0xe0] => "sheet-workbook",
        [0x1f, 0x8b, ..] | [b'B', b'Z', b'h', _] | [0xfd, b'7', b'z', b'X'] => {
            "sheet-other-archive"
        }
        _ => return Ok(Box::new(whole)),
    };
    Err(SheetError::Sheet(Phrase::new(refusal)))
}

/// Lichess packs its file as many frames with skippable ones between, and the library's own
/// reader stops after the first.
struct Zstd<R> {
    source: BufReader<R>,
    frame: Option<FrameDecoder>,
}

fn damaged() -> io::Error {
    io::ErrorKind::InvalidData.into()
}

impl<R: Read> Zstd<R> {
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

impl<R: Read> Read for Zstd<R> {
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
