//! All that needs files, threads or a network.

mod backup;
mod database;
mod file;
mod group_commit;
mod notify;
mod postgres;
mod system;
mod threads;

pub use backup::{BackupSource, Copied};
pub use database::Database;
pub use system::{System, random_id, wall_millis};
