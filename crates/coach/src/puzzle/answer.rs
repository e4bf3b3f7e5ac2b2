//! The coach's answer to a legal try.

use serde::{Deserialize, Serialize};

use crate::explain::Demonstration;

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Answer {
    Solved(Demonstration),
    /// Right so far: the scene plays the other army's reply.
    Right(Demonstration),
    Wrong(Demonstration),
}
