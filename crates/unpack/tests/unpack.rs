use std::io::{Read, Write};

use anneau_unpack::{explain, unpack};
use anneau_words::{Lang, PieceSet, Words};
use flate2::Compression;
use flate2::write::{DeflateEncoder, GzEncoder};
use rawzip::{CompressionMethod, ZipArchiveWriter};
use ruzstd::encoding::{CompressionLevel, compress_to_vec};

const GAME: &[u8] = b"[White \"Tom\"]\n\n1. e4 e5 *\n";

/// The text, or the id of the refusal, which both languages must be able to say.
fn unpacked(bytes: &[u8]) -> Result<String, String> {
    let mut text = String::new();
    let read = unpack(bytes, "pgn").and_then(|mut source| source.read_to_string(&mut text));
    read.map(|_| text).map_err(|error| {
        let phrase = explain(&error).unwrap();
        for lang in Lang::ALL {
            Words::new(lang, PieceSet::default()).render(&phrase).unwrap();
        }
        phrase.id
    })
}

fn gzip(bytes: &[u8]) -> Vec<u8> {
    let mut encoder = GzEncoder::new(Vec::new(), Compression::fast());
    encoder.write_all(bytes).unwrap();
    encoder.finish().unwrap()
}

fn zstd(bytes: &[u8]) -> Vec<u8> {
    compress_to_vec(bytes, CompressionLevel::Fastest)
}

fn zip(files: &[(&str, &[u8])]) -> Vec<u8> {
    let mut archive = ZipArchiveWriter::new(Vec::new());
    for (name, bytes) in files {
        let file = archive.new_file(*name).compression_method(CompressionMethod::DEFLATE);
        let (mut entry, config) = file.start().unwrap();
        let mut writer = config.wrap(DeflateEncoder::new(&mut entry, Compression::fast()));
        writer.write_all(bytes).unwrap();
        let (encoder, descriptor) = writer.finish().unwrap();
        encoder.finish().unwrap();
        entry.finish(descriptor).unwrap();
    }
    archive.finish().unwrap()
}

#[test]
fn every_packing_gives_the_same_text() {
    let (first, second) = GAME.split_at(9);
    let skippable = vec![0x50, 0x2a, 0x4d, 0x18, 1, 0, 0, 0, 7];
    for packed in [
        GAME.to_vec(),
        [gzip(first), gzip(second)].concat(),
        [skippable, zstd(first), zstd(second)].concat(),
        zip(&[
            ("readme.txt", b"Hello"),
            ("club/A.PGN", GAME),
            ("__MACOSX/club/._A.PGN", b"\0\x05"),
        ]),
        zip(&[("games.txt", GAME)]),
    ] {
        assert_eq!(unpacked(&packed).unwrap().as_bytes(), GAME);
    }
}

#[test]
fn each_file_of_a_zip_has_its_own_encoding() {
    let files = [
        ("a.pgn", "Hélène".as_bytes()),
        ("b.pgn", b"H\xe9l\xe8ne"),
        ("c.pgn", b"\xff\xfeL\0\xe9\0a\0"),
    ];
    assert_eq!(unpacked(&zip(&files)).unwrap(), "Hélène\n\nHélène\n\nLéa");
}

#[test]
fn a_file_cut_short_or_altered_is_never_read_as_another() {
    for packed in [gzip(GAME), zstd(GAME), zip(&[("a.pgn", GAME)])] {
        for at in 4..packed.len() {
            assert_eq!(unpacked(&packed[..at]).unwrap_err(), "unpack-damaged", "{at}");
        }
    }
    let mut altered = zip(&[("a.pgn", GAME)]);
    let index = altered.windows(4).position(|bytes| bytes == b"PK\x01\x02").unwrap();
    altered[index + 16] ^= 1;
    assert_eq!(unpacked(&altered).unwrap_err(), "unpack-damaged");
    altered[index + 8] |= 1;
    assert_eq!(unpacked(&altered).unwrap_err(), "unpack-zip-locked");
}

#[test]
fn what_cannot_be_opened_is_named() {
    for (bytes, id) in [
        (zip(&[("[Content_Types].xml", b""), ("word/document.xml", b"")]), "unpack-document"),
        (zip(&[("games.cbh", b"")]), "unpack-nothing-inside"),
        (zip(&[]), "unpack-nothing-inside"),
        (b"BZh91AY".to_vec(), "unpack-other-format"),
    ] {
        assert_eq!(unpacked(&bytes).unwrap_err(), id);
    }
    let endless = unpack(b"PK\x03\x04".chain(std::io::repeat(0)), "pgn").err().unwrap();
    assert_eq!(explain(&endless).unwrap().id, "unpack-zip-too-large");
}
