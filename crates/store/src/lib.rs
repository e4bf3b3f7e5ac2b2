//! Games and players in SQLite or PostgreSQL.
