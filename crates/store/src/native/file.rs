//! A SQLite file and the logs beside it.

use std::path::{Path, PathBuf};
use std::time::Duration;
use std::{fs, io};

use rusqlite::{Connection, OpenFlags};

use crate::driver::{Session, sqlite};
use crate::error::{Result, StoreError};

/// How long another program may hold the file before a write is refused.
pub(super) const PATIENCE: Duration = Duration::from_secs(2);

pub(super) fn suffixed(path: &Path, suffix: &str) -> PathBuf {
    let mut name = path.as_os_str().to_owned();
    name.push(suffix);
    name.into()
}

pub(super) fn with_its_logs(path: &Path) -> impl Iterator<Item = PathBuf> {
    ["", "-wal", "-shm", "-journal"].into_iter().map(|suffix| suffixed(path, suffix))
}

/// Makes the file and its folder, unless the file is there.
pub(super) fn create(path: &Path) -> Result<()> {
    if let Some(folder) = path.parent() {
        fs::create_dir_all(folder)?;
    }
    let mut options = fs::OpenOptions::new();
    options.write(true).create_new(true);
    #[cfg(unix)]
    std::os::unix::fs::OpenOptionsExt::mode(&mut options, 0o600);
    match options.open(path) {
        Err(_) if path.is_dir() => Err(io::Error::from(io::ErrorKind::IsADirectory).into()),
        Err(error) if error.kind() != io::ErrorKind::AlreadyExists => Err(error.into()),
        _ => Ok(()),
    }
}

pub(super) fn rename_durably(from: &Path, to: &Path) -> io::Result<()> {
    fs::rename(from, to)?;
    // Not every system can open a folder, or sync one.
    if let Some(Ok(folder)) = std::path::absolute(to)?.parent().map(fs::File::open) {
        let _ = folder.sync_all();
    }
    Ok(())
}

/// A file that every user could read becomes its owner's alone. One that was opened to a group
/// only was meant so.
pub(super) fn make_private(path: &Path) {
    #[cfg(unix)]
    for file in with_its_logs(path) {
        use std::os::unix::fs::PermissionsExt;
        let mode = file.metadata().map_or(0, |found| found.permissions().mode());
        if mode & 0o007 != 0 {
            // A memory stick has no permissions to set.
            let _ = fs::set_permissions(file, fs::Permissions::from_mode(mode & 0o700));
        }
    }
    #[cfg(not(unix))]
    let _ = path;
}

/// With SQLite's own journal, so that it stays one file.
pub(super) fn open(path: &Path, options: &str) -> Result<Connection> {
    let bytes = path.as_os_str().as_encoded_bytes();
    let escaped: String = bytes.iter().map(|byte| format!("%{byte:02x}")).collect();
    let flags = OpenFlags::default() - OpenFlags::SQLITE_OPEN_CREATE;
    let connection = Connection::open_with_flags(format!("file:{escaped}?{options}"), flags)?;
    connection.busy_timeout(PATIENCE)?;
    connection.execute_batch("PRAGMA fullfsync = ON")?;
    sqlite::configure(&connection)?;
    Ok(connection)
}

/// With a write-ahead log, so that readers and the writer never wait for each other.
pub(super) fn open_to_play(path: &Path) -> Result<Connection> {
    let connection = open(path, "mode=rw")?;
    let pragmas = "PRAGMA journal_mode = WAL; PRAGMA synchronous = FULL;
                   PRAGMA journal_size_limit = 16777216; PRAGMA cache_size = -4000";
    // SQLite does not wait by itself for another program that is changing the journal's mode.
    for _ in 0..20 {
        match connection.execute_batch(pragmas).map_err(StoreError::from) {
            Err(StoreError::Locked) => std::thread::sleep(Duration::from_millis(20)),
            outcome => return outcome.map(|()| connection),
        }
    }
    Err(StoreError::Locked)
}

/// Changes nothing that was committed, and works in a folder where nothing can be written.
pub(super) fn open_to_read(path: &Path) -> Result<Connection> {
    let readable = |options: &str, pragma: &str| {
        let connection = open(path, options)?;
        connection.execute_batch(pragma)?;
        connection.query_row("SELECT COUNT(*) FROM sqlite_schema", [], |_| Ok(()))?;
        Ok(connection)
    };
    match readable("mode=ro", "") {
        // A killed program left a transaction to undo.
        Err(StoreError::Forbidden(_)) if suffixed(path, "-journal").exists() => {
            readable("mode=rw", "")
        }
        // The log's index cannot be made beside the file, so no program has it open.
        Err(StoreError::Forbidden(_) | StoreError::Full) if has_log(path) => {
            let unlocked = if cfg!(windows) { "win32-none" } else { "unix-none" };
            readable(&format!("mode=ro&vfs={unlocked}"), "PRAGMA locking_mode = EXCLUSIVE")
        }
        Err(StoreError::Forbidden(_) | StoreError::Full) => readable("mode=ro&immutable=1", ""),
        outcome => outcome,
    }
}

fn has_log(path: &Path) -> bool {
    suffixed(path, "-wal").metadata().is_ok_and(|log| log.len() > 0)
}

/// SQLite notices a missing page, but reads the missing end of the last one as zeros, and that is
/// where a page keeps its rows.
pub(super) async fn check_length(session: &mut Session, path: &Path) -> Result<()> {
    let sql = "SELECT page_count * page_size FROM pragma_page_count, pragma_page_size";
    let whole: i64 = session.one(sql, values![]).await?;
    // The latest pages may be in the log alone. It is looked at first, since they only ever move
    // from there to the file.
    if has_log(path) {
        return Ok(());
    }
    match path.metadata()?.len() {
        length if length < whole as u64 => {
            Err(StoreError::Damaged(format!("the file stops at byte {length} of {whole}")))
        }
        _ => Ok(()),
    }
}

pub(super) async fn check_pages(session: &mut Session) -> Result<()> {
    let verdict: String = session.one("PRAGMA quick_check(1)", values![]).await?;
    if verdict == "ok" { Ok(()) } else { Err(StoreError::Damaged(verdict.replace('\n', " "))) }
}

/// Which files bear the names of a database and its log. An open file that was deleted, moved or
/// replaced goes on taking writes, which nobody will ever read.
#[derive(Clone, Default)]
pub(super) struct Identity(Vec<(PathBuf, u64)>);

impl Identity {
    pub(super) fn of(path: &Path) -> Identity {
        let files = [path.to_owned(), suffixed(path, "-wal")].into_iter();
        Identity(files.filter_map(|file| inode(&file).map(|inode| (file, inode))).collect())
    }

    pub(super) fn check(&self) -> Result<()> {
        let is_there = self.0.iter().all(|(file, was)| inode(file) == Some(*was));
        if is_there { Ok(()) } else { Err(StoreError::Gone) }
    }
}

#[cfg(unix)]
fn inode(file: &Path) -> Option<u64> {
    file.metadata().ok().map(|found| std::os::unix::fs::MetadataExt::ino(&found))
}

/// Windows lets nobody delete or move a file that SQLite has open.
#[cfg(not(unix))]
fn inode(_: &Path) -> Option<u64> {
    None
}
