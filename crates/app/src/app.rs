//! What every use case shares.

use std::ops::Deref;
use std::sync::Arc;

use anneau_store::Store;
use tokio::sync::Semaphore;

use crate::host::Host;
use crate::live::{Duty, Live};
use crate::records::OpenFiles;
use crate::sharing::{Creators, Sharing};

/// Cheap to clone.
#[derive(Clone)]
pub struct App(pub(crate) Arc<Shared>);

pub struct Shared {
    pub(crate) host: Arc<dyn Host>,
    pub(crate) store: Store,
    pub(crate) live: Live,
    pub(crate) files: OpenFiles,
    /// The turns of large files of players: the host's, then the guests'.
    pub(crate) imports: [Arc<Semaphore>; 2],
    pub sharing: Sharing,
}

impl Deref for App {
    type Target = Shared;

    fn deref(&self) -> &Shared {
        &self.0
    }
}

/// What is chosen for one run.
#[derive(Clone, Copy, Debug, Default)]
pub struct Options {
    pub duty: Duty,
    /// The computer moves as soon as it has chosen, for a script that nobody watches.
    pub hurried: bool,
    /// Others can reach the application, whatever the page chose.
    pub always_shared: bool,
    /// Replaces the choice made on the page.
    pub creators: Option<Creators>,
}
