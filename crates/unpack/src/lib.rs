//! Opens a download that may be gzip, zstd or zip, as a stream. Its first bytes tell which.

mod trouble;
mod zip;
mod zstd;

use std::io::{self, Cursor, Read};

use flate2::read::MultiGzDecoder;

pub use self::trouble::explain;
use self::trouble::{Decompressed, refusal};

/// Whether a file that starts so may hold much more than its own size.
pub fn is_compressed(start: &[u8]) -> bool {
    matches!(
        start,
        [0x1f, 0x8b, ..] | [0x28, 0xb5, ..] | [0x50..=0x5f, 0x2a, ..] | [b'P', b'K', ..]
    )
}

/// What `source` holds: itself, unless it is compressed. Of a zip, that is every file whose name
/// ends in `extension`, one after the other.
///
/// Nothing here bounds the length of the result. [`explain`] gives the errors their sentence.
pub fn unpack<'a>(
    mut source: impl Read + Send + 'a,
    extension: &str,
) -> io::Result<Box<dyn Read + Send + 'a>> {
    let mut magic = Vec::new();
    source.by_ref().take(4).read_to_end(&mut magic)?;
    let whole = Cursor::new(magic.clone()).chain(source);
    Ok(match magic[..] {
        [0x1f, 0x8b, ..] => Box::new(Decompressed(MultiGzDecoder::new(whole))),
        [0x28, 0xb5, 0x2f, 0xfd] | [0x50..=0x5f, 0x2a, 0x4d, 0x18] => {
            Box::new(zstd::Frames::new(whole))
        }
        [b'P', b'K', 3, 4] | [b'P', b'K', 5, 6] => Box::new(zip::Files::open(whole, extension)?),
        [0xd0, 0xcf, 0x11, 0xe0] => return Err(refusal("unpack-document", extension)),
        [b'B', b'Z', b'h', b'1'..=b'9']
        | [0xfd, b'7', b'z', b'X']
        | [b'7', b'z', 0xbc, 0xaf]
        | [b'R', b'a', b'r', b'!'] => {
            return Err(refusal("unpack-other-format", extension));
        }
        _ => Box::new(whole),
    })
}
