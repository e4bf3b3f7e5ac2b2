//! Seats, clocks, offers and take-backs, as a pure state machine.
