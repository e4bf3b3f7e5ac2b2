//! The wanted files of a zip, end to end.

use std::io::{self, Cursor, Read};
use std::sync::Arc;

use anneau_rules::text::Blocks;
use flate2::CrcReader;
use flate2::read::DeflateDecoder;
use rawzip::{CompressionMethod, ZipArchive};

use crate::trouble::{Decompressed, ZIP_BYTES, damaged, refusal};

/// Each file has its own encoding, so they are joined as UTF-8.
pub(crate) struct Files {
    archive: Shared,
    waiting: std::vec::IntoIter<Entry>,
    current: Option<Blocks<Verified>>,
    text: Cursor<String>,
}

#[derive(Clone)]
struct Shared(Arc<Vec<u8>>);

impl AsRef<[u8]> for Shared {
    fn as_ref(&self) -> &[u8] {
        &self.0
    }
}

struct Entry {
    name: String,
    bytes: (u64, u64),
    method: CompressionMethod,
    is_locked: bool,
    checksum: u32,
}

impl Files {
    pub(crate) fn open(source: impl Read, extension: &str) -> io::Result<Files> {
        let mut bytes = Vec::new();
        if source.take(ZIP_BYTES as u64 + 1).read_to_end(&mut bytes)? > ZIP_BYTES {
            return Err(refusal("unpack-zip-too-large", extension));
        }
        let mut entries = entries(&bytes).map_err(|_| damaged())?;
        if entries.iter().any(|entry| ["[content_types].xml", "mimetype"].contains(&&*entry.name)) {
            return Err(refusal("unpack-document", extension));
        }
        // A Mac adds a hidden twin of each file.
        entries.retain(|entry| !entry.name.starts_with('.'));
        let mut endings = [extension, "txt"].into_iter().map(|extension| format!(".{extension}"));
        let ending =
            endings.find(|ending| entries.iter().any(|entry| entry.name.ends_with(ending)));
        let ending = ending.ok_or_else(|| refusal("unpack-nothing-inside", extension))?;
        entries.retain(|entry| entry.name.ends_with(&ending));
        let known = [CompressionMethod::STORE, CompressionMethod::DEFLATE];
        if entries.iter().any(|entry| entry.is_locked || !known.contains(&entry.method)) {
            return Err(refusal("unpack-zip-locked", extension));
        }
        let archive = Shared(Arc::new(bytes));
        Ok(Files { archive, waiting: entries.into_iter(), current: None, text: Cursor::default() })
    }

    fn contents(&self, Entry { bytes: (start, end), method, checksum, .. }: Entry) -> Verified {
        let mut archive = Cursor::new(self.archive.clone());
        archive.set_position(start);
        let packed = archive.take(end - start);
        let source: Box<dyn Read + Send> = match method {
            CompressionMethod::STORE => Box::new(packed),
            _ => Box::new(Decompressed(DeflateDecoder::new(packed))),
        };
        Verified { source: CrcReader::new(source), checksum }
    }
}

fn entries(bytes: &[u8]) -> Result<Vec<Entry>, rawzip::Error> {
    let archive = ZipArchive::from_slice(bytes)?;
    let (mut records, mut entries) = (archive.entries(), Vec::new());
    while let Some(record) = records.next_entry()? {
        let path = String::from_utf8_lossy(record.file_path().as_bytes()).to_lowercase();
        entries.push(Entry {
            name: path.rsplit(['/', '\\']).next().unwrap_or_default().to_owned(),
            bytes: archive.get_entry(record.wayfinder())?.compressed_data_range(),
            method: record.compression_method(),
            is_locked: record.flags().is_encrypted(),
            checksum: record.crc32(),
        });
    }
    Ok(entries)
}

impl Read for Files {
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        while self.text.position() == self.text.get_ref().len() as u64 {
            let mut text = String::new();
            if let Some(file) = &mut self.current {
                if !file.append_to(&mut text)? {
                    self.current = None;
                    text.extend((self.waiting.len() > 0).then_some("\n\n"));
                }
            } else {
                let Some(entry) = self.waiting.next() else { return Ok(0) };
                self.current = Some(Blocks::new(self.contents(entry)));
            }
            self.text = Cursor::new(text);
        }
        self.text.read(buffer)
    }
}

struct Verified {
    source: CrcReader<Box<dyn Read + Send>>,
    checksum: u32,
}

impl Read for Verified {
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        match self.source.read(buffer)? {
            0 if !buffer.is_empty() && self.source.crc().sum() != self.checksum => Err(damaged()),
            count => Ok(count),
        }
    }
}
