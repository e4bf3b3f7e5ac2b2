//! What the worker's script lends the module: see `web/transport/module.js`.

#[link(wasm_import_module = "script")]
unsafe extern "C" {
    fn fill_message(head: *mut u8, body: *mut u8);
    fn read_message(head: *const u8, head_length: usize, body: *const u8, body_length: usize);
    fn fill_random(bytes: *mut u8, length: usize);
    pub(crate) safe fn date() -> f64;
    pub(crate) safe fn elapsed() -> f64;

    fn disk_read(bytes: *mut u8, length: usize, offset: usize) -> usize;
    fn disk_write(bytes: *const u8, length: usize, offset: usize);
    pub(crate) safe fn disk_size() -> usize;
    pub(crate) safe fn disk_truncate(size: usize);
    pub(crate) safe fn disk_revert();
}

pub(crate) fn take_message(head_length: usize, body_length: usize) -> (Vec<u8>, Vec<u8>) {
    let (mut head, mut body) = (vec![0; head_length], vec![0; body_length]);
    // SAFETY: the script writes as many bytes as it announced.
    unsafe { fill_message(head.as_mut_ptr(), body.as_mut_ptr()) };
    (head, body)
}

pub(crate) fn give_message(head: &[u8], body: &[u8]) {
    // SAFETY: the script copies both slices before it returns.
    unsafe { read_message(head.as_ptr(), head.len(), body.as_ptr(), body.len()) }
}

pub(crate) fn random(bytes: &mut [u8]) {
    // SAFETY: the script writes within the slice.
    unsafe { fill_random(bytes.as_mut_ptr(), bytes.len()) }
}

/// Gives the number of bytes that there were.
pub(crate) fn read(bytes: &mut [u8], offset: usize) -> usize {
    // SAFETY: the script writes within the slice.
    unsafe { disk_read(bytes.as_mut_ptr(), bytes.len(), offset) }
}

pub(crate) fn write(bytes: &[u8], offset: usize) {
    // SAFETY: the script copies the slice before it returns.
    unsafe { disk_write(bytes.as_ptr(), bytes.len(), offset) }
}

// What SQLite asks of a system, where 0 means success.

#[unsafe(no_mangle)]
extern "C" fn sqlite_wasm_sleep(_microseconds: u32) {}

#[unsafe(no_mangle)]
extern "C" fn sqlite_wasm_now_ms(now: &mut i64) -> i32 {
    *now = date() as i64;
    0
}

#[unsafe(no_mangle)]
unsafe extern "C" fn sqlite_wasm_random(bytes: *mut u8, length: usize) -> i32 {
    // SAFETY: SQLite gives a buffer of that length.
    unsafe { fill_random(bytes, length) };
    0
}

/// No query uses local time.
#[unsafe(no_mangle)]
extern "C" fn sqlite_wasm_tz_offset(_moment: i64, _offset: *mut i32) -> i32 {
    1
}
