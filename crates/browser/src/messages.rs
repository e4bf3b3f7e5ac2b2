//! The heads of the messages between the module and its script. `web/transport/messages.d.ts` has
//! the same.

use std::collections::BTreeMap;

use anneau_app::Priority;
use serde::{Deserialize, Serialize};

use crate::script;

#[derive(Deserialize)]
#[serde(tag = "type", rename_all = "kebab-case")]
pub(crate) enum Incoming {
    Start {
        thinkers: usize,
        /// On a first visit, the id that the page gave her while the module was on its way.
        player: Option<String>,
    },
    Call {
        id: u32,
        call: Call,
    },
    Watch {
        id: u32,
        game: String,
        player: Option<String>,
    },
    /// Ends a call or a watch.
    Abort {
        id: u32,
    },
    /// To a sleep, a thought or a flush.
    Answer {
        id: u32,
        failure: Option<Failure>,
    },
    /// The body is a job.
    Perform,
    /// The body is one FEN a line.
    Bench {
        depth: u32,
    },
}

#[derive(Deserialize)]
pub(crate) struct Call {
    pub method: String,
    pub address: String,
    pub headers: BTreeMap<String, String>,
}

#[derive(Clone, Copy, Debug, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub(crate) enum Failure {
    Full,
    Failed,
}

#[derive(Serialize)]
#[serde(tag = "type", rename_all = "kebab-case")]
pub(crate) enum Outgoing<'a> {
    /// With the code of the store's error, if it could not.
    Started {
        failure: Option<&'a str>,
    },
    Head {
        id: u32,
        status: u16,
        headers: Vec<(&'a str, &'a str)>,
    },
    /// Part of an answer, or one message of a watch.
    Chunk {
        id: u32,
    },
    End {
        id: u32,
    },
    Sleep {
        id: u32,
        ms: u64,
    },
    /// The body is a job.
    Think {
        id: u32,
        priority: Priority,
    },
    Flush {
        id: u32,
    },
    /// Nobody waits for this answer any more.
    Cancel {
        id: u32,
    },
    /// The body is what a job or a bench gave, or empty if it gave nothing.
    Thought,
    Panic,
}

impl Outgoing<'_> {
    pub(crate) fn send(&self, body: &[u8]) {
        script::give_message(&serde_json::to_vec(self).expect("a head is plain data"), body);
    }
}
