//! Whatever a compressed file holds, it is read or refused with a sentence.

#![no_main]

use std::io::{self, Read};

libfuzzer_sys::fuzz_target!(|file: &[u8]| {
    let read = anneau_unpack::unpack(file, "pgn")
        .and_then(|text| io::copy(&mut text.take(1 << 20), &mut io::sink()));
    if let Err(error) = read {
        assert!(anneau_unpack::explain(&error).is_some(), "{error:?}");
    }
});
