//! Names a file that is not text, so that the user is told what to do with it.

/// What a file that is not text seems to be.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum FileKind {
    /// ZIP, gzip, RAR and the like.
    Archive,
    /// Word, OpenDocument, RTF or PDF.
    Document,
    /// PNG, JPEG or GIF.
    Picture,
    /// Anything else, such as a ChessBase database.
    Other,
}

const SIGNATURES: &[(&[u8], FileKind)] = &[
    (b"PK\x03\x04", FileKind::Archive),
    (b"\x1f\x8b", FileKind::Archive),
    (b"\x28\xb5\x2f\xfd", FileKind::Archive),
    (b"\x50\x2a\x4d\x18", FileKind::Archive),
    (b"BZh9", FileKind::Archive),
    (b"\xfd7zXZ", FileKind::Archive),
    (b"7z\xbc\xaf", FileKind::Archive),
    (b"Rar!\x1a", FileKind::Archive),
    (b"%PDF-", FileKind::Document),
    (b"{\\rtf", FileKind::Document),
    (b"\xd0\xcf\x11\xe0", FileKind::Document),
    (b"\x89PNG", FileKind::Picture),
    (b"\xff\xd8\xff", FileKind::Picture),
    (b"GIF8", FileKind::Picture),
];

impl FileKind {
    /// How many of a file's first bytes tell its kind.
    pub(super) const SIGNATURE_BYTES: u64 = 8;

    pub(super) fn of_signature(start: &[u8]) -> Option<FileKind> {
        SIGNATURES.iter().find(|(signature, _)| start.starts_with(signature)).map(|(_, kind)| *kind)
    }

    /// Zeros at the end are a disk's padding, and say nothing of the rest.
    pub(super) fn of_first_text(text: &str) -> Option<FileKind> {
        let unpadded = Some(text.trim_end_matches('\0')).filter(|text| !text.is_empty());
        let start = unpadded.unwrap_or(text);
        let start = &start[..start.floor_char_boundary(2048)];
        let is_noise = |c: &char| c.is_control() && !c.is_whitespace() || *c == '\u{fffd}';
        let noise = start.chars().filter(is_noise).count();
        (noise >= 8 && noise * 16 > start.chars().count()).then_some(FileKind::Other)
    }
}
