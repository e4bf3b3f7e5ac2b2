//! Chess rules, notation and PGN, with a reason for every refused move.
