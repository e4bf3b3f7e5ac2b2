//! The HTTP server, its guards and the embedded web client.

mod app;
mod assets;
mod auth;
mod computer;
mod config;
mod error;
mod files;
mod guard;
mod limits;
mod listen;
mod live;
mod metrics;
mod pool;
mod rate;
mod routes;
mod server;
mod sharing;
mod views;
mod wire;

pub use auth::host_address;
pub use computer::{Opponent, OwnEngine, Results};
pub use config::{Config, Creators, PublicUrl};
pub use routes::openapi;
pub use server::Server;
