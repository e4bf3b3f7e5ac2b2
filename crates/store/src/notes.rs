//! Short notes between the servers of one PostgreSQL database. They may be lost, so a server
//! also polls.

use tokio::sync::mpsc;

use crate::store::Store;

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Heard {
    /// One line from a server, this one included.
    Note(String),
    /// Listening has begun, or begun again: earlier notes were missed.
    Connected,
}

impl Store {
    /// A way to tell every server one line, and to hear them. `None` with SQLite.
    pub fn notes(&self) -> Option<(mpsc::Sender<String>, mpsc::Receiver<Heard>)> {
        #[cfg(feature = "native")]
        return self.postgres_notes();
        #[cfg(not(feature = "native"))]
        None
    }
}
