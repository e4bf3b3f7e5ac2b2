//! SQLite's one file, kept by `web/transport/disk.js`: in memory, and in IndexedDB once flushed.

use anneau_store::{Disk, StoreError};
use futures_util::future::BoxFuture;
use rusqlite::{Connection, OpenFlags};
use sqlite_wasm_rs::WasmOsCallback;
use sqlite_wasm_rs::vfs::{
    AccessMode, FileKind, LockLevel, OpenOptions, OpenRequest, OpenedFile, SQLiteIoMethods,
    SQLiteVfs, SyncOptions, VfsError, VfsErrorCode, VfsFile, VfsResult, VfsStore, register_vfs,
};

use crate::messages::{Failure, Outgoing};
use crate::{script, tasks};

const VFS: &str = "browser";

/// Stands for the file, its folder and its file system, none of which has any state here.
pub(crate) struct BrowserDisk;

impl BrowserDisk {
    pub(crate) fn install() -> Result<BrowserDisk, StoreError> {
        // SAFETY: every callback is the library's own, and the worker has one thread.
        let registered = unsafe { register_vfs::<Self, Self>(VFS, WasmOsCallback, false) };
        registered.map(|_| BrowserDisk).map_err(|error| StoreError::Failed(error.to_string()))
    }
}

impl Disk for BrowserDisk {
    fn connect(&self) -> Result<Connection, StoreError> {
        script::disk_revert();
        let connection = Connection::open_with_flags_and_vfs("anneau", OpenFlags::default(), VFS)?;
        // A flush is all or nothing, so no journal needs to outlive the worker.
        connection.execute_batch("PRAGMA page_size = 4096; PRAGMA journal_mode = MEMORY")?;
        Ok(connection)
    }

    fn flush(&self) -> BoxFuture<'_, Result<(), StoreError>> {
        Box::pin(async {
            match tasks::ask(|id| Outgoing::Flush { id }, &[]).await {
                Ok(_) => Ok(()),
                Err(Failure::Full) => Err(StoreError::Full),
                Err(Failure::Failed) => Err(StoreError::Failed("IndexedDB did not commit".into())),
            }
        })
    }
}

impl VfsFile for BrowserDisk {
    fn read(&mut self, bytes: &mut [u8], offset: u64) -> VfsResult<usize> {
        Ok(script::read(bytes, offset as usize))
    }

    fn write(&mut self, bytes: &[u8], offset: u64) -> VfsResult<()> {
        script::write(bytes, offset as usize);
        Ok(())
    }

    fn truncate(&mut self, size: u64) -> VfsResult<()> {
        script::disk_truncate(size as usize);
        Ok(())
    }

    fn size(&self) -> VfsResult<u64> {
        Ok(script::disk_size() as u64)
    }

    fn sync(&mut self, _: SyncOptions) -> VfsResult<()> {
        Ok(())
    }

    fn lock(&mut self, _: LockLevel) -> VfsResult<()> {
        Ok(())
    }

    fn unlock(&mut self, _: LockLevel) -> VfsResult<()> {
        Ok(())
    }

    fn check_reserved_lock(&self) -> VfsResult<bool> {
        Ok(false)
    }
}

impl VfsStore for BrowserDisk {
    type File = Self;
    type AppData = WasmOsCallback;

    fn open_file(_: &WasmOsCallback, request: OpenRequest<'_>) -> VfsResult<OpenedFile<Self>> {
        if request.options.kind() != Some(FileKind::MainDb) {
            return Err(VfsError::new(VfsErrorCode::CantOpen, "there is only one file".into()));
        }
        Ok(OpenedFile { file: BrowserDisk, access: request.options.access() })
    }

    fn close_file(_: &WasmOsCallback, _: Option<&str>, _: Self, _: OpenOptions) -> VfsResult<()> {
        Ok(())
    }

    /// SQLite asks only whether a journal was left behind.
    fn access(_: &WasmOsCallback, _: &str, _: AccessMode) -> VfsResult<bool> {
        Ok(false)
    }

    fn full_pathname(_: &WasmOsCallback, name: &str) -> VfsResult<String> {
        Ok(name.into())
    }

    fn delete_file(_: &WasmOsCallback, _: &str, _: bool) -> VfsResult<()> {
        Ok(())
    }
}

impl SQLiteIoMethods for BrowserDisk {
    type Store = Self;
}

impl SQLiteVfs<Self> for BrowserDisk {
    type Os = WasmOsCallback;

    fn os(data: &WasmOsCallback) -> &WasmOsCallback {
        data
    }
}
