//! Turns chess facts into French and English sentences, and pictures on the board.
