//! The application on a computer: its threads, and the HTTP server with its guards and web client.

mod assets;
mod config;
mod cookie;
mod guard;
mod listen;
mod metrics;
mod native;
mod own_engine;
mod pool;
mod rate;
mod routes;
mod server;
mod site;

pub use anneau_app::sharing::Creators;
pub use config::{Config, PublicUrl};
pub use native::NativeHost;
pub use own_engine::EngineProgram;
pub use routes::openapi;
pub use server::Server;
