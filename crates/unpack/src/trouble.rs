//! Why a file cannot be unpacked, carried through `Read` as an `io::Error`.

use std::io::{self, ErrorKind, Read};
use std::{error, fmt};

use anneau_words::{Phrase, Words};

/// A zip's index is at its end, so it is held whole.
pub(crate) const ZIP_BYTES: usize = 100 << 20;

#[derive(Debug)]
struct Trouble(Phrase);

impl fmt::Display for Trouble {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.write_str(&Words::default().say(&self.0))
    }
}

impl error::Error for Trouble {}

/// The sentence for an error that lies in the file itself, rather than in reading it.
pub fn explain(error: &io::Error) -> Option<Phrase> {
    error.get_ref()?.downcast_ref::<Trouble>().map(|trouble| trouble.0.clone())
}

pub(crate) fn refusal(id: &str, extension: &str) -> io::Error {
    let phrase = Phrase::new(id).text("extension", extension).number("most", ZIP_BYTES >> 20);
    io::Error::new(ErrorKind::InvalidData, Trouble(phrase))
}

pub(crate) fn damaged() -> io::Error {
    io::Error::new(ErrorKind::InvalidData, Trouble(Phrase::new("unpack-damaged")))
}

/// A decompressor, whose own complaints all mean a damaged file.
pub(crate) struct Decompressed<R>(pub R);

impl<R: Read> Read for Decompressed<R> {
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        self.0.read(buffer).map_err(|error| match error.kind() {
            ErrorKind::InvalidInput | ErrorKind::InvalidData | ErrorKind::UnexpectedEof => {
                damaged()
            }
            _ => error,
        })
    }
}
