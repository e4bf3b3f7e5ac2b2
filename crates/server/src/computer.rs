//! The computer's opponents.

use anneau_words::Phrase;

use crate::app::App;
use crate::live::Turn;

pub fn exists(_: &App, _opponent: &str) -> bool {
    false
}

pub async fn take_turn(_: &App, turn: Turn) {
    let trouble = Phrase::new("error-no-such-opponent").text("opponent", &turn.opponent);
    turn.fail(trouble);
}

pub fn name(_: &App, opponent: &str) -> String {
    opponent.into()
}
