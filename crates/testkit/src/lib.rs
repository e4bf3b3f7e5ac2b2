//! Clients, scratch databases and server processes, for tests and trials. Nothing here is shipped,
//! and whatever goes wrong panics.

mod client;
mod process;
mod scratch;
mod socket;

use std::time::{Duration, Instant};

pub use client::{Answer, Client};
pub use process::Process;
pub use scratch::Scratch;
pub use socket::Socket;

/// How long anything is waited for. It only turns a hang into a failure.
pub const PATIENCE: Duration = Duration::from_secs(90);

/// Asks again until `holds` does.
pub async fn eventually(what: &str, mut holds: impl AsyncFnMut() -> bool) {
    let started = Instant::now();
    while !holds().await {
        assert!(started.elapsed() < PATIENCE, "never happened: {what}");
        tokio::time::sleep(Duration::from_millis(25)).await;
    }
}

/// Makes two tests of each `async fn(Scratch)`: one on SQLite and one on PostgreSQL.
#[macro_export]
macro_rules! on_both_databases {
    ($($test:ident),+ $(,)?) => {
        mod sqlite {
            $(#[tokio::test]
            async fn $test() {
                super::$test($crate::Scratch::sqlite()).await;
            })+
        }
        mod postgres {
            $(#[tokio::test]
            async fn $test() {
                if let Some(scratch) = $crate::Scratch::postgres().await {
                    super::$test(scratch).await;
                }
            })+
        }
    };
}
