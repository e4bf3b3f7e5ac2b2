//! The HTTP server, its guards and the embedded web client.
