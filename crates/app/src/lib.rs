//! Every use case, written once for the server, the terminal and the browser.
//!
//! A use case is a method of [`App`]. It takes the [`Caller`], asks the one policy whether it may,
//! and answers with a type of its own module or of [`wire`], or with an [`Error`]. Time, chance and
//! thinking come from the [`Host`], so nothing here knows a socket, a file or a runtime.

mod app;
mod caller;
pub mod club;
mod codes;
mod error;
pub mod files;
pub mod games;
mod host;
mod jobs;
pub mod journey;
pub mod learning;
pub mod limits;
mod live;
mod lock;
mod opponents;
pub mod players;
mod policy;
pub mod practice;
mod progress;
mod records;
mod settings;
pub mod sharing;
mod start;
pub mod study;
mod upload;
pub mod wire;

pub use app::{App, Options};
pub use caller::{Caller, host_address, opener_address};
pub use codes::is_short as is_short_code;
pub use error::{Error, Result};
pub use host::{Host, Job, OwnEngine, Priority};
pub use jobs::perform;
pub use live::{Duty, Watch};
pub use lock::lock;
pub use opponents::Opponent;
pub use policy::Right;
pub use start::Activity;
pub use upload::Upload;
