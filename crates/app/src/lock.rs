use std::sync::{Mutex, MutexGuard};

/// No lock here guards an invariant that a panic could break halfway.
pub fn lock<T>(mutex: &Mutex<T>) -> MutexGuard<'_, T> {
    mutex.lock().unwrap_or_else(|poison| poison.into_inner())
}
