//! Search, evaluation and the ladder of opponents.
